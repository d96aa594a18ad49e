/** What screens/launcher.py sends. */

import type { GameView } from "../game/view";
import type { Phrase } from "../parts/text";

export interface Player {
  name: string;
  /** A strategy, or "" for a person. */
  bot: string;
  level: string;
  ask: boolean;
  hints: number;
  seconds: number | null;
}

export type Rule =
  | "short"
  | "advanced"
  | "fresh_deck"
  | "simplified"
  | "take_turns"
  | "always_match"
  | "sum"
  | "product";

export interface Choices extends Record<Rule, boolean> {
  game: string;
  players: Player[];
  first: number;
  seed: string;
  tables: number[];
  layout: string;
}

export interface TitleView {
  offered: {
    /** The most players in each. */
    games: Record<string, number>;
    /** The usual level of each. */
    bots: Record<string, string>;
    levels: string[];
    layouts: string[];
    languages: string[];
    player: Player;
  };
  choices: Choices;
  seed: string;
  line: string | null;
  problem: Phrase | null;
  inHand: { line: string | null } | null;
}

export type LauncherView = { game: GameView; turns: number } | { title: TitleView };

/** What each part of the title page is given. */
export interface Choosing {
  offered: TitleView["offered"];
  choices: Choices;
  choose(changes: Partial<Choices>): void;
}
