import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Night } from "../../figures/FactTown";
import { Button } from "../../screens/Button";
import { classes, useFresh, useHost, useTimer } from "../../screens/host";
import { Keys, NumberBox } from "../../screens/Keypad";
import type { PracticeQuestion, PracticeView } from "../../types";
import { useAnswering } from "./answering";
import { Park } from "./Fair";
import { type Fact, isAt } from "./House";
import { Lamps } from "./Lamps";
import { Site } from "./Site";

/** Seconds before the next question. A check's is that of England's tables check. */
function pauseAfter({ phase, cut }: PracticeQuestion) {
  if (phase === "taken") return 3;
  if (phase !== "right") return null;
  return cut ? 2.2 : 1.2;
}

export function Asking({ view, question }: { view: PracticeView; question: PracticeQuestion }) {
  const { link, t, root, small } = useHost();
  const { phase, form, a, b, product, elapsed } = question;
  const { revision, seconds } = view;
  const { typing, keys, ahead, isOpen, isWaiting, isOffered, answer, next, press } = useAnswering(
    view,
    question,
  );
  const left = Math.max((seconds ?? 0) - elapsed, 0);
  const turn = `${revision}/${link.retries}`;
  useTimer(link.driving ? pauseAfter(question) : null, turn, next);
  useTimer(link.driving && phase === "ask" && seconds ? left : null, turn, () =>
    answer(typing.text),
  );
  // When Play or Next goes, the frame takes the focus for the widget, which it does after this.
  useLayoutEffect(() => {
    queueMicrotask(() => {
      if (root.matches(":focus")) typing.box.current?.focus({ preventScroll: true });
    });
  }, [phase]);

  // The round's present comes with its first answer, and is a surprise until she is back in town.
  const [isFromStart] = useState(view.marks.length === 0);
  const park = useRef(view.town);
  if (!isFromStart || view.marks.length === 0) park.current = view.town;

  function onKey(event: KeyboardEvent) {
    const isForButton = event.key === "Enter" && !ahead.rest && event.target !== typing.box.current;
    if (isOpen || event.repeat || isForButton || !/^(\d|Enter|Backspace)$/.test(event.key)) return;
    // The box may open before this key reaches it.
    event.preventDefault();
    event.stopPropagation();
    press(event.key);
  }

  const early = [...ahead.lines, ahead.rest].join(" ").trim();
  const told = form === "typed" ? product : b;
  const asks = { typed: `${a} × ${b} =`, factor: `${a} ×`, division: `${product} ÷ ${a} =` }[form];
  const ends = form === "factor" ? `= ${product}` : "";
  const here = b === null ? undefined : ([a, b].sort((x, y) => x - y) as Fact);
  const house = here && view.town.houses.find((one) => isAt(one, here));
  return (
    <div
      class={classes(
        "mw-practice-round",
        `mw-phase-${phase}`,
        isWaiting && "mw-practice-waiting",
        isOffered && "mw-practice-offered",
      )}
    >
      <Night class="mw-practice-scene">
        {seconds ? (
          <Clock
            key={`${revision}/${elapsed}`}
            seconds={seconds}
            elapsed={elapsed}
            running={isOpen}
          />
        ) : (
          <Site key={view.marks.length - Number(phase !== "ask")} {...{ question, house }} />
        )}
        {!seconds && !small && <Park town={park.current} news={null} />}
      </Night>
      <div class="mw-panel mw-practice-desk" onKeyDownCapture={onKey}>
        <Lamps view={view} />
        <div class="mw-keypad-line">
          <b>{asks}</b>
          <NumberBox
            typing={told === null ? typing : { ...typing, text: `${told}` }}
            label={`${asks} ? ${ends}`.trim()}
          />
          {ends && <b>{ends}</b>}
          {early && <span class="mw-practice-ahead">{early}</span>}
        </div>
        <Keys typing={keys} />
        {phase === "shown" && (
          <Button primary next icon="next" onClick={() => next(true)}>
            {t("practice.next")}
          </Button>
        )}
        {phase !== "shown" && !seconds && (
          <Button key="help" icon="hint" off={!isOpen} costly onClick={() => answer("")}>
            {t("practice.help")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** A ring that empties as a check's seconds run out. */
function Clock({
  seconds,
  elapsed,
  running,
}: {
  seconds: number;
  elapsed: number;
  running: boolean;
}) {
  const [left, setLeft] = useFresh(seconds, Math.max(seconds - elapsed, 0));
  useTimer(running && left > 1 ? left % 1 || 1 : null, left, () => setLeft(Math.ceil(left) - 1));
  return (
    <svg class="mw-practice-clock" viewBox="-50 -50 100 100" role="timer">
      <circle r={30} />
      {running && (
        <circle
          r={30}
          pathLength={1}
          style={{ animationDuration: `${seconds}s`, animationDelay: `${-elapsed}s` }}
        />
      )}
      {running ? <text>{Math.ceil(left)}</text> : <path d="M-12 0h.1M0 0h.1M12 0h.1" />}
    </svg>
  );
}
