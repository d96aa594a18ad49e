import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { toggled, writtenRanks } from "./deck";

test("a rank comes and goes, and the others keep their counts", () => {
  deepEqual(toggled([2, 10], 3, 4), [2, 3, 10]);
  deepEqual(toggled({ 2: 8 }, 10, 4), { 2: 8, 10: 4 });
  deepEqual(toggled({ 2: 8, 3: 4 }, 2, 4), [3]);
  deepEqual(writtenRanks({ 10: 1, 2: 8 }), ["2 (8)", "10 (1)"]);
});
