/** What the projector's window sends to be let in: the key that came after the # of its address. */

import { safely } from "../../screens/memory";
import type { Identity } from "./connection";
import { ROOM } from "./room";

const KEY = `multiwidgets:projector:${ROOM}`;

const key = location.hash.slice(1) || (safely(() => sessionStorage.getItem(KEY)) ?? "");
safely(() => sessionStorage.setItem(KEY, key));
// The class can read this window's address.
history.replaceState(null, "", location.pathname);
// The teacher's button gives a window that is already open a new key, and does not load it again.
addEventListener("hashchange", () => location.reload());

export const projector: Identity = {
  role: "teacher",
  greeting: { type: "project" },
  signed: (message) => (message.type === "project" ? { ...message, key } : message),
};
