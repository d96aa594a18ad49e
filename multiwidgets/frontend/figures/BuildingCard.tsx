import { range } from "../screens/host";
import { stripeColour } from "./Art";

/** A card is 100 units square, centred on the origin. Its stripes run from -REACH to REACH. */
export const REACH = 37;

/** The left and right edge of each stripe. */
export function stripeEdges(count: number) {
  const pitch = Math.min(15, 74 / count);
  return range(count).map((n) => {
    const middle = (n - (count - 1) / 2) * pitch;
    return [middle - 0.34 * pitch, middle + 0.34 * pitch];
  });
}

const WALL = "M-44-50h88q6 0 6 6v88q0 6-6 6h-88q-6 0-6-6v-88q0-6 6-6z";
const BRICKS = [-30, -8, 14].map((y) => `M-47 ${y}h6M41 ${y + 11}h6`).join("");

interface Props {
  stripes: number;
  /** How much of the roof and door shows, 0 to 1: they fade as the card is turned. */
  roof?: number;
  /** The number on the roof; "?" hides it. */
  badge?: string | number;
  /** The least font size that can be read. On a small card the badge grows to it. */
  leastText?: number;
  /** Darker, as the lower of two cards. */
  beneath?: boolean;
}

/** A house front whose stripes are real holes, so that whatever lies behind shows through. */
export function BuildingCard({ stripes, roof = 1, badge, leastText = 0, beneath }: Props) {
  const holes = stripeEdges(stripes).map(([x0, x1]) => `M${x0} ${-REACH}H${x1}V${REACH}H${x0}z`);
  const wall = WALL + holes.join("");
  const usual = `${badge}`.length > 1 ? 16 : 21;
  const type = Math.max(usual, leastText);
  return (
    <g stroke="var(--ink)" stroke-width={2} stroke-linejoin="round" stroke-linecap="round">
      <path d={wall} fill={stripeColour(stripes)} fill-rule="evenodd" stroke-width={1.2} />
      <path d={WALL} fill="none" />
      <path d={`${BRICKS}M-36 44h9M-20 44h6M14 44h6M27 44h9`} stroke="#fff6" stroke-width={3} />
      <path
        d="M-5.5 50v-4a5.5 5.5 0 0 1 11 0v4z"
        fill="var(--cream)"
        stroke-width={1.5}
        opacity={roof}
      />
      {beneath && (
        <path
          class="mw-shade"
          d={wall}
          fill="var(--ink)"
          opacity={0.5}
          fill-rule="evenodd"
          stroke="none"
        />
      )}
      <g class="mw-roof" opacity={roof}>
        <path d="M24-56v-14h10v18" fill="var(--brown)" />
        <path d="M-54-47 0-73l54 26q0 2-3 2H-51q-3 0-3-2z" fill="var(--wine)" />
        <circle
          cy={-57}
          r={badge === undefined ? 5 : 13 + 0.55 * (type - usual)}
          fill="var(--cream)"
        />
        {badge !== undefined && (
          <text y={-57} font-size={type} fill="var(--ink)" stroke="none">
            {badge}
          </text>
        )}
      </g>
    </g>
  );
}
