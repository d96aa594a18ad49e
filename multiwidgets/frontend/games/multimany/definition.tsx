/** What the definitions of I See! and Major Construction share: their decks. */

import type { Chosen } from "../definition";
import { LooseCard } from "./Lots";

export const DECK_PICTURES = { simplified: <LooseCard stripes={2} plain /> };
export const TABLES_HELP = "launcher.tables.multiples";

/** Chosen tables and the small decks take each other's place. */
export function followDecks({ simplified, tables }: Chosen): Chosen {
  if (simplified) return { tables: [] };
  return Array.isArray(tables) && tables.length > 0 ? { simplified: false } : {};
}
