import type { HandSetup } from "../../../types";

/** The ranks of a deck with equally many of each, or else each rank's count. */
type Deck = HandSetup["ranks"];

export const countsOf = (deck: Deck, suits: number): Record<number, number> =>
  Array.isArray(deck) ? Object.fromEntries(deck.map((rank) => [rank, suits])) : deck;

/** Each rank, with its count if the deck has counts, as Python writes them in a key. */
export const writtenRanks = (deck: Deck) =>
  Array.isArray(deck)
    ? deck.map(String)
    : Object.entries(deck).map(([rank, count]) => `${rank} (${count})`);

/** The deck with all of one rank taken out, or with one in each suit put in. */
export function toggled(deck: Deck, rank: number, suits: number): Deck {
  const { [rank]: held, ...others } = countsOf(deck, suits);
  const counts: Record<number, number> = held ? others : { ...others, [rank]: suits };
  const isEven = Object.values(counts).every((count) => count === suits);
  return isEven ? Object.keys(counts).map(Number) : counts;
}
