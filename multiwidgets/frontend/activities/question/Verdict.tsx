/** What is said once a question has been answered. */

import star from "../../../art/star.svg";
import { Art } from "../../figures/Art";
import { classes, range, useHost } from "../../screens/host";
import { Typeset } from "../../screens/Typeset";
import { spoken, type Translate } from "../../screens/text";
import type { QuestionView, Said } from "../../types";

export const inTurn = (each: Said[], t: Translate) =>
  each.map(({ name, said }) => `${spoken(name, t)}: ${said}`).join("\n");

/** A heading, what is shown under it, and the words that follow. A child typed what `isOwn`. */
export function verdictOf(view: QuestionView, t: Translate) {
  const { correct, solution, said, each, quiz } = view;
  const after = quiz === "underWay" ? t("later") : (view.explain ?? "");
  if (correct === false || said === null) {
    const heading = solution !== null ? "solution" : said === null ? "skipped" : "notThisTime";
    return { heading: t(heading), shown: solution ?? "", after, isOwn: false };
  }
  const shown = (solution === null && inTurn(each, t)) || said;
  return { heading: t(correct ? "right" : "said"), shown, after, isOwn: view.choices.length === 0 };
}

export function Verdict({ view }: { view: QuestionView }) {
  const { t } = useHost();
  const { heading, shown, after, isOwn } = verdictOf(view, t);
  return (
    <div class={classes("mw-ask-verdict", view.correct && "mw-ask-right")}>
      {view.correct && (
        <div class="mw-ask-stars">
          {range(3).map((n) => (
            <Art key={n} of={star} style={{ "--n": n }} />
          ))}
        </div>
      )}
      <p>{heading}</p>
      <b dir="auto" class={classes(shown.length > 8 && "mw-ask-sentence")}>
        {isOwn ? shown : <Typeset text={shown} by={view.typeset} />}
      </b>
      {after && (
        <p dir="auto">
          <Typeset text={after} by={view.typeset} />
        </p>
      )}
    </div>
  );
}
