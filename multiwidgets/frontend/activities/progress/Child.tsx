/** One child: their town, their days, and what to work on. */

import { FactTown, Night } from "../../figures/FactTown";
import { useHost, useSize } from "../../screens/host";
import type { ProgressChild, ProgressDay, ProgressRow } from "../../types";
import { Facts, useFigures } from "./parts";

export function Child({ child, row }: { child: ProgressChild; row: ProgressRow }) {
  const { t } = useHost();
  const { share, time } = useFigures();
  const { town, days, slips, check } = child;
  const known = t("progress.knownOf", { n: row.known, total: town.length });
  const slowest = Math.max(6, ...days.map(({ seconds }) => seconds ?? 0));
  return (
    <>
      <div class="mw-progress-pair mw-progress-child">
        <Night class="mw-progress-town">
          <FactTown plots={town} label={`${t("progress.known")}: ${known}`} />
        </Night>
        <div class="mw-panel">
          {row.need && (
            <p class={`mw-progress-need mw-need-${row.need}`}>
              {t(`progress.need.${row.need}`, { right: share(row.right), time: time(row.seconds) })}
            </p>
          )}
          <strong>{t("progress.weak")}</strong>
          {row.weak.length > 0 ? <Facts facts={row.weak} /> : <p>{t("progress.weak.none")}</p>}
          {slips.length > 0 && <strong>{t("progress.slips")}</strong>}
          {slips.map(({ a, b, answer, slip, times }) => (
            <small key={`${a}×${b}=${answer}`}>
              <b>{t("progress.gave", { a, b, answer, n: times })}</b> {t(`progress.slip.${slip}`)}
            </small>
          ))}
          {check && <strong>{t("progress.check", { n: check[0], total: check[1] })}</strong>}
        </div>
      </div>
      <div class="mw-progress-pair">
        <Line of="known" now={known} days={days} top={town.length} written={String} />
        <Line of="right" now={share(row.right)} days={days} top={1} written={share} />
        <Line of="seconds" now={time(row.seconds)} days={days} top={slowest} written={time} />
      </div>
    </>
  );
}

interface LineProps {
  of: "known" | "right" | "seconds";
  now: string;
  days: ProgressDay[];
  top: number;
  written(value: number): string;
}

const PLOT = { left: 38, width: 156, height: 52, whole: 200 };

function Line({ of, now, days, top, written }: LineProps) {
  const { t, root } = useHost();
  const [box, { width }] = useSize();
  // In the drawing's own units, which shrink with its box.
  const fontSize = Math.max(8.5, (12 * PLOT.whole) / (width || PLOT.whole));
  const dates = new Intl.DateTimeFormat(root.lang, {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const marks = days.flatMap(({ day, [of]: value }) =>
    value === null ? [] : [{ at: Date.parse(day), value }],
  );
  const [first, last] = [marks[0], marks[marks.length - 1]];
  const points = marks.map(({ at, value }) => [
    PLOT.left + PLOT.width * ((at - first.at) / (last.at - first.at)),
    PLOT.height * (1 - value / top),
  ]);
  const told = ({ at, value }: typeof first) => `${dates.format(at)}: ${written(value)}`;
  return (
    <div class="mw-panel mw-progress-chart" ref={box}>
      <p>
        {t(`progress.line.${of}`)} <b>{now}</b>
      </p>
      {marks.length > 1 ? (
        <svg
          viewBox={`0 -6 ${PLOT.whole} 76`}
          style={{ fontSize: `${fontSize}px` }}
          role="img"
          aria-label={`${told(first)}; ${told(last)}`}
        >
          <path d={`M${PLOT.left} 0h${PLOT.width}m0 ${PLOT.height}H${PLOT.left}`} />
          <polyline points={points.join(" ")} />
          {points.slice(marks.length > 30 ? -1 : 0).map(([x, y]) => (
            <circle key={x} cx={x} cy={y} r={2} />
          ))}
          <text x={17}>{written(top)}</text>
          <text x={17} y={PLOT.height}>
            {written(0)}
          </text>
          <text x={PLOT.left + 18} y={PLOT.height + 12}>
            {dates.format(first.at)}
          </text>
          <text x={PLOT.left + PLOT.width - 18} y={PLOT.height + 12}>
            {dates.format(last.at)}
          </text>
        </svg>
      ) : (
        <small>{t("progress.line.none")}</small>
      )}
    </div>
  );
}
