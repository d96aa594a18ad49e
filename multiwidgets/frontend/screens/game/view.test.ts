import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { placesOf, startsLikeAnother } from "./view";

test("equal cards are found in different places", () => {
  deepEqual(placesOf([2, 5, 2], [1, 2, 2, 5]), [1, 3, 2]);
  deepEqual(placesOf([2, 2], [2, 3]), [0, -1]);
});

test("only names that start alike need their whole length on a seat", () => {
  const names = ["Christopher A.", "Christopher B.", "Maximiliane"];
  deepEqual(
    names.map((name) => startsLikeAnother(name, names)),
    [true, true, false],
  );
});
