/** The two cards as their settings have them, and where their clear strips really overlap. */

import { REACH } from "../../../figures/BuildingCard";
import { range, useHost } from "../../../screens/host";
import type { FractionCardsSettings } from "../../../types";
import { crossings, type Pose, stripesBetween } from "../overlap";

export type Fraction = [top: number, bottom: number];

export interface Card {
  label: string;
  strips: number;
  /** The numbers of its clear strips, from 1 and in order. */
  clear: number[];
  fraction: Fraction;
  change(strips: number, clear: number[]): void;
}

/** The numbers from 1 to `count`. */
export const upTo = (count: number) => range(count).map((n) => n + 1);

export function useCard(name: "a" | "b"): Card {
  const { link, t } = useHost<FractionCardsSettings>();
  const [count, strips] = link.get(name).split("/").map(Number);
  const clear = link.get(`${name}_clear`) ?? upTo(count);
  function change(strips: number, wanted: number[]) {
    const clear = upTo(strips).filter((strip) => wanted.includes(strip));
    const areFirst = clear.every((strip, n) => strip === n + 1);
    link.set({ [name]: `${clear.length}/${strips}`, [`${name}_clear`]: areFirst ? null : clear });
  }
  const label = t(name === "a" ? "first" : "second");
  return { label, strips, clear, fraction: [clear.length, strips], change };
}

export const productOf = (first: Card, second: Card): Fraction => [
  first.clear.length * second.clear.length,
  first.strips * second.strips,
];

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a);

export function simplest([top, bottom]: Fraction): Fraction {
  const factor = commonFactor(top, bottom);
  return [top / factor, bottom / factor];
}

export const written = ([top, bottom]: Fraction) => (bottom === 1 ? `${top}` : `${top}/${bottom}`);

/** How far from a card's middle a share of the way across its strips lies. */
export const across = (share: number) => REACH * (2 * share - 1);

function clearStrips({ strips, clear }: Card, pose: Pose) {
  const edges = clear.map((strip) => [across((strip - 1) / strips), across(strip / strips)]);
  return stripesBetween(edges, pose);
}

/** Where light passes both cards. The first stands upright at the origin. */
export const litPanes = (first: Card, second: Card, pose: Pose) =>
  crossings(clearStrips(first, { x: 0, y: 0, angle: 0 }), clearStrips(second, pose));
