/** What screens/game.py sends. */

import { useFresh, useHost } from "../parts/host";
import { type Phrase, spoken } from "../parts/text";

export interface Seat {
  name: string;
  bot: boolean;
  score: number;
  mayHint: boolean;
}

/** The parts of the board that a move uses. */
export interface Marks {
  product?: number;
  cards: number[];
  piece?: number;
  cell?: [number, number] | null;
}

export type Area = "arithmetic" | "choices" | "luck";

export interface ReviewView {
  race: number[][];
  moments: number[];
  unit: string;
  totals: Record<Area, number>[];
  estimates: Partial<Record<Area, boolean>>;
  move: (Marks & { seat: number | null; text: Phrase }) | null;
  facts: string[];
  remarks: { area: Area; text: Phrase; seat?: number }[];
}

export interface GameView<Position = unknown, Turn = unknown> {
  kind: string;
  revision: number;
  seed: string;
  /** How many moves led to the position. */
  step: number;
  seats: Seat[];
  player: number;
  over: boolean;
  winners: number[];
  position: Position;
  /** What people may do now. */
  turn: Turn | null;
  botWait: number | null;
  paused: boolean;
  pace: number;
  mayUndo: boolean;
  rematchFirst: number;
  /** In a review it has no text, and marks the better move. */
  hint: (Marks & { text?: Phrase }) | null;
  trouble: string;
  printed: string;
  review: ReviewView | null;
}

export function useNames(view: GameView) {
  const { t } = useHost();
  return view.seats.map(({ name }) => spoken(name, t));
}

/** Changes whenever another position is shown. */
export const positionKey = (view: GameView) => `${view.seed}/${view.step}`;

/** The places in `cards` of the wanted values, each place at most once. */
export function placesOf(wanted: number[], cards: number[]) {
  const places: number[] = [];
  for (const value of wanted) {
    places.push(cards.findIndex((card, place) => card === value && !places.includes(place)));
  }
  return places;
}

/** A function that tells the seconds since `key` last changed. */
export function useStopwatch(key: unknown) {
  const [start] = useFresh(key, performance.now());
  return () => (performance.now() - start) / 1000;
}
