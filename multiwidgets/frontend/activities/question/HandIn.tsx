/** Handing in a drawing. The child may go on drawing, and then hands it in again. */

import { Art } from "../../figures/Art";
import { performer } from "../../figures/performers";
import { Button } from "../../screens/Button";
import { classes, useHost } from "../../screens/host";
import type { Translate } from "../../screens/text";
import type { QuestionView } from "../../types";

export function drawingLines({ done, mayHandIn, quiz, explain }: QuestionView, t: Translate) {
  if (quiz === "over") return [t("paperIn"), explain ?? ""];
  if (!done) return [t("drawHere")];
  return mayHandIn ? [t("drawnAgain")] : [t("drawingIn"), explain ?? t("drawMore")];
}

export function HandIn({ view }: { view: QuestionView }) {
  const { t } = useHost();
  const [first, second] = drawingLines(view, t);
  return (
    <>
      <Art class="mw-ask-companion" of={performer(view.host)} />
      <div class={classes("mw-ask-drawn", view.done && !view.mayHandIn && "mw-ask-verdict")}>
        <strong>{first}</strong>
        {second && <p dir="auto">{second}</p>}
      </div>
      {view.quiz !== "over" && <DoneDrawing view={view} />}
    </>
  );
}

export function DoneDrawing({ view }: { view: QuestionView }) {
  const { link, t } = useHost();
  return (
    <Button
      primary
      next
      icon="check"
      off={!view.mayHandIn}
      onClick={() => link.sendRegardless({ type: "drawn" }, true)}
    >
      {t("drawn")}
    </Button>
  );
}
