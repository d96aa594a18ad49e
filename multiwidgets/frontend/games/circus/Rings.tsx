import "./rings.css";
import { useMemo } from "preact/hooks";
import { Art, ringColour } from "../../figures/Art";
import { performer } from "../../figures/performers";
import { Button } from "../../screens/Button";
import { classes, range, touching, useHost, useSize } from "../../screens/host";
import type { CircusPosition, PairView } from "../../types";

interface Props {
  rings: CircusPosition["rings"];
  /** The pair whose product is wanted. */
  pair?: PairView;
  /** The product to light up. */
  lit?: number | null;
  /** Only to be looked at, in a review. */
  still: boolean;
  onPick(product: number): void;
}

/** How many products fit side by side on the stage. */
const ACROSS = 19.5;
/** Smaller products are better than a fourth row, which would take the track's room. */
const SMALL = 0.8;

/** Each performer in its ring, by the spaces that it moves less one. */
function useActs() {
  const { t } = useHost();
  return useMemo(
    () =>
      range(9).map((n) => {
        const [spaces, name] = [n + 1, t(`performer.${n + 1}`)];
        return {
          label: t("ring", { performer: name, n: spaces }),
          picture: (
            <div class="mw-act" title={name} aria-hidden="true">
              <Art of={performer(spaces)} />
              <b>+{spaces}</b>
            </div>
          ),
        };
      }),
    [t],
  );
}

/** The rings while products are typed. The `lit` one's performer steps forward at each `step`. */
export function Bands({
  rings,
  bands,
  lit,
  step,
}: CircusPosition & { lit?: number; step: number }) {
  const acts = useActs();
  return (
    <div class="mw-rings mw-bands">
      {rings.map(([spaces]) => {
        const band = bands.find((one) => one.spaces === spaces);
        return (
          <fieldset
            key={spaces === lit ? `step ${step}` : spaces}
            class={classes("mw-ring", !band && "mw-resting", spaces === lit && "mw-forward")}
            style={{ "--own": ringColour(spaces) }}
            aria-label={acts[spaces - 1].label}
          >
            {acts[spaces - 1].picture}
            <div class="mw-products">
              {band && `${band.low}${band.high ? `–${band.high}` : "+"}`}
            </div>
          </fieldset>
        );
      })}
    </div>
  );
}

export function Rings({ rings, pair, lit, still, onPick }: Props) {
  const { narrow, low } = useHost();
  const products = range(9).map((n) => rings.find(([spaces]) => spaces === n + 1)?.[1] ?? []);
  const columns = (inRing: number[], rows: number) => Math.max(Math.ceil(inRing.length / rows), 1);
  const wide = (rows: number) => products.reduce((sum, inRing) => sum + columns(inRing, rows), 0);
  const [box, { width }] = useSize();
  // A finger's 44 px do not shrink with the stage; the drums' sides take about two more.
  const fingers = width && !still && touching() ? width / (low ? 27 : 45) - 2 : 99;
  const fits = (rows: number) => wide(rows) <= Math.min(ACROSS / (rows > 2 ? SMALL : 1), fingers);
  const rows = [2, 3, 4].find(fits) ?? 5;
  const open = (product: number) =>
    pair && !pair.misses.includes(product) && (pair.product ?? product) === product;
  const first = products.flat().find(open);
  const acts = useActs();
  return (
    <div
      ref={box}
      class={classes("mw-rings", pair && pair.product === null && "mw-asking")}
      style={{ fontSize: wide(rows) > ACROSS && !narrow ? `max(${SMALL}em, 11px)` : undefined }}
    >
      {products.map((inRing, n) => (
        <fieldset
          key={n}
          class={classes(
            "mw-ring",
            !inRing.length && "mw-resting",
            lit != null && inRing.includes(lit) && "mw-lit",
          )}
          style={{
            "--own": ringColour(n + 1),
            "--across": narrow
              ? Math.min(columns(inRing, width > 600 ? 3 : 2), 7)
              : columns(inRing, rows),
          }}
          aria-label={acts[n].label}
        >
          {acts[n].picture}
          <div class="mw-products">
            {inRing.map((product) => (
              <Button
                key={product}
                look={classes(
                  "mw-product",
                  product > 99 && "mw-wide",
                  pair?.misses.includes(product) && "mw-missed",
                  product === lit && "mw-lit",
                )}
                off={!open(product)}
                next={product === first}
                onClick={() => onPick(product)}
              >
                {product}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
