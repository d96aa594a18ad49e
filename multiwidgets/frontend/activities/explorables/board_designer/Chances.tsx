import banana from "../../../../art/banana.svg";
import fourCards from "../../../../art/four-cards.svg";
import star from "../../../../art/star.svg";
import trapeze from "../../../../art/trapeze.svg";
import { Art } from "../../../figures/Art";
import { range } from "../../../screens/host";
import type { Shape } from "../../../types";
import { arrows, clamp, usePercent, useRoom } from "../input";
import { kindOf } from "./view";

interface Props {
  title: string;
  /** Chances by their number, from 1. */
  expert: number[];
  greedy: number[];
  first: number;
  last: number;
  /** Given if the numbers are this board's spaces. */
  shape?: Shape;
  pointed?: number;
  say(n: number): string;
  onPoint(n?: number): void;
}

const ART = { star, four: fourCards, trapeze, banana };

/** The chart is drawn in tenths of an em. */
const EDGE = { left: 34, right: 4, top: 13, bottom: 12 };

/** Bars for best play and a dotted line for greedy play. Point along it to read it. */
export function Chances({
  title,
  expert,
  greedy,
  first,
  last,
  shape,
  pointed,
  say,
  onPoint,
}: Props) {
  const percent = usePercent(0);
  const [box, room] = useRoom();
  const [width, height] = [room.width * 10, room.height * 10];
  const numbers = range(last - first + 1).map((n) => n + first);
  const tallest = Math.max(...numbers.flatMap((n) => [expert[n - 1] ?? 0, greedy[n - 1] ?? 0]));
  const top = [0.2, 0.3, 0.4, 0.6, 0.8].find((one) => one >= tallest) ?? 1;
  const step = (width - EDGE.left - EDGE.right) / numbers.length;
  const floor = height - EDGE.bottom;
  const x = (n: number) => EDGE.left + (n - first + 0.5) * step;
  const y = (chance = 0) => floor - (chance / top) * (floor - EDGE.top);
  const every =
    [1, 2, 5, 10, 20, 50].find((n) => n * step >= (last > 99 ? 25 : 17)) ??
    10 * Math.ceil(3 / step);
  const at = clamp(pointed ?? first, first, last);

  function onPointer(event: PointerEvent) {
    const frame = (event.currentTarget as Element).getBoundingClientRect();
    const along = ((event.clientX - frame.left) / frame.width) * width - EDGE.left;
    onPoint(clamp(first + Math.floor(along / step), first, last));
  }

  return (
    <div class="mw-panel mw-design-chart mw-tucked">
      <b>{title}</b>
      <div
        ref={box}
        role="slider"
        tabIndex={0}
        aria-label={title}
        aria-valuemin={first}
        aria-valuemax={last}
        aria-valuenow={at}
        aria-valuetext={say(at)}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerLeave={(event) => event.pointerType === "touch" || onPoint()}
        onKeyDown={arrows((right, down) => onPoint(clamp(at + right - down, first, last)))}
      >
        <svg
          viewBox={`0 0 ${width} ${height}`}
          font-size={Math.max(8.5, 10 * room.leastText)}
          aria-hidden="true"
        >
          {pointed === at && (
            <rect class="mw-design-beam" x={x(at) - step / 2} width={step} height={floor} />
          )}
          {[0, top / 2, top].map((chance) => (
            <g key={chance}>
              <path
                d={`M${EDGE.left} ${y(chance)}H${width - EDGE.right}`}
                stroke="var(--faint)"
                stroke-width={0.7}
              />
              <text x={EDGE.left / 2 - 1} y={y(chance)}>
                {percent(chance)}
              </text>
            </g>
          ))}
          {numbers.map((n) => (
            <g key={n}>
              <rect
                class="mw-design-expert"
                x={x(n) - step * 0.4}
                y={y(expert[n - 1])}
                width={step * 0.8}
                height={floor - y(expert[n - 1])}
              />
              {n % every === 0 && (
                <text x={x(n)} y={floor + 7}>
                  {n}
                </text>
              )}
            </g>
          ))}
          <g class="mw-design-greedy">
            <polyline points={numbers.map((n) => [x(n), y(greedy[n - 1])]).join(" ")} />
            {numbers.map((n) => (
              <circle key={n} cx={x(n)} cy={y(greedy[n - 1])} r={Math.min(step * 0.33, 2.6)} />
            ))}
          </g>
          {shape &&
            numbers.map((n) => {
              const [kind, size] = [kindOf(shape, n), clamp(step * 1.9, 5, 12)];
              const above = y(Math.max(expert[n - 1], greedy[n - 1])) - size * 0.65;
              return (
                kind !== "plain" && (
                  <g key={n} transform={`translate(${x(n)} ${above})`}>
                    <Art of={ART[kind]} size={size} />
                  </g>
                )
              );
            })}
        </svg>
      </div>
    </div>
  );
}
