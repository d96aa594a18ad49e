/** Reading any game's view. */

import type { GameView } from "../../types";
import { useFresh, useHost } from "../host";
import { LETTERS_ON_A_SEAT, spoken } from "../text";

export function useNames(view: GameView) {
  const { t } = useHost();
  return view.seats.map(({ name }) => spoken(name, t, LETTERS_ON_A_SEAT));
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
