import type { ComponentChildren } from "preact";
import { Art } from "../../figures/Art";
import { performer } from "../../figures/performers";
import { Town } from "../../figures/Town";
import { Button } from "../../screens/Button";
import { classes, range, useHost } from "../../screens/host";
import { Part } from "../../screens/parts/Part";
import { Typeset } from "../../screens/Typeset";
import type { LessonView, Passage } from "../../types";
import { Words } from "./Words";

/** Fewer letters than this go above the widget, and more go beside it. */
const SHORT = 130;

export const isTall = ({ html }: Passage) => /<(li|table|img|math display="block")[ >]/.test(html);

interface Props {
  view: LessonView;
  /** The words are shown before the widget, and not with it. They are on show while `reading`. */
  folds: boolean;
  reading: boolean;
  onRead(): void;
  readAgain: ComponentChildren;
  sidePaths: ComponentChildren;
}

/** One step's words, with its figures and widgets. */
export function Step({ view, folds, reading, onRead, readAgain, sidePaths }: Props) {
  const { t, narrow } = useHost();
  const { slide, parts, step } = view;
  const shown = parts.length + slide.figures.length;
  // A question with a picture, or a puzzle, would rather have the whole width.
  const wide = parts.some(({ traits }) => (traits._view as Partial<LessonView>).parts?.length);
  const above = shown > 1 || (!isTall(slide) && slide.words.length < (wide ? 1.5 : 1) * SHORT);
  const words = slide.html && <Words html={slide.html} />;
  return (
    <div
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
          <Button primary icon="play" onClick={onRead}>
            {t("begin")}
          </Button>
        </div>
      )}
      {shown > 0 && (
        // Once play has begun, turning the phone must not bring the words over it.
        <div class="mw-unit-shown" inert={reading} onFocusIn={onRead}>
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
      {shown === 0 && !slide.html && (
        // A step that has only its title would look as if it had failed to load.
        <p class="mw-unit-cover" aria-hidden="true">
          <Typeset text={slide.title} by={view.typeset} />
        </p>
      )}
      {shown === 0 && narrow && <div class="mw-row">{sidePaths}</div>}
      {shown === 0 && !slide.html.includes("<img") && <Parade step={step} />}
    </div>
  );
}

/** The words that follow a question, once it is answered. */
export function Afterword(passage: Passage) {
  const isLong = isTall(passage) || passage.words.length > SHORT;
  return (
    <div class={classes("mw-unit-after", isLong && "mw-unit-after-long")}>
      <Words html={passage.html} />
    </div>
  );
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
