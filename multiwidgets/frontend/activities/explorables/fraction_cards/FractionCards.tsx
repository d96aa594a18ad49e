import "../building/building.css";
import "./fractions.css";
import "./layouts.css";
import { Button } from "../../../screens/Button";
import { Frame } from "../../../screens/Frame";
import { withFormulas } from "../../../screens/formulaWords";
import { classes, useHost } from "../../../screens/host";
import type { FractionCardsSettings, FractionCardsView } from "../../../types";
import { SNAP } from "../building/poses";
import { Sign } from "../building/Sign";
import { Switch } from "../controls";
import { usePercent } from "../input";
import { Reveal } from "../Reveal";
import { productOf, useCard } from "./cards";
import { Equation, inOneLine, termsOf } from "./Equation";
import { Falling } from "./Falling";
import { Measures } from "./Measures";
import { isAcross, usePlacing } from "./placing";
import { Table } from "./Table";

export function FractionCards({ view }: { view: FractionCardsView }) {
  const { link, t } = useHost<FractionCardsSettings>();
  const percent = usePercent(0);
  const [first, second] = [useCard("a"), useCard("b")];
  const placing = usePlacing(view.place);
  const { pose } = placing;
  const [crossed, hasControls] = [link.get("crossed"), link.get("show_controls")];
  const isChance = link.get("reading") === "chance";
  const isCrossed = isAcross(pose, 3);
  const hasProduct = isCrossed && link.get("show_product");
  const terms = termsOf(first, second, link.get("show_factors"), hasProduct);
  const [lit, panes] = productOf(first, second);
  const [drops, passed] = [view.light.drops.length, view.light.both];

  function lines() {
    const isAlike = isAcross({ ...pose, angle: pose.angle + 90 }, SNAP);
    if (!isCrossed) return [t("cross"), t(isAlike ? "alike" : "knobs")];
    const area = hasProduct ? t("lit", { n: lit, panes }) : t("howMuch");
    if (!isChance) return hasControls ? [area, t("press")] : [area];
    if (!drops) return [t("letFall"), t("willPass")];
    const shares = { share: percent(passed / drops), chance: percent(lit / panes) };
    return [t("passed", { n: passed, drops }), t(hasProduct ? "shareAndChance" : "share", shares)];
  }
  const [status, note] = lines();

  return (
    <Frame
      class={classes(
        "mw-fractions",
        isChance && "mw-by-chance",
        !hasControls && "mw-bare",
        !link.get("show_product") && "mw-unsolved",
      )}
      label={t("title")}
      {...{ status, note }}
      aloud={withFormulas([status, hasProduct ? inOneLine(terms) : undefined, note], t)}
    >
      <div class="mw-bench">
        <div class="mw-fraction-street">
          <Table {...{ first, second, placing }} drops={isChance ? view.light.drops : []} />
          {isChance && <Falling most={view.mostDrops} />}
        </div>
        <div class="mw-fraction-side">
          <Equation terms={terms} />
          {(hasControls || isChance) && <Measures {...{ view, first, second, hasProduct }} />}
          {hasControls && !isChance && (
            <Button primary={!crossed} onClick={placing.crossOrPart}>
              <Sign of={crossed ? "apart" : "crossed"} />
              {t(crossed ? "takeApart" : "crossThem")}
            </Button>
          )}
        </div>
      </div>
      {hasControls === true && (
        <div class="mw-dials">
          <Switch name="reading" options={["area", "chance"]} />
          <Reveal names={["show_factors", "show_panes", "show_product"]} />
        </div>
      )}
    </Frame>
  );
}
