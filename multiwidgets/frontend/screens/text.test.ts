import { equal } from "node:assert/strict";
import { test } from "node:test";
import { LETTERS_ON_A_SEAT, spoken, translator } from "./text";

const t = translator({}, "en");

test("a name that a class list allows is never cut, except on a game's seat", () => {
  const name = "x".repeat(60);
  equal(spoken(name, t), name);
  equal(spoken(`${name}x`, t), `${name}…`);
  equal(spoken(name, t, LETTERS_ON_A_SEAT), `${"x".repeat(18)}…`);
});

test("a long name that runs right to left stays in its place", () => {
  const name = "مريم ".repeat(5).trim();
  equal(spoken(name, t), `\u2068${name}\u2069`);
});
