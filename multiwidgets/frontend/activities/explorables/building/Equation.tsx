import { stripeColour } from "../../../figures/Art";
import { classes, useHost } from "../../../screens/host";
import type { BuildingSettings } from "../../../types";
import type { Built } from "./poses";
import { useStreet } from "./street";

/** The product. Of three factors, the two that are multiplied first are in brackets. */
export function Equation({ building: { whole, rows, columns } }: { building: Built }) {
  const { link } = useHost<BuildingSettings>();
  const { copies, a, b, grouping, groups, each } = useStreet();
  const shown = link.get("show_factors");
  const factor = (n: number, colour = stripeColour(n)) => (
    <span style={{ "--own": shown ? colour : "var(--grey)" }}>{shown ? n : "?"}</span>
  );
  const product = (
    <b class="mw-result">{whole && link.get("show_product") ? copies * a * b : "?"}</b>
  );
  if (copies === 1) {
    return (
      <div class="mw-panel mw-equation">
        {factor(rows)} × {factor(columns)} = {product}
      </div>
    );
  }
  const [high, wide, many] = [factor(a), factor(b), factor(copies, "var(--gold)")];
  const brackets = {
    street: ["(", high, " × ", wide, ") × ", many],
    tower: ["(", high, " × ", many, ") × ", wide],
    terrace: [high, " × (", wide, " × ", many, ")"],
  };
  const [first, second] = grouping === "street" ? [each, groups] : [groups, each];
  return (
    <div class={classes("mw-panel mw-equation mw-bracketed", copies * a * b > 99 && "mw-lengthy")}>
      {brackets[grouping]}{" "}
      <div>
        {whole && `= ${first} × ${second} `}= {product}
      </div>
    </div>
  );
}
