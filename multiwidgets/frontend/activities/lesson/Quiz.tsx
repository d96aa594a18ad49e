/** The end of a quiz: asking before it is handed in, and then the review. */

import "./quiz.css";
import star from "../../../art/star.svg";
import trophy from "../../../art/trophy.svg";
import { Art } from "../../figures/Art";
import { Button, Icon } from "../../screens/Button";
import { Dialog } from "../../screens/Dialog";
import { withFormulas } from "../../screens/formulaWords";
import { classes, useHost } from "../../screens/host";
import { answerLines, SaveAnswers } from "../../screens/keeping/files";
import { Typeset } from "../../screens/Typeset";
import { spoken, type Translate } from "../../screens/text";
import { ReadAloud } from "../../screens/voice";
import type { Reviewed, ReviewedAnswer, Skipped } from "../../types";
import { Sheet } from "../paper/Sheet";

interface Ways {
  onClose(): void;
  /** A pupil who is led has no way to another step. */
  go?(step: number): void;
}

export function HandInQuiz(props: Ways & { skipped: Skipped[]; onHandIn(): void }) {
  const { link, t } = useHost();
  const { skipped, onClose, go, onHandIn } = props;
  const isTeacher = link.viewer.role === "teacher";
  return (
    <Dialog class="mw-quiz-ask" title={t(isTeacher ? "endQuiz" : "stillOpen")} onClose={onClose}>
      {isTeacher ? (
        <p>{t("endsForAll")}</p>
      ) : (
        skipped.map(({ step, prompt, typeset }) => (
          <Button key={step + prompt} icon="back" onClick={() => go?.(step)}>
            <span dir="auto">
              <Typeset text={prompt} by={typeset} />
            </span>
          </Button>
        ))
      )}
      <div class="mw-row">
        <Button primary next onClick={onClose}>
          {t("notYet")}
        </Button>
        <Button costly onClick={onHandIn}>
          {t(isTeacher ? "endQuiz" : "handInAnyway")}
        </Button>
      </div>
    </Dialog>
  );
}

export function QuizReview(
  props: Ways & { review: Reviewed[]; right: number; isHomework: boolean },
) {
  const { link, t } = useHost();
  const { review, right, isHomework, onClose, go } = props;
  const hasAnswers = answerLines(link).length > 1;
  return (
    <Dialog
      class="mw-quiz-review"
      title={t("quizOver")}
      tools={hasAnswers && !isHomework && <SaveAnswers />}
      onClose={onClose}
    >
      {right > 0 && (
        <p class="mw-quiz-score">
          <Art of={trophy} />
          {t("rightAnswers", { n: right })}
        </p>
      )}
      {hasAnswers && isHomework && <p>{t("toHandIn")}</p>}
      <ol>
        {review.map((one, n) => (
          <Card key={one.step + one.prompt} question={one} n={n + 1} go={go} />
        ))}
      </ol>
    </Dialog>
  );
}

const whoSaid = ({ name }: ReviewedAnswer, t: Translate) =>
  name ? `${spoken(name, t)}:` : t("review.said");

function Card({ question, n, go }: { question: Reviewed; n: number; go: Ways["go"] }) {
  const { link, t } = useHost();
  const { step, prompt, answers, drawing, explain } = question;
  const isRight = answers.length > 0 && answers.every(({ correct }) => correct);
  const solution = isRight ? null : question.solution;
  const isSkipped = answers.length === 0 && !drawing && link.viewer.role !== "teacher";
  // With no solution to set beside it, a miss has to be put in words.
  const markOf = ({ correct }: ReviewedAnswer) =>
    correct ? t("review.right") : correct === false && !solution ? t("review.wrong") : "";
  const typeset = (text: string) => <Typeset {...{ text }} by={question.typeset} />;
  const aloud = [
    prompt,
    ...answers.flatMap((one) => [`${whoSaid(one, t)} ${one.said}`, markOf(one), one.reply]),
    solution && `${t("review.solution")} ${solution}`,
    explain,
  ];
  return (
    <li class={classes(isRight && "mw-quiz-right")}>
      <span class="mw-quiz-badge">{isRight ? <Art of={star} /> : n}</span>
      <div class="mw-quiz-lines">
        <strong dir="auto">{typeset(prompt)}</strong>
        {isSkipped && <p>{t("review.skipped")}</p>}
        {drawing && (
          <svg
            viewBox={`0 0 ${drawing[0].width} ${drawing[0].height}`}
            role="img"
            aria-label={t("review.drawing")}
          >
            <Sheet paper={drawing[0]} strokes={drawing[1]} />
          </svg>
        )}
        {answers.map((one) => (
          <p key={one.name}>
            {whoSaid(one, t)} <b dir="auto">{question.isChosen ? typeset(one.said) : one.said}</b>{" "}
            {markOf(one)}
            {one.reply && (
              <span class="mw-quiz-reply" dir="auto">
                <Icon name="hint" />
                {typeset(one.reply)}
              </span>
            )}
          </p>
        ))}
        {solution && (
          <p>
            {t("review.solution")}{" "}
            <b class="mw-quiz-solution" dir="auto">
              {typeset(solution)}
            </b>
          </p>
        )}
        {explain && <p dir="auto">{typeset(explain)}</p>}
      </div>
      <div class="mw-quiz-tools">
        <ReadAloud lines={withFormulas(aloud, t)} />
        {go && <Button icon="eye" label={t("review.look", { n })} onClick={() => go(step)} />}
      </div>
    </li>
  );
}
