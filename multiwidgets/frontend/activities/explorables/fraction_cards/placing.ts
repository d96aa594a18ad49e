/** Where the second card lies, in step with `crossed` and with the place that Python remembers. */

import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion, useHost } from "../../../screens/host";
import type { FractionCardsSettings } from "../../../types";
import { SNAP } from "../building/poses";
import { clamp } from "../input";
import type { Pose } from "../overlap";

const APART: Pose = { x: 120, y: 0, angle: 0 };

/** The pose across the first card that needs the least turning. */
const crossedFrom = ({ angle }: Pose): Pose => ({
  x: 0,
  y: 0,
  angle: 90 + 180 * Math.floor(angle / 180),
});

export const isAcross = (pose: Pose, slack: number) =>
  Math.hypot(pose.x, pose.y) <= slack && Math.abs(pose.angle - crossedFrom(pose).angle) <= slack;

/** The same pose, turned by whole turns so as to be nearest to another. */
const turnedTowards = (pose: Pose, { angle }: Pose): Pose => ({
  ...pose,
  angle: pose.angle + 360 * Math.round((angle - pose.angle) / 360),
});

export type Placing = ReturnType<typeof usePlacing>;

export function usePlacing(place: number[] | null) {
  const { link } = useHost<FractionCardsSettings>();
  const crossed = link.get("crossed");
  const left = place ? { x: place[0], y: place[1], angle: place[2] } : APART;
  const [pose, setPose] = useState(crossed ? crossedFrom(APART) : left);
  // Where it is at rest, or will be. The view follows this, so it never shifts under a finger.
  const [rest, setRest] = useState(pose);
  const now = useRef(pose);
  const isHeld = useRef(false);
  const frame = useRef(0);
  useEffect(() => () => cancelAnimationFrame(frame.current), []);

  function put(next: Pose) {
    cancelAnimationFrame(frame.current);
    now.current = next;
    setPose(next);
  }

  function glide(to: Pose, milliseconds: number) {
    const [from, start] = [now.current, performance.now()];
    const goal = turnedTowards(to, from);
    setRest(goal);
    const step = () => {
      const time = reducedMotion() ? 1 : (performance.now() - start) / milliseconds;
      if (time >= 1) return put(goal);
      const eased = time * time * (3 - 2 * time);
      const mix = (key: keyof Pose) => from[key] + (goal[key] - from[key]) * eased;
      put({ x: mix("x"), y: mix("y"), angle: mix("angle") });
      frame.current = requestAnimationFrame(step);
    };
    step();
  }

  // Follow a change from elsewhere. Python's place is out of date while ours is on its way there.
  useEffect(() => {
    if (isHeld.current || !(crossed || link.idle)) return;
    const goal = turnedTowards(crossed ? crossedFrom(rest) : left, rest);
    const away = Math.hypot(goal.x - rest.x, goal.y - rest.y, goal.angle - rest.angle);
    if (away > 1) glide(goal, 700);
  }, [crossed, `${place}`, link.idle]);

  function move({ x, y, angle }: Pose) {
    isHeld.current = true;
    put({ x: clamp(x, -APART.x, APART.x), y: clamp(y, -30, 6), angle });
  }

  function cross(milliseconds: number) {
    glide(crossedFrom(now.current), milliseconds);
    link.set({ crossed: true });
  }

  function leave(at: Pose | null) {
    link.set({ crossed: false });
    const place = at && [at.x, at.y, at.angle % 360].map(Math.round);
    link.sendRegardless({ type: "place", place });
  }

  /** Let go of the card, which snaps across the first if it is near that. */
  function drop(by: "finger" | "key") {
    // Less than a key's step, or the card could never leave its place.
    const slack = by === "key" ? 5 : SNAP;
    isHeld.current = false;
    if (isAcross(now.current, slack)) return cross(180);
    setRest(now.current);
    leave(now.current);
  }

  function crossOrPart() {
    if (!crossed) return cross(700);
    glide(APART, 700);
    leave(null);
  }

  return { pose, rest, move, drop, crossOrPart };
}
