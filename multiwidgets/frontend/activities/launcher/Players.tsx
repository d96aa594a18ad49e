import "./players.css";
import { Art, seatColour } from "../../figures/Art";
import type { PlayerRow } from "../../games/definition";
import { GAMES } from "../../games/registry";
import { Button } from "../../screens/Button";
import { Dialog } from "../../screens/Dialog";
import { coloursOf, drawingOf, facesOf } from "../../screens/faces";
import { classes, useHost } from "../../screens/host";
import { Face, Pictures } from "../../screens/keeping/Pictures";
import { spoken, type Translate, written } from "../../screens/text";
import type { Removing } from "./removing";
import type { AllChoices, Choosing, Player } from "./view";

const LONGEST_NAME = 200;
const ROWS = 4;

function nameOf({ bot, name }: Player, seat: number, t: Translate) {
  if (bot) return t(`bot.${bot}`);
  return name.trim() ? spoken(name.trim(), t) : t("numbered", { name: t("player"), n: seat + 1 });
}

const wordsFor = (row: PlayerRow, value: unknown, t: Translate) =>
  row.say?.(value, t) ?? t(`${row.title}.${value}`);

const valueIn = (row: PlayerRow, player: Player) => player[row.setting] ?? row.unchosen ?? null;

const changed = ({ players }: AllChoices, seat: number, changes: Partial<Player>) => ({
  players: players.map((player, n) => (n === seat ? { ...player, ...changes } : player)),
});

const namesOf = ({ players }: AllChoices) => players.map(({ bot, name }) => (bot ? "" : name));

function summary(player: Player, choices: AllChoices, t: Translate) {
  if (player.bot) return t(`launcher.bot.${player.bot}`);
  return GAMES[choices.game]
    .rows(choices)
    .filter((row) => valueIn(row, player) !== row.plain)
    .map((row) => wordsFor(row, valueIn(row, player), t))
    .join(" · ");
}

export function Players(
  props: Choosing & Removing & { onOptions(seat: number): void; onPicture(seat: number): void },
) {
  const { offered, choices, choose } = props;
  const { t } = useHost();
  const { players } = choices;
  const most = offered.games[choices.game].mostPlayers;
  const faces = facesOf(namesOf(choices));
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
        {props.bringBack && <Button icon="undo" label={t("undo")} onClick={props.bringBack} />}
        {adder("addPerson", "")}
        {adder("addBot", "gentle")}
      </div>
      <ol
        style={coloursOf(faces)}
        class={classes(crowded && "mw-big-cast", players.length > most && "mw-too-many")}
      >
        {players.map((player, seat) => {
          const name = nameOf(player, seat, t);
          const change = (changes: Partial<Player>) => choose(changed(choices, seat, changes));
          return (
            <li key={seatColour(seat)} style={{ "--own": seatColour(seat) }}>
              {player.bot ? (
                <Art of={drawingOf(faces[seat])} />
              ) : (
                <Face t={t} seat={seat} face={faces[seat]} onClick={() => props.onPicture(seat)} />
              )}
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
                  value={written(player.name, t)}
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
                costly
                onClick={() => props.remove(seat)}
              />
            </li>
          );
        })}
      </ol>
      {players.length < ROWS && <p>{t("launcher.names")}</p>}
    </fieldset>
  );
}

export function PlayerPicture(props: Choosing & { seat: number; onClose(): void }) {
  const { choices, choose, seat, onClose } = props;
  const { t } = useHost();
  const pick = (name: string) => {
    choose(changed(choices, seat, { name }));
    onClose();
  };
  return (
    <Dialog class="mw-picturing" title={t("picture.pick")} onClose={onClose}>
      <Pictures t={t} names={namesOf(choices)} seat={seat} onPick={pick} />
    </Dialog>
  );
}

/** One player's question, hints and clock, or a bot's speed. */
export function PlayerOptions(props: Choosing & Removing & { seat: number; onClose(): void }) {
  const { offered, choices, choose, seat, onClose } = props;
  const { t } = useHost();
  const player = choices.players[seat];
  const { bot } = player;
  const name = nameOf(player, seat, t);
  const shown: Player = { ...player, level: player.level || offered.bots[bot] };
  const level = { setting: "level", title: "launcher.level", values: offered.levels };
  const forBots = offered.games[choices.game].botsHaveLevels ? [level] : [];
  const rows: PlayerRow[] = bot ? forBots : GAMES[choices.game].rows(choices);

  const forAll = () => {
    const same = Object.fromEntries(rows.map(({ setting }) => [setting, player[setting]]));
    choose({ players: choices.players.map((other) => ({ ...other, ...same })) });
    onClose();
  };
  const remove = () => {
    onClose();
    props.remove(seat);
  };
  const starts = choices.first === seat;
  return (
    <Dialog title={t("launcher.options", { name })} onClose={onClose}>
      {rows.map((row) => (
        <fieldset key={row.setting} class="mw-pills" aria-label={t(row.title)}>
          <b>{t(row.title)}</b>
          {row.values.map((value) => (
            <Button
              key={value}
              pressed={value === valueIn(row, shown)}
              icon={value === valueIn(row, shown) ? "check" : undefined}
              onClick={() => choose(changed(choices, seat, { [row.setting]: value }))}
            >
              {wordsFor(row, value, t)}
            </Button>
          ))}
        </fieldset>
      ))}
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
          <Button costly onClick={remove}>
            {t("launcher.remove", { name })}
          </Button>
        )}
        <Button primary onClick={onClose}>
          {t("launcher.done")}
        </Button>
      </div>
    </Dialog>
  );
}
