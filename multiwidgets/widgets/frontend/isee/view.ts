/** What screens/isee.py sends. */

import type { GameView } from "../game/view";
import type { Shown } from "../multimany/Lots";

export interface Position {
  table: number[];
  target: number | null;
  claimant: number | null;
  locked: number[];
  left: number;
  takeTurns: boolean;
  bySum: boolean;
  /** Why the next number card is still face down. */
  waiting: "start" | "result" | null;
  last: { winner: number | null; table: number[]; target: number; match: Shown | null } | null;
}

export interface Turn {
  /** The seats of the people who may act. */
  people: number[];
  /** By seat. */
  seconds: (number | null)[];
  mistake: Shown | null;
}

export type ISeeView = GameView<Position, Turn>;
