import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { NOTHING_AHEAD, withKey } from "./ahead";

test("each Enter ends one answer, and keys that are no digits add nothing", () => {
  const keys = ["Enter", "4", "3", "Backspace", "2", "Enter", "Enter", "Backspace", "F5", "x", "6"];
  deepEqual(keys.reduce(withKey, NOTHING_AHEAD), { lines: ["42"], rest: "6" });
});

test("a key that is held down does not pile up for ever", () => {
  equal([..."7".repeat(500)].reduce(withKey, NOTHING_AHEAD).rest.length, 60);
});
