/** A child's times table as a town at night, whose windows light up as the facts are learned. */

import "./fact-town.css";
import type { ComponentChildren } from "preact";
import heart from "../../art/heart.svg";
import star from "../../art/star.svg";
import { classes, range, useSize } from "../screens/host";
import type { TownPlot } from "../types";
import { Art, stripeColour } from "./Art";
import { Town } from "./Town";

// A window is 10 units wide.
const [ROAD, HEADROOM, GAP, NARROWEST] = [24, 44, 20, 56];
const MOST_STREETS = 9;

export function Night({ children, ...props }: { class: string; children: ComponentChildren }) {
  return (
    <div class={classes("mw-outdoors mw-night", props.class)}>
      <Town />
      {children}
    </div>
  );
}

interface TowerProps {
  rows: number;
  columns: number;
  /** The share of the windows that are lit, from the ground up. */
  lit: number;
  wall: string;
  roofless?: boolean;
  /** Each window is a shape of its own, so that they can light one by one. */
  lively?: boolean;
}

/** The middle of its foot is at the origin. */
export function Tower({ rows, columns, lit, wall, roofless, lively }: TowerProps) {
  const [half, top] = [columns * 5, -rows * 10 - 4];
  const panes = range(rows * columns).map(
    (n) =>
      `M${(n % columns) * 10 - half + 1.7} ${-Math.floor(n / columns) * 10 - 10.3}h6.6v6.6h-6.6z`,
  );
  const count = Math.round(panes.length * lit);
  return (
    <g class="mw-tower">
      {!roofless && <path class="mw-tower-roof" d={roofOf(rows, columns)} />}
      <rect x={-half - 2} y={top} width={2 * half + 4} height={-top} rx={1} fill={wall} />
      {lively ? (
        panes.map((pane, n) => (
          <path
            key={pane}
            class={classes("mw-pane", n < count && "mw-lamp")}
            style={{ "--turn": n / panes.length, "--wait": ((3 * n) / panes.length) % 1 }}
            d={pane}
          />
        ))
      ) : (
        <>
          <path class="mw-pane" d={panes.slice(count).join("")} />
          <path class="mw-pane mw-lamp" d={panes.slice(0, count).join("")} />
        </>
      )}
    </g>
  );
}

/** How far above the ground a roof's tip is. */
export const peakOf = (rows: number, columns: number) => rows * 10 + 12 + columns * 0.6;

const roofOf = (rows: number, columns: number) =>
  `M${-columns * 5 - 5} ${-rows * 10 - 4}L0 ${-peakOf(rows, columns)}l${columns * 5 + 5} ${8 + columns * 0.6}z`;

/** A building is grey until its fact is known. */
export const wallOf = (smaller: number, lit: number) =>
  lit < 1 ? "var(--unlit)" : stripeColour(smaller);

interface Props {
  plots: TownPlot[];
  /** What the town shows, for screen readers. */
  label: string;
}

export function FactTown({ plots, label }: Props) {
  const [box, { width, height }] = useSize();
  const plans = range(MOST_STREETS).map((n) => plan(plots, n + 1, width, height));
  const { streets, scale } = plans.reduce((best, one) => (one.scale > best.scale ? one : best));
  const [wide, high] = [width / scale, height / scale];
  const spare = Math.min((high - heightOf(streets)) / streets.length, HEADROOM);
  return (
    <div
      ref={box}
      class="mw-fact-town"
      style={{ "--legible-height": `${legibleHeight(plots, width)}px` }}
      role="img"
      aria-label={label}
    >
      {scale > 0 && plots.length > 0 && (
        <svg viewBox={`0 0 ${wide} ${high}`} aria-hidden="true">
          {streets.map((street, n) => {
            const nearer = streets.slice(n + 1);
            const ground = high - ROAD - heightOf(nearer) - spare * nearer.length;
            const stretch = (wide - GAP) / lengthOf(street);
            return (
              <g key={n} transform={`translate(0 ${ground})`}>
                <rect class="mw-town-road" width={wide} height={ROAD} />
                {street.map((plot, place) => {
                  const along = lengthOf(street.slice(0, place)) + lengthOf([plot]) / 2;
                  return (
                    <g key={place} transform={`translate(${GAP / 2 + along * stretch})`}>
                      <Plot plot={plot} />
                      <text y={ROAD / 2}>{`${plot.a}×${plot.b}`}</text>
                    </g>
                  );
                })}
              </g>
            );
          })}
        </svg>
      )}
    </div>
  );
}

function Plot({ plot: { a, b, lit, paint, level } }: { plot: TownPlot }) {
  return (
    <g class={classes(lit === 1 && "mw-town-lit")}>
      <Tower rows={b} columns={a} lit={lit} wall={`var(--${lit < 1 ? "unlit" : paint})`} />
      {(level === "secure" || level === "forgotten") && (
        <g transform={`translate(0 ${-peakOf(b, a) - 9})`}>
          <Art of={level === "secure" ? star : heart} size={26} />
        </g>
      )}
    </g>
  );
}

const lengthOf = (plots: TownPlot[]) =>
  plots.reduce((sum, { a }) => sum + Math.max(a * 10 + GAP, NARROWEST), 0);

const heightOf = (streets: TownPlot[][]) =>
  streets.reduce((sum, one) => sum + Math.max(...one.map(({ b }) => b)) * 10 + HEADROOM + ROAD, 0);

/** The plots in order, in streets of about one length, and the pixels to a unit at which they fit. */
function plan(plots: TownPlot[], count: number, width: number, height: number) {
  const all: TownPlot[][] = range(count).map(() => []);
  const length = lengthOf(plots) / count;
  let along = 0;
  for (const plot of plots) {
    all[Math.floor((along + lengthOf([plot]) / 2) / length)].push(plot);
    along += lengthOf([plot]);
  }
  const streets = all.filter((street) => street.length > 0);
  const longest = Math.max(0, ...streets.map(lengthOf)) + GAP;
  return { streets, scale: Math.min(width / longest, height / heightOf(streets), 1.6) };
}

/** The pixels to a unit at which a fact's name is 12 px. */
const LEGIBLE = 0.755;

/** The height that a town of this width needs for its facts' names to be read. */
function legibleHeight(plots: TownPlot[], width: number) {
  const plans = range(MOST_STREETS).map((n) => plan(plots, n + 1, width, Infinity));
  const { streets = [] } = plans.find(({ scale }) => scale >= LEGIBLE) ?? {};
  return Math.ceil(heightOf(streets) * LEGIBLE);
}
