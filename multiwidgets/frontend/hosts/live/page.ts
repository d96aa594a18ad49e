/** A pupil's page, the projector's or the teacher's: it draws what the teacher's Python keeps for this device. */

import "./page.css";
import type { Model } from "../../screens/link";
import { followTheme } from "../theme";
import { Connection, type Identity } from "./connection";

type Screen = { render(place: { model: Model; el: HTMLElement }): void };

/** The `section` of the catalogue has the words for a break in the line. */
export function openPage(screen: Screen, identity: Identity, section = "pupil") {
  const find = (tag: string) => document.querySelector(tag) as HTMLElement;
  const [main, heading, lost] = ["main", "h1", "aside"].map(find);
  followTheme();
  let isDrawn = false;
  const connection = new Connection(identity, (isConnected) => {
    const { model, isShut } = connection;
    lost.hidden = isConnected;
    const text = model.get("_text") as Record<string, string> | undefined;
    if (!text) return;
    find("aside > p").textContent = text[`${section}.${isShut ? "shut" : "lost"}`];
    if (!isConnected) return;
    document.documentElement.lang = model.get("language") as string;
    document.title = heading.textContent = text.title;
    if (!isDrawn) screen.render({ model, el: main });
    isDrawn = true;
  });
}
