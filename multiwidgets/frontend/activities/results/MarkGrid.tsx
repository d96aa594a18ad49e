/** Children by questions. */

import "./mark-grid.css";
import { useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { classes, range, touching, useHost } from "../../screens/host";
import type { ResultsGrid, ResultsRow } from "../../types";
import { Mark, OUTCOMES, Shares, useNames } from "./parts";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** In em, as its styles have them. */
const WIDTH = { name: 14.5, column: 2.6, finger: 3.6, side: 19 };
const ROWS_IN_SIGHT = 16;

/** `room` is the width in em that it shares with the panel beside it. */
export function MarkGrid({ grid, room }: { grid: ResultsGrid; room: number }) {
  const { link, t } = useHost();
  const nameOf = useNames();
  const { run, rows, topics, cell, spread, outOf, unshown } = grid;
  // The cells are one stop for Tab, and the arrows move among them.
  const [focused, setStop] = useState([0, 0]);
  const stop = [Math.min(focused[0], rows.length - 1), focused[1]];
  const columns = range(run.isCheck ? (rows[0]?.marks.length ?? 0) : topics.length);
  const hasChanges = rows.some(({ change }) => change !== null);
  // Where there is room, a class stands in two halves, so that all of it is seen at a glance.
  const each = touching() ? WIDTH.finger : WIDTH.column;
  const hasRoom = 2 * (WIDTH.name + columns.length * each) + WIDTH.side <= room;
  const [all, half] = [range(rows.length), Math.ceil(rows.length / 2)];
  const halves =
    hasRoom && rows.length > ROWS_IN_SIGHT ? [all.slice(0, half), all.slice(half)] : [all];
  const letters = Object.keys(OUTCOMES).filter(
    (letter) => "rwn".includes(letter) || rows.some(({ marks }) => marks.includes(letter)),
  );
  function move(event: KeyboardEvent, row: number, column: number) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    const lines = (event.target as Element).closest("div")?.querySelectorAll("tbody > tr");
    lines?.[row + down]?.querySelectorAll("button")[column + right]?.focus();
  }
  function openTopic(key: string) {
    link.sendRegardless({
      type: "results",
      run: run.key,
      topic: key === spread?.topic ? null : key,
    });
  }
  const line = (row: ResultsRow, n: number) => (
    <tr key={row.key}>
      <th scope="row" title={nameOf(row)}>
        <bdi>{nameOf(row)}</bdi>
      </th>
      {outOf > 0 && <td class="mw-results-score">{row.score ?? "–"}</td>}
      {hasChanges && <Change row={row} />}
      {[...row.marks].map((letter, column) => (
        <td key={column}>
          <button
            type="button"
            aria-label={t("results.cell", {
              name: nameOf(row),
              n: column + 1,
              outcome: t(`results.${OUTCOMES[letter]}`),
            })}
            aria-pressed={cell?.row === n && cell.column === column}
            tabindex={n === stop[0] && column === stop[1] ? 0 : -1}
            onFocus={() => setStop([n, column])}
            onKeyDown={(event) => move(event, n, column)}
            onClick={() =>
              link.sendRegardless({ type: "results", run: run.key, row: row.key, column })
            }
          >
            <Mark letter={letter} />
          </button>
        </td>
      ))}
    </tr>
  );
  return (
    <div class={classes("mw-panel mw-results-grid", run.isCheck && "mw-results-slim")}>
      <div class="mw-results-scroll">
        {halves.map((some) => (
          <table key={some[0]}>
            <thead>
              <tr>
                <th scope="col">{t("book.name")}</th>
                {outOf > 0 && (
                  <th scope="col" class="mw-results-figure">
                    {t("results.outOf", { n: outOf })}
                  </th>
                )}
                {hasChanges && (
                  <th scope="col" class="mw-results-figure">
                    {t("results.change")}
                  </th>
                )}
                {columns.map((n) => (
                  <th key={n} scope="col">
                    {run.isCheck ? (
                      n + 1
                    ) : (
                      <Button
                        look="mw-results-head"
                        label={`${t("results.question", { n: n + 1 })}: ${topics[n].prompt}`}
                        pressed={topics[n].key === spread?.topic}
                        onClick={() => openTopic(topics[n].key)}
                      >
                        {n + 1}
                        <Shares marks={topics[n].marks} />
                      </Button>
                    )}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{some.map((n) => line(rows[n], n))}</tbody>
          </table>
        ))}
      </div>
      <p class="mw-results-key">
        {letters.map((letter) => (
          <span key={letter}>
            <Mark letter={letter} />
            {t(`results.${OUTCOMES[letter]}`)}
          </span>
        ))}
        {unshown > 0 && t("results.unshown", { n: unshown })}
      </p>
    </div>
  );
}

function Change({ row: { change } }: { row: ResultsRow }) {
  if (change === null) return <td />;
  const [look, sign] = change > 0 ? ["right", "+"] : change < 0 ? ["wrong", "−"] : ["notDone", "±"];
  return (
    <td>
      <span class={`mw-results-change mw-mark-${look}`}>{sign + Math.abs(change)}</span>
    </td>
  );
}
