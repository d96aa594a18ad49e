import "./area.css";
import { Button } from "../../../screens/Button";
import { Frame } from "../../../screens/Frame";
import { classes, useHost } from "../../../screens/host";
import type { Translate } from "../../../screens/text";
import type { AreaModelSettings, AreaModelView } from "../../../types";
import { Switch } from "../controls";
import { useDrawer } from "../drawer";
import { useKept } from "../kept";
import { Reveal } from "../Reveal";
import { Digits } from "./Digits";
import { useLight } from "./light";
import { Plot } from "./Plot";
import { type Cell, cellsOf, leading, placeValues, type Side, total } from "./parts";
import { Compact, Expanded } from "./Working";

const SIDES = ["a", "b"] as const;

export function AreaModel({ view: { most, mostToScale, written } }: { view: AreaModelView }) {
  const { link, t } = useHost<AreaModelSettings>();
  const [a, b] = SIDES.map((side) => link.get(side));
  const [keeps, isCompact] = [useKept(), link.get("method") === "compact"];
  // The few controls that a task names are never tucked away.
  const hasAll = link.get("show_controls") === true;
  const hasBlocks = link.get("blocks") ?? a > mostToScale;
  // Python may send a new number and its parts one after the other.
  const [rows, columns] = SIDES.map((side) => {
    const parts = link.get(`${side}_parts`) ?? [];
    return total(parts) === link.get(side) && !isCompact ? parts : placeValues(link.get(side));
  });
  const usual = { a_parts: placeValues(a), b_parts: placeValues(b) };
  const resize = (side: Side, n: number) =>
    link.set({ [side]: n, [`${side}_parts`]: placeValues(n) });

  const light = useLight(`${rows}/${columns}/${isCompact}`);
  const cells = cellsOf(rows, columns);
  const cell = light.spot?.row === undefined ? undefined : cells.find(light.isOn);
  const step = written?.lines
    .find(({ column }) => column === light.spot?.column)
    ?.digits.find(({ row, says }) => says && row === light.spot?.row)?.says;
  const shown = link.get(cells.length > 1 ? "show_partials" : "show_product");
  const canCut = !isCompact && keeps("knobs");
  const task = isCompact ? t("point") : t(canCut ? "drag" : "pointAtPart");
  const note = step ? t(step) : cell ? about(cell, shown, t) : task;

  const drawer = useDrawer();
  const tools = (
    <>
      {!isCompact && (
        <Button
          off={`${rows}/${columns}` === `${usual.a_parts}/${usual.b_parts}`}
          onClick={() => link.set(usual)}
        >
          {t(a > 99 ? "hundreds" : "tens")}
        </Button>
      )}
      {drawer.handle}
    </>
  );
  return (
    <Frame
      class={classes("mw-area", hasAll && drawer.look)}
      label={t("title")}
      status={t("whole", { a, b })}
      note={note}
      aloud={[t("whole", { a, b }), note]}
      tools={hasAll && tools}
    >
      <div class={classes("mw-spread", isCompact && "mw-area-beside")}>
        <Plot {...{ rows, columns, hasBlocks, canCut, light }} />
        <div class="mw-aside mw-area-side">
          {keeps("method") && (
            <div class="mw-tucked">
              <Switch
                name="method"
                options={["expanded", "compact"]}
                onChange={(method) => link.set({ method, ...(method === "compact" && usual) })}
              />
            </div>
          )}
          {isCompact && written ? (
            <Compact {...{ written, light }} />
          ) : (
            <Expanded {...{ rows, columns, light }} />
          )}
          {keeps("eyes") && (
            <Reveal names={["show_partials", "show_product"]} class="mw-untucked" />
          )}
        </div>
      </div>
      {["sides", "times_ten", "blocks"].some(keeps) && (
        <div class="mw-dials mw-tucked">
          {keeps("sides") &&
            SIDES.map((side) => (
              <Digits
                key={side}
                label={t(side)}
                value={link.get(side)}
                least={1}
                most={most[side]}
                onChange={(n) => resize(side, n)}
              />
            ))}
          <div class="mw-row">
            {keeps("times_ten") && (
              <>
                <Button
                  label={`${t("a")} × 10`}
                  off={a * 10 > most.a}
                  onClick={() =>
                    link.set({ a: a * 10, a_parts: placeValues(a * 10), blocks: true })
                  }
                  repeat
                >
                  × 10
                </Button>
                <Button
                  label={`${t("a")} ÷ 10`}
                  off={a % 10 > 0}
                  onClick={() => resize("a", a / 10)}
                  repeat
                >
                  ÷ 10
                </Button>
              </>
            )}
            {keeps("blocks") && (
              <Button pressed={hasBlocks} onClick={() => link.set({ blocks: !hasBlocks })}>
                {t("blocks")}
              </Button>
            )}
          </div>
        </div>
      )}
    </Frame>
  );
}

/** A round part is a fact of the times table, in tens, hundreds or thousands. */
function about({ high, wide }: Cell, shown: boolean, t: Translate) {
  const [first, second] = [leading(high), leading(wide)];
  const [n, zeros] = [first.digit * second.digit, first.zeros + second.zeros];
  if (!shown || !zeros || n * 10 ** zeros !== high * wide) return t("whole", { a: high, b: wide });
  const fact = `${first.digit} × ${second.digit} = ${n}`;
  return t("because", { high, wide, fact, amount: t(`amount.${zeros}`, { n }) });
}
