import "./chart.css";
import "../../../games/circus/track.css";
import { useRef, useState } from "preact/hooks";
import { Art, ringColour } from "../../../figures/Art";
import { performer } from "../../../figures/performers";
import { Button, Icon } from "../../../screens/Button";
import { classes, range, useHost } from "../../../screens/host";
import { arrows, clamp, useDrag, usePercent } from "../input";

export interface Series {
  kind: "guess" | "dealt" | "exact" | "pinned";
  /** By the spaces moved, from 1. */
  shares: number[];
  labels: string[];
  about?: string;
}

interface Props {
  series: Series[];
  /** The tallest exact bar, which a guess must be able to reach. */
  reach: number;
  waiting: boolean;
  /** Given while the performers can be lifted to a guess. */
  onGuess?(spaces: number, share: number): void;
  onOpen(spaces: number): void;
}

export function Key({ series }: { series: Series[] }) {
  const { t } = useHost();
  return (
    <div class="mw-odds-key">
      {series.map(({ kind, about }) => (
        <span key={kind}>
          <i class={`mw-odds-${kind}`} /> <b>{t(kind)}</b> {about && `(${about})`}
        </span>
      ))}
    </div>
  );
}

/** Where the axis may end, in tenths. */
const TOPS = [3, 4, 6, 8, 10];

/** A bar for each performer, who stands on it. In a long column, the bars lie on their sides. */
export function Chart({ series, reach, waiting, onGuess, onOpen }: Props) {
  const { t, narrow, upright, compact } = useHost();
  const lying = narrow && !upright && !compact;
  const percent = usePercent(0);
  const plot = useRef<HTMLDivElement>(null);
  const [frozen, freeze] = useState(0);
  const main = series.find(({ kind }) => kind === (onGuess ? "guess" : "exact")) as Series;
  // A guess at the very top makes room for a higher one.
  const room = onGuess ? Math.max(0.4, ...main.shares.map((share) => share + 0.005)) : 0;
  const tallest = Math.max(room, reach, ...series.flatMap(({ shares }) => shares));
  const tenths = frozen || (TOPS.find((top) => top / 10 >= tallest) ?? 10);
  const top = tenths / 10;
  const count = main.shares.length;
  const guess = (spaces: number, share: number) =>
    onGuess?.(spaces, Math.round(clamp(share, 0, 1) * 100) / 100);

  // One stroke across the chart draws every bar that it passes.
  const grip = useRef<{ offset: number } | null>(null);
  const drawing = useDrag(
    ({ clientX: x, clientY: y }) => {
      const lanes = [...(plot.current?.querySelectorAll(".mw-odds-lane") ?? [])];
      const boxes = lanes.map((lane) => lane.getBoundingClientRect());
      const place = boxes.findIndex((box) =>
        lying ? y >= box.top && y <= box.bottom : x >= box.left && x <= box.right,
      );
      if (place < 0) return;
      const box = boxes[place];
      const [along, length] = lying ? [x - box.left, box.width] : [box.bottom - y, box.height];
      if (!grip.current) {
        // A performer who is picked up stays under the pointer; elsewhere the bar jumps to it.
        const art = lanes[place].querySelector(".mw-art")?.getBoundingClientRect() as DOMRect;
        const held = x > art.left && x < art.right && y > art.top && y < art.bottom;
        grip.current = { offset: held ? along - (main.shares[place] / top) * length : 0 };
        freeze(tenths);
      }
      guess(place + 1, Math.min((along - grip.current.offset) / length, 1) * top);
    },
    () => {
      grip.current = null;
      freeze(0);
    },
  );

  // Once the exact bars are up, they need the room that the guess's numbers took.
  const tabled = series.filter((one) => one === main || one.kind !== "guess");
  const ticks = range(tenths + 1).filter((tenth) => tenths < 6 || tenth % 2 === 0);
  return (
    <div
      class={classes(
        "mw-arena mw-odds-chart",
        onGuess && !main.shares.some(Boolean) && "mw-odds-eager",
        lying && "mw-odds-lying",
        waiting && "mw-odds-waiting",
        onGuess && "mw-odds-guessing",
      )}
    >
      <Key series={series.filter(({ about }) => about || !onGuess)} />
      <div class="mw-odds-plot" ref={plot}>
        <div class="mw-odds-column mw-odds-axis" aria-hidden="true">
          <div class="mw-odds-scale">
            {ticks.map((tenth) => (
              <span key={tenth} style={{ "--share": tenth / tenths }}>
                {percent(tenth / 10)}
              </span>
            ))}
          </div>
          <div class="mw-odds-name" />
          <div class="mw-odds-values">
            {tabled.map(({ kind }) => (
              <span key={kind}>
                <i class={`mw-odds-${kind}`} /> <b>{t(kind)}</b>
              </span>
            ))}
          </div>
        </div>
        {range(count).map((n) => {
          const spaces = n + 1;
          const name = t("ring", { performer: t(`performer.${spaces}`), n: spaces });
          const said = series.map(({ kind, labels }) => `${t(kind)} ${labels[n]}`).join(", ");
          const contents = (
            <>
              <span class="mw-odds-lane" style={{ "--lines": ticks.length - 1 }}>
                {series
                  .filter((one) => tabled.includes(one) || one.shares[n] > 0)
                  .map((one) => (
                    <i
                      key={one === main ? "main" : one.kind}
                      class={one === main ? "mw-odds-exact" : `mw-odds-${one.kind}`}
                      style={{ "--share": one.shares[n] / top }}
                    >
                      {one === main && <Art of={performer(spaces)} />}
                      {onGuess && one === main && !one.shares[n] && (
                        <span class="mw-odds-lift">
                          <Icon name="next" />
                        </span>
                      )}
                    </i>
                  ))}
              </span>
              <span class="mw-odds-name" aria-hidden="true">
                <b>+{spaces}</b> <small>{t(`performer.${spaces}`)}</small>
              </span>
              <span class="mw-odds-values" aria-hidden="true">
                {tabled.map(({ kind, labels }) => (
                  <span
                    key={kind}
                    data-series={kind}
                    style={{ "--long": Math.max(...labels.map((label) => label.length)) }}
                  >
                    <span>
                      {labels[n].split(/(?=\/)/).map((part) => [part, <wbr key="break" />])}
                    </span>
                  </span>
                ))}
              </span>
            </>
          );
          const style = { "--ring": ringColour(spaces), "--place": n };
          return onGuess ? (
            <div
              key={n}
              class="mw-odds-column"
              style={style}
              role="slider"
              tabIndex={0}
              aria-label={name}
              aria-orientation={lying ? "horizontal" : "vertical"}
              aria-valuenow={Math.round(main.shares[n] * 100)}
              aria-valuetext={said}
              onKeyDown={arrows((right, down) =>
                guess(spaces, main.shares[n] + (right - down) / 100),
              )}
              {...drawing}
            >
              {contents}
            </div>
          ) : (
            <Button key={n} look="mw-odds-column" style={style} onClick={() => onOpen(spaces)}>
              {contents}
              <span class="mw-unseen">{`${name}. ${said}`}</span>
            </Button>
          );
        })}
      </div>
    </div>
  );
}
