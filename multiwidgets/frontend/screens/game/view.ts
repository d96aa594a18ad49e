/** Reading any game's view. */

import type { GameView } from "../../types";
import { useFresh, useHost } from "../host";
import { spoken } from "../text";

export function useNames(view: GameView) {
  const { t } = useHost();
  return view.seats.map(({ shortName }) => spoken(shortName, t));
}

/** Whether a narrow seat that cut this name short could make it read as another. */
export const startsLikeAnother = (name: string, names: string[]) =>
  names.filter((other) => other.slice(0, 4) === name.slice(0, 4)).length > 1;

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
