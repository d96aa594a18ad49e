import "./table.css";
import { useState } from "preact/hooks";
import { Art, ringColour } from "../../../figures/Art";
import { performer } from "../../../figures/performers";
import { Town } from "../../../figures/Town";
import { Button } from "../../../screens/Button";
import { Frame } from "../../../screens/Frame";
import { classes, range, useHost } from "../../../screens/host";
import { Stepper } from "../../../screens/Stepper";
import type { TimesTableSettings, TimesTableView } from "../../../types";
import { Slider, Switch } from "../controls";
import { useDrawer } from "../drawer";
import { Portrait } from "../Flats";
import { useUndo } from "../undo";
import { type Fact, type Paint, Streets, wallOf } from "./Streets";

export function TimesTable({ view }: { view: TimesTableView }) {
  const { link, t } = useHost<TimesTableSettings>();
  const [size, multiple] = [link.get("size"), link.get("multiple")];
  const [colour, hidden] = [link.get("colour"), link.get("hidden")];
  const [product, revealed] = [link.get("product"), link.get("revealed")];
  const hasControls = link.get("show_controls");
  const [finger, setFinger] = useState<Fact | null>(null);

  const drawer = useDrawer();
  const { wipe, undo } = useUndo<TimesTableSettings>(
    hidden && revealed.length ? { hidden, revealed, product } : null,
  );

  const facts = range(size * size).map((n): Fact => [Math.floor(n / size) + 1, (n % size) + 1]);
  const uncovered = new Set(revealed.map(String));
  const known = (fact: Fact) => !hidden || uncovered.has(`${fact}`);
  const equals = facts.filter((fact) => known(fact) && fact[0] * fact[1] === product);
  const covered = facts.filter((fact) => !known(fact));
  // Where Python or another view has changed the product, its squarest building is shown.
  const pointing =
    finger &&
    Math.max(...finger) <= size &&
    (known(finger) ? finger[0] * finger[1] : null) === product;
  const fact = pointing ? finger : equals[(equals.length - 1) >> 1];

  function point(at: Fact) {
    setFinger(at);
    const value = known(at) ? at[0] * at[1] : null;
    if (value !== product) link.set({ product: value });
  }

  function uncover(at: Fact) {
    if (known(at)) return point(at);
    setFinger(at);
    // In Python's own order, or it would send the list back over a later tap.
    const inOrder = [...revealed, at].sort((p, q) => p[0] - q[0] || p[1] - q[1]);
    link.set({ revealed: inOrder, product: at[0] * at[1] });
  }

  function paint(n: number): Paint {
    if (colour === "ring") {
      const spaces = view.rings[n - 1];
      return {
        fill: ringColour(spaces),
        name: t("ring", { performer: t(`performer.${spaces}`), n: spaces }),
      };
    }
    if (colour === "parity") {
      if (n % 2) return { fill: "var(--pink)", name: t("odd"), marked: true };
      return { fill: "var(--sky)", name: t("even") };
    }
    if (colour !== "multiples") return {};
    if (n % multiple) return { name: t("notMultiple", { n: multiple }) };
    return { fill: "var(--mint)", name: t("isMultiple", { n: multiple }), marked: true };
  }

  const own = new Map(link.get("colours").map(([a, b, fill]) => [`${[a, b]}`, fill]));
  function paintOf(fact: Fact): Paint {
    const [usual, fill] = [paint(fact[0] * fact[1]), own.get(`${fact}`)];
    return fill ? { ...usual, fill, marked: true } : usual;
  }

  let status = t(covered.length ? "uncover" : "point");
  let note = hidden ? t("found", { n: facts.length - covered.length, total: facts.length }) : "";
  if (product && !covered.length) {
    status = t(equals.length ? "equals" : "nowhere", { n: product, count: equals.length });
    note = equals.map(([a, b]) => `${a} × ${b}`).join(" = ");
  }
  const [a, b] = fact ?? [3, 4];
  const answer = fact && known(fact) ? a * b : null;
  // A product of each kind that the key names.
  let kinds = colour === "parity" ? [1, 2] : [];
  if (colour === "multiples" && !hasControls) kinds = [multiple];

  return (
    <Frame
      class={classes("mw-times", hasControls && drawer.look)}
      label={t("title")}
      status={status}
      note={note}
      aloud={[status, note]}
      tools={
        hasControls && (
          <>
            {undo}
            {drawer.handle}
          </>
        )
      }
    >
      <div class="mw-spread">
        <Streets
          size={size}
          at={fact}
          product={product}
          known={known}
          paint={paintOf}
          onPoint={point}
          onPress={uncover}
        />
        <div class="mw-aside mw-times-side">
          <div class={classes("mw-outdoors mw-close-up mw-untucked", !fact && "mw-unlit")}>
            <Town />
            <p>
              {fact ? `${a} × ${b}` : "? × ?"} = <b class="mw-result">{answer ?? "?"}</b>
            </p>
            <div>
              <Portrait rows={a} columns={b} colour={wallOf([a, b])} />
            </div>
            <small>{answer && paint(answer).name}</small>
          </div>
          <div class="mw-times-key mw-untucked">
            {colour === "ring" &&
              range(view.rings[size * size - 1]).map((n) => (
                <span key={n} class="mw-times-ring" style={{ background: ringColour(n + 1) }}>
                  <Art of={performer(n + 1)} />
                  {n + 1}
                </span>
              ))}
            {kinds.map(paint).map(({ fill, name, marked }) => (
              <span key={name} class="mw-times-kind" style={{ background: fill }}>
                <b class={marked ? "mw-circled" : undefined}>{name}</b>
              </span>
            ))}
            {colour === "multiples" && hasControls && (
              <>
                <p>{t("multiple")}</p>
                <Stepper
                  label={t("multiple")}
                  value={multiple}
                  least={1}
                  most={view.most}
                  onChange={(multiple) => link.set({ multiple })}
                />
              </>
            )}
          </div>
          {hasControls && (
            <>
              <div class="mw-times-dials mw-tucked">
                <Switch name="colour" options={view.colours} />
                <Slider
                  label={t("size")}
                  value={size}
                  least={1}
                  most={view.most}
                  onChange={(size) => link.set({ size })}
                />
              </div>
              <div class={classes("mw-row", !hidden && "mw-tucked")}>
                <Button
                  icon={hidden ? "hidden" : "eye"}
                  pressed={!hidden}
                  costly
                  onClick={() => wipe({ hidden: !hidden, revealed: [], product: null })}
                >
                  {t("products")}
                </Button>
                {hidden && (
                  <Button
                    icon="next"
                    label={t("next")}
                    off={!covered.length}
                    onClick={() => uncover(covered[0])}
                    primary
                    repeat
                  />
                )}
              </div>
            </>
          )}
        </div>
      </div>
    </Frame>
  );
}
