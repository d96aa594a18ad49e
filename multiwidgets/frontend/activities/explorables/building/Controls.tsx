import { stripeColour } from "../../../figures/Art";
import { Button } from "../../../screens/Button";
import { classes, useHost } from "../../../screens/host";
import { Stepper } from "../../../screens/Stepper";
import type { BuildingSettings, BuildingView } from "../../../types";
import { useKept } from "../kept";
import type { Counting } from "./counting";
import { Equation } from "./Equation";
import type { Placing } from "./placing";
import type { Built } from "./poses";
import { Sign } from "./Sign";
import { GROUPINGS } from "./street";

interface Props {
  view: BuildingView;
  building: Built;
  counting: Counting;
  placing: Placing;
}

/** The equation, each card's stripes, and the buttons that cross, turn, count and regroup. */
export function Controls({ view, building, counting, placing }: Props) {
  const { link, t } = useHost<BuildingSettings>();
  const { whole } = building;
  const { countable, done, countOn } = counting;
  const keeps = useKept();
  const [crossed, hasSteppers] = [link.get("crossed"), keeps("stripes")];
  return (
    <div class={classes("mw-controls", !hasSteppers && "mw-fixed")}>
      <Equation building={building} />
      {hasSteppers && <Stripes name="a" view={view} />}
      {hasSteppers && <Stripes name="b" view={view} />}
      <Button primary={!crossed} onClick={placing.crossOrPart}>
        <Sign of={crossed ? "apart" : "crossed"} />
        {t(crossed ? "takeApart" : "crossThem")}
      </Button>
      {link.get("copies") > 1 ? (
        GROUPINGS.map((grouping) => (
          <Button
            key={grouping}
            off={!whole}
            pressed={grouping === link.get("grouping")}
            onClick={() => link.set({ grouping })}
          >
            <Sign of={grouping} />
            {t(`grouping.${grouping}`)}
          </Button>
        ))
      ) : (
        <>
          {keeps("turn") && (
            <Button icon="turn" off={!whole} onClick={placing.turn} repeat>
              {t("turn")}
            </Button>
          )}
          {keeps("count") && (
            <>
              {" "}
              <Button off={!countable} costly={done} onClick={() => countOn(false)} repeat>
                <Sign of="one" />
                {t("countOne")}
              </Button>
              <Button off={!whole || !countable} costly={done} onClick={() => countOn(true)} repeat>
                <Sign of="row" />
                {t("countRow")}
              </Button>
            </>
          )}
        </>
      )}
    </div>
  );
}

function Stripes({ name, view }: { name: "a" | "b"; view: BuildingView }) {
  const { link, t } = useHost<BuildingSettings>();
  const [count, shown] = [link.get(name), link.get("show_factors")];
  const dressed = link.get("theme") === "outfits";
  let labels = dressed ? { a: "hats", b: "coats" } : { a: "first", b: "second" };
  if (link.get("copies") > 1) labels = { a: "rows", b: "columns" };
  return (
    <div class="mw-panel mw-stripes" style={{ "--own": stripeColour(shown ? count : 0) }}>
      <span>{t(labels[name])}</span>
      <Stepper
        label={t(labels[name])}
        value={count}
        least={0}
        most={dressed ? view.mostClothes : view.mostStripes}
        onChange={(value) => link.set({ [name]: value })}
      >
        {shown ? count : "?"}
      </Stepper>
    </div>
  );
}
