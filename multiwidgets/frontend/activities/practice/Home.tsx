import "./town.css";
import { useLayoutEffect } from "preact/hooks";
import trophy from "../../../art/trophy.svg";
import { Art, type Drawing } from "../../figures/Art";
import { Night } from "../../figures/FactTown";
import { Button } from "../../screens/Button";
import { classes, useFresh, useHost, useKeys } from "../../screens/host";
import type { Translate } from "../../screens/text";
import { useUntilAnswered } from "../../screens/waiting";
import type { PracticeView, TownView } from "../../types";
import { NOTHING_AHEAD, useAhead, withKey } from "./ahead";
import { BigTop } from "./BigTop";
import { PRESENTS, RESIDENTS } from "./drawings";
import { Lanterns, Park } from "./Fair";
import { type Fact, isAt } from "./House";
import { Lamps } from "./Lamps";
import { Parade } from "./Parade";
import { Streets } from "./Streets";

const [MOST_MISSED, MOST_FACES] = [3, 3];

export function litIn({ houses, planned }: TownView, t: Translate) {
  const n = houses.filter(({ lit }) => lit === 1).length;
  return n > 0 ? t("practice.lit", { n, total: planned }) : t("practice.dark");
}

/** The whole town, before a round and after one. */
export function Home({ view, onHouse }: { view: PracticeView; onHouse(fact: Fact): void }) {
  const { link, t } = useHost();
  const { town, news, bigTop, result, marks } = view;
  const [parade, setParade] = useFresh<number | undefined>(news === null, news?.parades[0]);
  const [ahead, setAhead] = useAhead(view.player);
  useLayoutEffect(() => setAhead(NOTHING_AHEAD), []);
  const [isBeginning, setBeginning] = useUntilAnswered<true>();
  useKeys(({ key }) => isBeginning && !view.seconds && setAhead(withKey(ahead, key)));
  function begin() {
    link.sendIfCurrent({ type: "begin" });
    setBeginning(true);
  }
  const words = result ? "again" : view.isUnderWay ? "goOn" : "play";
  return (
    <>
      {bigTop ? (
        <BigTop lights={bigTop} />
      ) : (
        <Night class="mw-practice-town">
          <Lanterns {...{ town, news }} />
          {parade ? (
            <Parade table={parade} houses={town.houses} onClose={() => setParade(undefined)} />
          ) : (
            <Streets {...{ town, news, onHouse }} onParade={setParade} />
          )}
          {!parade && <Park {...{ town, news }} />}
        </Night>
      )}
      <div class="mw-practice-foot">
        <div>
          {marks.length > 0 && !result && <Lamps view={view} />}
          {result && !bigTop && <News view={view} />}
          {result && result.missed.length > 0 && (
            <p class="mw-row">
              {t("practice.nextTime")}
              {result.missed.slice(0, MOST_MISSED).map(([a, b]) => (
                <b key={`${a}×${b}`}>{`${a} × ${b} = ${a * b}`}</b>
              ))}
            </p>
          )}
          {!view.isUnderWay && !result && !view.seconds && !bigTop && view.tables.length > 1 && (
            <Tables view={view} />
          )}
        </div>
        {town.best > 0 && !bigTop && <Best best={town.best} isNew={news?.isBest} />}
        {result && (
          <Button
            icon="sliders"
            label={t("practice.tables")}
            onClick={() => link.sendRegardless({ type: "town" }, true)}
          />
        )}
        <Button primary={!bigTop} next icon="play" onClick={begin}>
          {t(`practice.${words}`)}
        </Button>
      </div>
    </>
  );
}

/** What the round has brought, in pictures for a child who cannot read it. */
function News({ view: { town, news } }: { view: PracticeView }) {
  const { t } = useHost();
  if (!news) return null;
  const item = (drawings: Drawing[], words: string) => (
    <span class="mw-news">
      {drawings.slice(0, MOST_FACES).map((drawing, n) => (
        <Art key={n} of={drawing} />
      ))}
      {words}
    </span>
  );
  const newcomers = town.houses.flatMap((house) =>
    house.resident && news.movedIn.some((fact) => isAt(house, fact))
      ? RESIDENTS[house.resident]
      : [],
  );
  return (
    <p class="mw-row mw-practice-news">
      {news.present && item([PRESENTS[news.present]], t("town.present"))}
      {news.guest && item([RESIDENTS[news.guest]], t("town.guest"))}
      {!news.present && !news.guest && item([], t("town.lantern"))}
      {newcomers.length > 0 && item(newcomers, t("town.movedIn", { n: newcomers.length }))}
    </p>
  );
}

function Best({ best, isNew }: { best: number; isNew?: boolean }) {
  const { t } = useHost();
  return (
    <p class={classes("mw-practice-best", isNew && "mw-practice-new-best")}>
      <Art of={trophy} />
      <span>
        {t(isNew ? "town.newBest" : "town.best")}
        <strong>{t("town.right", { n: best })}</strong>
      </span>
    </p>
  );
}

function Tables({ view }: { view: PracticeView }) {
  const { link, t } = useHost();
  const [sent, setSent] = useUntilAnswered<number[]>();
  const [tables, chosen] = [view.tables, sent ?? view.chosen];
  const all = chosen.length === tables.length;
  function choose(some: number[]) {
    const wanted = some.length > 0 ? some : tables;
    link.sendRegardless({ type: "tables", tables: wanted });
    setSent(wanted);
  }
  const toggled = (table: number) =>
    chosen.includes(table) ? chosen.filter((other) => other !== table) : [...chosen, table];
  return (
    <fieldset class="mw-row" aria-label={t("practice.tables")}>
      <Button pressed={all} onClick={() => choose(tables)}>
        {t("practice.all")}
      </Button>
      {tables.map((table) => (
        <Button
          key={table}
          class="mw-round mw-practice-table"
          pressed={!all && chosen.includes(table)}
          onClick={() => choose(all ? [table] : toggled(table))}
        >
          ×{table}
        </Button>
      ))}
    </fieldset>
  );
}
