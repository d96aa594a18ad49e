/** Which spaces bear their numbers, where a track is too small for them all. */

import type { Spot } from "../../../games/circus/trackLayout";

/** The least radius of a space that holds two digits, in pixels. */
export const LEGIBLE = 9.5;

/** The radius of a numbered space, which grows beyond `radius` if its digits need that. */
export const roomFor = (space: number, radius: number) =>
  Math.max(radius, space > 99 ? 1.4 * LEGIBLE : LEGIBLE);

/** The `wanted` spaces, without those that would overlap one that comes earlier in the list. */
export function spacedOut(wanted: number[], spots: Spot[], radius: number) {
  const overlap = (a: number, b: number) =>
    Math.hypot(spots[a][0] - spots[b][0], spots[a][1] - spots[b][1]) <
    roomFor(a, radius) + roomFor(b, radius);
  const kept: number[] = [];
  for (const space of wanted) if (!kept.some((other) => overlap(space, other))) kept.push(space);
  return kept;
}
