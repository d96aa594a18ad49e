import "./anygame.css";
import type { ComponentChildren } from "preact";
import bot from "../../../art/bot.svg";
import hand from "../../../art/hand.svg";
import trophy from "../../../art/trophy.svg";
import { Art, seatColour } from "../../figures/Art";
import { Button, Icon } from "../../screens/Button";
import { GameFrame, HintButton } from "../../screens/game/GameFrame";
import { Avatar, SeatPanel } from "../../screens/game/Seat";
import { positionKey, useNames } from "../../screens/game/view";
import { classes, useFresh, useHost } from "../../screens/host";
import type { AnyPosition, AnyTurn, GameView, Outline } from "../../types";
import { Die } from "./Die";
import { Picture } from "./Picture";
import { Race } from "./Race";

type AnyView = GameView<AnyPosition, AnyTurn>;

/** More moves than this get small buttons. */
const FEW = 4;

const movesIn = (outlines: Outline[]): string[] =>
  outlines.flatMap(({ move, children }) => [move ?? [], movesIn(children)].flat());

export function Play({ view }: { view: AnyView }) {
  const { link, t } = useHost();
  const names = useNames(view);
  const { position, turn, player, hint, review } = view;
  const { picture, recent } = position;
  const moves = turn?.moves ?? [];
  const marked = new Set(movesIn(picture?.outlines ?? []));
  const play = (number: number) => link.sendIfCurrent({ type: "move", number });

  // A button shows which part of the picture it stands for.
  const [pointed, setPointed] = useFresh(positionKey(view), null as string | null);
  const point = ({ target }: Event) =>
    setPointed((target as Element).closest("button")?.textContent ?? null);
  const lookOf = (move: string) =>
    classes(
      move === hint?.move && "mw-better",
      (move === pointed || move === review?.move?.marks.move) && "mw-chosen",
    );

  const last = recent.at(-1);
  const news = last && [
    t("played", { name: names[last.seat], move: last.move }),
    last.rolls.length ? t("rolled", { rolls: last.rolls.join(", ") }) : "",
  ];
  const rules: [ComponentChildren, string][] = position.about.map((paragraph) => [
    <Icon key={paragraph} name="book" />,
    paragraph,
  ]);
  rules.push([<Art key="hand" of={hand} />, t("how.press")]);
  if (view.seats.some(({ mayHint }) => mayHint))
    rules.push([<Art key="bot" of={bot} />, t("how.hint")]);
  if (names.length > 1) rules.push([<Art key="trophy" of={trophy} />, t("how.win")]);

  const isAnothersTurn = !turn && !view.seats[player].bot;
  return (
    <GameFrame
      {...{ view, rules }}
      Game={Play}
      seat={player}
      status={t(turn ? "choose" : "thinking", { name: names[player] })}
      news={news?.join(" ").trim()}
      endDelay={2}
    >
      {position.fault && (
        <div class="mw-banner mw-output mw-error">
          <pre tabindex={0} role="alert" dir="auto">
            {position.fault}
          </pre>
          <Button onClick={() => link.sendIfCurrent({ type: "retry" })}>{t("retry")}</Button>
        </div>
      )}
      <div class="mw-any">
        <div class="mw-felt">
          <b class="mw-game-name" dir="auto">
            {t("title")}
          </b>
          {picture ? (
            <Picture
              {...{ picture, lookOf }}
              label={`${t("board")}: ${position.description}`}
              onMove={turn ? (move) => play(moves.indexOf(move)) : undefined}
            />
          ) : (
            <Description view={view} />
          )}
          <ol class="mw-recent" aria-label={t("recent")}>
            {recent.map(({ seat, move, rolls }, n) => (
              <li key={view.step - recent.length + n} style={{ "--own": seatColour(seat) }}>
                <Avatar seat={seat} />
                <span class="mw-unseen">{names[seat]}</span>
                <bdi>{move}</bdi>
                <Dice rolls={rolls} />
              </li>
            ))}
          </ol>
        </div>
        <div class="mw-sideline">
          <div class="mw-sitters">
            {names.map((name, seat) => (
              <SeatPanel key={name} view={view} seat={seat} />
            ))}
          </div>
          {!review && (
            <fieldset
              class={classes("mw-options", moves.length > FEW && "mw-many-options")}
              aria-label={t("moves")}
              onPointerOver={point}
              onPointerLeave={() => setPointed(null)}
              onFocusIn={point}
              onFocusOut={() => setPointed(null)}
            >
              {moves.map((move, number) => (
                <Button
                  key={`${move}/${moves.indexOf(move) - number}`}
                  class={move === hint?.move && "mw-hinted"}
                  primary={!marked.has(move)}
                  next
                  onClick={() => play(number)}
                >
                  <bdi>{move}</bdi>
                </Button>
              ))}
              {!turn && !view.over && (
                <div class="mw-musing">
                  {isAnothersTurn ? <Avatar seat={player} /> : <Art of={bot} />}
                </div>
              )}
            </fieldset>
          )}
          {!review && (
            <div class="mw-row mw-help">
              <HintButton view={view} seat={player} />
            </div>
          )}
        </div>
      </div>
    </GameFrame>
  );
}

const Dice = ({ rolls }: { rolls: number[] }) => (
  <>
    {rolls.map((face, n) => (
      <Die key={n} face={face} />
    ))}
  </>
);

/** A position with no picture, and the dice that led to it. */
function Description({ view }: { view: AnyView }) {
  const { t } = useHost();
  const { fields, description, recent } = view.position;
  const lines = description.split("\n");
  const across = Math.max(...lines.map((line) => line.length), 1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="mw-described" tabIndex={0} aria-label={t("board")}>
      {fields?.length === 0 && <Race view={view} />}
      {!!fields?.length && (
        <dl>
          {fields.map(([name, value]) => (
            <div key={name} class={classes(value.length > 5 && "mw-long-field")}>
              <dt dir="auto">{name}</dt>
              <dd key={value} dir="auto">
                {value}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {!fields && (
        <pre dir="auto" style={{ "--across": across, "--down": lines.length }}>
          {description}
        </pre>
      )}
      {fields && recent.some(({ rolls }) => rolls.length) && (
        <div key={view.step} class="mw-rolled" aria-hidden="true">
          <Dice rolls={recent[recent.length - 1].rolls} />
        </div>
      )}
    </section>
  );
}
