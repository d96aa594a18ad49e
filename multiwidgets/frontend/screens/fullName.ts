import type { Phrase } from "../types";
import { spoken, type Translate } from "./text";

/** A name that is never cut short, since two children in a class may differ only at its end. */
export function fullName(name: string | Phrase, t: Translate) {
  const short = spoken(name, t);
  return typeof name === "string" && short.includes("…") ? name : short;
}
