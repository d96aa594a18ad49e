/** The ways of giving an answer. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { classes, useFresh, useHost } from "../../screens/host";
import { Keypad, Keys } from "../../screens/Keypad";
import { Typeset } from "../../screens/Typeset";
import type { Draft, QuestionView } from "../../types";

interface Props {
  view: QuestionView;
  onAnswer(given: string[]): void;
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

const LONGEST = 600;

export function Answering({ view, onAnswer }: Pick<Props, "view" | "onAnswer">) {
  const { link } = useHost();
  const tries = view.tries.length;
  // The first name may arrive when its child has begun to type. Only another child starts afresh.
  const first = useRef(view.player);
  first.current ??= view.player;
  const other = view.player === first.current ? null : view.player;
  // Typing never waits. Python keeps the draft too, so that it outlasts a step or a reload.
  const [own, setOwn] = useFresh<Draft | null>(`${tries}/${other}`, null);
  const draft = own ?? view.draft;
  function change(changes: Partial<Draft>) {
    setOwn({ ...draft, ...changes });
    link.sendRegardless({ type: "draft", draft: { ...draft, ...changes }, tries });
  }
  const Form = {
    number: One,
    numbers: Several,
    choice: Choice,
    choices: Choice,
    open: Open,
    words: Open,
  };
  const Shown = Form[view.form as keyof typeof Form];
  return <Shown key={other} {...{ view, onAnswer, draft, change }} />;
}

function NumberPad({ view, draft, change, onEnter }: Props & { onEnter(text: string): void }) {
  const { t } = useHost();
  return (
    <Keypad
      question={`${view.tries.length}/${draft.picked.length}`}
      draft={[draft.typed, (typed) => change({ typed })]}
      onEnter={onEnter}
      hasSigns={view.hasSigns}
      hasRemainder={view.hasRemainder}
      label={t("answer")}
    />
  );
}

const One = (props: Props) => <NumberPad {...props} onEnter={(text) => props.onAnswer([text])} />;

/** Numbers are gathered one by one, and then handed in together. */
function Several(props: Props) {
  const { t } = useHost();
  const { draft, change, onAnswer } = props;
  const found = draft.picked;
  // What is still in the box is handed in too. Python parts a typed list into its numbers.
  const all = [...new Set([...found, draft.typed.trim()])].filter(Boolean);
  return (
    <div class="mw-ask-several">
      <div class="mw-row">
        {found.length === 0 && t("findAll")}
        {found.map((n) => (
          <Button
            key={n}
            label={t("takeOut", { n })}
            onClick={() => change({ picked: found.filter((other) => other !== n) })}
          >
            <bdi>{n}</bdi>
          </Button>
        ))}
      </div>
      <NumberPad {...props} onEnter={() => change({ typed: "", picked: all })} />
      <Button primary costly off={all.length === 0} onClick={() => onAnswer(all)}>
        {t("thatIsAll")}
      </Button>
    </div>
  );
}

function Choice({ view, onAnswer, draft: { picked }, change }: Props) {
  const { t } = useHost();
  const several = view.form === "choices";
  const missed = several ? [] : view.missed.flat();
  function pick(place: string) {
    if (!several) onAnswer([place]);
    else
      change({
        picked: picked.includes(place) ? picked.filter((n) => n !== place) : [...picked, place],
      });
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
            <bdi>
              <Typeset text={choice} by={view.typeset} />
            </bdi>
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

/** Its box takes a number or a sentence. Where words are wanted, the keys wait to be asked for. */
function Open({ view, onAnswer, draft: { typed: text }, change }: Props) {
  const { t, narrow } = useHost();
  const write = (typed: string) => change({ typed });
  const box = useRef<HTMLInputElement>(null);
  const [askedForKeys, askForKeys] = useState(false);
  const hasKeys = view.form === "open" || askedForKeys;
  const enter = () => !text.trim() || onAnswer([text]);
  return (
    <div class="mw-keypad">
      <textarea
        class={classes(
          "mw-ask-open",
          hasKeys ? text.length > 0 && text.length < 9 && "mw-ask-short" : "mw-ask-writing",
        )}
        dir="auto"
        maxLength={LONGEST}
        aria-label={t("answer")}
        placeholder={t(hasKeys ? "open" : "write")}
        enterkeyhint="done"
        data-next
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault();
          enter();
        }}
      />
      {hasKeys ? (
        <Keys typing={{ text, write, enter, box, hasSigns: true, off: false }} strip={narrow} />
      ) : (
        <div class="mw-row">
          <Button label={`123: ${t("keypad")}`} onClick={() => askForKeys(true)}>
            123
          </Button>
          <Button primary icon="check" off={!text.trim()} onClick={enter}>
            {t("drawn")}
          </Button>
        </div>
      )}
    </div>
  );
}
