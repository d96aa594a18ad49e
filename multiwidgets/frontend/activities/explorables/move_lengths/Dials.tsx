import type { ComponentChildren } from "preact";
import heart from "../../../../art/suit-0.svg";
import { Art } from "../../../figures/Art";
import { Button } from "../../../screens/Button";
import { range, useHost } from "../../../screens/host";
import { Stepper } from "../../../screens/Stepper";
import type { HandSetup, MoveLengthsSettings, MoveLengthsView } from "../../../types";
import { Slider, Switch } from "../controls";
import { countsOf, toggled } from "./deck";
import { sum } from "./view";

const TALLY = (
  <svg class="mw-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M4 4v16M9.3 4v16M14.7 4v16M20 4v16M1 16l22-8" />
  </svg>
);

interface Props {
  view: MoveLengthsView;
  setup: HandSetup;
  change(changes: Partial<HandSetup>): void;
  children?: ComponentChildren;
}

/** The controls for which hands are dealt, and for how their chances are written. */
export function Dials({ view, setup, change, children }: Props) {
  const { link, t } = useHost<MoveLengthsSettings>();
  const { cards, ranks } = setup;
  const [predict, pinned, isLed] = [link.get("predict"), link.get("pinned"), link.isLed];
  const counts = countsOf(ranks, view.suits);
  const size = sum(Object.values(counts));

  return (
    <>
      <div class="mw-dials mw-tucked" hidden={isLed}>
        <Slider
          label={t("cards")}
          value={cards}
          least={2}
          most={Math.min(view.mostCards, size)}
          onChange={(cards) => change({ cards })}
        />
        {children}
        <Switch
          name="pick"
          options={["longest", "shortest", "random"]}
          onChange={(pick) => change({ pick })}
        />
        <Button
          icon="lock"
          pressed={pinned !== null}
          off={predict && !pinned}
          onClick={() => link.set({ pinned: pinned ? null : setup })}
        >
          {t("pin")}
        </Button>
      </div>
      <div class="mw-dials mw-tucked">
        <fieldset hidden={isLed} class="mw-switch mw-odds-ranks" aria-label={t("ranks")}>
          <span aria-hidden="true">{t("ranks")}</span>
          {range(view.mostRank).map((n) => {
            const held = n + 1 in counts;
            const count = held && !Array.isArray(ranks) && `(${counts[n + 1]})`;
            return (
              <Button
                key={n}
                label={`${t("rank", { n: n + 1 })} ${count || ""}`.trim()}
                pressed={held}
                off={held && size - counts[n + 1] < cards}
                onClick={() => change({ ranks: toggled(ranks, n + 1, view.suits) })}
              >
                {held && <Art of={heart} />}
                <b>{n + 1}</b>
                {count && <small class="mw-odds-count">{counts[n + 1]}</small>}
              </Button>
            );
          })}
        </fieldset>
        <Switch
          name="show"
          options={["counts", "fractions", "percentages"]}
          signs={[TALLY, "½", "%"]}
        />
      </div>
    </>
  );
}

/** The stepper for how many moves are added up. */
export function Moves({ most, onChange }: { most: number; onChange(moves: number): void }) {
  const { link, t } = useHost<MoveLengthsSettings>();
  const moves = link.get("moves");
  return (
    <div class="mw-odds-moves">
      <Stepper label={t("moves")} value={moves} least={1} most={most} onChange={onChange}>
        <small aria-hidden="true">{t("moves")}</small> {moves}
      </Stepper>
    </div>
  );
}
