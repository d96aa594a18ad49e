import "./puzzle.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import piece from "../../../art/puzzle.svg";
import trophy from "../../../art/trophy.svg";
import { Art } from "../../figures/Art";
import { Button, Icon } from "../../screens/Button";
import { Frame } from "../../screens/Frame";
import { withFormulas } from "../../screens/formulaWords";
import { classes, useHost, useTimer } from "../../screens/host";
import { useKeeping } from "../../screens/keeping/autosave";
import { SavePageAnswers } from "../../screens/keeping/files";
import { Offers } from "../../screens/keeping/Offers";
import { Part } from "../../screens/parts/Part";
import { SoundSwitch, useSound } from "../../screens/sounds";
import { Typeset } from "../../screens/Typeset";
import type { Find, PuzzleView } from "../../types";

/** Seconds between the moves of the answer. */
const PACE = 1.5;

export function Puzzle({ view }: { view: PuzzleView }) {
  const { link, t } = useHost();
  const keeping = useKeeping();
  const { phase, revision, written, why, finds } = view;
  useTimer(phase === "showing" ? PACE : null, `${revision}/${link.retries}`, () =>
    link.sendIfCurrent({ type: "show_next", revision }, false),
  );
  useFollowing(phase);
  useSound("miss", phase === "wrong");
  useSound("right", phase === "found");
  useSound("finish", phase === "solved");

  const trying = phase === "trying";
  const status = trying ? view.prompt : `${t(`phase.${phase}`)} ${written}`.trim();
  const note = why ? t(why) : undefined;
  const tools = (
    <>
      {view.mayShow && (
        <Button icon="eye" costly onClick={() => link.sendIfCurrent({ type: "show" })}>
          {t("showMe")}
        </Button>
      )}
      {(phase === "wrong" || phase === "found") && (
        <Button primary next icon="turn" onClick={() => link.sendIfCurrent({ type: "again" })}>
          {t(phase === "wrong" ? "retry" : "another")}
        </Button>
      )}
      <SavePageAnswers />
      <SoundSwitch />
    </>
  );
  return (
    <Frame
      class={`mw-container mw-puzzle mw-puzzle-${phase}`}
      label={t("title")}
      avatar={<Art key={phase} of={phase === "solved" ? trophy : piece} />}
      aloud={withFormulas([status, note], t)}
      typeset={(text) =>
        text === view.prompt ? <Typeset {...{ text }} by={view.typeset} /> : text
      }
      {...{ status, note, tools }}
      banner={<Offers {...keeping} />}
    >
      {finds.length > 0 && <Finds finds={finds} />}
      {/* The game would cheer a wrong try that is played out. */}
      <div class="mw-puzzle-board" inert={!trying} data-mw-mute>
        <Part part={view.parts[0]} />
      </div>
    </Frame>
  );
}

/** A place for each match, filled in as it is found. */
function Finds({ finds }: { finds: Find[] }) {
  const { t } = useHost();
  return (
    <ol class="mw-row mw-puzzle-finds" aria-label={t("finds")}>
      {finds.map(({ written, found }, n) => (
        <li key={written ?? n} class={classes(written && "mw-filled", found && "mw-earned")}>
          {found && <Icon name="check" />}
          {written ?? "?"}
        </li>
      ))}
    </ol>
  );
}

/** Take the keyboard and, in one column, the eye from the board to the verdict and back. */
function useFollowing(phase: string) {
  const { root, narrow } = useHost();
  const focused = (root.getRootNode() as Document).activeElement;
  const inside = root.contains(focused);
  const before = useRef(phase);
  useLayoutEffect(() => {
    if (!inside || before.current === phase) return;
    before.current = phase;
    const top = root.querySelector(".mw-top");
    const next = phase === "trying" ? root.querySelector(".mw-puzzle-board") : top;
    (next?.querySelector<HTMLElement>("[data-next]") ?? root).focus({ preventScroll: true });
    if (narrow) top?.scrollIntoView({ block: "nearest" });
  }, [phase]);
}
