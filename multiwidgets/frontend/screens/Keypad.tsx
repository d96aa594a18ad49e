/** The one way that a number is asked. A screen that uses it lists the section "keypad". */

import "./keypad.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon } from "./Button";
import { classes, range, useFresh, useHost } from "./host";

/** The most characters in a box. */
const LONGEST = 100;

interface Asking {
  /** Names the question and the try. When it changes, the box is emptied. */
  question: string;
  /** Given what was typed, which is never empty. */
  onEnter(text: string): void;
  /** There are keys for signs too. */
  hasSigns?: boolean;
  /** Of the signs, there is at least the key for a remainder. */
  hasRemainder?: boolean;
  /** Nothing is asked just now. */
  off?: boolean;
  /** What is in the box and the way to change it, for a screen that keeps that itself. */
  draft?: [string, (text: string) => void];
}

/** What a `NumberBox` and its `Keys` share, for a screen that lays them out apart. */
export function useTyping(asking: Asking) {
  const { question, onEnter, hasSigns = false, off = false } = asking;
  const { link, root } = useHost();
  const own = useFresh(question, "");
  const [text, setText] = asking.draft ?? own;
  const box = useRef<HTMLInputElement>(null);
  const focus = () => box.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    // In a notebook, someone may be typing in a cell. A pupil's page has nothing else.
    if (!off && (link.inClass || root.matches(":focus-within"))) focus();
  }, [question, off]);

  // No character is dropped: Python reads all that is in the box, and says if it cannot.
  function write(typed: string) {
    if (typed.length <= LONGEST) setText(typed);
    focus();
  }
  const enter = () => off || !text.trim() || onEnter(text);
  return { text, write, enter, box, hasSigns, off };
}

type Typing = ReturnType<typeof useTyping>;

/** `label` is the question, for screen readers. */
export function NumberBox({ typing, label }: { typing: Typing; label: string }) {
  const { text, off } = typing;
  return (
    <input
      ref={typing.box}
      class="mw-number-box"
      style={{ "--typed": text.length }}
      inputMode="none" // or a tablet's own keyboard would cover the keys
      autocomplete="off"
      maxLength={LONGEST}
      placeholder="?"
      aria-label={label}
      data-next={!off || undefined}
      readOnly={off}
      value={text}
      onInput={(event) => typing.write(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !event.repeat) typing.enter();
      }}
    />
  );
}

/** Three keys across, as on a telephone, or a `strip` that is as low as the width allows. */
export function Keys(props: { typing: Typing; strip?: boolean; hasRemainder?: boolean }) {
  const { typing, strip, hasRemainder } = props;
  const { t } = useHost();
  const { text, write, hasSigns, off } = typing;
  const key = (face: string, label?: string, look = label && "mw-key-sign") => (
    <Button
      key={face}
      look={classes("mw-key", look, face.length > 1 && "mw-key-word")}
      label={label}
      off={off}
      onClick={() => write(text + face)}
      repeat
    >
      {face}
    </Button>
  );
  const digits = [..."1234567890"].map((digit) => key(digit));
  const [point, times] = [t("keypad.point"), t("sign.times")];
  const faces = hasSigns ? ["−", "/", point, "%", times, t("keypad.remainder")] : [];
  const signs = faces.map((face, n) => key(face, t(`keypad.sign.${n}`)));
  // Without it, 2 1/2 could only be tapped as 21/2.
  const space = hasSigns && (
    <Button
      key="space"
      look="mw-key mw-key-sign"
      label={t("keypad.space")}
      off={off}
      onClick={() => write(`${text} `)}
    >
      <svg class="mw-icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 12v6h18v-6" />
      </svg>
    </Button>
  );
  const erase = (
    <Button
      key="erase"
      look="mw-key mw-key-erase"
      label={t("keypad.erase")}
      off={off || !text}
      onClick={() => write(text.slice(0, -1))}
      repeat
    >
      <svg class="mw-icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M8 5h14v14H8l-6-7zM12 9.5l5 5M17 9.5l-5 5" />
      </svg>
    </Button>
  );
  const remainder =
    hasRemainder && !hasSigns && key(t("keypad.remainder"), t("keypad.sign.5"), "mw-key-remainder");
  const row = (n: number) => [...digits.slice(3 * n, 3 * n + 3), ...signs.slice(2 * n, 2 * n + 2)];
  return (
    <fieldset class={classes("mw-keys", strip && "mw-key-strip")} aria-label={t("keypad")}>
      {strip
        ? [...digits, ...signs, space, erase, remainder]
        : [...range(3).flatMap(row), erase, digits[9], space, remainder]}
      <Button
        look="mw-key mw-key-enter"
        label={t("keypad.enter")}
        off={off || !text}
        onClick={typing.enter}
      >
        <Icon name="check" />
      </Button>
    </fieldset>
  );
}

/** A box over its keys. The children come before the box, as "7 × 8 =" does. */
export function Keypad(props: Asking & { label: string; children?: ComponentChildren }) {
  const { narrow } = useHost();
  const typing = useTyping(props);
  return (
    <div class="mw-keypad">
      <div class="mw-keypad-line">
        {props.children}
        <NumberBox typing={typing} label={props.label} />
      </div>
      <Keys typing={typing} strip={narrow} hasRemainder={props.hasRemainder} />
    </div>
  );
}
