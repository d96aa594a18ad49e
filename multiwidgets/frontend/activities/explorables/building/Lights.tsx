import { classes } from "../../../screens/host";
import type { Pane, Pose } from "../overlap";
import { type Count, nameOf } from "./counting";
import type { Built } from "./poses";

interface Props {
  building: Built;
  count: Count;
  /** Somebody stands in each window, which leaves no room for its number. */
  occupied: boolean;
  leastText: number;
}

/** The lit windows, with the numbers of those that have been counted. */
export function Lights({ building, count, occupied, leastText }: Props) {
  const { rows, columns, panes } = building;
  const size = Math.min(9, 44 / Math.max(rows, columns));
  const numberOf = (pane: Pane) => count.panes.indexOf(nameOf(pane)) + 1;

  // Where the windows are too small for a number each, only the latest is written.
  function label(pane: Pane) {
    const [number, [x, y]] = [numberOf(pane), pane.centre];
    const isLatest = number === count.panes.length;
    if (count.byRows) {
      const type = Math.max(size * 1.5, leastText);
      const fits = type <= Math.min(15, 74 / rows) * 1.1;
      return (
        number % columns === 0 &&
        (fits || isLatest) && (
          <text key={number} class="mw-total" x={57 + type * 0.7} y={y} font-size={type}>
            {number}
          </text>
        )
      );
    }
    const fits = leastText <= size * (panes.length > 99 ? 0.75 : 1.1);
    const type = Math.max(size * (number > 99 ? 0.52 : 0.75), leastText);
    return (
      !occupied &&
      (fits || isLatest) && (
        <text key={number} class={classes(!fits && "mw-latest")} x={x} y={y} font-size={type}>
          {number}
        </text>
      )
    );
  }

  return (
    <>
      {panes.map((pane) => (
        <polygon
          key={nameOf(pane)}
          class={classes("mw-window", numberOf(pane) > 0 && "mw-counted")}
          points={pane.corners.join(" ")}
        />
      ))}
      {panes.filter(numberOf).map(label)}
    </>
  );
}

/** What covers the windows while they are hidden. */
export function Curtain({ pose, drawn }: { pose: Pose; drawn: boolean }) {
  if (!drawn) return null;
  return (
    <g transform={`translate(${pose.x} ${pose.y})`}>
      <rect
        x={-40}
        y={-40}
        width={80}
        height={80}
        rx={3}
        fill="var(--night)"
        transform={`rotate(${pose.angle})`}
      />
      <text font-size={44} fill="var(--glow)">
        ?
      </text>
    </g>
  );
}
