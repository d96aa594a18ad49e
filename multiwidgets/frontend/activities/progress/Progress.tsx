import "./progress.css";
import { useEffect, useState } from "preact/hooks";
import crane from "../../../art/crane.svg";
import { Art } from "../../figures/Art";
import { Button } from "../../screens/Button";
import { Frame } from "../../screens/Frame";
import { classes, useHost } from "../../screens/host";
import { spoken } from "../../screens/text";
import type { ProgressSettings, ProgressView } from "../../types";
import { AddFiles, Remarks, useDropping } from "../results/files";
import { RunResults } from "../results/Results";
import { WhoseWork } from "../results/WhoseWork";
import { Child } from "./Child";
import { Dates } from "./Dates";
import { Grid } from "./Grid";
import { Needs } from "./Needs";
import { Paper } from "./Paper";

export function Progress({ view }: { view: ProgressView }) {
  const { link, t, root } = useHost<ProgressSettings>();
  const [printing, setPrinting] = useState(false);
  const isOver = useDropping(view.hasFiles);
  const { rows, child, remarks, hasFiles, results } = view;
  const hidden = link.get("hide_names");
  useEffect(() => {
    if (link.asked) root.querySelector(".mw-top")?.scrollIntoView({ block: "nearest" });
  }, [child === null]);

  // The names go at once, though Python has yet to answer.
  const isStale = hidden && rows.some(({ name }) => typeof name === "string");
  const name = child && !isStale && spoken(rows[child.row].name, t);
  const tools = rows.length > 0 && (
    <>
      <Button
        icon={hidden ? "eye" : "hidden"}
        onClick={() => link.set({ hide_names: !hidden })}
        costly={hidden}
      >
        {t(hidden ? "progress.showNames" : "progress.hideNames")}
      </Button>
      {hasFiles && <AddFiles />}
      {hasFiles && (
        <Button icon="download" onClick={() => setPrinting(true)}>
          {t("progress.paper")}
        </Button>
      )}
    </>
  );
  const banner = !isStale && <Remarks remarks={remarks} />;
  const paper = printing && <Paper view={view} only={name} onClose={() => setPrinting(false)} />;
  const heading = t(rows.length ? "results.children" : "title", { n: rows.length });
  const tries = rows.reduce((sum, row) => sum + row.tries, 0);
  return (
    <Frame
      class={classes("mw-progress", isOver && "mw-files-over")}
      label={t("title")}
      avatar={<Art of={crane} />}
      status={name || (results ? t("progress.results") : heading)}
      note={
        rows.length && !results
          ? t("progress.tries", { n: child ? rows[child.row].tries : tries })
          : ""
      }
      dialog={view.strangers && !hidden ? <WhoseWork strangers={view.strangers} /> : paper}
      {...{ tools, banner }}
    >
      {rows.length === 0 && (
        <div class="mw-progress-empty">
          <b>{t(hasFiles ? "progress.drop" : "progress.none")}</b>
          {hasFiles && <p>{t("progress.drop.about")}</p>}
          {hasFiles && <AddFiles primary />}
        </div>
      )}
      {rows.length > 0 && !isStale && (
        <>
          <div class="mw-progress-bar">
            {child && <Leafing row={child.row} count={rows.length} />}
            {!child && view.hasResults && <Pages showsResults={results !== null} />}
            {view.span && !results && <Dates span={view.span} />}
          </div>
          {results?.grid && <RunResults view={results} grid={results.grid} />}
          {!results && child && <Child child={child} row={rows[child.row]} />}
          {!results && !child && <Needs view={view} />}
          {!results && !child && <Grid view={view} />}
        </>
      )}
    </Frame>
  );
}

function Pages({ showsResults }: { showsResults: boolean }) {
  const { link, t } = useHost();
  return (
    <div class="mw-row">
      {[false, true].map((wanted) => (
        <Button
          key={wanted}
          icon={wanted ? "check" : "chart"}
          pressed={wanted === showsResults}
          onClick={() => link.sendRegardless({ type: "show_results", wanted })}
        >
          {t(wanted ? "progress.results" : "progress.tables")}
        </Button>
      ))}
    </div>
  );
}

function Leafing({ row, count }: { row: number; count: number }) {
  const { link, t } = useHost();
  const open = (row: number | null) => link.sendRegardless({ type: "child", row });
  return (
    <div class="mw-row">
      <Button primary next icon="home" onClick={() => open(null)}>
        {t("progress.back")}
      </Button>
      <Button
        icon="back"
        label={t("progress.previous")}
        onClick={() => open((row + count - 1) % count)}
      />
      <Button icon="next" label={t("progress.next")} onClick={() => open((row + 1) % count)} />
    </div>
  );
}
