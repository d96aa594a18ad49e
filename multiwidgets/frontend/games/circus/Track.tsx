import "./track.css";
import banana from "../../../art/banana.svg";
import bigTop from "../../../art/big-top.svg";
import circle from "../../../art/circle.svg";
import fourCards from "../../../art/four-cards.svg";
import star from "../../../art/star.svg";
import trapeze from "../../../art/trapeze.svg";
import triangle from "../../../art/triangle.svg";
import { Art, type Drawing } from "../../figures/Art";
import { LEAST_TEXT, range } from "../../screens/host";
import type { BoardView } from "../../types";
import type { Spot, TrackLayout } from "./trackLayout";

/** The radius in pixels that a space needs for each digit of its number. */
const DIGIT = 4.1;
const FLAGS = ["red", "gold", "blue", "green", "pink"];

/** Moves to a spot and scales, so that a space's radius is 10 units. */
export const onSpot = ([x, y]: Spot, radius: number) =>
  `translate(${x} ${y}) scale(${radius / 10})`;

/** The least font size on a space that `onSpot` has scaled to this radius. */
export const leastTextOn = (radius: number) => (10 * LEAST_TEXT) / radius;

export function Bunting({ width, size }: { width: number; size: number }) {
  const count = Math.ceil(width / size / 10) * 10;
  const point = (n: number) => [
    (n * width) / count,
    0.7 * size * Math.abs(Math.sin((n * Math.PI) / 10)),
  ];
  return (
    <g class="mw-bunting">
      {range(count).map((n) => {
        const [[x0, y0], [x1, y1]] = [point(n), point(n + 1)];
        const tip = [(x0 + x1) / 2, (y0 + y1) / 2 + size * 0.9];
        return (
          <path key={n} d={`M${x0} ${y0}L${tip} ${x1} ${y1}z`} fill={`var(--${FLAGS[n % 5]})`} />
        );
      })}
    </g>
  );
}

/** The drawing and colour of a space that does something. */
function lookOf({ stars, fours, jumps }: BoardView, space: number): [Drawing, string] | null {
  if (stars.includes(space)) return [star, "blue"];
  if (fours.includes(space)) return [fourCards, "lilac"];
  const jump = jumps?.find(([start]) => start === space);
  if (!jump) return null;
  return jump[1] > space ? [trapeze, "mint"] : [banana, "pink"];
}

/** One space, 10 units in radius, which is drawn with a `radius` of so many pixels. */
export function Space({
  board,
  space,
  radius,
}: {
  board: BoardView;
  space: number;
  radius: number;
}) {
  if (space === 0) return <Art of={triangle} size={23} />;
  if (space === board.length) return <Art of={circle} size={21} class="mw-goal" />;
  const special = lookOf(board, space);
  const leastText = leastTextOn(radius);
  // Where their numbers would run together, every fifth space has one.
  const isCrowded = radius < DIGIT * `${board.length - 1}`.length;
  const label = isCrowded && space % 5 ? "" : `${space}`;
  if (!special) return <PlainSpace label={label} leastText={leastText} />;
  const type = Math.max(6.6, leastText);
  const [wide, high] = [3 + 0.7 * type * label.length, 1.4 + type];
  return (
    <g class="mw-space">
      <circle r={10} fill={`var(--${special[1]})`} />
      <g transform="translate(0 -2.5)">
        <Art of={special[0]} size={21} />
      </g>
      {label && (
        <>
          <rect
            x={-wide / 2}
            y={3.6}
            width={wide}
            height={high}
            rx={high / 2}
            fill="var(--white)"
          />
          <text y={3.6 + high / 2} font-size={type}>
            {space}
          </text>
        </>
      )}
    </g>
  );
}

interface PlainProps {
  label: string;
  fill?: string;
  /** The least size of the label, where the radius is 10. */
  leastText?: number;
}

/** A space that does nothing. */
export function PlainSpace({ label, fill = "var(--white)", leastText = 0 }: PlainProps) {
  return (
    <g class="mw-space">
      <circle r={10} fill={fill} />
      <text font-size={Math.max(label.length > 2 ? 8 : 10.5, leastText)}>{label}</text>
    </g>
  );
}

/** Where pieces wait, behind the triangle. */
export function Mat({ spots, radius }: TrackLayout) {
  const place = onSpot(spots[0], radius);
  return <rect class="mw-mat" transform={place} x={-48} y={-14} width={54} height={25} rx={12} />;
}

/** The road and the big top, on which the spaces are laid. */
export function Road({ spots, radius }: TrackLayout) {
  const points = spots.join(" ");
  return (
    <g class="mw-road">
      <polyline points={points} stroke="var(--brown)" stroke-width={radius * 1.5} />
      <polyline points={points} stroke="var(--tan)" stroke-width={radius * 1.25} />
      <g transform={onSpot(spots[spots.length - 1], radius)}>
        <Art of={bigTop} x={-28} y={-28} width={56} height={35} />
      </g>
    </g>
  );
}
