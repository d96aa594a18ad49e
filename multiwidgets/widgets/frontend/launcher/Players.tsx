import "./players.css";
import { Avatar } from "../game/Seat";
import { seatColour } from "../parts/Art";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { classes, useHost } from "../parts/host";
import { spoken, type Translate } from "../parts/text";
import type { Choices, Choosing, Player } from "./view";

const LONGEST_NAME = 200;
const ROWS = 4;
const HINTS = [0, 1, 2, 3];
const CLOCKS = [3, 5, 10, 20, null];

const nameOf = ({ bot, name }: Player, seat: number, t: Translate) =>
  bot ? t(`bot.${bot}`) : spoken(name.trim() || `Player ${seat + 1}`, t);

const clockOf = (n: number | null, t: Translate) =>
  t(`launcher.clock.${n === null ? "none" : "seconds"}`, { n });

const racing = (choices: Choices) => choices.game === "isee" && !choices.take_turns;

const changed = ({ players }: Choices, seat: number, changes: Partial<Player>) => ({
  players: players.map((player, n) => (n === seat ? { ...player, ...changes } : player)),
});

const without = ({ players, first }: Choices, seat: number) => ({
  players: players.filter((_, n) => n !== seat),
  first: first === seat ? 0 : first - Number(first > seat),
});

function summary(player: Player, choices: Choices, t: Translate) {
  if (player.bot) return t(`launcher.bot.${player.bot}`);
  const parts = [t(`launcher.hints.${player.hints}`)];
  if (choices.game === "circus" && !player.ask) parts.push(t("launcher.ask.false"));
  if (racing(choices)) parts.push(clockOf(player.seconds, t));
  return parts.join(" · ");
}

export function Players(props: Choosing & { onOptions(seat: number): void }) {
  const { offered, choices, choose } = props;
  const { t } = useHost();
  const { players } = choices;
  const most = offered.games[choices.game];
  const crowded = players.length > ROWS;
  const adder = (kind: string, bot: string) => (
    <Button
      icon="plus"
      label={t(`launcher.${kind}.label`)}
      off={players.length >= most}
      onClick={() => choose({ players: [...players, { ...offered.player, bot }] })}
      repeat
    >
      {t(`launcher.${kind}`)}
    </Button>
  );
  return (
    <fieldset class="mw-panel mw-cast" aria-label={t("launcher.players")}>
      <div class="mw-heading">
        <b>{t("launcher.players")}</b>
        {adder("addPerson", "")}
        {adder("addBot", "gentle")}
      </div>
      <ol class={classes(crowded && "mw-big-cast", players.length > most && "mw-too-many")}>
        {players.map((player, seat) => {
          const name = nameOf(player, seat, t);
          const change = (changes: Partial<Player>) => choose(changed(choices, seat, changes));
          return (
            <li key={seatColour(seat)} style={{ "--own": seatColour(seat) }}>
              <Avatar seat={seat} />
              {player.bot ? (
                <select
                  class="mw-field"
                  aria-label={t("launcher.bot.label", { n: seat + 1 })}
                  value={player.bot}
                  onChange={(event) => change({ bot: event.currentTarget.value, level: "" })}
                >
                  {Object.keys(offered.bots).map((bot) => (
                    <option key={bot} value={bot}>
                      {t(`bot.${bot}`)}
                    </option>
                  ))}
                </select>
              ) : (
                <input
                  class="mw-field"
                  dir="auto"
                  autocomplete="off"
                  spellcheck={false}
                  maxLength={LONGEST_NAME}
                  aria-label={t("launcher.name.label", { n: seat + 1 })}
                  placeholder={t(crowded ? "launcher.name.short" : "launcher.name")}
                  value={player.name}
                  onInput={(event) => change({ name: event.currentTarget.value })}
                />
              )}
              <Button class="mw-own-options" icon="sliders" onClick={() => props.onOptions(seat)}>
                <span class="mw-unseen">{t("launcher.options", { name })}</span>
                <small>{summary(player, choices, t)}</small>
              </Button>
              <Button
                icon="close"
                label={t("launcher.remove", { name })}
                off={players.length === 1}
                onClick={() => choose(without(choices, seat))}
              />
            </li>
          );
        })}
      </ol>
      {players.length < ROWS && <p>{t("launcher.names")}</p>}
    </fieldset>
  );
}

/** One player's question, hints and clock, or a bot's speed. */
export function PlayerOptions(props: Choosing & { seat: number; onClose(): void }) {
  const { offered, choices, choose, seat, onClose } = props;
  const { t } = useHost();
  const own = choices.players[seat];
  const player = { ...own, level: own.level || offered.bots[own.bot] };
  const { bot, ask, hints, seconds } = player;
  const name = nameOf(player, seat, t);

  function row<K extends keyof Player>(field: K, key: string, values: Player[K][]) {
    return (
      <fieldset class="mw-pills" aria-label={t(key)}>
        <b>{t(key)}</b>
        {values.map((value) => (
          <Button
            key={value}
            pressed={value === player[field]}
            icon={value === player[field] ? "check" : undefined}
            onClick={() => choose(changed(choices, seat, { [field]: value }))}
          >
            {field === "seconds" ? clockOf(value as number | null, t) : t(`${key}.${value}`)}
          </Button>
        ))}
      </fieldset>
    );
  }

  const forAll = () => {
    choose({ players: choices.players.map((other) => ({ ...other, ask, hints, seconds })) });
    onClose();
  };
  const remove = () => {
    onClose();
    choose(without(choices, seat));
  };
  const starts = choices.first === seat;
  return (
    <Dialog title={t("launcher.options", { name })} onClose={onClose}>
      {!bot && choices.game === "circus" && row("ask", "launcher.ask", [true, false])}
      {!bot && row("hints", "launcher.hints", HINTS)}
      {!bot && racing(choices) && row("seconds", "launcher.clock", CLOCKS)}
      {bot && choices.game === "isee" && row("level", "launcher.level", offered.levels)}
      <div class="mw-pills mw-last-pills">
        <Button
          pressed={starts}
          icon={starts ? "check" : undefined}
          onClick={() => choose({ first: starts ? 0 : seat })}
        >
          {t("launcher.starts")}
        </Button>
        {!bot && <Button onClick={forAll}>{t("launcher.forAll")}</Button>}
        {choices.players.length > ROWS && (
          <Button onClick={remove}>{t("launcher.remove", { name })}</Button>
        )}
        <Button primary onClick={onClose}>
          {t("launcher.done")}
        </Button>
      </div>
    </Dialog>
  );
}
