import assert from "node:assert/strict";
import { test } from "node:test";
import { oneAtATime } from "./saving";

const settled = () => new Promise((done) => setTimeout(done));

test("saves that are asked for during a slow one become one, which follows even a failure", async () => {
  const begun: { done: () => void; fail: (error: Error) => void }[] = [];
  const save = oneAtATime(() => new Promise((done, fail) => begun.push({ done, fail })));
  const slow = save();
  await settled();
  const later = [save(), save()];
  await settled();
  assert.equal(begun.length, 1);

  begun[0]?.fail(new Error("full"));
  assert.equal(await slow.catch(String), "Error: full");
  await settled();
  begun[1]?.done();
  await Promise.all(later);
  assert.equal(begun.length, 2);
});
