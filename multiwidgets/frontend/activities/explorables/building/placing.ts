import { useEffect, useRef, useState } from "preact/hooks";
import { useHost } from "../../../screens/host";
import type { BuildingSettings } from "../../../types";
import type { Pose } from "../overlap";
import {
  APART,
  CROSSED,
  crossedAt,
  inSight,
  laidOn,
  NEAR,
  nameOfPlace,
  nearlyCrossed,
  type Place,
  type Poses,
  placeOf,
  posesFor,
  SNAP,
  usePoses,
} from "./poses";

export type Placing = ReturnType<typeof usePlacing>;

/** Moving the two cards, by hand or by button, in step with their settings and `isSideways`. */
export function usePlacing(isSideways: boolean) {
  const { link } = useHost<BuildingSettings>();
  const crossed = link.get("crossed");
  const asked = { angle: link.get("angle"), offset: link.get("offset") } as Place;
  const { poses, now, place, glide } = usePoses();

  // Cards moved by hand stay where they were put; a change from elsewhere moves them.
  const byHand = useRef<string | null>(null);
  const quartersDue = useRef(0);
  useEffect(() => {
    if (byHand.current === nameOfPlace(asked)) return;
    byHand.current = null;
    setPlacing(false);
    quartersDue.current = Number(isSideways);
    const goal = crossed ? crossedAt(quartersDue.current) : posesFor(asked);
    // Only crossing and parting are shown slowly, so that the cards keep up with a slider.
    glide(goal, goal === APART || now.current === APART ? 1100 : 250);
  }, [nameOfPlace(asked)]);

  // The view closes in on a finished building, but never under a finger that is placing a card.
  const [placing, setPlacing] = useState(false);

  // Python is told of every turn, since a question about rows depends on it, and may turn it back.
  const liesSideways = () => quartersDue.current % 2 !== 0;
  const tell = () => link.sendRegardless({ type: "turn", is_sideways: liesSideways() });
  useEffect(() => {
    if (crossed && !placing && link.idle && liesSideways() !== isSideways) glideRound();
  }, [isSideways]);

  const write = (to: Place) => link.set({ ...to, crossed: to === CROSSED });

  function writeByHand(to: Place) {
    byHand.current = nameOfPlace(to);
    write(to);
  }

  function onMove(card: number, pose: Pose) {
    const next = now.current.map((old, n) => inSight(n === card ? pose : old, n)) as Poses;
    place(next);
    setPlacing(true);
    const whole = nearlyCrossed(next, NEAR) !== null;
    if (whole !== link.get("crossed")) writeByHand(whole ? CROSSED : placeOf(next));
  }

  function onDrop(by: "finger" | "key") {
    setPlacing(false);
    // A key's steps are small, and must be able to leave the building.
    const quarters = nearlyCrossed(now.current, by === "key" ? NEAR : SNAP);
    if (quarters === null) {
      // The cards settle on whole numbers, so that Python counts the crossings that are drawn.
      const rounded = placeOf(now.current);
      const [first, second] = laidOn(now.current[0], rounded);
      const turns = Math.round((now.current[1].angle - second.angle) / 360);
      place([first, { ...second, angle: second.angle + 360 * turns }]);
      return writeByHand(rounded);
    }
    quartersDue.current = quarters;
    const [under, over] = crossedAt(quarters);
    const halves = Math.round((now.current[0].angle - under.angle) / 180);
    glide([{ ...under, angle: under.angle + 180 * halves }, over], by === "key" ? 0 : 180);
    writeByHand(CROSSED);
    tell();
  }

  function turn() {
    glideRound();
    tell();
  }

  function glideRound() {
    const [under, over] = now.current;
    // Back and forth, so that one card or the other always stands upright.
    quartersDue.current += quartersDue.current % 2 ? -1 : 1;
    const angle = 90 * quartersDue.current;
    const between = 90 * Math.round((under.angle - over.angle) / 90);
    glide(
      [
        { x: 0, y: 0, angle: angle + between },
        { x: 0, y: 0, angle },
      ],
      900,
    );
  }

  const crossOrPart = () => write(crossed ? placeOf(APART) : CROSSED);
  return { poses, placing, onMove, onDrop, turn, crossOrPart };
}
