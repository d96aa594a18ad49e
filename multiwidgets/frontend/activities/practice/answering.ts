/** Where a child's keys go: into the box, or ahead to the next question while this one is shut. */

import { useLayoutEffect } from "preact/hooks";
import { useFresh, useHost, useTimer } from "../../screens/host";
import { useTyping } from "../../screens/Keypad";
import { useUntilAnswered } from "../../screens/waiting";
import type { PracticeQuestion, PracticeView } from "../../types";
import { useAhead, withKey } from "./ahead";

/** Seconds after which keys typed ahead have ended, with or without an Enter. */
const LULL = 1;

export function useAnswering(view: PracticeView, question: PracticeQuestion) {
  const { link } = useHost();
  const { phase, wrong, elapsed } = question;
  const { revision, seconds } = view;
  const attempt = `${view.player}/${view.marks.length}/${phase}`;
  const [text, setText] = useFresh(attempt, "");
  // It was typed before she saw the question. Enter gives it, and a digit replaces it.
  const [isOffered, setOffered] = useFresh(attempt, false);
  const [ahead, setAhead] = useAhead(view.player);
  const [sentAt, setSentAt] = useUntilAnswered<number>();
  const isWaiting = sentAt === revision;
  const isAsked = phase === "ask" || phase === "split";
  const hasAhead = ahead.lines.length > 0 || ahead.rest !== "";
  // After a miss the keys wait on, since they were not meant for a second try.
  const isFirstTry = phase === "ask" || (phase === "split" && wrong === null);
  // The question came while she was typing, so the box stays shut until she has looked up.
  const [isUnseen, setUnseen] = useFresh(attempt, isFirstTry && hasAhead);
  // An answer that was begun ahead is not cut in two by a miss that comes back meanwhile.
  const isOpen = isAsked && !isWaiting && !isUnseen && !ahead.rest;
  // In a check, a late key belongs to a question whose time is up, and must not spoil the next.
  const takesAhead = !isOpen && !seconds && (phase !== "shown" || isWaiting || ahead.rest !== "");

  // A check's clock is Python's, so that it runs on through a reload.
  const [asked] = useFresh(`${revision}/${elapsed}`, performance.now() - 1000 * elapsed);
  function answer(given: string) {
    const seconds = (performance.now() - asked) / 1000;
    link.sendIfCurrent({ type: "answer", given, seconds });
    setSentAt(revision);
  }
  function next(isPressed = false) {
    if (isWaiting) return;
    link.sendIfCurrent({ type: "next" }, isPressed);
    setSentAt(revision);
  }
  function write(typed: string) {
    setText(isOffered && typed.startsWith(text) ? typed.slice(text.length) : typed);
    setOffered(false);
  }
  const typing = useTyping({
    question: attempt,
    onEnter: answer,
    off: !isOpen,
    draft: [text, write],
  });

  useTimer(isUnseen ? LULL : null, ahead, () => {
    const [first = "", ...lines] = withKey(ahead, "Enter").lines;
    setText(first);
    setAhead({ lines, rest: "" });
    setOffered(first !== "");
    setUnseen(false);
  });
  const hasTypedOn = phase === "right" && hasAhead;
  useLayoutEffect(() => {
    if (hasTypedOn) next();
  }, [hasTypedOn]);
  const isStuck = ahead.rest !== "" && phase !== "right" && !isWaiting && !isUnseen;
  useTimer(isStuck ? LULL : null, ahead, () => setAhead(withKey(ahead, "Enter")));

  /** Take a key that the box cannot. */
  function press(key: string) {
    if (key === "Enter" && !ahead.rest && !isAsked) next();
    else if (takesAhead) setAhead(withKey(ahead, key));
  }
  const keys = takesAhead && {
    ...typing,
    off: false,
    text: ahead.rest,
    write: (typed: string) =>
      press(typed.length < ahead.rest.length ? "Backspace" : typed.slice(-1)),
    enter: () => press("Enter"),
  };
  return { typing, keys: keys || typing, ahead, isOpen, isWaiting, isOffered, answer, next, press };
}
