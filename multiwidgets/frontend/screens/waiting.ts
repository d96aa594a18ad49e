/** Showing a press at once, however long Python's answer takes. */

import "./waiting.css";
import { useRef, useState } from "preact/hooks";
import { useHost } from "./host";
import type { Link } from "./link";

const WAITING = "data-waiting";

/**
 * Hold down any control in `root` whose press has gone to Python. Call the returned function
 * before each redraw: it lets them go once Python has answered, or has fallen silent.
 */
export function holdPresses(root: HTMLElement, link: Link) {
  const held = new Set<Element>();
  let before = 0;

  function hold({ target }: Event) {
    const control = (target as Element).closest("button, input, [role=button]");
    if (!control || link.prompted === before || link.idle) return;
    control.setAttribute(WAITING, "");
    held.add(control);
  }

  // An event passes the root before the control has acted on it, and again after.
  for (const type of ["click", "keydown"]) {
    root.addEventListener(type, () => (before = link.prompted), true);
    root.addEventListener(type, hold);
  }

  return () => {
    if (!link.idle && !link.silent) return;
    for (const control of held) control.removeAttribute(WAITING);
    held.clear();
  };
}

/** State that is null again once Python has answered all that was sent, or has fallen silent. */
export function useUntilAnswered<T>(): [T | null, (value: T) => void] {
  const { link } = useHost();
  const held = useRef<T | null>(null);
  const [, redraw] = useState({});
  if (link.idle || link.silent) held.current = null;
  const set = (value: T) => {
    held.current = value;
    redraw({});
  };
  return [held.current, set];
}
