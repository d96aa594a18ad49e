import "./multimany.css";
import { BuildingCard, stripeEdges } from "../../figures/BuildingCard";
import { classes, range, useHost, useLeastText } from "../../screens/host";
import type { Shown } from "../../types";

export const LOTS = 3;
const [WIDE, HIGH] = [112, 128];
const BOX = `-56 -76 ${WIDE} ${HIGH}`;

/** Cards in the order picked, two to a building. */
export const paired = (cards: number[]) =>
  range(Math.ceil(cards.length / 2)).map((n) => cards.slice(2 * n, 2 * n + 2));

export const asSum = (buildings: number[][], sign = " + ") =>
  buildings.map((pair) => pair.join(" × ")).join(sign);

/** A card lying by itself. One that only decorates is `plain`, with no number on its roof. */
export function LooseCard({ stripes, plain }: { stripes: number; plain?: boolean }) {
  const [ref, leastText] = useLeastText(WIDE, HIGH);
  return (
    <svg ref={ref} class="mw-loose" viewBox={BOX} aria-hidden="true">
      <rect x={-45} y={-45} width={90} height={90} fill="var(--cream)" />
      <BuildingCard stripes={stripes} badge={plain ? undefined : stripes} leastText={leastText} />
    </svg>
  );
}

/** The second card slides over while the first turns a quarter, and the crossings light up. */
export function Crossing({ cards: [a, b] }: { cards: number[] }) {
  const [ref, leastText] = useLeastText(WIDE, HIGH);
  return (
    <svg
      ref={ref}
      class={classes("mw-crossing", b !== undefined && "mw-crossed")}
      viewBox={BOX}
      aria-hidden="true"
    >
      <g class="mw-under">
        <rect x={-45} y={-45} width={90} height={90} fill="var(--cream)" />
        <BuildingCard stripes={a} badge={a} leastText={leastText} beneath={b !== undefined} />
      </g>
      {b !== undefined && (
        <>
          <g class="mw-upper">
            <BuildingCard stripes={b} />
          </g>
          <g class="mw-windows">
            {stripeEdges(a).map(([top, bottom]) =>
              stripeEdges(b).map(([left, right]) => (
                <rect
                  key={`${top}/${left}`}
                  x={left}
                  y={top}
                  width={right - left}
                  height={bottom - top}
                />
              )),
            )}
          </g>
        </>
      )}
    </svg>
  );
}

interface Props {
  /** The cards being laid, unless `shown` has buildings to look at instead. */
  cards: number[];
  shown?: Shown | null;
  /** The buildings' windows are multiplied, not added. */
  multiply?: boolean;
}

/** The three plots on which buildings go up. Windows are counted only once they are shown. */
export function Lots({ cards, shown, multiply }: Props) {
  const { t } = useHost();
  const buildings = shown ? shown.buildings : paired(cards);
  const right = shown && shown.total === shown.target;
  const words = asSum(buildings, multiply ? " × " : " + ");
  return (
    <div class="mw-lots" role="img" aria-label={t("lots", { sum: words })}>
      {range(shown ? buildings.length : LOTS).map((n) => {
        const [a, b] = buildings[n] ?? [];
        return (
          <>
            {n > 0 && <b class={classes("mw-sign", !a && "mw-unused")}>{multiply ? "×" : "+"}</b>}
            <div class="mw-lot" key={n}>
              {a ? (
                <Crossing key={a} cards={buildings[n]} />
              ) : (
                <svg class="mw-plot" viewBox={BOX} aria-hidden="true">
                  <path d="M-48 50V-46L0-70l48 24v96" />
                </svg>
              )}
              <b>
                {a && `${a} × ${b ?? "?"}`}
                {shown && buildings.length > 1 && ` = ${a * b}`}
              </b>
            </div>
          </>
        );
      })}
      {shown && (
        <b class={classes("mw-makes", right ? "mw-right" : "mw-wrong")}>
          = {shown.total}
          {!right && <small>≠ {shown.target}</small>}
        </b>
      )}
    </div>
  );
}

export function NumberCard({ number }: { number: number | null }) {
  return (
    <span
      class={classes("mw-number", number === null && "mw-back", (number ?? 0) > 99 && "mw-long")}
    >
      <b>{number ?? "?"}</b>
    </span>
  );
}
