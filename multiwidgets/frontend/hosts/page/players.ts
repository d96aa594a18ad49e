/** Whose work this browser keeps for a page. */

import { areSame, distinct, type Stored } from "../../screens/keeping/entries";
import { entriesAt, townsfolk } from "../../screens/keeping/storage";
import { tabMemory } from "../../screens/memory";

/** Each address, and each link to it, keeps work of its own, whatever is exported there. */
export function placeOf(path: string, fragment: string) {
  let hash = 0xcbf29ce484222325n; // FNV-1a: a page on plain http has no crypto.subtle
  for (const letter of `${path.replace(/index\.html$/, "")}#${fragment}`) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return `page-${hash.toString(36)}`;
}

/** The keys of version 1 had the page's own id in the middle. */
export const keptFor = (place: string) =>
  entriesAt(place, (key) => `${key}`.replace(/^page-\w+-/, "page-") === place);

const whose = ({ who, names }: Stored) => who ?? names;

/** Those who have played here, the latest first. */
export const earlierPlayers = (entries: Stored[]) =>
  distinct(entries.map(whose).filter((who) => who.length > 0));

/** Everyone who has work here, or a town on this site. */
export async function namesKept(place: string) {
  return [...new Set([...earlierPlayers(await keptFor(place)).flat(), ...(await townsfolk())])];
}

/** These players and, if they are the `child` of a link, that child under her other names. */
export function namesOf(who: string[], child: unknown, otherNames: unknown) {
  const own = child ? [child as string, ...(otherNames as string[])].map((name) => [name]) : [];
  return own.some((one) => areSame(one, who)) ? distinct([who, ...own]) : [who];
}

/** These players' entries. The first is the one to go on from: this tab's own, or the latest. */
export function workOf(entries: Stored[], place: string, who: string[]) {
  const here = tabMemory.get(place);
  return entries
    .filter((entry) => areSame(whose(entry), who))
    .sort((a, b) => Number(b.id === here) - Number(a.id === here));
}
