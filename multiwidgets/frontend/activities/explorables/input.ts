/** Dragging, arrow keys and measuring, for the explorables. */

import { useRef } from "preact/hooks";
import { LEAST_TEXT, touching, useHost, useSize } from "../../screens/host";

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Handlers that report each place a pressed pointer goes, also outside the element. */
export function useDrag(onDrag: (event: PointerEvent) => void, onDrop?: () => void) {
  const held = useRef<number | null>(null);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      held.current = event.pointerId;
      // A finger may be about to scroll the page, so it counts once it moves or lifts.
      if (event.pointerType !== "touch") onDrag(event);
    },
    onPointerMove(event: PointerEvent) {
      if (held.current === event.pointerId) onDrag(event);
    },
    onPointerUp(event: PointerEvent) {
      if (held.current !== event.pointerId) return;
      onDrag(event);
      held.current = null;
      onDrop?.();
    },
    onPointerCancel(event: PointerEvent) {
      if (held.current !== event.pointerId) return;
      held.current = null;
      onDrop?.();
    },
  };
}

type Step = [right: number, down: number];

const STEPS: Record<string, Step> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-999, 0],
  End: [999, 0],
};

/** A key handler for the arrows, Home and End. */
export const arrows = (onStep: (...step: Step) => void) => (event: KeyboardEvent) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  onStep(...STEPS[event.key]);
};

/** A ref for a box, its size in em, and the least sizes of a control and of text in em. */
export function useRoom() {
  const [ref, { width, height }] = useSize();
  const { style } = useHost().root;
  const em = Number.parseFloat(style.fontSize) || 16;
  const touch = touching() ? (Number.parseFloat(style.getPropertyValue("--finger")) || 44) / em : 0;
  // A box is empty before it is measured, and squeezed for a moment when the layout changes.
  return [
    ref,
    {
      width: Math.max(width / em, 10),
      height: Math.max(height / em, 6),
      touch,
      leastText: LEAST_TEXT / em,
    },
  ] as const;
}

export type Room = ReturnType<typeof useRoom>[1];

/** Writes a chance as a percentage, in the widget's language. */
export function usePercent(digits: number) {
  const { format } = new Intl.NumberFormat(useHost().root.lang, {
    style: "percent",
    minimumFractionDigits: digits,
  });
  return format;
}
