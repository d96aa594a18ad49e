/** Children by facts. */

import { useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { useHost, useSize } from "../../screens/host";
import { spoken } from "../../screens/text";
import type { ProgressView } from "../../types";
import { useFigures } from "./parts";

/** By the letters of LETTERS in summaries.py. */
const LEVELS = { s: "secure", w: "slow", l: "learning", m: "missed", "-": "unmet" };
const levelOf = (letter: string) => LEVELS[letter as keyof typeof LEVELS];

/** Crowded numbers take up to three lines in turn, so that 10, 11 and 12 keep apart. */
function linesFor(columnWidth: number, fontSize: number) {
  const needed = Math.max(23, 1.2 * fontSize);
  if (columnWidth >= needed) return 1;
  // The width is an average, and the long tables' columns are narrower than the short ones'.
  return columnWidth >= 0.7 * needed ? 2 : 3;
}

export function Grid({ view: { rows, facts } }: { view: ProgressView }) {
  const { link, t, root } = useHost();
  const { share, time } = useFigures();
  const [table, setTable] = useState(0);
  const [head, { width }] = useSize<HTMLSpanElement>();
  const tables = [...new Set(facts.flat())].sort((a, b) => a - b);
  // In one table, its number comes first; in all, each fact stands under its smaller number.
  const columns = facts
    .map(([a, b], place) => (b === table ? { a: b, b: a, place } : { a, b, place }))
    .filter(({ a }) => !table || a === table);
  const blocks = [...new Set(columns.map(({ a }) => a))].map((first) =>
    columns.filter(({ a }) => a === first),
  );
  const lines = linesFor(width / columns.length, Number.parseFloat(root.style.fontSize) || 0);
  const most = Math.max(1, ...rows.flatMap((row) => row.line));
  return (
    <div class="mw-panel mw-progress-grid">
      <div class="mw-progress-key">
        <select
          aria-label={t("progress.table")}
          value={table}
          onChange={(event) => setTable(Number(event.currentTarget.value))}
        >
          <option value={0}>{t("progress.allTables")}</option>
          {tables.map((n) => (
            <option key={n} value={n}>
              {t("progress.oneTable", { n })}
            </option>
          ))}
        </select>
        {Object.values(LEVELS).map((level) => (
          <span key={level}>
            <i class={`mw-level-${level}`} />
            {t(`progress.level.${level}`)}
          </span>
        ))}
      </div>
      <div class="mw-progress-line mw-progress-head" aria-hidden="true">
        <span />
        <span ref={head} class="mw-progress-cells">
          {blocks.map((block) => (
            <span
              key={block[0].a}
              style={{ "--facts": block.length }}
              data-table={`${block[0].a}${t("sign.times")}`}
            >
              {block.map((column) => (
                <small key={column.b} style={{ "--drop": columns.indexOf(column) % lines }}>
                  {column.b}
                </small>
              ))}
            </span>
          ))}
        </span>
        <span class="mw-progress-known">{t("progress.known")}</span>
        <span>{t("progress.right")}</span>
        <span>{t("progress.speed")}</span>
      </div>
      {rows.map(({ name, levels, known, line, right, seconds }, row) => (
        <Button
          key={row}
          look="mw-progress-line"
          description={t("progress.row", {
            name: spoken(name, t),
            n: known,
            right: share(right),
            time: time(seconds),
          })}
          onClick={() => link.sendRegardless({ type: "child", row }, true)}
        >
          <b>{spoken(name, t)}</b>
          <span class="mw-progress-cells" aria-hidden="true">
            {blocks.map((block) => (
              <span key={block[0].a} style={{ "--facts": block.length }}>
                {block.map(({ a, b, place }) => (
                  <i
                    key={b}
                    class={`mw-level-${levelOf(levels[place])}`}
                    title={`${a}${t("sign.times")}${b}: ${t(`progress.level.${levelOf(levels[place])}`)}`}
                  />
                ))}
              </span>
            ))}
          </span>
          <span class="mw-progress-known">
            <svg viewBox="0 0 12 1" preserveAspectRatio="none" aria-hidden="true">
              <polyline points={line.map((count, n) => `${n},${1 - count / most}`).join(" ")} />
            </svg>
            {known}
          </span>
          <span>{share(right)}</span>
          <span>{time(seconds)}</span>
        </Button>
      ))}
    </div>
  );
}
