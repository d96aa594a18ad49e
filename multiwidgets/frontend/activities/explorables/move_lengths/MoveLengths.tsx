import "./lengths.css";
import { useRef } from "preact/hooks";
import heart from "../../../../art/suit-0.svg";
import { Art } from "../../../figures/Art";
import { Button } from "../../../screens/Button";
import { Frame } from "../../../screens/Frame";
import { classes, range, useHost } from "../../../screens/host";
import type { Bars, HandSetup, MoveLengthsSettings, MoveLengthsView } from "../../../types";
import { Slider, Switch } from "../controls";
import { useDrawer } from "../drawer";
import { usePercent } from "../input";
import { useUndo } from "../undo";
import { Chart, type Series } from "./Chart";
import { Behind, HandPicture } from "./Hands";
import { keyOf, sum } from "./view";

const DEALS = [1, 10, 1000];
const TALLY = (
  <svg class="mw-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M4 4v16M9.3 4v16M14.7 4v16M20 4v16M1 16l22-8" />
  </svg>
);

/** Ranks in runs, as in "2–5, 9". */
const runs = (ranks: number[]) =>
  ranks
    .filter((rank) => !ranks.includes(rank - 1))
    .map((first) => {
      const last = ranks.find((rank) => rank >= first && !ranks.includes(rank + 1));
      return last === first ? first : `${first}–${last}`;
    })
    .join(", ");

export function MoveLengths({ view }: { view: MoveLengthsView }) {
  const { link, t } = useHost<MoveLengthsSettings>();
  const [percent, wholePercent] = [usePercent(1), usePercent(0)];
  const setup: HandSetup = {
    cards: link.get("cards"),
    pick: link.get("pick"),
    ranks: link.get("ranks"),
  };
  const { cards, ranks } = setup;
  const [predict, show] = [link.get("predict"), link.get("show")];
  const [prediction, tally] = [link.get("prediction"), link.get("tally")];
  const [pinned, bar] = [link.get("pinned"), link.get("bar")];

  // Two quick changes outrun the bars sent ahead. The last ones then stay up, faded.
  const latest = useRef(Object.values(view.bars)[0] as Bars);
  const fresh = view.bars[keyOf(setup)];
  const bars = fresh ?? latest.current;
  latest.current = bars;
  const pinnedBars = pinned && view.bars[keyOf(pinned)];

  const inOrder = (values: Record<number, number>) => bars.ways.map((_, n) => values[n + 1] ?? 0);
  const [guesses, counts] = [inOrder(prediction), inOrder(tally)];
  const [guessed, dealt] = [sum(guesses), sum(counts)];

  const named = (one: HandSetup) => t("setup", { pick: t(`pick.${one.pick}`), cards: one.cards });
  const series = (kind: Series["kind"], { ways, total, fractions, mean }: Bars, more?: string) => ({
    kind,
    shares: ways.map((count) => count / total),
    labels: ways.map((count, n) => {
      if (show === "fractions") return fractions[n];
      return show === "counts" ? t("number", { n: count }) : percent(count / total);
    }),
    about: `${more ?? t(kind === "dealt" ? "hands" : "ways", { n: total })}, ${t("mean", { mean })}`,
  });
  const shown: Series[] = [];
  if (predict || guessed) {
    shown.push({
      kind: "guess",
      shares: guesses,
      labels: guesses.map((one) => wholePercent(one)),
    });
  }
  if (dealt) {
    const mean = sum(counts.map((count, n) => count * (n + 1))) / dealt;
    const fractions = counts.map((count) => `${count}/${dealt}`);
    shown.push(series("dealt", { ways: counts, total: dealt, fractions, mean }));
  }
  if (!predict) shown.push(series("exact", bars));
  // Pinned bars of the very setting to be guessed would give it away.
  if (pinned && pinnedBars && !(predict && pinnedBars === fresh)) {
    const about = t("setupRanks", { setup: named(pinned), ranks: runs(pinned.ranks) });
    shown.push(
      series("pinned", pinnedBars, `${pinned.ranks}` === `${ranks}` ? named(pinned) : about),
    );
  }

  const drawer = useDrawer();
  const { wipe, undo } = useUndo<MoveLengthsSettings>(
    guessed || dealt ? { ...setup, predict, prediction, tally } : null,
  );
  const change = (changes: Partial<HandSetup>) => {
    if (keyOf({ ...setup, ...changes }) === keyOf(setup)) return;
    wipe({ ...changes, prediction: {}, tally: {} });
  };
  const toggle = (rank: number) =>
    change({
      ranks: ranks.includes(rank)
        ? ranks.filter((one) => one !== rank)
        : [...ranks, rank].sort((a, b) => a - b),
    });

  // For a whole class, pupils guess and deal, and the teacher sets the hand and shows the bars.
  const [isLed, isPooled] = [link.get("_led"), view.pooled !== null];
  let status = named(setup);
  let note = t("tapBar");
  if (predict) {
    status = t(!guessed ? "predict" : dealt ? "dealMore" : "nowDeal");
    note = `${named(setup)}. ${guessed ? t("guessed", { total: wholePercent(guessed) }) : ""}`;
  }
  if (isPooled && predict) [status, note] = [t("pooled", { n: view.pooled }), named(setup)];
  const news = dealt ? `${t("dealt")}: ${t("hands", { n: dealt })}.` : undefined;
  const dialog = bar !== null && !predict && (
    <Behind
      spaces={bar}
      bars={bars}
      behind={view.behind?.key === `${keyOf(setup)}/${bar}` ? view.behind : null}
    />
  );

  return (
    <Frame
      class={classes("mw-odds", isPooled && "mw-odds-pooled", drawer.look)}
      label={t("title")}
      status={status}
      note={note}
      news={news}
      tools={
        <>
          {!predict && !isLed && (
            <Button
              icon="hidden"
              costly
              onClick={() => wipe({ predict: true, prediction: {}, tally: {} })}
            >
              {t("again")}
            </Button>
          )}
          {!isLed && !isPooled && undo}
          {drawer.handle}
        </>
      }
      dialog={dialog}
    >
      <div class="mw-dials mw-tucked" hidden={isLed}>
        <Slider
          label={t("cards")}
          value={cards}
          least={2}
          most={Math.min(view.mostCards, ranks.length * view.suits)}
          onChange={(cards) => change({ cards })}
        />
        <Switch
          name="pick"
          options={["longest", "shortest", "random"]}
          onChange={(pick) => change({ pick })}
        />
        <Button
          icon="lock"
          pressed={pinned !== null}
          off={predict && !pinned}
          onClick={() => link.set({ pinned: pinned ? null : setup })}
        >
          {t("pin")}
        </Button>
      </div>
      <div class="mw-dials mw-tucked">
        <fieldset hidden={isLed} class="mw-switch mw-odds-ranks" aria-label={t("ranks")}>
          <span aria-hidden="true">{t("ranks")}</span>
          {range(view.mostRank).map((n) => {
            const held = ranks.includes(n + 1);
            return (
              <Button
                key={n}
                label={t("rank", { n: n + 1 })}
                pressed={held}
                off={held && (ranks.length - 1) * view.suits < cards}
                onClick={() => toggle(n + 1)}
              >
                {held && <Art of={heart} />}
                <b>{n + 1}</b>
              </Button>
            );
          })}
        </fieldset>
        <Switch
          name="show"
          options={["counts", "fractions", "percentages"]}
          signs={[TALLY, "½", "%"]}
        />
      </div>
      <Chart
        series={shown}
        reach={Math.max(...bars.ways) / bars.total}
        waiting={!fresh}
        onGuess={
          predict
            ? (spaces, share) => {
                if (isPooled) return;
                const { [spaces]: before = 0, ...rest } = link.get("prediction");
                if (share !== before)
                  link.set({ prediction: share ? { ...rest, [spaces]: share } : rest });
              }
            : undefined
        }
        onOpen={(bar) => link.set({ bar })}
      />
      <div class="mw-dials mw-untucked">
        <div class="mw-row mw-odds-deal" hidden={isPooled}>
          <span aria-hidden="true">{t("deal")}</span>
          {DEALS.slice(0, isLed ? -1 : undefined).map((n) => (
            <Button
              key={n}
              label={t("dealSome", { n })}
              off={predict && !guessed}
              primary={predict && !dealt}
              onClick={() => link.sendIfCurrent({ type: "deal", n }, false)}
              repeat
              next
            >
              {t("number", { n })}
            </Button>
          ))}
          <Button
            icon="bin"
            label={t("clear")}
            off={!dealt || isLed}
            costly
            onClick={() => wipe({ tally: {} })}
          />
        </div>
        {dealt > 0 && view.last && <HandPicture key={dealt} hand={view.last} named />}
        <Button
          icon="eye"
          primary={predict && dealt > 0 && !isLed}
          off={isLed || !(predict && (isPooled || (guessed && dealt)))}
          onClick={() => link.set({ predict: false, bar: null })}
        >
          {t("reveal")}
        </Button>
      </div>
    </Frame>
  );
}
