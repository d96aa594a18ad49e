import "./rules.css";
import type { ComponentChildren } from "preact";
import { Button, Icon } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { range, useHost } from "../parts/host";
import { RulePicture } from "./RulePicture";
import type { Choosing, Rule } from "./view";

const RULES: Record<string, Rule[]> = {
  circus: ["advanced", "fresh_deck"],
  isee: ["always_match", "simplified", "take_turns", "sum"],
  construction: ["simplified", "product"],
};
const TABLES = range(12).map((n) => n + 1);

function Tick(props: {
  picture: ComponentChildren;
  title: string;
  about: string;
  on: boolean;
  onClick(): void;
}) {
  return (
    <Button look="mw-tick" pressed={props.on} onClick={props.onClick}>
      <span class="mw-tick-box">
        <Icon name="check" />
      </span>
      <span>
        <b>{props.title}</b> <small>{props.about}</small>
      </span>
      <span class="mw-tick-picture" aria-hidden="true">
        {props.picture}
      </span>
    </Button>
  );
}

export function Rules({ offered, choices, choose, onTables }: Choosing & { onTables(): void }) {
  const { t } = useHost();
  const { game, tables } = choices;
  // Chosen tables take the place of the small decks, and a short game has a warehouse of its own.
  const ousted = { simplified: { tables: [] }, short: { layout: "" } } as Record<Rule, object>;
  const tick = (rule: Rule, about = "about") => (
    <Tick
      key={rule}
      picture={<RulePicture rule={rule} />}
      title={t(`launcher.${rule}`)}
      about={t(`launcher.${rule}.${about}`)}
      on={choices[rule]}
      onClick={() => choose({ [rule]: !choices[rule], ...ousted[rule] })}
    />
  );
  return (
    <fieldset class="mw-panel mw-ticks" aria-label={t("rules")}>
      {tick("short", game)}
      <Tick
        picture={<RulePicture rule="tables" />}
        title={t("launcher.tables")}
        about={tables.join(", ") || t("launcher.tables.about")}
        on={tables.length > 0}
        onClick={onTables}
      />
      {RULES[game].map((rule) => tick(rule))}
      {game === "construction" && (
        <label class="mw-labelled">
          {t("launcher.layout")}
          <select
            class="mw-field"
            value={choices.layout}
            onChange={(event) => choose({ layout: event.currentTarget.value, short: false })}
          >
            <option value="">
              {t(choices.short ? "launcher.short.construction" : "launcher.layout.usual")}
            </option>
            {offered.layouts.map((layout) => (
              <option key={layout}>{layout}</option>
            ))}
          </select>
        </label>
      )}
    </fieldset>
  );
}

export function Tables({
  choices: { game, tables },
  choose,
  onClose,
}: Choosing & { onClose(): void }) {
  const { t } = useHost();
  const toggle = (table: number) => {
    const chosen = TABLES.filter((n) => tables.includes(n) !== (n === table));
    // With so many kinds of card, six would seldom hold a match by luck.
    choose({ tables: chosen, simplified: false, always_match: true });
  };
  const usual = () => {
    choose({ tables: [] });
    onClose();
  };
  return (
    <Dialog title={t("launcher.tables")} onClose={onClose}>
      <p>{t(game === "circus" ? "launcher.tables.how" : "launcher.tables.multiples")}</p>
      <div class="mw-table-keys">
        {TABLES.map((n) => (
          <Button key={n} pressed={tables.includes(n)} onClick={() => toggle(n)} repeat>
            {n}
          </Button>
        ))}
      </div>
      <div class="mw-pills mw-last-pills">
        <Button onClick={usual}>{t("launcher.tables.usual")}</Button>
        <Button primary onClick={onClose}>
          {t("launcher.done")}
        </Button>
      </div>
    </Dialog>
  );
}
