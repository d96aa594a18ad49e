import "./editor.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { Frame } from "../../screens/Frame";
import { useHost } from "../../screens/host";
import type { EditorView, Intent } from "../../types";
import { GameChooser, PictureChooser } from "./Choosers";
import { FactChooser } from "./Facts";
import { Preview } from "./Preview";
import { StepFields } from "./StepFields";
import { type Chooser, Steps, StepTools } from "./Steps";

export function Editor({ view }: { view: EditorView }) {
  const { link, t } = useHost();
  const [chooser, setChooser] = useState<Chooser | "stepPicture" | null>(null);
  const send = (intent: Intent) => link.sendRegardless(intent);
  const { key } = view.step.form;
  const isTrying = view.showing === "lesson";
  useShortcutsAndReturns();

  // The steps that there were when one was last added, so that the new one can be told from them.
  const known = useRef<string[] | null>(null);
  const isNew = known.current !== null && !known.current.includes(key);
  if (isNew) known.current = null;
  const onClose = () => setChooser(null);
  function pick(intent: Intent) {
    if (intent.type === "add_step") known.current = view.tiles.map((tile) => tile.key);
    send(intent);
    onClose();
  }
  const addStep = (kind: string) => pick({ type: "add_step", kind });

  let dialog: ComponentChildren = null;
  if (chooser === "facts") {
    const tools = (facts: [number, number][]) => (
      <Button primary off={!facts.length} onClick={() => pick({ type: "add_facts", facts })}>
        {t("editor.askFacts", { n: facts.length })}
      </Button>
    );
    dialog = <FactChooser largest={view.limits.factor} {...{ tools, onClose }} />;
  }
  if (chooser === "game") dialog = <GameChooser {...{ view, onClose }} onPick={addStep} />;
  if (chooser === "picture" || chooser === "stepPicture") {
    const isHere = chooser === "stepPicture";
    const hasRoom = !isHere || (view.step.mayHavePicture && !view.step.picture);
    dialog = (
      <PictureChooser
        {...{ view, onClose }}
        pictures={hasRoom ? view.pictures : []}
        onPick={(kind) => (isHere ? pick({ type: "set_picture", key, kind }) : addStep(kind))}
        onUpload={(content) =>
          pick(
            isHere
              ? { type: "set_upload", key, text: 0, content }
              : { type: "add_step", kind: "text", upload: content },
          )
        }
      />
    );
  }

  const where = t(view.isHeld ? "editor.savedOnShelf" : "editor.saved", { file: view.file });
  const saved = view.notSaved ? undefined : where;
  return (
    <Frame
      class="mw-container mw-edit"
      label={t("title")}
      status={view.tiles[0].title || t("title")}
      typeset={(text) => <bdi>{text}</bdi>}
      note={isTrying ? t("editor.trying") : link.silent ? t("editor.saving") : saved}
      tools={<Tools view={view} />}
      banner={<Banners view={view} />}
      dialog={dialog}
    >
      {!isTrying && (
        <>
          <StepTools view={view} onAdd={pick} onChoose={setChooser} />
          <Steps view={view} />
        </>
      )}
      <div class="mw-edit-desk">
        {!isTrying && (
          <StepFields
            key={key}
            {...{ view, isNew }}
            onAddPicture={() => setChooser("stepPicture")}
          />
        )}
        <Preview key="preview" view={view} />
      </div>
    </Frame>
  );
}

function Tools({ view }: { view: EditorView }) {
  const { link, t } = useHost();
  const { isQuiz } = view;
  const isTrying = view.showing === "lesson";
  const close = (is_sent: boolean) => link.sendRegardless({ type: "close_editor", is_sent }, true);
  const travel = (type: "undo" | "redo", isPossible: boolean) => (
    <Button
      class={`mw-edit-${type}`}
      icon="undo"
      label={t(`editor.${type}`)}
      off={!isPossible}
      repeat
      onClick={() => link.sendRegardless({ type })}
    />
  );
  return (
    <>
      {!isTrying && (
        <>
          {travel("undo", view.mayUndo)}
          {travel("redo", view.mayRedo)}
          <Button
            icon={isQuiz ? "check" : undefined}
            pressed={isQuiz}
            onClick={() => link.sendRegardless({ type: "set_quiz", is_quiz: !isQuiz })}
          >
            {t("editor.quiz")}
          </Button>
        </>
      )}
      <Button
        primary={!view.isHeld}
        icon={isTrying ? "back" : view.isHeld ? "eye" : "play"}
        onClick={() =>
          link.sendRegardless({ type: "preview", showing: isTrying ? "step" : "lesson" })
        }
      >
        {t(isTrying ? "editor.stopTrying" : "editor.try")}
      </Button>
      {view.isHeld && (
        <>
          <Button icon="check" off={Boolean(view.notSaved)} onClick={() => close(false)}>
            {t("editor.done")}
          </Button>
          <Button primary icon="play" off={Boolean(view.notSaved)} onClick={() => close(true)}>
            {t("editor.send")}
          </Button>
        </>
      )}
    </>
  );
}

function Banners({ view: { notice, notSaved, isHeld } }: { view: EditorView }) {
  const { link, t } = useHost();
  return (
    <>
      {notSaved && (
        <div class="mw-banner mw-error" role="alert">
          <p>
            {t("editor.notSaved")} <small lang="en">{notSaved}</small>
          </p>
          <Button onClick={() => link.retry()}>{t("retry")}</Button>
          {isHeld && (
            <Button
              costly
              onClick={() => link.sendRegardless({ type: "close_editor", is_sent: false })}
            >
              {t("editor.giveUp")}
            </Button>
          )}
        </div>
      )}
      {notice && (
        <div class="mw-banner" role="alert">
          <p>{t(notice)}</p>
          <Button
            icon="close"
            label={t("close")}
            onClick={() => link.sendRegardless({ type: "noted" })}
          />
        </div>
      )}
    </>
  );
}

/** Undo and redo by their usual keys, and look at the file whenever the teacher comes back. */
function useShortcutsAndReturns() {
  const { link, root } = useHost();
  useLayoutEffect(() => {
    const stop = new AbortController();
    function onKeyDown(event: KeyboardEvent) {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key === "s") event.preventDefault(); // It is saved already.
      if ((key !== "z" && key !== "y") || (link.get("_view") as EditorView).showing === "lesson")
        return;
      event.preventDefault();
      link.sendRegardless({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    }
    function onReturn({ relatedTarget }: FocusEvent | PointerEvent) {
      if (!root.contains(relatedTarget as Node)) link.sendRegardless({ type: "hello" });
    }
    root.addEventListener("keydown", onKeyDown, stop);
    root.addEventListener("focusin", onReturn, stop);
    root.addEventListener("pointerenter", onReturn, stop);
    return () => stop.abort();
  }, []);
}
