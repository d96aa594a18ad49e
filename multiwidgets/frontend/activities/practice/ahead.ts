/** Keys that are typed before their question has come. */

import { useState } from "preact/hooks";
import { useLasting } from "../../screens/host";

const MOST_KEYS = 60;

/** The `lines` have had their Enter, and the `rest` is still being typed. */
export interface Ahead {
  lines: string[];
  rest: string;
}

export const NOTHING_AHEAD: Ahead = { lines: [], rest: "" };

/** `key` is named as a keyboard's is. */
export function withKey(ahead: Ahead, key: string): Ahead {
  const { lines, rest } = ahead;
  if (key === "Enter" && rest) return { lines: [...lines, rest], rest: "" };
  if (key === "Backspace") return { lines, rest: rest.slice(0, -1) };
  const hasRoom = lines.join("").length + rest.length < MOST_KEYS;
  return /^\d$/.test(key) && hasRoom ? { lines, rest: rest + key } : ahead;
}

/** They outlast the town, so that a child can type as soon as she has pressed Play. */
export function useAhead(player: string): [Ahead, (ahead: Ahead) => void] {
  const held = useLasting("ahead", player, NOTHING_AHEAD);
  const [, redraw] = useState({});
  const set = (ahead: Ahead) => {
    held.current = ahead;
    redraw({});
  };
  return [held.current, set];
}
