import { LEAST_TEXT, range, useHost } from "../../../screens/host";
import type { Stretch } from "./axes";

/** A window, a ten, a hundred and a thousand: the colour of each, and of its number. */
const LOOKS = [
  ["dusk", "white"],
  ["gold", "ink"],
  ["blue", "white"],
  ["wine", "white"],
].map(([fill, text]) => ({ fill: `var(--${fill})`, text: `var(--${text})` }));

interface Props {
  rows: Stretch[];
  columns: Stretch[];
  /** The middles of the parts' labels, which would half cover a block's number. */
  labels: { xs: number[]; ys: number[] };
}

/** A block wherever two stretches cross, worth their product, and numbered if there is room. */
export function Blocks({ rows, columns, labels }: Props) {
  const em = Number.parseFloat(useHost().root.style.fontSize) || 16;
  const type = Math.max(0.8, LEAST_TEXT / em);
  const crossings = rows.flatMap((row) => columns.map((column) => ({ row, column })));
  return (
    <g class="mw-area-blocks" stroke-width={0.05} font-size={type}>
      {crossings.map(({ row, column }) => {
        const zeros = row.zeros + column.zeros;
        const side = Math.min(row.length, column.length);
        const gap = Math.min(side * 0.26, 0.45);
        const pane = Math.min(side * 0.62, 1.2);
        const [width, height] = zeros ? [column.length - gap, row.length - gap] : [pane, pane];
        const [x, y] = [column.start + column.length / 2, row.start + row.length / 2];
        const isCovered =
          labels.xs.some((at) => Math.abs(at - x) < 2.2 + 0.3 * zeros) &&
          labels.ys.some((at) => Math.abs(at - y) < 1.1);
        const fits = height > type && width > 0.72 * type * (zeros + 1);
        return (
          <g key={`${x}/${y}`} data-worth={10 ** zeros}>
            <rect
              {...{ width, height }}
              x={x - width / 2}
              y={y - height / 2}
              rx={zeros && gap / 2}
              fill={LOOKS[zeros].fill}
              stroke={zeros ? undefined : "none"}
            />
            {zeros > 0 && fits && !isCovered && (
              <text x={x} y={y} fill={LOOKS[zeros].text}>
                {10 ** zeros}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** Ten of each kind becoming one of the next, up to the block with this many `zeros`. A short key has only the blocks. */
export function Trades({ zeros, isShort }: { zeros: number; isShort: boolean }) {
  const { t } = useHost();
  return (
    <div class="mw-area-trades">
      {range(zeros).map((from) => (
        <span key={from} role="img" aria-label={t("trade", { n: 10 ** (from + 1) })}>
          {!isShort && (
            <svg viewBox="0 0 68 20" aria-hidden="true">
              {range(10).map((n) => (
                <rect
                  key={n}
                  x={(n % 5) * 10 + 1}
                  y={n < 5 ? 1 : 11}
                  width={from ? 8 : 6.5}
                  height={from ? 8 : 6.5}
                  rx={from && 1.5}
                  fill={LOOKS[from].fill}
                  stroke-width={from && 0.8}
                />
              ))}
              <path d="M54 10h10m-4-4l4 4-4 4" fill="none" stroke-width="2" />
            </svg>
          )}
          <b style={{ background: LOOKS[from + 1].fill, color: LOOKS[from + 1].text }}>
            {10 ** (from + 1)}
          </b>
        </span>
      ))}
    </div>
  );
}
