import { equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { fitInto } from "./fitting";

Object.assign(globalThis, {
  matchMedia: () => ({ matches: false }),
});

/** Fit a widget whose contents are `ems` and so many `controls` high into a box. */
function fit(
  width: number,
  height: number,
  { ems = 33, controls = 0, fills = false, game = false } = {},
) {
  const set: Record<string, string> = {};
  const style = {
    fontSize: "",
    setProperty: (name: string, value: string) => Object.assign(set, { [name]: value }),
  };
  let layouts = 0;
  const root = {
    style,
    clientWidth: width,
    get scrollHeight() {
      layouts++;
      return (
        ems * Number.parseFloat(style.fontSize) + controls * Number.parseFloat(set["--finger"])
      );
    },
    classList: { toggle() {} },
    matches: () => false,
    querySelector: (selector: string) => (game && selector.includes(".mw-play") ? {} : null),
  };
  const layout = fitInto(root as unknown as HTMLElement, height, fills);
  return { ...layout, layouts, finger: set["--finger"], font: Number.parseFloat(style.fontSize) };
}

test("the stage is as large as the width or the height allows", () => {
  equal(fit(1000, 900).font, 20);
  equal(fit(1000, 495).font, 15);
});

test("the letters stop at 12 px, however small the box", () => {
  for (const game of [false, true]) {
    equal(fit(520, 370, { game }).font, 12);
    equal(fit(200, 100, { game }).font, 12);
  }
});

test("controls give way only when the letters cannot", () => {
  equal(fit(600, 400, { ems: 20, controls: 3 }).finger, "44px");
  equal(fit(600, 360, { ems: 20, controls: 3 }).finger, "36px");
  equal(fit(800, 500, { ems: 32, controls: 3 }).finger, "44px");
});

test("only in full screen do the letters grow without limit", () => {
  equal(fit(2000, 1400).font, 26);
  equal(fit(2000, 1400, { fills: true }).font, 40);
});

test("a phone has one column when upright, and a low stage when sideways", () => {
  const [upright, sideways] = [fit(360, 700), fit(800, 330)];
  ok(upright.narrow && !upright.low);
  ok(sideways.low && !sideways.narrow);
});

test("taller contents shrink the letters until they just fit", () => {
  const { font, layouts } = fit(1000, 660, { ems: 50 });
  ok(50 * font <= 661 && 50 * font > 0.98 * 660, `${font}`);
  ok(layouts <= 9, `${layouts}`);
});

test("in one column a game that must scroll stays small, and anything else is large", () => {
  equal(fit(360, 600, { ems: 70, game: true }).font, 12);
  ok(fit(360, 600, { ems: 70 }).font > 17);
});
