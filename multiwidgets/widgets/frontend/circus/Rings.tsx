import "./rings.css";
import { Art, ringColour } from "../parts/Art";
import { Button } from "../parts/Button";
import { classes, range, useHost } from "../parts/host";
import { performer } from "../parts/performers";
import type { Pair, Position } from "./view";

interface Props {
  rings: Position["rings"];
  /** The pair whose product is wanted. */
  pair?: Pair;
  /** The product to light up. */
  lit?: number | null;
  onPick(product: number): void;
}

/** How many products fit side by side on the stage. */
const ACROSS = 19.5;
/** Smaller products are better than a fourth row, which would take the track's room. */
const SMALL = 0.8;

export function Rings({ rings, pair, lit, onPick }: Props) {
  const { t, narrow } = useHost();
  const products = range(9).map((n) => rings.find(([spaces]) => spaces === n + 1)?.[1] ?? []);
  const columns = (own: number[], rows: number) => Math.max(Math.ceil(own.length / rows), 1);
  const wide = (rows: number) => products.reduce((sum, own) => sum + columns(own, rows), 0);
  const rows = [2, 3, 4].find((rows) => wide(rows) * (rows > 2 ? SMALL : 1) <= ACROSS) ?? 5;
  return (
    <div
      class={classes("mw-rings", pair && pair.product === null && "mw-asking")}
      style={{ fontSize: `${rows > 2 && !narrow ? SMALL : 1}em` }}
    >
      {products.map((own, n) => {
        const spaces = n + 1;
        const name = t(`performer.${spaces}`);
        const across = narrow ? Math.min(columns(own, 2), 7) : columns(own, rows);
        return (
          <fieldset
            key={spaces}
            class={classes(
              "mw-ring",
              !own.length && "mw-resting",
              lit != null && own.includes(lit) && "mw-lit",
            )}
            style={{ "--own": ringColour(spaces), "--across": across }}
            aria-label={t("ring", { performer: name, n: spaces })}
          >
            <div class="mw-act" title={name} aria-hidden="true">
              <Art of={performer(spaces)} />
              <b>+{spaces}</b>
            </div>
            <div class="mw-products">
              {own.map((product) => {
                const missed = pair?.misses.includes(product);
                return (
                  <Button
                    key={product}
                    look={classes(
                      "mw-product",
                      product > 99 && "mw-wide",
                      missed && "mw-missed",
                      product === lit && "mw-lit",
                    )}
                    off={!pair || missed || (pair.product ?? product) !== product}
                    next
                    onClick={() => onPick(product)}
                  >
                    {product}
                  </Button>
                );
              })}
            </div>
          </fieldset>
        );
      })}
    </div>
  );
}
