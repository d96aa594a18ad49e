/** The building that is being asked about, close up. */

import star from "../../../art/star.svg";
import { Art } from "../../figures/Art";
import { peakOf, Tower } from "../../figures/FactTown";
import { range } from "../../screens/host";
import type { PracticeQuestion, TownHouse } from "../../types";
import { House, plainHouse } from "./House";

const CLOUD =
  "M-62 0a20 20 0 0 1-4-39 28 28 0 0 1 45-24 30 30 0 0 1 55 2 22 22 0 0 1 34 22 20 20 0 0 1-4 39z";
const CUT = 9;

interface Props {
  question: PracticeQuestion;
  /** There is none until its fact has been answered. */
  house?: TownHouse;
}

export function Site({ question, house }: Props) {
  const { building, cut } = question;
  if (!building) return null;
  const { rows, columns } = building;
  const scale = Math.min(
    2.2,
    150 / (columns * 10 + 10),
    155 / (columns * 5 + 60),
    160 / (peakOf(rows ?? 8, columns) + 22),
  );
  return (
    <div class="mw-practice-site">
      <svg viewBox="-160 -176 320 200" preserveAspectRatio="xMidYMax" aria-hidden="true">
        <rect class="mw-town-road" x={-800} width={1600} height={24} />
        {rows === null && <Clouded {...{ columns, scale }} total={question.product} />}
        {rows !== null && !cut && <Whole {...{ rows, columns, scale, question, house }} />}
        {cut && <Parts {...{ cut, columns, question }} scale={scale * 0.92} />}
      </svg>
    </div>
  );
}

interface Drawn {
  columns: number;
  scale: number;
}

function Whole(props: Drawn & Props & { rows: number }) {
  const { rows, columns, scale, question, house } = props;
  const peak = -peakOf(rows, columns) * scale;
  return (
    <g class="mw-site-whole">
      <g transform={`scale(${scale})`}>
        <House house={house ?? plainHouse(columns, rows)} asked={rows} lively />
      </g>
      <text x={-columns * 5 * scale - 20} y={-rows * 5 * scale}>
        {rows}
      </text>
      <text y={12}>{columns}</text>
      {question.phase === "right" &&
        range(question.known ? 9 : 3).map((n) => (
          <g key={n} transform={`translate(0 ${peak * 0.6})`}>
            <g class="mw-site-spark" style={{ "--angle": `${(n % 2 ? n + 1 : -n) * 13}deg` }}>
              <Art of={star} size={question.known ? 24 : 16} />
            </g>
          </g>
        ))}
    </g>
  );
}

/** Only the ground floor shows, and a sign says how many windows there are in all. */
function Clouded({ columns, scale, total }: Drawn & { total: number | null }) {
  const floor = -13 * scale;
  const wide = Math.max(0.8, (columns * scale) / 11);
  return (
    <g class="mw-site-whole">
      <g transform={`scale(${scale})`}>
        <Tower rows={2} columns={columns} lit={1} wall="var(--unlit)" roofless />
      </g>
      <path
        class="mw-site-cloud"
        transform={`translate(0 ${floor}) scale(${wide} 1.4)`}
        d={CLOUD}
      />
      <text class="mw-site-total" y={floor - 45}>
        {total}
      </text>
      <text x={-wide * 84 - 14} y={floor - 40}>
        ?
      </text>
      <text y={12}>{columns}</text>
    </g>
  );
}

/** One part's fact, written the same way round as the question. */
export const factOf = (rows: number, columns: number, { a, b }: PracticeQuestion) =>
  `${columns === a && b !== a ? `${columns} × ${rows}` : `${rows} × ${columns}`} = ${rows * columns}`;

function Parts(props: Drawn & { cut: [number, number]; question: PracticeQuestion }) {
  const { cut, columns, scale, question } = props;
  const { form, phase } = question;
  const feet = [cut[1] ? -(cut[1] * 10 + 4) * scale - CUT : 0, 0];
  const left = -8 - (columns * 5 + 2) * scale;
  const parts = cut.filter((rows) => rows > 0);
  const terms = parts.map((rows) => (form === "typed" ? rows * columns : rows));
  const total = phase === "split" ? "?" : terms.reduce((sum, term) => sum + term);
  return (
    <g class="mw-site-parts">
      {parts.map((rows, n) => (
        <g key={n} class={`mw-site-part-${n}`} transform={`translate(0 ${feet[n]})`}>
          <g transform={`translate(${left}) scale(${scale})`}>
            <Tower {...{ rows, columns }} lit={1} wall="var(--wall)" roofless={n > 0} />
          </g>
          <text x={8} y={-Math.max((rows * 5 + 2) * scale, 13)}>
            {factOf(rows, columns, question)}
          </text>
        </g>
      ))}
      {parts.length > 1 && (
        <text y={12}>
          <tspan class="mw-site-part-0">{terms[0]}</tspan>
          {" + "}
          <tspan class="mw-site-part-1">{terms[1]}</tspan>
          {` = ${total}`}
        </text>
      )}
    </g>
  );
}
