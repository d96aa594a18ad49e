import "./bookcase.css";
import "./course.css";
import { useEffect, useState } from "preact/hooks";
import { Sketch } from "../../figures/Sketch";
import { Button } from "../../screens/Button";
import { Dialog } from "../../screens/Dialog";
import { Frame } from "../../screens/Frame";
import { useHost } from "../../screens/host";
import { Part } from "../../screens/parts/Part";
import type { CourseView } from "../../types";

export function Course({ view }: { view: CourseView }) {
  const { link, t } = useHost();
  const pick = (lesson: number | null) => link.sendRegardless({ type: "pick", lesson }, true);
  const [open] = view.parts;
  // A lesson in Python first says where its exercises are.
  const [inPython, setInPython] = useState<number | null>(null);
  useEffect(() => setInPython(null), [open?.number]);
  if (open) {
    return (
      <div class="mw-course-open">
        <Part key={open.number} part={open} free />
        <Button icon="home" onClick={() => pick(null)}>
          {t("all")}
        </Button>
      </div>
    );
  }
  function cover(n: number, place: number) {
    const { title, about } = view.covers[n];
    return (
      <Button
        key={n}
        look="mw-course-cover"
        style={{ "--n": Math.min(place, 9) }}
        next
        onClick={() => (view.notebooks[n] ? setInPython(n) : pick(n))}
      >
        <span>
          <Sketch svg={view.pictures[n]} label="" />
        </span>
        <b dir="auto">{title}</b>
        <small dir="auto">{about}</small>
        {view.notebooks[n] && <em class="mw-bookcase-tag">{t("shelf.python")}</em>}
      </Button>
    );
  }
  const dialog = inPython !== null && (
    <Dialog title={view.covers[inPython].title} onClose={() => setInPython(null)}>
      <p>{t("inNotebook")}</p>
      <bdi class="mw-course-file">{view.notebooks[inPython]}</bdi>
      <Button icon="play" off={!link.idle} onClick={() => pick(inPython)}>
        {t("withoutCode")}
      </Button>
    </Dialog>
  );
  const hasAges = view.shelves.some(({ age }) => age);
  return (
    <Frame class="mw-course" label={t("title")} status={t("pick")} dialog={dialog}>
      <div class="mw-bookcase mw-course-shelves">
        {view.shelves.map(({ age, lessons }) => {
          const label = t(age ? `shelf.${age}` : hasAges ? "anyAge" : "title");
          return (
            <fieldset key={age} aria-label={label}>
              {hasAges && <small aria-hidden="true">{label}</small>}
              <div>{lessons.map(cover)}</div>
            </fieldset>
          );
        })}
      </div>
    </Frame>
  );
}
