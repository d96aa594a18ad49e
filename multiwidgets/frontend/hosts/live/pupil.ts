/** What a pupil's browser sends to be let in: its own key, the room's code, and this tab's name. */

import { safely } from "../../screens/memory";
import type { PupilView } from "../../types";
import type { Identity } from "./connection";
import { CODE, ROOM, randomKey } from "./room";

const [DEVICE, NAME] = ["device", "name"].map((what) => `multiwidgets:${what}:${ROOM}`);

const device: string = safely(() => localStorage[DEVICE]) ?? randomKey();
safely(() => localStorage.setItem(DEVICE, device));

let code = CODE;
let name: string | null = safely(() => sessionStorage.getItem(NAME)) ?? null;

export const pupil: Identity = {
  role: "pupil",
  greeting: { type: "enter" },
  signed(message) {
    if (message.type !== "enter") return message;
    if (message.code !== undefined) {
      code = message.code;
      history.replaceState(null, "", ROOM + encodeURIComponent(code));
    }
    return { ...message, device, code, name };
  },
  remember(view) {
    const { phase, me } = view as PupilView;
    name = phase === "seated" ? (me?.name ?? null) : null;
    safely(() =>
      name === null ? sessionStorage.removeItem(NAME) : sessionStorage.setItem(NAME, name),
    );
  },
};
