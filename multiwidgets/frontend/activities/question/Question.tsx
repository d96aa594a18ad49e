import "./question.css";
import "./phone.css";
import "./plain.css";
import { Art } from "../../figures/Art";
import { performer } from "../../figures/performers";
import { Icon } from "../../screens/Button";
import { Frame } from "../../screens/Frame";
import { drawingOf, facesOf } from "../../screens/faces";
import { withFormulas } from "../../screens/formulaWords";
import { useStopwatch } from "../../screens/game/view";
import { classes, useHost } from "../../screens/host";
import { useKeeping } from "../../screens/keeping/autosave";
import { SavePageAnswers } from "../../screens/keeping/files";
import { Offers } from "../../screens/keeping/Offers";
import { Part } from "../../screens/parts/Part";
import { SoundSwitch, useSound } from "../../screens/sounds";
import { Typeset } from "../../screens/Typeset";
import { spoken } from "../../screens/text";
import type { QuestionView } from "../../types";
import { Answering } from "./Answering";
import { DoneDrawing, drawingLines, HandIn } from "./HandIn";
import { inTurn, Verdict, verdictOf } from "./Verdict";

const JUGGLER = 3;

export function Question({ view }: { view: QuestionView }) {
  const { link, t } = useHost();
  const keeping = useKeeping();
  const { prompt, parts, recalled, done, remark, reply, hint, player, partners } = view;
  const tries = view.tries.length;
  const seconds = useStopwatch(tries);
  const answer = (given: string[]) =>
    link.sendIfCurrent({ type: "answer", given, tries, seconds: seconds() });

  useSound("right", Boolean(view.correct));
  useSound("miss", view.correct === false && tries);

  const isDrawing = view.form === "drawing";
  const isPlain = parts.length === 0;
  // Beside the answer itself, only a false sum still needs a remark.
  const remarked = remark && (!done || remark === "falseSum") ? t(remark) : "";
  const again = !reply && view.missed.length ? t("again") : "";
  const advice = [remarked, reply].filter(Boolean).join(" ") || again;
  const { heading, shown, after } = verdictOf(view, t);
  const ending = isDrawing ? drawingLines(view, t) : [advice, `${heading} ${shown}. ${after}`];
  const verdict = done ? ending.join(" ").trim() : "";
  const yours = !done && partners.length > 0 && t("yours", { name: spoken(player ?? "", t) });
  const typeset = (text: string) => <Typeset {...{ text }} by={view.typeset} />;
  const words = (
    <div class="mw-ask-words">
      {yours && (
        <p class="mw-ask-turn" key={player}>
          <Art of={drawingOf(facesOf(partners)[partners.indexOf(player ?? "")])} />
          {yours}
        </p>
      )}
      {recalled && !advice && (
        <p class="mw-ask-recalled" title={recalled.prompt}>
          {t("recalled")}{" "}
          <b dir="auto">
            <Typeset text={inTurn(recalled.each, t) || recalled.said} by={recalled.typeset} />
          </b>
        </p>
      )}
      {advice && (
        <p
          class={classes(
            "mw-ask-advice",
            advice === again && "mw-ask-again",
            reply && "mw-ask-reply",
          )}
          key={tries + remark}
        >
          <bdi>{reply ? [remarked && `${remarked} `, typeset(reply)] : advice}</bdi>
        </p>
      )}
      {hint && (
        <p class="mw-ask-clue">
          <Icon name="hint" />
          <span dir="auto">{typeset(hint)}</span>
        </p>
      )}
    </div>
  );
  return (
    <Frame
      class={classes(
        "mw-ask",
        isPlain ? "mw-ask-plain" : "mw-container",
        done && view.quiz !== "underWay" && "mw-ask-done",
        prompt.length > 110 && "mw-ask-long",
      )}
      style={{ "--root-of-letters": `${Math.sqrt(prompt.length)}` }}
      label={t("title")}
      avatar={isPlain && <Art key={`${done}`} of={performer(view.correct ? JUGGLER : view.host)} />}
      status={prompt}
      typeset={typeset}
      news={verdict || [yours, advice, hint].filter(Boolean).join(" ")}
      aloud={withFormulas(done ? [verdict] : [yours, prompt, ...view.choices, advice, hint], t)}
      tools={
        <>
          <SavePageAnswers />
          <SoundSwitch />
        </>
      }
      banner={<Offers {...keeping} />}
    >
      <div
        class={classes("mw-ask-body", !isPlain && "mw-ask-pictured", isDrawing && "mw-ask-drawing")}
      >
        {parts.map((part) => (
          <div
            key={part.number}
            class="mw-ask-picture"
            inert={part.kind === "paper" ? view.quiz === "over" : view.still}
          >
            <Part part={part} />
          </div>
        ))}
        <div class="mw-ask-side">
          {words}
          {isDrawing && <HandIn view={view} />}
          {!isDrawing &&
            (done ? <Verdict view={view} /> : <Answering view={view} onAnswer={answer} />)}
          {!isDrawing && view.mayHandIn && <DoneDrawing view={view} />}
        </div>
      </div>
    </Frame>
  );
}
