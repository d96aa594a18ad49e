/** What can be chosen for a step's picture, game or puzzle, apart from by handling it. */

import { Sketch } from "../../figures/Sketch";
import { GAMES } from "../../games/registry";
import { Button } from "../../screens/Button";
import { range, useHost } from "../../screens/host";
import type { OnShelf, PuzzleForm } from "../../types";
import { Field, Options, Tick, toggled } from "./fields";
import type { FormProps } from "./StepFields";

export function PictureFields({ view, form, change, picture }: FormProps & { picture: OnShelf }) {
  const { link, t } = useHost();
  const { switches, tables, locked } = form;
  return (
    <div class="mw-fields mw-edit-card">
      <div class="mw-field-row">
        {picture.sketch && <Sketch svg={picture.sketch} label="" />}
        <b>{picture.title}</b>
        {view.step.mayHavePicture && (
          <Button
            icon="bin"
            label={t("editor.removePicture")}
            onClick={() => link.sendRegardless({ type: "set_picture", key: form.key, kind: null })}
          />
        )}
      </div>
      <div class="mw-field-options">
        {Object.entries(switches).map(([name, isOn]) => (
          <Tick
            key={name}
            label={view.step.labels[name]}
            isOn={isOn}
            onChange={(isOn) => change({ switches: { ...switches, [name]: isOn } })}
          />
        ))}
      </div>
      {tables && (
        <Options
          label={t("editor.tables")}
          options={range(view.limits.factor - 1).map((n) => [n + 2, `${n + 2}`])}
          isOn={(table) => tables.includes(table)}
          onPress={(table) => change({ tables: toggled(tables, table) })}
        />
      )}
      {locked && (
        <Options
          label={t("editor.locked")}
          options={view.step.performers.map((name, place) => [place, name])}
          isOn={(place) => locked.includes(place)}
          onPress={(place) => change({ locked: toggled(locked, place).sort() })}
        />
      )}
    </div>
  );
}

export function PuzzleFields({ view, change, puzzle }: FormProps & { puzzle: PuzzleForm }) {
  const { t } = useHost();
  const set = (changes: Partial<PuzzleForm>) => change({ puzzle: { ...puzzle, ...changes } });
  const games = view.games.filter(({ kind }) => kind in GAMES);
  return (
    <div class="mw-fields mw-edit-card">
      <Options
        label={t("editor.game")}
        options={games.map(({ kind, title }) => [kind, title])}
        isOn={(game) => game === puzzle.game}
        onPress={(game) => set({ game })}
      />
      <Options
        label={t("editor.level")}
        options={[1, 2, 3].map((level) => [level, `${level}`])}
        isOn={(level) => level === puzzle.level}
        onPress={(level) => set({ level })}
      />
      <Button icon="turn" repeat onClick={() => set({ seed: puzzle.seed + 1 })}>
        {t("editor.another")}
      </Button>
      <Field
        label={t("editor.task")}
        value={puzzle.prompt}
        lines={2}
        longest={view.limits.task}
        onChange={(prompt) => set({ prompt })}
      />
    </div>
  );
}
