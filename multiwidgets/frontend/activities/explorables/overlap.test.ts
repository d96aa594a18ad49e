import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import table from "../../../../tests/fixtures/crossings.json";
import { buildingOf, posesFor } from "./building/poses";
import { crossings, stripesAt, turned } from "./overlap";

const at = (angle: number, x = 0) => ({ x, y: 0, angle });

test("a quarter turn is clockwise on the screen", () => {
  deepEqual(turned([10, 0], 90).map(Math.round), [0, 10]);
});

test("crossed cards have as many windows as their product", () => {
  for (let a = 1; a <= 12; a++) {
    for (let b = 1; b <= 12; b++) {
      equal(crossings(stripesAt(a, at(-90)), stripesAt(b, at(0))).length, a * b);
    }
  }
});

test("the crossings that are drawn are those that Python counts", () => {
  for (const [a, b, angle, along, across, count] of table.cases) {
    const { panes } = buildingOf(a, b, posesFor({ angle, offset: [along, across] }));
    equal(panes.length, count, `${[a, b, angle, along, across]}`);
  }
});

test("equal cards that lie alike overlap stripe on stripe", () => {
  const panes = crossings(stripesAt(3, at(0)), stripesAt(3, at(0)));
  deepEqual(
    panes.map(({ stripes }) => stripes.join()),
    ["0,0", "1,1", "2,2"],
  );
});

test("a slanted crossing is centred where the two stripes meet", () => {
  const [{ centre, corners }] = crossings(stripesAt(1, at(90)), stripesAt(1, at(30, 8)));
  equal(corners.length, 4);
  ok(Math.hypot(centre[0] - 8, centre[1]) < 1e-6);
});
