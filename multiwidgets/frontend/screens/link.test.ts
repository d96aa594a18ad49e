import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import type { Intent } from "../types";
import { Link } from "./link";
import { StandIn } from "./StandIn";

type Sent = { type: string; message?: Sent; settings?: object };

const nothing = () => {};
const innermost = (sent: Sent): Sent => (sent.message ? innermost(sent.message) : sent);

function linkTo(transmit: (message: object) => void, container?: Link) {
  const shared = (name: string) => (name === "_container" ? container : undefined);
  return new Link<{ a: number }>(new StandIn({ _view: {} }, transmit, shared), nothing, nothing);
}

for (const depth of [1, 2]) {
  test(`a press does not overtake the last change to a picture ${depth} deep`, () => {
    const sent: Sent[] = [];
    const links = [linkTo((message) => sent.push(message as Sent))];
    for (let n = 0; n < depth; n++) {
      const outer = links[n];
      links.push(linkTo((message) => outer.relay({ type: "part", number: 0, message }), outer));
    }
    for (const a of [4, 5, 6]) links[depth].set({ a });
    links[0].sendRegardless({ type: "send" } as Intent, true);
    for (const link of links) link.close();
    const seen = sent.map(innermost).map(({ type, settings }) => settings ?? type);
    deepEqual(seen, [{ a: 4 }, { a: 6 }, "send"]);
  });
}

test("on a slow line, one building's choice does not replace another's", () => {
  const sent: { a?: number }[] = [];
  const link = linkTo((message) => sent.push(message));
  for (const a of [2, 3, 4]) link.sendRegardless({ type: "decorate", a } as Intent);
  link.close();
  deepEqual(
    sent.map(({ a }) => a),
    [2, 3, 4],
  );
});
