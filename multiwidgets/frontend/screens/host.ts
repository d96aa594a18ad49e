/** What every component can ask of the widget around it. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Allowed } from "./allowed";
import type { Link } from "./link";
import type { Translate } from "./text";

export interface Host<Settings = object> extends Allowed {
  link: Link<Settings>;
  t: Translate;
  root: HTMLElement;
  /** One column, as on a phone. */
  narrow: boolean;
  /** Narrow, but as wide as a tablet that is held upright. */
  upright: boolean;
  /** One column that has a phone's screen, or a box on it, and no page to scroll with. */
  compact: boolean;
  /** So little height, as on a phone held sideways, that controls are smaller than a finger's 44 px. */
  low: boolean;
  /** Narrow or low: as little room as a phone has, held either way. */
  small: boolean;
  /** Compact or low: small, and with no page to scroll, so that what is not needed is put away. */
  tight: boolean;
  /** It has a box to fill: the screen, a page, or its place in a container. */
  fills: boolean;
  fullScreen: boolean;
  toggleFullScreen(): void;
  /** Choose the layout again, after a change that leaves every box the same size. */
  fit(): void;
}

export const HostContext = createContext(null as unknown as Host);

export const useHost = <Settings = object>() => useContext(HostContext) as Host<Settings>;

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const touching = () => matchMedia("(any-pointer: coarse)").matches;

/** Call back after `seconds`, unless that is null or `key` changes first. */
export function useTimer(seconds: number | null, key: unknown, callback: () => void) {
  const latest = useRef(callback);
  latest.current = callback;
  // A layout effect, so that a timer is cancelled before it can fire for a view that is gone.
  useLayoutEffect(() => {
    if (seconds === null) return;
    const timer = setTimeout(() => latest.current(), seconds * 1000);
    return () => clearTimeout(timer);
  }, [seconds, key]);
}

/** State that goes back to `initial` whenever `key` changes. */
export function useFresh<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const held = useRef({ key, value: initial });
  const [, redraw] = useState({});
  if (held.current.key !== key) held.current = { key, value: initial };
  const set = (value: T) => {
    held.current.value = value;
    redraw({});
  };
  return [held.current.value, set];
}

/** A ref that outlives its component, as when the launcher turns a page, until `key` changes. */
export function useLasting<T>(name: string, key: unknown, initial: T) {
  const refs = useHost().link.lasting;
  if (!(name in refs) || refs[name].key !== key) refs[name] = { key, current: initial };
  return refs[name] as { current: T };
}

/** A ref for a box, and its size in pixels. */
export function useSize<E extends Element = HTMLDivElement>() {
  const ref = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width > 0) setSize({ width, height });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** In pixels. No text is drawn smaller, so a style that shrinks text says `max(…em, 12px)`. */
export const LEAST_TEXT = 12;

/** A ref for an SVG whose view box has this size, and the least font size in that box's units. */
export function useLeastText(wide: number, high: number) {
  const [ref, { width, height }] = useSize<SVGSVGElement>();
  return [ref, height && LEAST_TEXT * Math.max(wide / width, high / height)] as const;
}

/** Keys pressed anywhere in the widget, outside a dialog or a field. */
export function useKeys(handle: (event: KeyboardEvent) => void) {
  const { root } = useHost();
  const latest = useRef(handle);
  latest.current = handle;
  // A layout effect, so that a key counts as soon as its button is there.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const elsewhere = (event.target as Element).closest("input,select,[role=dialog]");
      const chord = event.ctrlKey || event.metaKey || event.altKey;
      if (!event.repeat && !chord && !elsewhere) latest.current(event);
    };
    root.addEventListener("keydown", listener);
    return () => root.removeEventListener("keydown", listener);
  }, [root]);
}

export const range = (count: number) => Array.from({ length: count }, (_, n) => n);

export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ");
