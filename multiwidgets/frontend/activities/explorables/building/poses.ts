/** Where the two cards lie, and how they glide from one place to another. */

import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../screens/host";
import { clamp } from "../input";
import { GRIP, KNOB } from "../Movable";
import { crossings, type Point, type Pose, stripesAt, turned } from "../overlap";

/** Card a, which lies beneath, and card b. */
export type Poses = [Pose, Pose];

/** A card dropped this near its place, in units and in degrees, snaps to it. */
export const SNAP = 14;
/** Cards this near their places count as crossed while a hand moves them. */
export const NEAR = 3;

export const APART: Poses = [
  { x: -58, y: 0, angle: 0 },
  { x: 58, y: 0, angle: 0 },
];

/** The finished building after some quarter turns. */
export const crossedAt = (quarters: number): Poses => [
  { x: 0, y: 0, angle: 90 * quarters - 90 },
  { x: 0, y: 0, angle: 90 * quarters },
];

/** The second card's place on the first, as Python's `angle` and `offset` give it. */
export interface Place {
  angle: number;
  offset: Point;
}

export const CROSSED: Place = { angle: 90, offset: [0, 0] };

/** The place that these poses make, to the nearest unit and degree. */
export function placeOf([first, second]: Poses): Place {
  const whole = (n: number) => Math.round(n) || 0; // never −0
  const [along, across] = turned([second.x - first.x, second.y - first.y], -90 - first.angle);
  const angle = whole(second.angle - first.angle);
  return {
    angle: angle - 360 * Math.ceil(angle / 360 - 0.5),
    offset: [whole(along), whole(across)],
  };
}

/** The first card, and the second in its place on that one. */
export function laidOn(first: Pose, { angle, offset }: Place): Poses {
  const [x, y] = turned(offset, first.angle + 90);
  return [first, { x: first.x + x, y: first.y + y, angle: first.angle + angle }];
}

export const nameOfPlace = ({ angle, offset }: Place) => [angle, ...offset].join();

/** Poses for a place: the first card's stripes lie level, and the lower card is on the ground. */
export function posesFor(place: Place): Poses {
  if (nameOfPlace(place) === nameOfPlace(placeOf(APART))) return APART;
  const [along, across] = place.offset;
  return laidOn({ x: -along / 2, y: -Math.max(across, 0), angle: -90 }, place);
}

/** The edges of the picture. */
export const TABLE = { side: 120, top: 110, foot: 74 };

/** The side of card `n` that its knob is on. */
export const knobOf = (n: number) => (n ? 1 : -1);

/** The nearest pose in which card `n` and its knob are in the picture. */
export function inSight({ x, y, angle }: Pose, n: number): Pose {
  const [across, down] = turned([GRIP * knobOf(n), GRIP], angle);
  const side = TABLE.side - KNOB - Math.max(Math.abs(across), Math.abs(down));
  const foot = Math.min(TABLE.foot - KNOB - down, 18);
  return { x: clamp(x, -side, side), y: clamp(y, -18, foot), angle };
}

/** How far the view must draw back, from the ground, for cards that Python has put far apart. */
export function zoomFor(poses: Poses) {
  const fits = poses.flatMap(({ x, y, angle }) => {
    const reach = Math.max(...turned([GRIP, GRIP], angle).map(Math.abs)) + KNOB;
    return [TABLE.side / (Math.abs(x) + reach), (TABLE.top + 50) / (50 + 75 - y)];
  });
  return Math.min(1, ...fits);
}

/** How far the two cards' stripes are from crossing at right angles: 90 if they lie alike. */
export const offSquare = ([a, b]: Poses) =>
  Math.abs(((((b.angle - a.angle) % 180) + 180) % 180) - 90);

/** The quarter turns of the building that these poses nearly make, or null if they make none. */
export function nearlyCrossed([a, b]: Poses, slack: number) {
  const near = Math.hypot(a.x - b.x, a.y - b.y) <= slack && offSquare([a, b]) <= slack;
  return near ? Math.round(b.angle / 90) : null;
}

export type Built = ReturnType<typeof buildingOf>;

/** What cards of `a` and `b` stripes make when they lie in these poses. */
export function buildingOf(a: number, b: number, poses: Poses, slack = NEAR) {
  const whole = nearlyCrossed(poses, slack) !== null;
  const sideways = whole && Math.round(poses[1].angle / 90) % 2 !== 0;
  const [rows, columns] = sideways ? [b, a] : [a, b];
  const panes = crossings(stripesAt(a, poses[0]), stripesAt(b, poses[1]));
  // Stripes that lie along each other overlap, but make no windows to count.
  const alike = panes.length > 0 && offSquare(poses) > 90 - SNAP;
  return { whole, sideways, alike, rows, columns, panes };
}

export function usePoses() {
  const [poses, setPoses] = useState(APART);
  const now = useRef(poses);
  const frame = useRef(0);
  useEffect(() => () => cancelAnimationFrame(frame.current), []);

  function place(next: Poses) {
    cancelAnimationFrame(frame.current);
    now.current = next;
    setPoses(next);
  }

  function glide(goal: Poses, milliseconds: number) {
    if (reducedMotion() || !milliseconds) return place(goal);
    const [from, start] = [now.current, performance.now()];
    const step = () => {
      const time = Math.min((performance.now() - start) / milliseconds, 1);
      const eased = time * time * (3 - 2 * time);
      const between = (n: 0 | 1) => {
        const mix = (key: keyof Pose) => from[n][key] + (goal[n][key] - from[n][key]) * eased;
        return { x: mix("x"), y: mix("y"), angle: mix("angle") };
      };
      place(time < 1 ? [between(0), between(1)] : goal);
      if (time < 1) frame.current = requestAnimationFrame(step);
    };
    step();
  }

  return { poses, now, place, glide };
}

/** How much larger the cards are drawn once they are crossed. */
export const CLOSE = 1.25;
