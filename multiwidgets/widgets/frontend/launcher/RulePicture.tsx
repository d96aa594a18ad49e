import fourCards from "../../../art/four-cards.svg";
import trophy from "../../../art/trophy.svg";
import { Avatar } from "../game/Seat";
import { Crossing, LooseCard, NumberCard } from "../multimany/Lots";
import { Art } from "../parts/Art";
import type { Rule } from "./view";

function Stopwatch() {
  return (
    <svg
      class="mw-art"
      viewBox="0 0 100 100"
      stroke="var(--ink)"
      stroke-width={5}
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d="M45 22V14H38V4h24v10h-7v8z" fill="var(--red)" />
      <circle cx={50} cy={58} r={38} fill="var(--white)" />
      <path d="M50 58V29a29 29 0 0 1 25 14.5z" fill="var(--gold)" />
    </svg>
  );
}

/** What a rule is about, at a glance. */
export function RulePicture({ rule }: { rule: Rule | "tables" }) {
  return {
    short: <Stopwatch />,
    tables: <b>7×</b>,
    advanced: [0, 1, 2].map((piece) => <Avatar key={piece} seat={0} />),
    fresh_deck: <Art of={fourCards} />,
    always_match: <Crossing cards={[3, 4]} />,
    simplified: <LooseCard stripes={2} />,
    take_turns: [0, 1].map((seat) => <Avatar key={seat} seat={seat} />),
    sum: <Art of={trophy} />,
    product: <NumberCard number={24} />,
  }[rule];
}
