import assert from "node:assert/strict";
import { test } from "node:test";
import type { Lockfile } from "pyodide";
import { lockWithout } from "./lock";

const packages = {
  sympy: { depends: ["mpmath", "Typing_Extensions"] },
  mpmath: { depends: [] },
  "typing-extensions": { depends: [] },
};
const lock = { info: {}, packages } as unknown as Lockfile;

test("what the site carries is never loaded again, even for another package", () => {
  assert.deepEqual(lockWithout(lock, ["typing-extensions"], null).packages, {
    sympy: { depends: ["mpmath"] },
    mpmath: { depends: [] },
  });
});

test("a local Pyodide lists only the packages that were copied with it", () => {
  assert.deepEqual(Object.keys(lockWithout(lock, [], ["mpmath"]).packages), ["mpmath"]);
});
