import { stripeColour } from "../../../figures/Art";
import { BuildingCard, REACH } from "../../../figures/BuildingCard";
import { Town } from "../../../figures/Town";
import { classes, useHost, useLeastText } from "../../../screens/host";
import type { FractionCardsSettings, Light } from "../../../types";
import { CLOSE } from "../building/poses";
import { Movable, placed, roofOf } from "../Movable";
import { across, type Card, litPanes, upTo } from "./cards";
import { isAcross, type Placing } from "./placing";
import { Strips } from "./Strips";

const GLASS = `M${-REACH} ${-REACH}H${REACH}V${REACH}H${-REACH}z`;

interface Props {
  first: Card;
  second: Card;
  placing: Placing;
  drops: Light["drops"];
}

/** The two cards in the street, and the light that gets through them. */
export function Table({ first, second, placing, drops }: Props) {
  const { link, t } = useHost<FractionCardsSettings>();
  const { pose, rest } = placing;
  const isCrossed = isAcross(pose, 0.5);
  const isOver = Math.hypot(pose.x, pose.y) < 100;
  const [ref, least] = useLeastText(252, 184);
  const zoom = isAcross(rest, 0) ? CLOSE : 1;
  // A house front with one great window cut out of it, for the strips to fill.
  const wall = (card: Card, roof: number, beneath = false) => (
    <g style={{ clipPath: `path(evenodd, "M-99-99H99V99H-99z${GLASS}") view-box` }}>
      <BuildingCard stripes={card.strips} roof={roof} beneath={beneath} />
    </g>
  );
  return (
    <div class="mw-outdoors mw-table-top">
      <Town />
      <svg
        ref={ref}
        viewBox="-126 -108 252 184"
        preserveAspectRatio="xMidYMax meet"
        role="application"
        aria-label={t("title")}
      >
        <g class="mw-lens" style={{ scale: `${zoom}`, translate: `${-rest.x / 2}px` }}>
          <rect class="mw-ruler" x={-50} y={-50} width={100} height={100} fill="none" />
          <path class="mw-lawn" d="M-900 50h1800v200h-1800z" />
          <g style={{ "--own": stripeColour(first.strips) }}>
            {wall(first, 1, isOver)}
            <Strips card={first} />
          </g>
          <g class="mw-second" style={{ "--own": stripeColour(second.strips) }}>
            <Movable
              label={t("keys")}
              pose={pose}
              side={1}
              onMove={placing.move}
              onDrop={placing.drop}
              onCross={placing.crossOrPart}
            >
              {wall(second, roofOf(pose))}
              <Badge card={second} angle={pose.angle} leastText={least / zoom} />
            </Movable>
            <g transform={placed(pose)}>
              <Strips card={second} />
            </g>
          </g>
          <Badge card={first} angle={0} leastText={least / zoom} />
          {link.get("show_panes") ? (
            <g class="mw-panes">
              {litPanes(first, second, pose).map(({ stripes, corners }) => (
                <polygon key={`${stripes}`} class="mw-pane" points={corners.join(" ")} />
              ))}
              {isCrossed && <Bars strips={first.strips} />}
              {isCrossed && <Drops drops={drops} down={Math.sin((pose.angle * Math.PI) / 180)} />}
            </g>
          ) : (
            isOver && (
              <g class="mw-panes mw-blind">
                <path d={GLASS} transform={placed(pose)} />
                <text x={pose.x} y={pose.y} font-size={44}>
                  ?
                </text>
              </g>
            )
          )}
        </g>
      </svg>
    </div>
  );
}

/** A card's fraction, on its roof. It stays the right way up while the card turns. */
function Badge({ card, angle, leastText }: { card: Card; angle: number; leastText: number }) {
  const isShown = useHost<FractionCardsSettings>().link.get("show_factors");
  const [top, bottom] = card.fraction;
  // It grows away from the glass.
  const grown = Math.max(leastText / 13, 1);
  const place = `translate(0 ${-41.5 - 16.5 * grown}) rotate(${-angle}) scale(${grown})`;
  return (
    <g class="mw-fraction-badge" transform={place}>
      <circle r={16.5} stroke={stripeColour(card.strips)} />
      {isShown && bottom > 1 ? (
        <g font-size={13}>
          <text y={-7}>{top}</text>
          <path d="M-7 0H7" />
          <text y={7.5}>{bottom}</text>
        </g>
      ) : (
        <text font-size={21}>{isShown ? top : "?"}</text>
      )}
    </g>
  );
}

/** The first card's glazing bars, drawn through the second's shutters so that every pane shows. */
function Bars({ strips }: { strips: number }) {
  const bars = upTo(strips - 1).map((n) => `M${across(n / strips)} ${-REACH}V${REACH}`);
  return <path d={bars.join("")} />;
}

/** `down` is 1 if the second card's first strip is at the top, and -1 if it is at the bottom. */
function Drops({ drops, down }: { drops: Light["drops"]; down: number }) {
  const radius = drops.length > 300 ? 0.75 : drops.length > 30 ? 1.3 : 2.2;
  return (
    <>
      {drops.map(([x, y, hasPassed], n) => (
        <circle
          key={n}
          class={classes("mw-light-drop", hasPassed && "mw-passed")}
          style={{ animationDelay: `${(n % 10) * 35}ms` }}
          cx={across(x)}
          cy={across(y) * down}
          r={radius}
          stroke-width={radius * 0.3}
        />
      ))}
    </>
  );
}
