import "./isee.css";
import { useRef, useState } from "preact/hooks";
import trophy from "../../../art/trophy.svg";
import { GameFrame } from "../game/GameFrame";
import { Avatar } from "../game/Seat";
import { placesOf, useNames, useStopwatch } from "../game/view";
import { Crossing, LooseCard, Lots, NumberCard, paired } from "../multimany/Lots";
import { Art } from "../parts/Art";
import { Button, Icon } from "../parts/Button";
import { classes, useFresh, useHost, useKeys, useTimer } from "../parts/host";
import { Town } from "../parts/Town";
import { Buzzers, KEYS } from "./Buzzers";
import { Countdown } from "./Countdown";
import type { ISeeView } from "./view";

interface Call {
  /** Who pressed first in this view, before Python has heard of it. */
  seat: number | null;
  picks: number[];
  /** Every card touched so far: picking one again wins no more time. */
  touched: number[];
  sent: boolean;
}

const NO_CALL: Call = { seat: null, picks: [], touched: [], sent: false };

export function ISee({ view }: { view: ISeeView }) {
  const { link, t } = useHost();
  const names = useNames(view);
  const { position, turn, hint } = view;
  const { claimant, locked, waiting, last } = position;
  const result = waiting === "result" || view.over ? last : null;
  const table = result?.table ?? position.table;
  const target = result?.target ?? position.target;
  const card = `${view.seed}/${position.left}/${waiting}`;
  const seconds = useStopwatch(card);

  // A call lasts until Python has answered all that was said in it, and the floor is lost.
  const [, redraw] = useState({});
  const call = useRef(NO_CALL);
  const setCall = (changes: Partial<Call>) => {
    call.current = { ...call.current, ...changes };
    redraw({});
  };
  if (link.idle && (call.current.sent || call.current.seat !== claimant)) call.current = NO_CALL;
  const { picks, touched, sent } = call.current;
  const caller = claimant ?? call.current.seat;
  const showing = caller !== null && Boolean(turn?.people.includes(caller)) && !sent;
  const open = caller === null ? (turn?.people ?? []) : [];
  const cards = showing || sent ? picks.map((place) => table[place]) : [];
  const complete = cards.length > 0 && cards.length % 2 === 0;

  function onCall(seat: number) {
    if (call.current.seat !== null || !open.includes(seat)) return;
    setCall({ ...NO_CALL, seat });
    link.tell({ type: "claim", seat, card: position.left }, true);
  }

  function pick(place: number) {
    if (!showing) return;
    const next = picks.includes(place)
      ? picks.filter((other) => other !== place)
      : [...picks, place];
    setCall({ seat: caller, picks: next, touched: [...new Set([...touched, place])] });
  }

  function finish(type: string, late = false) {
    if (!showing || call.current.sent) return;
    setCall({ sent: true });
    const buildings = paired(cards);
    link.tell(
      { type, seat: caller, card: position.left, buildings, late, seconds: seconds() },
      true,
    );
  }

  useKeys((event) => {
    const seat = KEYS.findIndex((key) => event.code === `Key${key}`);
    const place = Number(event.code.match(/^(?:Digit|Numpad)([1-6])$/)?.[1] ?? 0) - 1;
    if (seat >= 0 && seat === caller && complete) finish("build");
    else if (seat >= 0) onCall(seat);
    else if (place >= 0) pick(place);
  });

  const [covered, setCovered] = useState(false);
  const held = view.paused && view.seats.some(({ bot }) => bot);
  // Only a call made in this view is timed: one made in a cell waits for the next cell.
  const timed = showing && call.current.seat !== null;
  const clock = timed && !covered && !held && !link.silent ? turn?.seconds[caller] : null;
  // A bot has been looking all along, so a failed call does not start its thinking afresh.
  const looking = claimant === null && !waiting && Boolean(turn?.people.length);
  const [looked] = useFresh(`${view.revision}/${covered}`, seconds());
  const botDelay = looking ? -Math.max(Math.min(looked, (view.botWait ?? 0) - 2), 0) : 0;

  // A click meant for Build, but too late, must not give the card up for everyone.
  const failures = `${card}/${locked.length}`;
  const [calm, setCalm] = useFresh(failures, locked.length === 0);
  useTimer(calm ? null : 1.5, failures, () => setCalm(true));

  const mistake = cards.length ? null : turn?.mistake;
  const name = names[caller ?? view.player];
  let status = t(position.takeTurns ? "look" : "whoSees", { name, target });
  let note: string | undefined;
  if (mistake) {
    const key = mistake.buildings.length ? "wrong" : "tooSlow";
    note = t(key, { name: names[mistake.seat ?? 0], total: mistake.total, target });
  }
  if (result) {
    const winner = result.winner === null ? null : names[result.winner];
    status = t(winner ? "won" : result.match ? "missed" : "impossible", { name: winner, target });
  } else if (waiting) status = t("ready", { name });
  else if (showing)
    status = t(complete ? "more" : cards.length ? "second" : "show", { name, target });
  else if (caller !== null) status = t("calls", { name });

  const shown = result?.match ?? (mistake?.buildings.length ? mistake : null);
  const marked = placesOf(result?.match?.buildings.flat() ?? hint?.cards ?? [], table);
  const sum = result?.match?.buildings.map((pair) => pair.join(" × ")).join(" + ");

  return (
    <GameFrame
      {...{ view, status, note }}
      seat={
        result ? result.winner : (caller ?? (position.takeTurns || waiting ? view.player : null))
      }
      news={
        sum
          ? `${sum} = ${target}.`
          : caller === null && !waiting
            ? t("onTable", { cards: table.join(", ") })
            : ""
      }
      botDelay={call.current.seat === null ? botDelay : null}
      endDelay={2.2}
      onCovered={setCovered}
      rules={[
        [<Crossing key="building" cards={[2, 3]} />, t("rules.building")],
        [<NumberCard key="number" number={12} />, t("rules.match")],
        [<Icon key="eye" name="eye" />, t(position.takeTurns ? "rules.turns" : "rules.race")],
        [<Icon key="lock" name="lock" />, t(position.takeTurns ? "rules.retry" : "rules.locked")],
        [<LooseCard key="card" stripes={4} />, t("rules.keys")],
        [<Art key="trophy" of={trophy} />, t(position.bySum ? "rules.sum" : "rules.cards")],
      ]}
    >
      <div class="mw-outdoors mw-street">
        <Town />
        <fieldset class={classes("mw-table", showing && "mw-open")} aria-label={t("table")}>
          {table.map((stripes, place) => (
            <Button
              key={`${place}/${stripes}`}
              look="mw-on-table"
              class={marked.includes(place) && (result ? "mw-spent" : "mw-hinted")}
              label={t("stripes", { n: stripes })}
              off={!showing}
              pressed={cards.length > 0 && picks.includes(place)}
              next
              onClick={() => pick(place)}
            >
              <LooseCard stripes={stripes} />
            </Button>
          ))}
        </fieldset>
        <div class="mw-plots">
          <div class="mw-target">
            <NumberCard
              key={`${target}/${result ? position.left + 1 : position.left}`}
              number={target}
            />
            {clock ? (
              <Countdown
                key={`${touched.length}/${hint?.text?.key}`}
                seconds={clock}
                onEnd={() => finish(complete ? "build" : "timeout", true)}
              />
            ) : (
              <small>{t("left", { n: position.left + (waiting && !view.over ? 1 : 0) })}</small>
            )}
          </div>
          <Lots cards={view.review?.move?.cards ?? cards} shown={shown} />
        </div>
      </div>
      <div class="mw-floor">
        <Buzzers {...{ view, caller, open, onCall }} />
        <div class="mw-calls">
          {waiting && !view.over && (
            <Button
              primary
              next
              off={view.botWait !== null && !view.paused}
              onClick={() => link.send({ type: "turn" })}
            >
              <Avatar seat={view.player} />
              {t("turnCard")}
            </Button>
          )}
          {showing && (
            <Button primary icon="check" off={!complete} onClick={() => finish("build")}>
              {t("build")}
            </Button>
          )}
          {showing && <Button onClick={() => finish("give_up")}>{t("takeBack")}</Button>}
          {open.length > 0 && (
            <Button
              icon="hidden"
              off={!calm}
              onClick={() => link.send({ type: "give_up", seconds: seconds() })}
            >
              {t("nobody")}
            </Button>
          )}
        </div>
      </div>
    </GameFrame>
  );
}
