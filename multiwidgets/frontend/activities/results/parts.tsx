/** What the grid and the panel beside it both show. */

import { Button } from "../../screens/Button";
import { useHost } from "../../screens/host";
import { spoken, unbroken } from "../../screens/text";
import type { Phrase, ResultsGrid, ResultsRow } from "../../types";

/** By the letters of LETTERS in showing.py. */
export const OUTCOMES: Record<string, string> = {
  r: "right",
  s: "second",
  w: "wrong",
  a: "answered",
  n: "notDone",
  "-": "notTheirs",
};

const SIGNS: Record<string, string> = {
  r: "M5 13l4.5 4.5L19 7",
  s: "M5 4v5h5M5 9a8 8 0 1 1-.3 5",
  w: "M7 7l10 10M17 7 7 17",
  a: "M5 6h14v9h-7l-4 4v-4H5z",
};

/** Outcomes differ in their signs, as well as in colour. */
export function Mark({ letter }: { letter: string }) {
  return (
    <i class={`mw-mark mw-mark-${OUTCOMES[letter]}`}>
      {SIGNS[letter] && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SIGNS[letter]} />
        </svg>
      )}
    </i>
  );
}

export const letterOf = (correct: boolean | null) => (correct ? "r" : correct === null ? "a" : "w");

/** How a class's outcomes are shared out. */
export function Shares({ marks }: { marks: string }) {
  return (
    <span class="mw-results-shares">
      {[..."rswan"].map((letter) => (
        <i
          key={letter}
          class={`mw-mark-${OUTCOMES[letter]}`}
          style={{ flex: countOf(letter, marks) }}
        />
      ))}
    </span>
  );
}

export const countOf = (letters: string, marks: string) =>
  [...marks].filter((letter) => letters.includes(letter)).length;

export function useWording() {
  const { t } = useHost();
  return (text: string | Phrase) => (typeof text === "string" ? unbroken(text) : t(text));
}

export function useNames() {
  const { t } = useHost();
  return ({ name, nth }: ResultsRow) => {
    const full = spoken(name, t);
    return nth > 1 ? t("book.again", { title: full, n: nth }) : full;
  };
}

export interface About {
  grid: ResultsGrid;
  maySend: boolean;
}

/** Opens the classroom's picker for some children. `who` says in a few words who they are. */
export function SendButton(props: { count: number; who: string; onClick(): void }) {
  const { t } = useHost();
  const words = t(props.count > 1 ? "results.send" : "results.sendOne", { n: props.count });
  return (
    <Button class="mw-send-to" icon="play" label={`${words}: ${props.who}`} onClick={props.onClick}>
      {words}
    </Button>
  );
}
