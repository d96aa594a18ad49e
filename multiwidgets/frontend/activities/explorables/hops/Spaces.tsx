import star from "../../../../art/star.svg";
import triangle from "../../../../art/triangle.svg";
import { Art } from "../../../figures/Art";
import { leastTextOn, onSpot, PlainSpace } from "../../../games/circus/Track";
import type { TrackLayout } from "../../../games/circus/trackLayout";
import { range, useHost } from "../../../screens/host";
import type { HopsSettings } from "../../../types";
import { footprintsOf, type Journey, visitorsOf } from "./journeys";
import { Footprints, Rays, Slices } from "./marks";
import { LEGIBLE, roomFor, spacedOut } from "./numbering";
import { coloursOf, useTroupe } from "./troupe";

interface Props {
  layout: TrackLayout;
  /** Those who hop on these spaces. */
  journeys: Journey[];
  /** Spaces of less than this radius are beads. */
  least?: number;
  /** The radius of a numbered space among beads. */
  large?: number;
}

/** A track's spaces. Small ones are beads, among which landings and tens grow to be numbered. */
export function Spaces({ layout, journeys, least = 0, large = layout.radius }: Props) {
  const { spots, radius } = layout;
  const { link } = useHost<HopsSettings>();
  const { length, reading, met, labelOf } = useTroupe();
  const spaces = range(length).map((n) => n + 1);
  const landings = journeys.flatMap(footprintsOf);
  const standing = journeys.map((one) => one.space).filter(Boolean);
  const tens = link.get("show_numbers") ? [length, ...spaces.filter((n) => n % 10 === 0)] : [];
  const areBeads = radius < Math.max(least, LEGIBLE);
  // To number only some of a performer's landings would suggest a longer hop.
  const roomy = journeys
    .map(footprintsOf)
    .filter((own) => spacedOut(own, spots, large).length === own.length);
  const numbered = areBeads
    ? spacedOut([...standing, ...met, ...roomy.flat(), ...tens], spots, large)
    : spaces;

  function draw(space: number) {
    const visitors = visitorsOf(space, journeys);
    const [isNumbered, isLit] = [numbered.includes(space), met.includes(space)];
    const size = isNumbered ? roomFor(space, areBeads ? large : radius) : radius;
    const label = isNumbered ? labelOf(space) : "";
    const isShared = !isLit && visitors.length > 1;
    const tint = isShared ? "none" : visitors[0] && "var(--tint)";
    return (
      <g
        key={space}
        transform={onSpot(spots[space], size)}
        style={visitors[0] && coloursOf(visitors[0].place)}
      >
        {isLit && <Rays />}
        {isShared && <Slices of={visitors} />}
        <PlainSpace
          label={label}
          fill={isLit ? "var(--glow)" : tint}
          leastText={leastTextOn(size)}
        />
        {isLit && !label && <Art of={star} size={14} />}
        {reading === "meeting" && <Footprints of={visitors} />}
      </g>
    );
  }

  // Footprints and numbers lie over their neighbours, so they are drawn last.
  const layer = (space: number) => 2 * +numbered.includes(space) + +landings.includes(space);
  return (
    <>
      <g transform={onSpot(spots[0], Math.max(radius, LEGIBLE))}>
        <Art of={triangle} size={23} />
      </g>
      {range(4).map((n) => (
        <g key={n}>{spaces.filter((space) => layer(space) === n).map(draw)}</g>
      ))}
    </>
  );
}
