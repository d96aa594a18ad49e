export interface Setup {
  cards: number;
  pick: string;
  ranks: number[];
}

/** An exact distribution, by the spaces moved from 1. */
export interface Bars {
  ways: number[];
  total: number;
  fractions: string[];
  mean: number;
}

export interface Hand {
  cards: number[];
  pair: [number, number];
  length: number;
  ways: number;
}

export interface LengthsView {
  mostCards: number;
  mostRank: number;
  suits: number;
  bars: Record<string, Bars | undefined>;
  last: Hand | null;
  behind: { key: string; hands: Hand[]; more: number } | null;
}

export type BySpaces = Record<number, number>;

export const keyOf = ({ cards, pick, ranks }: Setup) => `${cards}/${pick}/${ranks}`;

export const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
