import "./division.css";
import { Button } from "../../../screens/Button";
import { Frame } from "../../../screens/Frame";
import { classes, useFresh, useHost } from "../../../screens/host";
import type { DivisionSettings, DivisionView } from "../../../types";
import { Slider, Switch } from "../controls";
import { useDrawer } from "../drawer";
import { Reveal } from "../Reveal";
import { leftOver, mayStep, settingsOf, stepped, total, type Work, workOf } from "./moves";
import { Site } from "./Site";

/** What each button does, for a child who cannot read it yet: its outlines, and its windows. */
const SIGNS = {
  grouping: ["M2 15h20v7H2z", "M2 4h6v6H2zM9 4h6v6H9zM16 4h6v6h-6z"],
  sharing: ["M2 1h11v7H2zM2 8h11v8H2zM2 16h11v7H2z", "M16 1h6v6h-6zM16 9h6v6h-6zM16 17h6v6h-6z"],
  leave: ["M2 11h20v11H2zM2 16.5h20M15 11V2M22 11V2M9 4h14", "M2 4h7v7H2z"],
  finish: ["M1 9l5-7h12l5 7zM3 9v13h18V9", "M6 12h5v6H6zM13 12h5v6h-5z"],
};

function Sign({ of }: { of: keyof typeof SIGNS }) {
  const [outlines, windows] = SIGNS[of];
  return (
    <svg class="mw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines} stroke-width={1.2} />
      <path d={windows} stroke-width={1.2} fill="var(--glow)" />
    </svg>
  );
}

export function Division({ view }: { view: DivisionView }) {
  const { link, t, small, compact } = useHost<DivisionSettings>();
  const read = () => ({
    n: link.get("n"),
    by: link.get("by"),
    meaning: link.get("meaning"),
    floors: link.get("floors"),
    left_over: link.get("left_over"),
  });
  const settings = read();
  const { n, by, meaning } = settings;
  const work = workOf(settings);
  const placed = total(work.floors) + work.top;
  const drawer = useDrawer();
  const [hasControls, hasResult] = [link.get("show_controls"), link.get("show_result")];

  const [history] = useFresh<Partial<DivisionSettings>[]>(
    hasControls || `${n} ${by} ${meaning}`,
    [],
  );

  /** Note how things stand, for Undo. Only the building is a child's to change in a task. */
  function remember() {
    const { floors, left_over } = read();
    history.push(hasControls ? read() : { floors, left_over });
  }

  function wipe(changes: Partial<DivisionSettings> = {}) {
    if (placed) remember();
    link.set({ ...changes, floors: [], left_over: 0 });
  }

  function finish() {
    remember();
    link.sendRegardless({ type: "finish" });
  }

  // A sweep may move windows twice between two redraws, so each move reads the settings afresh.
  function change(move: (work: Work) => Work) {
    const before = workOf(read());
    const after = move(before);
    if (after === before) return;
    remember();
    link.set(settingsOf(after));
  }

  const [status, note] = [t(view.status), t(view.note)];
  return (
    <Frame
      class={classes("mw-division", hasControls && drawer.look)}
      label={t("title")}
      {...{ status, note }}
      aloud={[status, note]}
      tools={hasControls && drawer.handle}
    >
      <div class="mw-spread">
        <Site work={work} change={change} />
        <div class="mw-aside mw-division-side mw-untucked">
          <div
            class={classes("mw-panel mw-division-equation", !hasResult && "mw-division-unsolved")}
            role="status"
            hidden={compact && !hasResult}
          >
            <p>
              <span>
                {n} ÷ {by} =
              </span>{" "}
              <b class="mw-result">{view.result && !work.pile ? t(view.result) : "?"}</b>
            </p>
            <p>{view.sum}</p>
          </div>
          <div class="mw-division-buttons">
            <Button
              primary={work.pile >= by}
              off={!mayStep(work)}
              onClick={() => change((work) => (mayStep(work) ? stepped(work) : work))}
              repeat
              next
            >
              <Sign of={work.isSharing ? "sharing" : "grouping"} />
              {t(`step.${meaning}`)}
            </Button>
            <Button off={!work.pile} onClick={() => change(leftOver)} next>
              <Sign of="leave" />
              {t("leave")}
            </Button>
            {view.mayFinish && (
              <Button off={!work.pile && !mayStep(work)} onClick={finish}>
                <Sign of="finish" />
                {t("finish")}
              </Button>
            )}
            <Button
              icon="undo"
              label={t("undo")}
              off={!history.length}
              onClick={() => link.set(history.pop() ?? {})}
              repeat
            >
              {!small && t("undo")}
            </Button>
            <Button icon="turn" off={!placed} onClick={() => wipe()} costly>
              {t("again")}
            </Button>
          </div>
        </div>
      </div>
      {hasControls && (
        <>
          <div class="mw-dials mw-tucked">
            <Slider
              label={t("n")}
              value={n}
              least={0}
              most={view.mostWindows}
              onChange={(n) => (n < placed ? wipe({ n }) : link.set({ n }))}
            />
            <Slider
              label={t(`by.${meaning}`)}
              value={by}
              least={1}
              most={view.mostBy}
              onChange={(by) => wipe({ by })}
            />
          </div>
          <div class="mw-dials mw-tucked">
            <Switch
              name="meaning"
              options={["grouping", "sharing"]}
              onChange={(other) => other !== meaning && wipe({ meaning: other })}
            />
            <Reveal names={["show_counts", "show_result", "show_hints"]} />
          </div>
        </>
      )}
    </Frame>
  );
}
