import { BuildingCard } from "../../../figures/BuildingCard";
import { classes, useHost, useLeastText } from "../../../screens/host";
import type { BuildingSettings } from "../../../types";
import { Movable, roofOf } from "../Movable";
import type { Counting } from "./counting";
import { Curtain, Lights } from "./Lights";
import { Clothes, Outfits } from "./Outfits";
import type { Placing } from "./placing";
import { type Built, CLOSE, knobOf, TABLE, zoomFor } from "./poses";

interface Props {
  building: Built;
  counting: Counting;
  placing: Placing;
}

/** The two cards, wherever they lie, and what shows where their stripes cross. */
export function Cards({ building, counting, placing: { poses, placing, onMove, onDrop } }: Props) {
  const { link, t } = useHost<BuildingSettings>();
  const { whole, alike, panes } = building;
  const stripes = [link.get("a"), link.get("b")];
  const dressed = link.get("theme") === "outfits";
  const labels = dressed ? ["hats", "coats"] : ["first", "second"];
  const badge = (n: number) => (link.get("show_factors") ? n : "?");
  const [wide, high] = [2 * TABLE.side, TABLE.top + TABLE.foot];
  const [ref, least] = useLeastText(wide, high);
  const zoom = whole ? (placing ? 1 : CLOSE) : zoomFor(poses);
  const leastText = least / zoom;
  return (
    <svg
      ref={ref}
      viewBox={`${-TABLE.side} ${-TABLE.top} ${wide} ${high}`}
      preserveAspectRatio="xMidYMax meet"
      role="application"
      aria-label={t("title")}
    >
      <g class="mw-lens" style={{ scale: `${zoom}` }}>
        <rect class="mw-ruler" x={-50} y={-50} width={100} height={100} fill="none" />
        <path class="mw-lawn" d="M-900 50H900v200H-900z" />
        {stripes.map((count, n) => (
          <Movable
            key={n ? "b" : "a"}
            label={`${t(labels[n])}. ${t("keys")}`}
            side={knobOf(n)}
            pose={poses[n]}
            onMove={(pose) => onMove(n, pose)}
            onDrop={onDrop}
            onTap={counting.onTap}
          >
            <BuildingCard
              stripes={count}
              roof={roofOf(poses[n])}
              badge={whole || dressed ? undefined : badge(count)}
              leastText={leastText}
              beneath={n === 0 && (whole || panes.length > 0)}
            />
          </Movable>
        ))}
        <g class={classes("mw-lights", dressed && "mw-occupied")}>
          {link.get("show_windows") ? (
            <Lights {...{ building, leastText }} count={counting.count} occupied={dressed} />
          ) : (
            <Curtain pose={poses[1]} drawn={whole || panes.length > 0} />
          )}
        </g>
        {dressed && link.get("show_factors") && <Clothes poses={poses} />}
        {dressed && link.get("show_windows") && !alike && (
          <Outfits panes={panes} chosen={whole ? counting.latest : undefined} />
        )}
      </g>
    </svg>
  );
}
