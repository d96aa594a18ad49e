import { useMemo } from "preact/hooks";
import heart from "../../../art/suit-0.svg";
import spade from "../../../art/suit-1.svg";
import diamond from "../../../art/suit-2.svg";
import club from "../../../art/suit-3.svg";
import { Art } from "../parts/Art";
import { classes } from "../parts/host";

const SUITS = [heart, spade, diamond, club];

export function PlayingCard({ rank, suit }: { rank: number; suit: number }) {
  // Most cards on the table outlast a move.
  return useMemo(
    () => (
      <span class={classes("mw-card", suit % 2 === 0 && "mw-red", rank > 9 && "mw-teen")}>
        <Art of={SUITS[suit]} />
        <b>{rank}</b>
        <Art of={SUITS[suit]} />
      </span>
    ),
    [rank, suit],
  );
}
