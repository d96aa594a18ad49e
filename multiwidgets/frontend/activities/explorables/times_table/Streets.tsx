import { useMemo } from "preact/hooks";
import { stripeColour } from "../../../figures/Art";
import { classes, range, useHost } from "../../../screens/host";
import { Flats } from "../Flats";
import { arrows, clamp, type Room, useRoom } from "../input";

export type Fact = [rows: number, columns: number];

export interface Paint {
  fill?: string;
  name?: string;
  /** Its number is circled, so that colour is not the only cue. */
  marked?: boolean;
}

interface Props {
  size: number;
  at?: Fact;
  product: number | null;
  known(fact: Fact): boolean;
  paint(fact: Fact): Paint;
  onPoint(fact: Fact): void;
  onPress(fact: Fact): void;
}

/** In em: the row and column of factors. */
const HEAD = 1.6;

export const wallOf = (fact: Fact) => stripeColour(Math.max(...fact));

/** Plots for windows of one size, the largest that fit, so that area shows the product. */
function plan(size: number, room: Room, beside: boolean) {
  const { width, height, touch, leastText } = room;
  const letters = clamp(Math.min(height, width) / size / (beside ? 2.4 : 3), leastText, 2.2);
  const numbers = range(size).map((n) => n + 1);
  const fits = (sizes: number[], length: number) => sizes.reduce((a, b) => a + b) <= length - HEAD;
  const digits = (n: number) => (`${n * size}`.length * 0.67 + 0.2) * letters;
  for (let unit = 5; ; unit *= 0.98) {
    const high = (n: number) =>
      beside
        ? Math.max((n + 0.6) * unit, letters) + 0.45
        : (n + 0.6) * unit + letters + (n > 2 ? 0.2 : 0.35);
    const wide = (n: number) =>
      beside ? n * unit + digits(n) + 0.2 : Math.max((n + 0.5) * unit + 0.15, digits(n));
    const [rows, columns] = [high, wide].map((of) => numbers.map((n) => Math.max(of(n), touch)));
    if ((fits(rows, height) && fits(columns, width)) || unit < 0.1) {
      return { beside, letters, numbers, unit, rows, columns };
    }
  }
}

/** The table. Each row is a street, and each building has its product on the pavement. */
export function Streets({ size, at, product, known, paint, onPoint, onPress }: Props) {
  const { t, tight } = useHost();
  const [box, room] = useRoom();
  const touch = tight ? 0 : room.touch;
  // Where fingers need more room than there is, the table scrolls.
  const width = Math.max(room.width, HEAD + size * touch * 1.02);
  // A wide screen is short of height, so there the products go beside their buildings.
  const [under, aside] = [false, true].map((beside) =>
    plan(size, { ...room, width, touch }, beside),
  );
  const { beside, letters, numbers, unit, rows, columns } = aside.unit > under.unit ? aside : under;
  const buildings = useMemo(
    () =>
      numbers.map((a) =>
        numbers.map((b) => {
          const [wide, high] = [b * unit, (a + 0.6) * unit];
          return (
            <svg
              key="building"
              viewBox={`0 ${-0.6 * unit} ${wide} ${high}`}
              style={{ width: `${wide}em`, height: `${high}em` }}
              aria-hidden="true"
            >
              <Flats
                rows={a}
                columns={b}
                unit={[unit, unit]}
                roof={0.6 * unit}
                colour={wallOf([a, b])}
              />
            </svg>
          );
        }),
      ),
    [size, unit],
  );

  const tracks = (sizes: number[]) =>
    `${HEAD}em ${sizes.map((n) => `minmax(${n}em,${n}fr)`).join(" ")}`;
  const walk = (a: number, b: number) =>
    arrows((right, down) => {
      const to = [clamp(a + down, 1, size), clamp(b + right, 1, size)];
      box.current?.querySelector<HTMLElement>(`[data-fact="${to}"]`)?.focus();
    });
  const head = (n: number, side: number) => (
    <span
      key={n}
      class={classes(
        "mw-times-head",
        side > 0 && n > 0 && "mw-times-top",
        at?.[side] === n && "mw-times-here",
      )}
      aria-hidden="true"
    >
      {n || "×"}
    </span>
  );

  return (
    <div
      class={classes("mw-times-map", width > room.width && "mw-times-scrolls")}
      ref={box}
      style={{ "--size": size }}
    >
      <div
        class={classes("mw-times-grid", beside && "mw-times-beside")}
        style={{
          minWidth: `${HEAD + columns.reduce((a, b) => a + b)}em`,
          gridTemplate: `${tracks(rows)} / ${tracks(columns)}`,
          "--letters": `${letters}em`,
        }}
      >
        {[0, ...numbers].map((b) => head(b, 1))}
        {numbers.map((a) => [
          head(a, 0),
          numbers.map((b) => {
            const fact: Fact = [a, b];
            const seen = known(fact);
            const { fill, name, marked } = paint(fact);
            const here = `${fact}` === `${at ?? [1, 1]}`;
            const said = `${a} × ${b} = ${seen ? a * b : t("hiddenProduct")}`;
            return (
              <button
                key={b}
                type="button"
                class={classes(
                  "mw-times-plot",
                  fill && "mw-times-painted",
                  seen && a * b === product && "mw-times-equal",
                  at && here && "mw-times-here",
                )}
                style={{ "--paint": fill }}
                tabIndex={here ? 0 : -1}
                data-fact={`${fact}`}
                aria-label={name ? `${said}. ${name}` : said}
                // Not on entering: a table that changes under a resting pointer was not pointed at.
                onPointerMove={(event) =>
                  event.pointerType === "touch" || (at && here) || onPoint(fact)
                }
                onFocus={() => onPoint(fact)}
                onClick={() => onPress(fact)}
                onKeyDown={walk(a, b)}
              >
                {buildings[a - 1][b - 1]}
                <b class={classes(marked && "mw-circled", !seen && "mw-times-covered")}>
                  {seen ? a * b : "?"}
                </b>
              </button>
            );
          }),
        ])}
      </div>
    </div>
  );
}
