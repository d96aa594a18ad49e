/** What screens/circus.py sends. */

import type { GameView } from "../game/view";
import type { BoardView } from "../parts/Track";

export interface MoveMade {
  cards: [number, number];
  product: number;
  spaces: number;
  piece: number;
  from: number;
  to: number;
  bumps: { seat: number; piece: number; to: number }[];
  again: boolean;
  four: boolean;
}

export interface Position {
  board: BoardView;
  rings: [spaces: number, products: number[]][];
  advanced: boolean;
  pieces: number[][];
  hands: number[][];
  suits: number[][];
  played: [number, number][];
  finished: number[];
  last: { seat: number; move: MoveMade | null } | null;
}

export interface Pair {
  cards: [number, number];
  misses: number[];
  solved: boolean;
  /** Known once it is no longer the question. */
  product: number | null;
  /** For each piece that may move. */
  landings: number[];
}

export interface Turn {
  pairs: Pair[];
  pieces: number[];
  choosePiece: boolean;
  mayPass: boolean;
}

export type CircusView = GameView<Position, Turn>;

/** The seconds that a piece takes to hop one space. */
export const HOP = 0.2;
export const TUMBLE = 0.8;

export const moveSeconds = (move?: MoveMade | null) =>
  move ? (move.to - move.from) * HOP + (move.bumps.length ? TUMBLE : 0) : 0;
