import { useRef } from "preact/hooks";
import { range, useHost } from "../../../screens/host";
import type { Translate } from "../../../screens/text";
import type { Bars, HandSetup, MoveLengthsSettings, MoveLengthsView, Totals } from "../../../types";
import { usePercent } from "../input";
import type { Series } from "./Chart";
import { writtenRanks } from "./deck";
import { keyOf, sum } from "./view";

export const nameOf = ({ pick, cards }: HandSetup, t: Translate) =>
  t("setup", { pick: t(`pick.${pick}`), cards });

/** Ranks in runs, as in "2–5, 9". */
export const runs = (ranks: number[]) =>
  ranks
    .filter((rank) => !ranks.includes(rank - 1))
    .map((first) => {
      const last = ranks.find((rank) => rank >= first && !ranks.includes(rank + 1));
      return last === first ? first : `${first}–${last}`;
    })
    .join(", ");

/** The bars to chart: the guess, the hands dealt, the exact chances and the pinned ones. */
export function useSeries(view: MoveLengthsView, setup: HandSetup) {
  const { link, t } = useHost<MoveLengthsSettings>();
  const [percent, wholePercent] = [usePercent(1), usePercent(0)];
  const [predict, show, pinned] = [link.get("predict"), link.get("show"), link.get("pinned")];
  const [prediction, tally] = [link.get("prediction"), link.get("tally")];

  // Two quick changes outrun the bars sent ahead. The last ones then stay up, faded.
  const latest = useRef(Object.values(view.bars)[0] as Bars);
  const fresh = view.bars[keyOf(setup)];
  const bars = fresh ?? latest.current;
  latest.current = bars;
  const pinnedBars = pinned && view.bars[keyOf(pinned)];

  const moves = link.get("moves");
  const totalsOf = (hands: HandSetup): Totals | undefined =>
    view.totals[`${keyOf(hands)}/${moves}`];
  const latestTotals = useRef<Totals>({ shares: [], mean: 0 });
  latestTotals.current = totalsOf(setup) ?? latestTotals.current;

  const inOrder = (values: Record<number, number>) =>
    range(bars.ways.length * moves).map((n) => values[n + 1] ?? 0);
  const [guesses, counts] = [inOrder(prediction), inOrder(tally)];
  const [guessed, dealt] = [sum(guesses), sum(counts)];
  const samples = t(moves > 1 ? "totals" : "hands", { n: dealt });

  const series = (kind: Series["kind"], { ways, total, fractions, mean }: Bars, more?: string) => ({
    kind,
    shares: ways.map((count) => count / total),
    labels: ways.map((count, n) => {
      if (show === "fractions") return fractions[n];
      return show === "counts" ? t("number", { n: count }) : percent(count / total);
    }),
    about: `${more ?? t("ways", { n: total })}, ${t("mean", { mean })}`,
  });
  const exactTotals = (kind: Series["kind"], totals: Totals, more?: string) => {
    const shares = guesses.map((_, n) => totals.shares[n] ?? 0);
    // A total that can happen is never said to have no chance.
    const label = (share: number) =>
      share && share < 0.0005 ? `< ${percent(0.001)}` : percent(share);
    const about = [more, t("mean", { mean: totals.mean })].filter(Boolean).join(", ");
    return { kind, shares, labels: shares.map(label), about };
  };
  const shown: Series[] = [];
  if (predict || guessed) {
    shown.push({
      kind: "guess",
      shares: guesses,
      labels: guesses.map((one) => (moves > 1 ? percent : wholePercent)(one)),
    });
  }
  if (dealt) {
    const mean = sum(counts.map((count, n) => count * (n + 1))) / dealt;
    const fractions = counts.map((count) => `${count}/${dealt}`);
    shown.push(series("dealt", { ways: counts, total: dealt, fractions, mean }, samples));
  }
  if (!predict)
    shown.push(moves > 1 ? exactTotals("exact", latestTotals.current) : series("exact", bars));
  // Pinned bars of the very setting to be guessed would give it away.
  if (pinned && pinnedBars && !(predict && pinnedBars === fresh)) {
    const written = writtenRanks(pinned.ranks);
    const ranks = Array.isArray(pinned.ranks) ? runs(pinned.ranks) : written.join(", ");
    const about = t("setupRanks", { setup: nameOf(pinned, t), ranks });
    const name = `${written}` === `${writtenRanks(setup.ranks)}` ? nameOf(pinned, t) : about;
    const totals = totalsOf(pinned);
    if (moves === 1) shown.push(series("pinned", pinnedBars, name));
    else if (totals) shown.push(exactTotals("pinned", totals, name));
  }

  const waiting = moves > 1 ? !predict && !totalsOf(setup) : !fresh;
  return { shown, bars, waiting, guessed, dealt, samples };
}
