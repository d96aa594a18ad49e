import "./review.css";
import { Art, seatColour } from "../../figures/Art";
import type { GameView, ReviewView } from "../../types";
import { Button, Icon } from "../Button";
import { usePieces } from "../faces";
import { useFresh, useHost, useLeastText } from "../host";
import { ChancesButton } from "./Chances";
import { Avatar } from "./Seat";
import { useNames } from "./view";

const MEASURED = ["choices", "luck"] as const;
const DASHES = ["", "7 4", "1 4", "10 3 1 3", "3 3", "12 6"];

/** The scores move by move or, if they are asked for, the chances of winning. */
function Race({ view, review, step }: { view: GameView; review: ReviewView; step: number }) {
  const { t } = useHost();
  const pieces = usePieces();
  const { chances, seats } = view;
  const { race, moments } = review;
  const line = chances?.line ?? [...race.entries()];
  const top = chances ? 100 : Math.max(1, ...race.map((scores) => Math.max(...scores)));
  const bottom = chances ? 0 : Math.min(0, ...race.map((scores) => Math.min(...scores)));
  const x = (n: number) => 26 + (n * 260) / Math.max(race.length - 1, 1);
  const y = (value: number) => 144 - ((value - bottom) * 130) / (top - bottom);
  const [ref, leastText] = useLeastText(300, 158);
  const label = t(chances ? "chances.about" : "review.race");
  return (
    <svg ref={ref} class="mw-race" viewBox="0 0 300 158" role="img" aria-label={label}>
      <path d={`M26 8V144H290M${x(step)} 4V148`} stroke="currentcolor" fill="none" opacity={0.5} />
      {[bottom, top].map((score) => (
        <text
          key={score}
          x={12}
          y={y(score)}
          font-size={Math.max(14, leastText)}
          fill="currentcolor"
        >
          {score}
        </text>
      ))}
      <path d={moments.map((n) => `M${x(n)} 148l4 8h-8z`).join("")} fill="var(--orange)" />
      {chances?.turningPoints.map(({ start, end }) => (
        <path key={start} class="mw-turning" d={`M${x(start)} 8H${x(end)}V144H${x(start)}`} />
      ))}
      {seats.map((_, seat) => (
        <polyline
          key={seatColour(seat)}
          points={line.map(([n, values]) => [x(n), y(values[seat])]).join(" ")}
          stroke={seatColour(seat)}
          stroke-dasharray={DASHES[seat]}
        />
      ))}
      {(chances ? chances.shares : race[step])?.map((value, seat) => (
        <g key={seatColour(seat)} transform={`translate(${x(step) + seat * 4} ${y(value)})`}>
          <Art of={pieces[seat]} size={22} />
        </g>
      ))}
    </svg>
  );
}

/** Every fact that each player got wrong. */
function ToPractise({ facts, names }: { facts: string[][]; names: string[] }) {
  const { t } = useHost();
  if (!facts.flat().length) return null;
  return (
    <div class="mw-to-practise">
      <b>{t("review.facts")}</b>
      {facts.map(
        (own, seat) =>
          own.length > 0 && (
            <p key={names[seat]}>
              <Avatar seat={seat} />
              <span class="mw-unseen">{names[seat]}</span>
              {own.map((fact) => (
                <span key={fact} class="mw-weak-fact">
                  {fact}{" "}
                </span>
              ))}
            </p>
          ),
      )}
    </div>
  );
}

/** The chart of the race, the way through it, and the verdict on each move. */
export function Review({ view, review }: { view: GameView; review: ReviewView }) {
  const { link, t } = useHost();
  const names = useNames(view);
  // The slider keeps its own place while Python catches up.
  const [wanted, setWanted] = useFresh(link.idle && view.step, null as number | null);
  const step = wanted ?? view.step;
  const last = review.race.length - 1;
  const go = (to: number) => {
    setWanted(to);
    link.sendRegardless({ type: "review", step: to });
  };
  const moment = review.moments.find((n) => n > step);
  return (
    <div class="mw-panel mw-review">
      <Race view={view} review={review} step={Math.min(step, last)} />
      <div class="mw-steps">
        <Button
          icon="back"
          label={t("review.back")}
          off={!step}
          onClick={() => go(step - 1)}
          repeat
        />
        <input
          type="range"
          max={last}
          value={step}
          aria-label={t("review.slider")}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <Button
          icon="next"
          label={t("review.next")}
          off={step >= last}
          onClick={() => go(step + 1)}
          repeat
          next
        />
        <Button
          off={moment === undefined}
          label={t("review.moment")}
          onClick={() => go(moment ?? 0)}
          repeat
        >
          <Icon name="hint" />
          <Icon name="next" />
        </Button>
      </div>
      <div class="mw-row">
        <ChancesButton view={view} />
        <Button
          icon="play"
          off={view.over || link.inClass}
          onClick={() => link.sendIfCurrent({ type: "branch", step })}
        >
          {t("review.branch")}
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="mw-findings" tabIndex={0} aria-label={t("review.findings")}>
        <ul class="mw-remarks">
          {review.remarks.map(({ area, text, seat }, n) => (
            <li key={n} class={`mw-${area}`}>
              <b>{t(`review.${area}`)}</b> {t(text, { name: names[seat ?? 0] })}
            </li>
          ))}
        </ul>
        {review.judged < last && (
          <progress max={last} value={review.judged} aria-label={t("review.findings")} />
        )}
        <table>
          <thead>
            <tr>
              <td />
              {review.topics.map((area) => (
                <th key={area} class={`mw-${area}`} scope="col">
                  {t(`review.${area}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {review.totals.map((total, seat) => (
              <tr key={names[seat]}>
                <th scope="row">
                  <Avatar seat={seat} />
                  <span class="mw-unseen">{names[seat]}</span>
                </th>
                {review.topics.includes("arithmetic") && (
                  <td>
                    <div>{t("review.slips", { n: total.arithmetic })}</div>
                    {review.missed[seat] > 0 && (
                      <div>{t("review.unshown", { n: review.missed[seat] })}</div>
                    )}
                  </td>
                )}
                {[-total.choices, total.luck].map((n, column) => (
                  <td key={MEASURED[column]}>
                    {review.estimates[MEASURED[column]] && "≈ "}
                    {n > 0 ? "+" : n < 0 && "−"}
                    {t("review.number", { n: Math.abs(n) })}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <ToPractise facts={review.facts} names={names} />
        <small>{t(`review.in.${review.unit}`)}</small>
      </section>
    </div>
  );
}
