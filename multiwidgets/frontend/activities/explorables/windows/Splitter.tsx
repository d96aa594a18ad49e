import { stripeColour } from "../../../figures/Art";
import { Town } from "../../../figures/Town";
import { useHost } from "../../../screens/host";
import type { WindowsSettings } from "../../../types";
import { Cutter } from "../Cutter";
import { Flats } from "../Flats";
import { arrows, clamp, useDrag, useRoom } from "../input";
import { useShown } from "./view";

/** In em, around the building: for the numbers on two sides and the knobs on the others. */
const MARGIN = { side: 3, top: 3.3, bottom: 2.1 };
const COLOURS = ["var(--blue)", "var(--green)"];

/** One building, with a line to drag through its rows and another through its columns. */
export function Splitter({ rows, columns }: { rows: number; columns: number }) {
  const { link, t } = useHost<WindowsSettings>();
  const shown = useShown();
  const [box, { width, height }] = useRoom();
  const by = link.get("split_by");
  const byRows = by === "rows";
  const asked = link.get("split");
  const split = asked < (byRows ? rows : columns) ? asked : 0;

  const wide = (width - 2 * MARGIN.side) / columns;
  const high = (height - MARGIN.top - MARGIN.bottom) / rows;
  // Windows are square, until that would make a thread of a long building.
  const side = Math.max(Math.min(wide, high, 4), 1.2);
  const unit: [number, number] = [Math.min(wide, side), Math.min(high, side)];
  const left = (width - columns * unit[0]) / 2;
  const [right, ground] = [width - left, height - MARGIN.bottom];
  const top = ground - rows * unit[1];

  const rest = byRows
    ? { rows: rows - split, columns, x: left, y: top + split * unit[1] }
    : { rows, columns: columns - split, x: left + split * unit[0], y: top };
  const first = {
    ...(byRows ? { rows: split, columns } : { rows, columns: split }),
    x: left,
    y: top,
  };
  const parts = split ? [first, rest] : [rest];

  function cut(way: string, at: number) {
    const place = clamp(Math.round(at), 0, (way === "rows" ? rows : columns) - 1);
    if (way === by ? place !== split : place > 0) link.set({ split: place, split_by: way });
  }

  const dragging = (way: string) => (event: PointerEvent) => {
    const frame = (box.current as HTMLElement).getBoundingClientRect();
    const em = frame.width / width;
    if (way === "rows") cut(way, ((event.clientY - frame.top) / em - top) / unit[1]);
    else cut(way, ((event.clientX - frame.left) / em - left) / unit[0]);
  };
  const drags = { rows: useDrag(dragging("rows")), columns: useDrag(dragging("columns")) };
  const wall = useDrag(dragging(rows === 1 ? "columns" : columns === 1 ? "rows" : by));

  const lines = (["rows", "columns"] as const).flatMap((way) => {
    const [count, at] = [way === "rows" ? rows : columns, way === by ? split : 0];
    const [x, y] =
      way === "rows" ? [right + 1.6, top + at * unit[1]] : [left + at * unit[0], top - 1.9];
    const d = `M${x} ${y}${way === "rows" ? `H${at ? left - 0.6 : right}` : `V${at ? ground + 0.5 : top}`}`;
    return count > 1 ? [{ way, count, at, x, y, d }] : [];
  });
  const number = (n: number, x: number, y: number) => (
    <text transform={`translate(${x} ${y}) scale(0.1)`}>{shown.factor(n)}</text>
  );
  const sum = (write: (rows: number, columns: number) => string) =>
    parts.map((part, n) => [
      n ? " + " : " = ",
      <i key={n} style={{ background: COLOURS[n] }}>
        {write(part.rows, part.columns)}
      </i>,
    ]);

  return (
    <div class="mw-workshop">
      <div class="mw-panel mw-working" role="status">
        <span>{shown.times(rows, columns)}</span>
        {split > 0 && <span>{sum(shown.times)}</span>}
        {split > 0 && <span>{sum((a, b) => shown.product(a * b))}</span>}
        <span>
          {" = "}
          <b class="mw-result">{shown.product(rows * columns)}</b>
        </span>
      </div>
      <div class="mw-outdoors mw-district" ref={box}>
        <Town />
        <svg class="mw-cutting" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <rect class="mw-kerb" y={ground} width={width} height={MARGIN.bottom} />
          <g class="mw-wall" {...wall}>
            <Flats
              rows={rows}
              columns={columns}
              unit={unit}
              colour="none"
              roof={1.3}
              x={left}
              y={top}
              blank
            />
            {parts.map((part, n) => (
              <Flats
                key={n}
                {...part}
                unit={unit}
                colour={split ? COLOURS[n] : stripeColour(Math.min(rows, columns))}
                blank={shown.blank}
              />
            ))}
          </g>
          {parts.map((part, n) => {
            // Two thin parts push their numbers apart.
            const apart = (middle: number, line: number, room: number) =>
              split ? (n ? Math.max(middle, line + room) : Math.min(middle, line - room)) : middle;
            const x = part.x + (part.columns * unit[0]) / 2;
            const y = part.y + (part.rows * unit[1]) / 2;
            return (
              <g key={n}>
                {(byRows || !n) &&
                  number(
                    part.rows,
                    left - (rows > 99 ? 2.2 : 1.5),
                    byRows ? apart(y, rest.y, 0.75) : y,
                  )}
                {(!byRows || !n) &&
                  number(part.columns, byRows ? x : apart(x, rest.x, 1.6), ground + 1.1)}
              </g>
            );
          })}
          {lines.map(({ way, d }) => (
            <g key={way} class="mw-cut">
              <path d={d} stroke="var(--ink)" stroke-width={0.36} />
              <path d={d} stroke="var(--white)" stroke-width={0.18} />
            </g>
          ))}
        </svg>
        {lines.map(({ way, count, at, x, y }) => (
          <Cutter
            key={way}
            aria-label={t(`line.${way}`)}
            aria-orientation={way === "rows" ? "vertical" : "horizontal"}
            aria-valuemin={0}
            aria-valuemax={count - 1}
            aria-valuenow={at}
            style={{ left: `${x}em`, top: `${y}em` }}
            onKeyDown={arrows((across, down) => cut(way, at + across + down))}
            {...drags[way]}
          />
        ))}
      </div>
    </div>
  );
}
