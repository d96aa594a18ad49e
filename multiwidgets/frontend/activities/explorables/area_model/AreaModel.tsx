import "../reveal.css";
import "./area.css";
import { Button } from "../../../screens/Button";
import { Frame } from "../../../screens/Frame";
import { classes, useHost } from "../../../screens/host";
import type { AreaModelSettings, AreaModelView } from "../../../types";
import { Slider } from "../controls";
import { useDrawer } from "../drawer";
import { Block } from "./Block";
import { cellsOf, type Side, total } from "./parts";

const SIDES = ["a", "b"] as const;
const REVEALS = ["show_partials", "show_product"] as const;

export function AreaModel({ view: { usual } }: { view: AreaModelView }) {
  const { link, t } = useHost<AreaModelSettings>();
  const [a, b] = SIDES.map((side) => link.get(side));
  // Python may send a new number and its parts one after the other.
  const [rows, columns] = SIDES.map((side) => {
    const parts = link.get(`${side}_parts`) ?? [];
    return total(parts) === link.get(side) ? parts : usual[link.get(side) - 1];
  });
  const resize = (side: Side, n: number) =>
    link.set({ [side]: n, [`${side}_parts`]: usual[n - 1] });

  const tools = (
    <Button
      off={`${rows}/${columns}` === `${usual[a - 1]}/${usual[b - 1]}`}
      onClick={() => link.set({ a_parts: usual[a - 1], b_parts: usual[b - 1] })}
    >
      {t("tens")}
    </Button>
  );
  const drawer = useDrawer();
  return (
    <Frame
      class={classes("mw-area", drawer.look)}
      label={t("title")}
      status={t("whole", { a, b })}
      note={t("drag")}
      aloud={[t("whole", { a, b }), t("drag")]}
      tools={
        <>
          {tools}
          {drawer.handle}
        </>
      }
    >
      <div class="mw-area-body">
        <Block rows={rows} columns={columns} />
        <div class="mw-area-side">
          <Working rows={rows} columns={columns} />
          <fieldset class="mw-row mw-reveal mw-untucked" aria-label={t("reveal")}>
            {REVEALS.map((name) => (
              <Button
                key={name}
                icon={link.get(name) ? "eye" : "hidden"}
                pressed={link.get(name)}
                onClick={() => link.set({ [name]: !link.get(name) })}
              >
                {t(name)}
              </Button>
            ))}
          </fieldset>
        </div>
      </div>
      <div class="mw-dials mw-tucked">
        {SIDES.map((side) => (
          <Slider
            key={side}
            label={t(side)}
            value={link.get(side)}
            least={1}
            most={usual.length}
            onChange={(n) => resize(side, n)}
          />
        ))}
      </div>
    </Frame>
  );
}

/** The partial products in a column, as they are added on paper. */
function Working({ rows, columns }: { rows: number[]; columns: number[] }) {
  const { link } = useHost<AreaModelSettings>();
  const [a, b, cells] = [total(rows), total(columns), cellsOf(rows, columns)];
  return (
    <div
      class={classes("mw-panel mw-area-working", cells.length > 4 && "mw-area-many")}
      role="status"
    >
      {cells.length > 1 &&
        cells.map(({ key, high, wide, colour }) => (
          <p key={key} style={{ background: colour }}>
            {high} × {wide} = <b>{link.get("show_partials") ? high * wide : "?"}</b>
          </p>
        ))}
      <p class="mw-area-total">
        {a} × {b} = <b>{link.get("show_product") ? a * b : "?"}</b>
      </p>
    </div>
  );
}
