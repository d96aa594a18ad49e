/** One building as its child has made it, with its garden and whoever lives there. */

import heart from "../../../art/heart.svg";
import { Art } from "../../figures/Art";
import { Tower } from "../../figures/FactTown";
import { classes, range } from "../../screens/host";
import type { TownHouse } from "../../types";
import { PRESENTS, RESIDENTS } from "./drawings";

export type Fact = [number, number];

export const isAt = ({ a, b }: TownHouse, [x, y]: Fact) => a === x && b === y;

/** A window is 10 units wide. */
const [RESIDENT, GARDEN, ROOF, HEART] = [58, 46, 30, 40];

export const widthOf = ({ a, resident, garden }: TownHouse) =>
  Math.max(a * 10 + 20 + (resident ? 38 : 0) + (garden ? 28 : 0), 60);

export const heightOf = ({ b, isAsking }: TownHouse) =>
  Math.max(b * 10 + 4 + ROOF, RESIDENT) + (isAsking ? 28 : 0);

export const plainHouse = (a: number, b: number): TownHouse => ({
  ...{ a, b, street: a, lit: 0, isAsking: false },
  ...{ resident: null, paint: "red", roof: "gable", garden: null },
});

const wallOf = ({ lit, paint }: TownHouse) => `var(--${lit < 1 ? "unlit" : paint})`;

/** Its eaves reach `half` either side of the origin. */
export function Roof({ roof, half }: { roof: TownHouse["roof"]; half: number }) {
  const part = (colour: string, d: string) => <path fill={`var(--${colour})`} d={d} />;
  const peak = (x: number, wide: number, high: number) =>
    `M${x - wide} 0l${wide} ${-high} ${wide} ${high}z`;
  const flag = (x: number, y: number) => part("gold", `M${x} ${y}v-10l10 3.5-10 3.5`);
  const step = (share: number, n: number) => `M${-half * share} ${-7 * n}v-7H${half * share}v7z`;
  const turret = Math.min(half / 2, 10);
  const shapes = {
    gable: [part("tan", `M${half * 0.3} 0v-20h7V0z`), part("wine", peak(0, half, 20))],
    dome: [flag(0, -19), part("sky", `M${2 - half} 0a${half - 2} 20 0 0 1 ${2 * half - 4} 0z`)],
    turrets: [
      part("mist", `M${2 - half} 0v-7H${half - 2}V0z`),
      part("lilac", peak(turret - half, turret, 26) + peak(half - turret, turret, 26)),
    ],
    stripes: [
      flag(0, -19),
      part("red", peak(0, half, 20)),
      part("white", peak(0, half * 0.6, 20)),
      part("red", peak(0, half * 0.2, 20)),
    ],
    steps: ["mint", "sand", "mint"].map((colour, n) => part(colour, step(1 - n * 0.33, n))),
    crown: [
      part("gold", `M${3 - half} 0l-3-18 ${half / 2} 9L0-23l${half / 2} 14L${half}-18l-3 18z`),
      ...range(3).map((n) => part("red", `M${(n - 1) * half * 0.55} -8l2.5 3-2.5 3-2.5-3z`)),
    ],
  };
  return <g class="mw-tower">{shapes[roof]}</g>;
}

interface Props {
  house: TownHouse;
  /** Its windows light one by one. */
  lively?: boolean;
  /** It is being asked about with so many rows, and nothing may hide a window. */
  asked?: number;
}

/** The middle of its foot is at the origin. */
export function House({ house, lively, asked }: Props) {
  const { lit, roof, resident, garden, isAsking } = house;
  const [columns, rows] = asked === house.a ? [house.b, house.a] : [house.a, house.b];
  const [half, top] = [columns * 5 + 2, -rows * 10 - 4];
  return (
    <>
      <g class={classes("mw-house-walls", lit === 1 ? "mw-town-lit" : "mw-house-dark")}>
        <Tower {...{ rows, columns, lit, lively }} wall={wallOf(house)} roofless />
        <g class="mw-house-roof" transform={`translate(0 ${top})`}>
          <Roof roof={roof} half={half + 3} />
        </g>
      </g>
      {garden && !asked && (
        <g transform={`translate(${-half - 15} ${2 - GARDEN / 2})`}>
          <Art key={garden} of={PRESENTS[garden]} size={GARDEN} />
        </g>
      )}
      {resident && (
        <g transform={`translate(${half + (asked ? RESIDENT / 2 : 20)} ${3 - RESIDENT / 2})`}>
          <g key={resident} class="mw-house-resident">
            <Art of={RESIDENTS[resident]} size={RESIDENT} />
          </g>
        </g>
      )}
      {isAsking && (
        <g transform={`translate(0 ${top - ROOF + 8 - HEART / 2})`}>
          <g class="mw-house-asking">
            <Art of={heart} size={HEART} />
          </g>
        </g>
      )}
    </>
  );
}

/** A picture of its own, whose size in units is in `--wide` and `--high`. */
export function HousePicture({ house, lively }: Props) {
  const [wide, high] = [widthOf(house), heightOf(house)];
  const middle = (wide + (house.garden ? 28 : 0) - (house.resident ? 38 : 0)) / 2;
  return (
    <svg
      class="mw-house-picture"
      style={{ "--wide": wide, "--high": high }}
      viewBox={`${-middle} ${-high} ${wide} ${high}`}
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      <House {...{ house, lively }} />
    </svg>
  );
}
