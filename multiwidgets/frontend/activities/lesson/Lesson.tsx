import "./lesson.css";
import "./phone.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import trophy from "../../../art/trophy.svg";
import { Art } from "../../figures/Art";
import { performer } from "../../figures/performers";
import { Town } from "../../figures/Town";
import { Button } from "../../screens/Button";
import { Dialog } from "../../screens/Dialog";
import { Frame } from "../../screens/Frame";
import { classes, range, useFresh, useHost } from "../../screens/host";
import { SaveAnswers } from "../../screens/keeping/files";
import { Names } from "../../screens/keeping/Names";
import { Offers, useKeeping } from "../../screens/keeping/Offers";
import { Part } from "../../screens/parts/Part";
import { SoundSwitch, useSound } from "../../screens/sounds";
import type { LessonView } from "../../types";
import { Words } from "./Words";

/** Fewer letters than this go above the widget, and more go beside it. */
const SHORT = 130;
/**
 * On a phone, more letters than this are read first and then put away. Side paths take half
 * of their room, and a phone held sideways has none.
 */
const GLANCE = 120;
const MOST_DOTS = 14;

export function Lesson({ view }: { view: LessonView }) {
  const { link, t, root, narrow, low } = useHost();
  const keeping = useKeeping();
  const { slide, parts, step, back, next, ways } = view;
  const [panel, setPanel] = useState<"finished" | null>(null);
  const [asked, setAsked] = useState(false);
  const close = () => {
    setPanel(null);
    setAsked(true);
  };

  const isLed = link.get("_led");
  const shown = parts.length + slide.figures.length;
  const tall = /<(li|table|img)\b/.test(slide.html);
  const paths = Object.entries(isLed ? {} : ways);
  const glance = narrow ? GLANCE / (paths.length ? 2 : 1) : 0;
  const folds = (narrow || low) && shown > 0 && (tall || slide.words.length > glance);
  // A teacher who watches a pupil cannot press anything.
  const [read, setRead] = useFresh(step, root.matches("[inert] *"));
  const reading = folds && !read;

  function go(to: number | null) {
    if (to === null || isLed) return;
    link.sendRegardless({ type: "step", step: to }, true);
  }
  function begin() {
    link.asked++; // so that a second tap neither skips the widget nor presses on it
    setRead(true);
  }
  function onward() {
    if (reading) begin();
    else if (next === null && !isLed) setPanel("finished");
    else go(next);
  }
  const finishes = next === null && !reading;
  useSound("finish", panel === "finished");
  useClicker(onward, () => go(back));
  // The widget that had the focus is gone, and the next press of the clicker must still be heard.
  const within = root.matches(":focus-within");
  useEffect(() => {
    if (within && !root.matches(":focus-within")) root.focus({ preventScroll: true });
  }, [step]);

  // Names are asked where they are first needed, so that a lesson opens on its title.
  const needed = !view.named && !asked && parts.some(({ traits }) => traits._kept);
  let dialog: ComponentChildren = null;
  if (panel === "finished") dialog = <Finished view={view} onClose={close} />;
  else if (needed && !link.starting && keeping.offers.length === 0) {
    dialog = <Names people={view.people} onClose={close} />;
  }

  const main = view.stops.map((stop, n) => ({ ...stop, n })).filter(({ path }) => path === "main");
  const place = main.filter(({ n }) => n <= step).length;
  const where = t("place", { n: Math.max(place, 1), total: main.length });
  const dots = (
    <span class="mw-unit-dots" role="img" aria-label={where} title={where}>
      {main.length > MOST_DOTS
        ? `${place} / ${main.length}`
        : main.map(({ n }, dot) => <i key={n} class={classes(dot < place && "mw-unit-seen")} />)}
    </span>
  );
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
  const forward = t(finishes ? "finish" : "next");
  const tools = isLed ? (
    dots
  ) : (
    <>
      {!narrow && sidePaths}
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

  // A question with a picture, or a puzzle, would rather have the whole width.
  const wide = parts.some(({ traits }) => (traits._view as Partial<LessonView>).parts?.length);
  const above = shown > 1 || (!tall && slide.words.length < (wide ? 1.5 : 1) * SHORT);
  const words = slide.html && <Words html={slide.html} />;
  return (
    <Frame
      class={`mw-holder mw-unit mw-unit-on-${slide.path}`}
      label={view.title}
      status={slide.title}
      note={slide.title === view.title ? undefined : view.title}
      news={slide.words}
      aloud={slide.words || parts.length === 0 ? [slide.title, slide.words] : undefined}
      banner={<Offers {...keeping} />}
      rescue={<SaveAnswers />}
      tools={[!narrow && readAgain, tools]}
      dialog={dialog}
    >
      <div
        key={step}
        data-step={step}
        class={classes(
          "mw-unit-step",
          shown ? (above ? "mw-unit-above" : "mw-unit-beside") : "mw-unit-alone",
        )}
      >
        {narrow && shown > 0 ? (
          <div class="mw-unit-lead" inert={reading}>
            {readAgain || words}
            {sidePaths}
          </div>
        ) : (
          !folds && words
        )}
        {reading && (
          <div class="mw-unit-reading">
            {words}
            <Button primary icon="play" onClick={begin}>
              {t("begin")}
            </Button>
          </div>
        )}
        {shown > 0 && (
          // Once play has begun, turning the phone must not bring the words over it.
          <div class="mw-unit-shown" inert={reading} onFocusIn={() => read || setRead(true)}>
            {slide.figures.map((address) => (
              <div key={address} class="mw-unit-figure">
                <img src={address} alt={t("figure")} />
              </div>
            ))}
            {parts.map((part) => (
              <Part key={part.number} part={part} />
            ))}
          </div>
        )}
        {shown === 0 && narrow && <div class="mw-row">{sidePaths}</div>}
        {shown === 0 && <Parade step={step} />}
      </div>
    </Frame>
  );
}

/** A presenter's clicker sends Page Down and Page Up, or the arrows. A widget may want the arrows. */
function useClicker(onward: () => void, back: () => void) {
  const { root } = useHost();
  const latest = useRef({ onward, back });
  latest.current = { onward, back };
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (event.repeat) return;
      const veil = root.querySelector(":scope > .mw-stage > .mw-veil");
      // A teacher across the room has no names to give, and must not be stopped by the question.
      if (veil?.matches(".mw-names") && event.key === "PageDown") {
        event.preventDefault();
        veil.querySelector<HTMLElement>(".mw-primary")?.click();
      }
      if (veil) return;
      const arrows = target.closest(".multiwidgets") === root;
      const on = event.key === "PageDown" || (arrows && event.key === "ArrowRight");
      if (!on && event.key !== "PageUp" && !(arrows && event.key === "ArrowLeft")) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current[on ? "onward" : "back"]();
    };
    root.addEventListener("keydown", listener, true);
    return () => root.removeEventListener("keydown", listener, true);
  }, [root]);
}

/** Company for a step that has only words. */
function Parade({ step }: { step: number }) {
  return (
    <div class="mw-unit-parade mw-outdoors" aria-hidden="true">
      <Town />
      {range(3).map((n) => (
        <Art key={n} of={performer(((3 * step + 2 * n) % 9) + 1)} style={{ "--n": n }} />
      ))}
    </div>
  );
}

function Finished({ view, onClose }: { view: LessonView; onClose(): void }) {
  const { link, t } = useHost();
  return (
    <Dialog class="mw-unit-end" title={t("finished")} onClose={onClose}>
      <Art of={trophy} />
      {view.right > 0 && <b>{t("rightAnswers", { n: view.right })}</b>}
      {Boolean(link.get("_kept")?.rows) && <SaveAnswers />}
    </Dialog>
  );
}
