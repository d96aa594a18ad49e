export interface Shape {
  length: number;
  stars: number[];
  four_cards: number[];
}

export interface Solved {
  mean: number;
  /** Chances, both by their number from 1. */
  turns: number[];
  landings: number[];
}

export interface DesignerView {
  /** The usual spaces, on the longest board. */
  usual: Shape;
  /** The board that the answers are for. */
  solved: Shape;
  expert: Solved;
  greedy: Solved;
}

export const kindOf = ({ stars, four_cards }: Shape, space: number) =>
  stars.includes(space) ? "star" : four_cards.includes(space) ? "four" : "plain";
