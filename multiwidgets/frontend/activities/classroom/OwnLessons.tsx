/** The teacher's own shelf: writing a lesson, deleting it and bringing it back. */

import "./own-lessons.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Icon, type IconName } from "../../screens/Button";
import { Dialog } from "../../screens/Dialog";
import { useHost } from "../../screens/host";
import { Part } from "../../screens/parts/Part";
import type { ClassroomView, Offer } from "../../types";
import { FactChooser } from "../editor/Facts";
import { Field } from "../editor/fields";
import { useAsking } from "./asking";
import { Banners } from "./Banners";

interface ShelfProps {
  view: ClassroomView;
  onPanel(panel: "newLesson" | "facts" | "deleted"): void;
  children: ComponentChildren;
}

/** Her lessons' posters, between those that make a new one and the bin. */
export function OwnShelf({ view, onPanel, children }: ShelfProps) {
  const { link, t } = useHost();
  const poster = (icon: IconName, name: string, onClick: () => void) => (
    <div class="mw-room-offer">
      <Button look="mw-poster" onClick={onClick}>
        <span class={`mw-poster-scene mw-room-cover mw-room-own-${icon}`}>
          <Icon name={icon} />
        </span>
        <b>{t(name)}</b>
      </Button>
    </div>
  );
  return (
    <>
      {poster("plus", "own.new", () => onPanel("newLesson"))}
      {poster("check", "own.facts", () => onPanel("facts"))}
      {poster("turn", "own.missed", () => link.sendRegardless({ type: "quiz_on_missed" }, true))}
      {children}
      {view.deleted.length > 0 && poster("bin", "own.deleted", () => onPanel("deleted"))}
    </>
  );
}

export function NewLesson({ view, onClose }: { view: ClassroomView; onClose(): void }) {
  const { root, t } = useHost();
  const [title, setTitle] = useState("");
  // The second half of a double click lands beside the box, and must not take its focus.
  useLayoutEffect(() => {
    const keepFocus = (event: MouseEvent) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    };
    root.addEventListener("mousedown", keepFocus, true);
    return () => root.removeEventListener("mousedown", keepFocus, true);
  }, [root]);
  const { ask, isWaiting } = useAsking(onClose);
  const isReady = Boolean(title.trim()) && !isWaiting;
  const start = () => isReady && ask({ type: "new_lesson", title });
  return (
    <Dialog class="mw-room-own" title={t("own.new")} onClose={onClose}>
      <Field
        first
        label={t("own.title")}
        value={title}
        longest={view.longestTitle}
        onChange={setTitle}
        onEnter={start}
      />
      <Button primary icon="next" off={!isReady} onClick={start}>
        {t("own.start")}
      </Button>
    </Dialog>
  );
}

/** Once its facts are picked, one press writes a quiz and sends it. */
export function QuizOnFacts({ view, onClose }: { view: ClassroomView; onClose(): void }) {
  const { t } = useHost();
  const { ask, isWaiting } = useAsking(onClose);
  function tools(facts: [number, number][]) {
    const off = isWaiting || facts.length === 0;
    const make = (is_sent: boolean) => ask({ type: "quiz_on_facts", facts, is_sent });
    return (
      <>
        <Button icon="sliders" off={off} onClick={() => make(false)}>
          {t("own.edit")}
        </Button>
        <Button primary icon="play" off={off} onClick={() => make(true)}>
          {t("own.sendFacts", { n: facts.length })}
        </Button>
      </>
    );
  }
  return <FactChooser largest={view.largestFactor} {...{ tools, onClose }} />;
}

/** What can be done with a lesson, beside sending it. */
export function LessonTools({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const { t } = useHost();
  const { ask, isWaiting } = useAsking(onClose);
  const { what } = offer;
  const isOwn = offer.shelf === "own";
  return (
    <div class="mw-room-lesson-tools">
      {isOwn && (
        <Button icon="sliders" off={isWaiting} onClick={() => ask({ type: "edit_lesson", what })}>
          {t("own.edit")}
        </Button>
      )}
      <Button icon="copy" off={isWaiting} onClick={() => ask({ type: "copy_lesson", what })}>
        {t("own.copy")}
      </Button>
      {isOwn && (
        <Button
          costly
          icon="bin"
          label={t("own.delete")}
          off={isWaiting}
          onClick={() => ask({ type: "delete_lesson", what })}
        />
      )}
    </div>
  );
}

export function DeletedLessons({ view, onClose }: { view: ClassroomView; onClose(): void }) {
  const { t } = useHost();
  const { ask, isWaiting } = useAsking(onClose);
  return (
    <Dialog class="mw-room-own" title={t("own.deleted")} onClose={onClose}>
      {view.deleted.map(({ what, title }) => (
        <div key={what} class="mw-field-row">
          <b dir="auto">{title}</b>
          <Button
            icon="undo"
            label={t("own.bringBack.about", { title })}
            off={isWaiting}
            onClick={() => ask({ type: "bring_back_lesson", what })}
          >
            {t("own.bringBack")}
          </Button>
        </div>
      ))}
    </Dialog>
  );
}

/** The editor has the whole stage, but for what cannot wait, such as a child at the door. */
export function Editing({ view }: { view: ClassroomView }) {
  const { t, narrow } = useHost();
  return (
    <div class="mw-stage mw-container mw-room mw-room-editing">
      <div class="mw-page">
        <Banners view={view} />
        {view.onBinder && (
          <div class="mw-banner">
            <p>{t("own.binder")}</p>
          </div>
        )}
        {view.parts[0] && <Part key={view.partKey} part={view.parts[0]} whole free={narrow} />}
      </div>
    </div>
  );
}
