import "./warehouse.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import chipArt from "../../../art/chip.svg";
import { Art } from "../../figures/Art";
import { Button } from "../../screens/Button";
import { classes, reducedMotion, useHost, useSize } from "../../screens/host";
import { LooseCard } from "../multimany/Lots";
import type { Cell, ConstructionView } from "./view";

/** A cell is as much taller than wide as a card with its roof. */
const TALL = 1.13;
const same = (a: Cell | null | undefined, b: Cell) => a?.join() === b.join();
const over = ([row, column]: Cell) => ({ translate: `${column * 100}% ${row * 100}%` });

export function Warehouse({ view }: { view: ConstructionView }) {
  const { link, t } = useHost();
  const { warehouse, chip, reach, last } = view.position;
  const [rows, columns] = [warehouse.length, warehouse[0].length];
  const [box, { width, height }] = useSize();
  const size = Math.min(width / columns, height / rows / TALL);

  const marker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!last?.take || reducedMotion()) return;
    const path = [last.take.start, last.take.via, chip].filter((cell) => cell !== null);
    marker.current?.animate(path.map(over), {
      duration: 300 * path.length - 250,
      easing: "ease-in-out",
    });
  }, [view.step]);

  return (
    <div class="mw-warehouse">
      <div ref={box}>
        <fieldset
          class="mw-shelves"
          aria-label={t("warehouse", { row: chip[0] + 1, column: chip[1] + 1 })}
          style={{ "--cell": `${size}px`, "--tall": `${size * TALL}px`, "--columns": columns }}
        >
          <svg
            class="mw-routes"
            viewBox={`-.5 ${-TALL / 2} ${columns} ${rows * TALL}`}
            aria-hidden="true"
          >
            {reach
              .filter(({ cell }) => Math.hypot(cell[0] - chip[0], cell[1] - chip[1]) > 1)
              .map(({ cell, via }) => (
                <polyline
                  key={cell.join()}
                  points={[chip, via ?? chip, cell]
                    .map(([row, column]) => [column, row * TALL])
                    .join(" ")}
                />
              ))}
          </svg>
          {warehouse.flatMap((cards, row) =>
            cards.map((stripes, column) => {
              const cell: Cell = [row, column];
              const reachable = reach.some((one) => same(one.cell, cell));
              if (stripes === null) {
                const taken = last?.take && same(chip, cell) ? last.take.card : null;
                return (
                  <div key={cell.join()} class="mw-gap">
                    {taken && <LooseCard stripes={taken} />}
                  </div>
                );
              }
              return (
                <Button
                  key={cell.join()}
                  look={classes(
                    "mw-stored",
                    reachable && "mw-reachable",
                    !reachable && reach.length > 0 && "mw-far",
                  )}
                  class={same(view.hint?.cell, cell) && "mw-hinted"}
                  label={t("cell", { n: stripes, row: row + 1, column: column + 1 })}
                  off={!reachable || !view.turn}
                  next
                  onClick={() => link.sendIfCurrent({ type: "take", row, column })}
                >
                  <LooseCard stripes={stripes} />
                </Button>
              );
            }),
          )}
          <div class="mw-chip" ref={marker} style={over(chip)}>
            <Art of={chipArt} />
          </div>
        </fieldset>
      </div>
    </div>
  );
}
