import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Point, Pose } from "./overlap";

/** From a card's middle to its edge and its knobs, and the radius of a knob. */
export const [GRIP, KNOB] = [53, 7];

const KEYS: Record<string, Partial<Pose>> = {
  ArrowLeft: { x: -6 },
  ArrowRight: { x: 6 },
  ArrowUp: { y: -6 },
  ArrowDown: { y: 6 },
  KeyR: { angle: 15 },
};

const SIGNS = {
  slide:
    "M-4.5 0h9M0-4.5v9M-3-1.5-4.5 0-3 1.5M3-1.5 4.5 0 3 1.5M-1.5-3 0-4.5 1.5-3M-1.5 3 0 4.5 1.5 3",
  turn: "M3.5-3.5v2.5h-2.5M3.5-1A3.6 3.6 0 1 0 3.2 2",
};

interface Props {
  label: string;
  pose: Pose;
  /** The side of the knob that turns it. */
  side: 1 | -1;
  onMove(pose: Pose): void;
  /** A finger lets go, or a key has moved it one step. */
  onDrop(by: "finger" | "key"): void;
  /** A press that did not become a drag, at this point of the table. */
  onTap?(point: Point): void;
  /** Gives it a second knob. A tap on that, Space or Enter crosses or parts the cards. */
  onCross?(): void;
  children: ComponentChildren;
}

interface Hold {
  finger: number;
  from: Point;
  pose: Pose;
  knob?: string;
  hasMoved: boolean;
}

/** A card that is dragged, and turned by a knob. It lies in an `mw-lens` with an `mw-ruler`. */
export function Movable({ label, pose, side, onMove, onDrop, onTap, onCross, children }: Props) {
  const held = useRef<Hold>(null);

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const knob = (event.target as Element).closest<SVGElement>(".mw-knob")?.dataset.to;
    held.current = { finger: event.pointerId, from: pointOf(event), pose, knob, hasMoved: false };
  }

  function onPointerMove(event: PointerEvent) {
    if (held.current?.finger !== event.pointerId) return;
    const { from, pose, knob } = held.current;
    const to = pointOf(event);
    const [right, down] = [to[0] - from[0], to[1] - from[1]];
    held.current.hasMoved ||= Math.hypot(right, down) > 2;
    if (!held.current.hasMoved) return;
    const angle = pose.angle + bearing(to, pose) - bearing(from, pose);
    onMove(knob === "turn" ? { ...pose, angle } : { ...pose, x: pose.x + right, y: pose.y + down });
  }

  function onPointerUp(event: PointerEvent) {
    if (held.current?.finger !== event.pointerId) return;
    const { from, knob, hasMoved } = held.current;
    held.current = null;
    if (!hasMoved && knob !== "turn") return knob ? onCross?.() : onTap?.(from);
    if (!hasMoved) onMove({ ...pose, angle: Math.floor(pose.angle / 90 + 1) * 90 });
    onDrop("finger");
  }

  function onKeyDown(event: KeyboardEvent) {
    if (onCross && event.key === " ") event.preventDefault();
    if ([" ", "Enter"].includes(event.key) && !event.repeat) onCross?.();
    if (!(event.code in KEYS) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { x = 0, y = 0, angle = 0 } = KEYS[event.code];
    onMove({ x: pose.x + x, y: pose.y + y, angle: pose.angle + (event.shiftKey ? -angle : angle) });
    onDrop("key");
  }

  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: no role means "slides and turns"
    <g
      class="mw-movable"
      transform={placed(pose)}
      role="img"
      aria-label={label}
      tabindex={0}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={onPointerUp}
      // Browsers ignore touch-action on SVG shapes; elsewhere on the table the page still scrolls.
      onTouchStart={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
    >
      <rect class="mw-grip" x={-GRIP} y={-GRIP} width={2 * GRIP} height={2 * GRIP} rx={8} />
      {children}
      {onCross && <Knob to="slide" x={-side * GRIP} />}
      <Knob to="turn" x={side * GRIP} />
    </g>
  );
}

/** The transform that lays a drawing in this pose. */
export const placed = ({ x, y, angle }: Pose) => `translate(${x} ${y}) rotate(${angle})`;

/** How much of a card's roof shows, from 0 to 1. It fades as soon as the card is turned. */
export const roofOf = ({ angle }: Pose) => Math.max(Math.cos((angle * Math.PI) / 180), 0) ** 16;

function Knob({ to, x }: { to: keyof typeof SIGNS; x: number }) {
  return (
    <g class="mw-knob" data-to={to} transform={`translate(${x} ${GRIP})`}>
      <circle r={15} fill="transparent" stroke="none" />
      <circle r={KNOB} fill="var(--gold)" />
      <path d={SIGNS[to]} fill="none" />
    </g>
  );
}

const bearing = ([x, y]: Point, pose: Pose) => (Math.atan2(y - pose.y, x - pose.x) * 180) / Math.PI;

function pointOf(event: PointerEvent): Point {
  // Measured, since WebKit leaves the lens's CSS scale out of getScreenCTM.
  const lens = (event.currentTarget as Element).closest(".mw-lens");
  const ruler = lens?.querySelector(".mw-ruler") as SVGGraphicsElement;
  const [drawn, seen] = [ruler.getBBox(), ruler.getBoundingClientRect()];
  const scale = drawn.width / seen.width;
  return [drawn.x + (event.clientX - seen.x) * scale, drawn.y + (event.clientY - seen.y) * scale];
}
