/** The ways of giving an answer. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { classes, useFresh, useHost } from "../../screens/host";
import { Keypad, Keys } from "../../screens/Keypad";
import type { QuestionView } from "../../types";

interface Props {
  view: QuestionView;
  onAnswer(given: string[]): void;
}

const SIGNS = "/.%";
const LONGEST = { number: 14, sentence: 600 };

export function Answering(props: Props) {
  const Form = { number: One, numbers: Several, choice: Choice, choices: Choice, open: Open };
  const Shown = Form[props.view.form];
  return <Shown key={props.view.player} {...props} />;
}

function NumberPad(props: { whole: boolean; question: string; onEnter(text: string): void }) {
  const { t } = useHost();
  return (
    <Keypad
      {...props}
      most={LONGEST.number}
      signs={props.whole ? "" : SIGNS}
      alsoTyped={`${SIGNS}, -`}
      label={t("answer")}
    />
  );
}

function One({ view, onAnswer }: Props) {
  return (
    <NumberPad
      whole={view.whole}
      question={`${view.tries.length}`}
      onEnter={(text) => onAnswer([text])}
    />
  );
}

/** Numbers are gathered one by one, and then handed in together. */
function Several({ view, onAnswer }: Props) {
  const { t } = useHost();
  const [found, setFound] = useState(view.missed.at(-1) ?? []);
  const [entries, setEntries] = useState(0);
  function add(text: string) {
    setFound([...new Set([...found, ...text.split(/,? +/).filter(Boolean)])]);
    setEntries(entries + 1);
  }
  return (
    <div class="mw-ask-several">
      <div class="mw-row">
        {found.length === 0 && t("findAll")}
        {found.map((n) => (
          <Button
            key={n}
            label={t("takeOut", { n })}
            onClick={() => setFound(found.filter((other) => other !== n))}
          >
            {n}
          </Button>
        ))}
      </div>
      <NumberPad whole={view.whole} question={`${entries}`} onEnter={add} />
      <Button primary costly off={found.length === 0} onClick={() => onAnswer(found)}>
        {t("thatIsAll")}
      </Button>
    </div>
  );
}

function Choice({ view, onAnswer }: Props) {
  const { t } = useHost();
  const several = view.form === "choices";
  const [picked, setPicked] = useState(several ? (view.missed.at(-1) ?? []) : []);
  const missed = several ? [] : view.missed.flat();
  function pick(place: string) {
    if (!several) onAnswer([place]);
    else setPicked(picked.includes(place) ? picked.filter((n) => n !== place) : [...picked, place]);
  }
  const short = view.choices.every((choice) => choice.length < 7);
  return (
    <>
      {several && <p>{t("findAll")}</p>}
      <fieldset class={classes("mw-ask-choices", short && "mw-ask-short")} aria-label={t("answer")}>
        {view.choices.map((choice, n) => (
          <Button
            key={choice}
            class={missed.includes(`${n}`) && "mw-ask-missed"}
            icon={picked.includes(`${n}`) ? "check" : undefined}
            pressed={several ? picked.includes(`${n}`) : undefined}
            off={missed.includes(`${n}`)}
            next
            onClick={() => pick(`${n}`)}
          >
            <bdi>{choice}</bdi>
          </Button>
        ))}
      </fieldset>
      {several && (
        <Button primary onClick={() => onAnswer(picked)}>
          {t("thatIsAll")}
        </Button>
      )}
    </>
  );
}

/** A prediction may be a number or a sentence, so its box takes both. */
function Open({ view, onAnswer }: Props) {
  const { t, narrow } = useHost();
  const [text, write] = useFresh(view.tries.length, "");
  const box = useRef<HTMLInputElement>(null);
  const enter = () => !text.trim() || onAnswer([text]);
  return (
    <div class="mw-keypad">
      <textarea
        class={classes("mw-ask-open", text.length > 0 && text.length < 9 && "mw-ask-short")}
        dir="auto"
        maxLength={LONGEST.sentence}
        aria-label={t("answer")}
        placeholder={t("open")}
        data-next
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault();
          enter();
        }}
      />
      <Keys typing={{ text, write, enter, box, signs: SIGNS, off: false }} strip={narrow} />
    </div>
  );
}
