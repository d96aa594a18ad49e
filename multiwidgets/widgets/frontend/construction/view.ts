/** What screens/construction.py sends. */

import type { GameView } from "../game/view";
import type { Shown } from "../multimany/Lots";

export type Cell = [row: number, column: number];

export interface Position {
  warehouse: (number | null)[][];
  chip: Cell;
  /** The cards that the chip can take; a double move turns on the cell `via`. */
  reach: { cell: Cell; via: Cell | null }[];
  site: number[];
  hands: number[][];
  left: number;
  built: { seat: number; cards: number[] }[];
  minBuildings: number;
  multiply: boolean;
  last: {
    seat: number;
    take: { from: Cell; via: Cell | null; card: number } | null;
    match: Shown | null;
  } | null;
}

export type ConstructionView = GameView<Position, { mistake: Shown | null }>;
