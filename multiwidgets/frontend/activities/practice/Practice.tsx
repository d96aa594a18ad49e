import "./practice.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { Frame } from "../../screens/Frame";
import { useFresh, useHost } from "../../screens/host";
import { useAutosave } from "../../screens/keeping/autosave";
import { SaveAnswers } from "../../screens/keeping/files";
import { KeptWork } from "../../screens/keeping/KeptWork";
import { NotKept } from "../../screens/keeping/Offers";
import { Leave } from "../../screens/Leave";
import { SoundSwitch, useSound } from "../../screens/sounds";
import { LETTERS_ON_A_SEAT, spoken, type Translate } from "../../screens/text";
import type { PracticeQuestion, PracticeResult, PracticeView } from "../../types";
import { Asking } from "./Asking";
import { Decorating } from "./Decorating";
import { Home, litIn } from "./Home";
import { type Fact, isAt } from "./House";
import { factOf } from "./Site";
import { useRecall } from "./towns";
import { Badge, Who } from "./Who";

export function Practice({ view }: { view: PracticeView }) {
  const { link, t, root, canKeep } = useHost();
  const { player, question } = view;
  const hasFailed = useAutosave();
  useRecall(view);
  const [isListing, setListing] = useState(false);
  // Its file would tell which answers were right.
  const isMidCheck = Boolean(view.seconds) && view.isUnderWay;
  const [opened, open] = useFresh<Fact | null>(`${player}/${question === null}`, null);
  const house = opened && !isMidCheck && view.town.houses.find((one) => isAt(one, opened));
  // In one column, Play is at the foot of the town and the question begins at its head.
  useLayoutEffect(() => {
    if (link.asked) root.querySelector(".mw-stage")?.scrollIntoView({ block: "nearest" });
  }, [question === null]);

  const [status, note] = linesOf(view, t);
  const phase = question?.phase;
  useSound("right", phase === "right");
  useSound("miss", phase === "split" && question?.wrong !== null);
  useSound("finish", view.result !== null);
  const own = question ? (
    <Button
      icon="close"
      label={t("practice.stop")}
      onClick={() => link.sendRegardless({ type: "town" }, true)}
    />
  ) : (
    <>
      {player && view.mayChange && (
        <Button onClick={() => link.sendRegardless({ type: "name", name: "" }, true)}>
          {t("practice.notMe", { name: spoken(player, t, LETTERS_ON_A_SEAT) })}
        </Button>
      )}
      {player && !isMidCheck && <SaveAnswers />}
      {canKeep && link.get("_autosave") && (!player || hasFailed) && (
        <Button icon="folder" label={t("keptWork")} onClick={() => setListing(true)} />
      )}
      {view.mayLeave && <Leave />}
    </>
  );
  return (
    <Frame
      class="mw-practice"
      label={t("title")}
      avatar={player && !view.bigTop && <Badge name={player} />}
      status={status}
      note={hasFailed && !canKeep && !question ? t("practice.notKept") : note}
      banner={hasFailed && <NotKept />}
      dialog={
        house ? (
          <Decorating house={house} town={view.town} onClose={() => open(null)} />
        ) : (
          isListing && <KeptWork onClose={() => setListing(false)} />
        )
      }
      news={question ? sumOf(question) : undefined}
      aloud={question ? [sumOf(question), note, ...partsOf(question), status] : [status, note]}
      tools={
        <>
          <SoundSwitch />
          {own}
        </>
      }
      rescue={player && <SaveAnswers />}
    >
      {!player && <Who key={isListing} view={view} />}
      {player &&
        (question ? (
          <Asking view={view} question={question} />
        ) : (
          <Home view={view} onHouse={open} />
        ))}
    </Frame>
  );
}

function sumOf({ form, a, b, product }: PracticeQuestion) {
  const [second, whole] = [b ?? "?", product ?? "?"];
  return form === "division" ? `${whole} ÷ ${a} = ${second}` : `${a} × ${second} = ${whole}`;
}

/** The two easier facts that a miss is cut into. */
function partsOf(question: PracticeQuestion) {
  if (!question.cut || !question.building) return [];
  const { columns } = question.building;
  return question.cut.filter(Boolean).map((rows) => factOf(rows, columns, question));
}

/** The status line, and the note beneath it. */
function linesOf(view: PracticeView, t: Translate): [string, string?] {
  const { player, question, result, length, seconds, bigTop } = view;
  if (!player) return [t("practice.who")];
  if (result) return [praise(result, view, t), aboutTown(view, t)];
  if (!question && bigTop) {
    const { lit, total } = bigTop;
    return [t(lit < total ? "town.bigTop" : "town.bigTop.lit"), t("town.bigTop.about")];
  }
  if (!question) {
    const about = seconds ? t("practice.check.about", { n: length, seconds }) : aboutTown(view, t);
    return [t("practice.town", { name: spoken(player, t) }), about];
  }
  const { phase, form, slip, wrong, known } = question;
  if (seconds) {
    const n = view.marks.length + Number(phase === "ask");
    return [t("practice.check.question", { n, total: length })];
  }
  if (phase === "ask") return [t(form === "typed" ? "practice.windows" : "practice.rows")];
  if (phase === "shown") return [t("practice.shown")];
  if (phase === "split") {
    const why = wrong === null ? undefined : t(`practice.slip.${slip ?? "other"}`, { n: wrong });
    return [t("practice.split"), why];
  }
  if (question.cut) return [t("practice.mended")];
  return [t(known ? "practice.known" : `practice.right.${view.marks.length % 3}`)];
}

function aboutTown({ town, news }: PracticeView, t: Translate) {
  const asking = town.houses.find(({ isAsking }) => isAsking);
  if (town.rounds === 1 && town.houses.every(({ garden }) => !garden)) return t("town.press");
  if (news?.lit.length) return t("practice.done.lit", { n: news.lit.length });
  return asking ? t("town.due", { fact: `${asking.a} × ${asking.b}` }) : litIn(town, t);
}

function praise({ right, mended }: PracticeResult, view: PracticeView, t: Translate) {
  if (view.seconds) return t("practice.check.score", { n: right, total: view.length });
  const deeds = [
    right > 0 && t("practice.done.right", { n: right }),
    mended > 0 && t("practice.done.mended", { n: mended }),
  ];
  return deeds.filter(Boolean).join(" ") || t("practice.done");
}
