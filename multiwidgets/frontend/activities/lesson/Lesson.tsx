import "./lesson.css";
import "./phone.css";
import type { ComponentChildren } from "preact";
import { Button } from "../../screens/Button";
import { Frame } from "../../screens/Frame";
import { withFormulas } from "../../screens/formulaWords";
import { useFresh, useHost } from "../../screens/host";
import { useKeeping } from "../../screens/keeping/autosave";
import { SaveAnswers } from "../../screens/keeping/files";
import { Names } from "../../screens/keeping/Names";
import { Offers } from "../../screens/keeping/Offers";
import { SoundSwitch, useSound } from "../../screens/sounds";
import { Typeset } from "../../screens/Typeset";
import type { LessonView } from "../../types";
import { useClicker } from "./clicker";
import { Dots } from "./Dots";
import { Finished } from "./Finished";
import { Omissions } from "./Omissions";
import { HandInQuiz, QuizReview } from "./Quiz";
import { Afterword, isTall, Step } from "./Step";

/**
 * On a phone, more letters than this are read first and then put away. Side paths take half
 * of their room, and a phone held sideways has none.
 */
const GLANCE = 120;

export function Lesson({ view }: { view: LessonView }) {
  const { link, t, root, narrow, small } = useHost();
  const keeping = useKeeping();
  const { slide, parts, step, back, next, ways, quiz } = view;
  const review = quiz?.review;
  // A quiz's review opens by itself when it arrives, also for a pupil whom the teacher leads.
  const [panel, setPanel] = useFresh<"finished" | "handIn" | null>(
    `${step}/${Boolean(review)}`,
    review && next === null ? "finished" : null,
  );
  // Whoever closes the question without an answer is asked again at the next step.
  const [asked, setAsked] = useFresh(step, false);
  const close = () => {
    setPanel(null);
    setAsked(true);
  };

  const isLed = link.isLed;
  const shown = parts.length + slide.figures.length;
  const paths = Object.entries(isLed ? {} : ways);
  const glance = narrow ? GLANCE / (paths.length ? 2 : 1) : 0;
  const folds = small && shown > 0 && (isTall(slide) || slide.words.length > glance);
  // A teacher who watches a pupil cannot press anything.
  const [read, setRead] = useFresh(step, root.matches("[inert] *"));
  const reading = folds && !read;

  function go(to: number | null) {
    if (to === null || isLed) return;
    link.sendRegardless({ type: "step", step: to }, true);
  }
  const begin = () => setRead(true);
  function onward() {
    if (reading) begin();
    else if (next !== null || isLed) go(next);
    else if (!quiz || review) {
      if (!quiz) finish();
      setPanel("finished");
    } else if (quiz.skipped.length || link.viewer.role === "teacher") setPanel("handIn");
    else finish();
  }
  const finish = () => link.sendRegardless({ type: "finish" }, true);
  function turnTo(to: number) {
    close();
    go(to);
  }
  const finishes = next === null && !reading;
  useSound("finish", panel === "finished");

  // Names are asked where they are first needed, so that a lesson opens on its title.
  const needed = !view.named && !asked && view.needsNames;
  let dialog: ComponentChildren = null;
  if (panel === "handIn" && quiz) {
    dialog = <HandInQuiz skipped={quiz.skipped} go={turnTo} onHandIn={finish} onClose={close} />;
  } else if (panel === "finished" && review) {
    const go = isLed ? undefined : turnTo;
    dialog = (
      <QuizReview
        {...{ review, go }}
        right={view.right}
        isHomework={view.isHomework}
        onClose={close}
      />
    );
  } else if (panel === "finished") dialog = <Finished view={view} onClose={close} />;
  else if (needed && !link.get("_starting") && !keeping.mayResume) {
    dialog = <Names people={view.people} onClose={close} />;
  }

  useClicker({
    onward() {
      // A teacher across the room has no names to give, and must not be stopped by the question.
      const names = root.querySelector<HTMLElement>(":scope > .mw-stage > .mw-names .mw-primary");
      if (dialog) names?.click();
      else onward();
    },
    back: () => (panel ? setPanel(null) : go(back)),
  });

  const words = [slide.words, slide.after?.words ?? ""].join(" ").trim();
  const dots = <Dots view={view} />;
  const sidePaths = paths.map(([path, to]) => (
    <Button key={path} class={`mw-unit-${path}`} onClick={() => go(to)}>
      {t(path)}
    </Button>
  ));
  const readAgain = folds && (
    <Button icon="book" off={reading} onClick={() => setRead(false)}>
      {t("readAgain")}
    </Button>
  );
  const forward = t(!finishes ? "next" : quiz && !review ? "handIn" : "finish");
  const toReview = review && (
    <Button icon="book" label={t("review")} onClick={() => setPanel("finished")} />
  );
  const tools = isLed ? (
    [toReview, dots]
  ) : (
    <>
      {!narrow && sidePaths}
      {toReview}
      <Button
        class="mw-unit-back"
        icon="back"
        label={t("back")}
        off={back === null}
        onClick={() => go(back)}
      />
      {dots}
      <Button primary next icon={finishes ? "check" : "next"} label={forward} onClick={onward}>
        {!narrow && forward}
      </Button>
      <SoundSwitch />
    </>
  );

  return (
    <Frame
      class={`mw-container mw-unit mw-unit-on-${slide.path}`}
      label={view.title}
      status={slide.title}
      note={slide.title === view.title ? undefined : view.title}
      typeset={(text) => <Typeset {...{ text }} by={view.typeset} />}
      news={slide.after?.words ?? slide.words}
      aloud={words || parts.length === 0 ? withFormulas([slide.title, words], t) : undefined}
      banner={
        <>
          <Omissions view={view} />
          <Offers {...keeping} />
        </>
      }
      rescue={<SaveAnswers />}
      tools={[!narrow && readAgain, tools]}
      dialog={dialog}
    >
      <Step key={step} {...{ view, folds, reading, readAgain, sidePaths }} onRead={begin} />
      {slide.after && <Afterword {...slide.after} />}
    </Frame>
  );
}
