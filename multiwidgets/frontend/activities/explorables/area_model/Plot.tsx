import { Town } from "../../../figures/Town";
import { classes, range, useHost } from "../../../screens/host";
import type { AreaModelSettings } from "../../../types";
import { clamp, useRoom } from "../input";
import { inBlocks, toScale } from "./axes";
import { Blocks, Trades } from "./Blocks";
import { Knob } from "./Knob";
import type { Light } from "./light";
import { cellsOf, cuts, knobs, leading, middles, type Side, starts, total } from "./parts";

/** In em, round the building: for the numbers on two sides. */
const MARGIN = { left: 2.8, top: 2.9 };
/** More, for a number of three digits and for the key to the blocks. */
const EXTRA = { left: 1, bottom: 1.8 };
/** The width of a knob for a mouse, and of one entry of that key. */
const [KNOB, TRADE] = [2.3, 7.4];
/** The longer side at which windows begin to fade, and at which only the area is left. */
const FADE = { from: 20, to: 55 };

interface Props {
  rows: number[];
  columns: number[];
  hasBlocks: boolean;
  canCut: boolean;
  light: Light;
}

/** The building, in em, with a line to drag between each two parts of a side. */
export function Plot({ rows, columns, hasBlocks, canCut, light }: Props) {
  const { link } = useHost<AreaModelSettings>();
  const [box, room] = useRoom();
  const [a, b] = [total(rows), total(columns)];
  const largest = hasBlocks ? leading(a).zeros + leading(b).zeros : 0;
  const knob = Math.max(room.touch, KNOB);
  // This far from the walls, two knobs at the corner just clear each other.
  const out = 0.72 * knob;
  const margin = out + knob / 2 + 0.2;
  const isCramped = room.width < 21;
  const before = MARGIN.left + (a > 99 && !isCramped ? EXTRA.left : 0);
  const ground = (canCut ? margin : 0.6) + (largest ? EXTRA.bottom : 0);
  const wide = room.width - before - (canCut ? margin : 1);
  const high = Math.max(room.height - MARGIN.top - ground, 1);
  // Windows are square, until that would make a thread of a long building.
  const square = Math.min(wide / b, high / a, 3);
  const [across, down] = [b, a].map((count) => Math.max(square, Math.min(4 / count, 1.2)));
  const x = hasBlocks ? inBlocks(columns, wide, 2.9) : toScale(columns, across);
  const y = hasBlocks ? inBlocks(rows, high, 2) : toScale(rows, down);
  const [width, height] = [total(x.lengths), total(y.lengths)];
  const [left, top] = [before + (wide - width) / 2, MARGIN.top + high - height];

  const beyond = canCut ? out : 0;
  const cutting = lines(cuts(y.lengths), cuts(x.lengths), width + beyond, height + beyond);
  const cells = cellsOf(rows, columns).map((cell) => ({
    ...cell,
    frame: {
      x: starts(x.lengths)[cell.column],
      y: starts(y.lengths)[cell.row],
      width: x.lengths[cell.column],
      height: y.lengths[cell.row],
    },
  }));
  const spacing = a > 99 && !isCramped ? 4.6 : 3.3;
  const [xs, ys] = [middles(x.lengths, spacing), middles(y.lengths, 1.7)];
  const place = (right: number, below: number) => ({
    left: `${left + right}em`,
    top: `${top + below}em`,
  });
  const shown = link.get(cells.length > 1 ? "show_partials" : "show_product");

  /** How far along a side the pointer is. */
  function pointed(side: Side, { clientX, clientY }: PointerEvent) {
    const frame = (box.current as HTMLElement).getBoundingClientRect();
    const em = frame.width / room.width;
    return side === "a" ? (clientY - frame.top) / em - top : (clientX - frame.left) / em - left;
  }

  return (
    <div class="mw-outdoors mw-area-plot" ref={box}>
      <Town />
      <svg class="mw-area-block" viewBox={`0 0 ${room.width} ${room.height}`} aria-hidden="true">
        <rect y={top + height} width={room.width} height={ground} fill="var(--grey)" />
        <g transform={`translate(${left} ${top})`} stroke="var(--ink)" stroke-linejoin="round">
          {cells.map((cell) => (
            <rect
              key={cell.key}
              class="mw-area-part"
              {...cell.frame}
              {...light.at(cell)}
              fill={cell.colour}
              stroke="none"
            />
          ))}
          {hasBlocks ? (
            <Blocks rows={y.blocks} columns={x.blocks} labels={{ xs, ys }} />
          ) : (
            <Windows {...{ a, b, across, down }} />
          )}
          {cells.map((cell) => (
            <rect
              key={cell.key}
              class="mw-area-shade"
              {...cell.frame}
              opacity={light.spot && !light.isOn(cell) ? 0.6 : 0}
            />
          ))}
          <rect width={width} height={height} fill="none" stroke-width={0.14} />
          <path d={`M-.4 0l.4-.7h${width}l.4 .7z`} fill="var(--red)" stroke-width={0.14} />
          <path d={cutting} stroke-width={0.3} />
          <path d={cutting} stroke="var(--white)" stroke-width={0.14} />
        </g>
      </svg>
      <div class={classes("mw-area-labels", isCramped && "mw-area-cramped")} aria-hidden="true">
        {rows.map((part, n) => (
          <span
            key={`a${n}`}
            class="mw-area-rows"
            style={place(Math.min(0, xs[0] - spacing / 2) - 0.4, ys[n])}
          >
            <b>{part}</b>
          </span>
        ))}
        {columns.map((part, n) => (
          <span key={`b${n}`} style={place(xs[n], -1.7)}>
            <b>{part}</b>
          </span>
        ))}
        {cells.map((cell) => (
          <span key={cell.key} style={place(xs[cell.column], ys[cell.row])} {...light.at(cell)}>
            <b
              key={shown}
              class="mw-area-partial"
              style={{ background: hasBlocks ? cell.colour : undefined }}
            >
              {shown ? cell.high * cell.wide : "?"}
            </b>
          </span>
        ))}
      </div>
      <Trades zeros={largest} isShort={room.width < largest * TRADE} />
      {canCut &&
        knobs(y.lengths, knob + 0.3).map((at, line) => (
          <Knob
            key={`a${line}`}
            {...{ line, pointed }}
            side="a"
            parts={rows}
            axis={y}
            style={place(width + out, at)}
          />
        ))}
      {canCut &&
        knobs(x.lengths, knob + 0.3).map((at, line) => (
          <Knob
            key={`b${line}`}
            {...{ line, pointed }}
            side="b"
            parts={columns}
            axis={x}
            style={place(at, height + out)}
          />
        ))}
    </div>
  );
}

const lines = (ys: number[], xs: number[], width: number, height: number) =>
  ys.map((y) => `M0 ${y}h${width}`).join("") + xs.map((x) => `M${x} 0v${height}`).join("");

/** Every window to scale, with a faint line at each ten, or at each hundred of a long side. */
function Windows({ a, b, across, down }: Record<"a" | "b" | "across" | "down", number>) {
  const lit = clamp((FADE.to - Math.max(a, b)) / (FADE.to - FADE.from), 0, 1);
  function marks(count: number, unit: number) {
    const step = count > 200 ? 100 : 10;
    return range(Math.ceil(count / step) - 1).map((n) => step * (n + 1) * unit);
  }
  return (
    <>
      {/* Each row of windows is one dashed line. */}
      <path
        class="mw-area-windows"
        d={range(lit ? a : 0)
          .map((row) => `M${0.2 * across} ${(row + 0.5) * down}H${b * across}`)
          .join("")}
        stroke="var(--dusk)"
        stroke-width={0.6 * down}
        stroke-dasharray={`${0.6 * across} ${0.4 * across}`}
        opacity={0.6 * lit}
      />
      <path
        d={lines(marks(a, down), marks(b, across), b * across, a * down)}
        stroke-width={0.06}
        opacity={0.4}
      />
    </>
  );
}
