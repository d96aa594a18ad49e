import "./windows.css";
import { stripeColour } from "../../../figures/Art";
import { Button } from "../../../screens/Button";
import { Frame } from "../../../screens/Frame";
import { classes, useHost } from "../../../screens/host";
import type { NumberView, WindowsSettings, WindowsView } from "../../../types";
import { Slider } from "../controls";
import { useDrawer } from "../drawer";
import { Portrait } from "../Flats";
import { useKept } from "../kept";
import { Reveal } from "../Reveal";
import { Splitter } from "./Splitter";
import { Street } from "./Street";
import { useShown } from "./view";

export function Windows({ view }: { view: WindowsView }) {
  const { link, t } = useHost<WindowsSettings>();
  const shown = useShown();
  const n = link.get("n");
  const number = view.numbers[n - 1];
  // Python may send a new number and its building one after the other.
  const rows = link.get("rows") ?? 0;
  const picked = number.rows.find((low) => low === rows || low * rows === n);
  const byRows = link.get("split_by") === "rows";
  const [keeps, hasAll] = [useKept(), link.get("show_controls") === true];
  const pick = (rows: number | null) => link.set({ rows, split: 0 });

  let status = t(shown.products ? "whichRows" : "howMany", { n });
  let note = t(keeps("slider") ? "pickOne" : "pickOnly");
  if (picked) {
    status = shown.factors ? t("rowsOf", { rows, columns: n / rows }) : t("look");
    note = t(n === 1 ? "single" : link.get("split") ? "whole" : "drag");
  } else if (shown.factors && shown.products) {
    const factors = new Set([...number.rows, ...number.rows.map((low) => n / low).reverse()]);
    status = t("buildings", { n, count: number.rows.length });
    note = t("factors", { list: [...factors].join(", ") });
    if (number.kind === "square") status = t(n > 1 ? "square" : "one", { n, a: Math.sqrt(n) });
    if (number.kind === "prime") status = t("prime", { n });
    if (number.tries?.length) note += `. ${t("primeWhy")}`;
  }

  const errands = picked && (
    <>
      <Button icon="back" onClick={() => pick(null)}>
        {t("all")}
      </Button>
      <Button
        icon="turn"
        onClick={() => link.set({ rows: n / rows, split_by: byRows ? "columns" : "rows" })}
        next
      >
        {t("turn")}
      </Button>
    </>
  );

  const drawer = useDrawer();
  return (
    <Frame
      class={classes("mw-factoring", hasAll && drawer.look)}
      label={t("title")}
      status={status}
      note={note}
      aloud={[status, note]}
      tools={picked && hasAll && drawer.handle}
    >
      {picked ? (
        <div class="mw-spread">
          <Splitter rows={rows} columns={n / rows} />
          {hasAll && <Neighbours number={number} picked={picked} rows={rows} onPick={pick} />}
        </div>
      ) : (
        <Street n={n} number={number} onPick={pick} />
      )}
      {keeps("slider") && (
        <div class={classes("mw-dials", picked !== undefined && "mw-tucked")}>
          <Slider
            label={t("n")}
            value={n}
            least={1}
            most={view.numbers.length}
            secret={shown.products ? undefined : t("hiddenNumber")}
            onChange={(n) => link.set({ n, rows: null, split: 0 })}
          />
        </div>
      )}
      {hasAll ? (
        <div class="mw-dials">
          <div class="mw-row mw-errands">
            {errands || (
              <p class="mw-note mw-slider-tip">{note !== t("pickOne") && t("pickOne")}</p>
            )}
          </div>
          <Reveal />
        </div>
      ) : (
        <>
          {view.isChoosing && errands && <div class="mw-row">{errands}</div>}
          {keeps("eyes") && <Reveal />}
        </>
      )}
    </Frame>
  );
}

interface NeighboursProps {
  number: NumberView;
  /** The shorter side of the building that is picked, and its rows as it stands. */
  picked: number;
  rows: number;
  onPick(rows: number): void;
}

/** Every building of the same number, small, beside the one that is picked. */
function Neighbours({ number, picked, rows, onPick }: NeighboursProps) {
  const { link, t } = useHost<WindowsSettings>();
  const shown = useShown();
  const n = link.get("n");
  return (
    <div class="mw-neighbours mw-untucked">
      {number.rows.map((low, place) => {
        const high = low === picked ? rows : low;
        return (
          <Button
            key={low}
            label={shown.factors ? undefined : t("building", { n: place + 1 })}
            pressed={low === picked}
            onClick={() => onPick(high)}
          >
            <Portrait
              rows={high}
              columns={n / high}
              colour={stripeColour(low)}
              blank={shown.blank}
            />
            {shown.times(high, n / high)}
          </Button>
        );
      })}
    </div>
  );
}
