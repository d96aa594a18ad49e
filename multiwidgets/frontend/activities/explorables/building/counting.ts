import { useFresh, useHost } from "../../../screens/host";
import { audioOf, play } from "../../../screens/sounds";
import { useVoice } from "../../../screens/voice";
import type { Pane, Point } from "../overlap";
import type { Built } from "./poses";

export interface Count {
  /** The names of the windows counted so far, in order. */
  panes: string[];
  byRows: boolean;
  /** The window that was last tapped or counted. */
  latest?: string;
}

export const nameOf = (pane: Pane) => pane.stripes.join();

export type Counting = ReturnType<typeof useCounting>;

/** Counting a building's windows aloud: by tapping them, one at a time, or a row at a time. */
export function useCounting({ rows, columns, sideways, alike, panes }: Built, lit: boolean) {
  const { root } = useHost();
  const { say } = useVoice();
  const inOrder = [...panes].sort(
    (p, q) => Math.round(p.centre[1] - q.centre[1]) || p.centre[0] - q.centre[0],
  );
  const countable = lit && panes.length > 0 && !alike;
  const fresh: Count = { panes: [], byRows: false };
  const [count, keepCount] = useFresh([rows, columns, sideways, alike, panes.length].join(), fresh);
  const done = count.panes.length === panes.length;
  function setCount(next: Count) {
    keepCount({ ...next, latest: next.panes.at(-1) });
    if (audioOf(root)) say?.(`${next.panes.length}`);
    if (next.panes.length === panes.length) play(root, "right");
    else if (!say) play(root, "count");
  }

  function countOn(byRows: boolean) {
    const before = done || byRows !== count.byRows ? [] : count.panes;
    const left = inOrder.map(nameOf).filter((name) => !before.includes(name));
    setCount({ panes: [...before, ...left.slice(0, byRows ? columns : 1)], byRows });
  }

  function onTap([x, y]: Point) {
    const away = ({ centre }: Pane) => Math.hypot(centre[0] - x, centre[1] - y);
    const [nearest] = panes.filter((pane) => away(pane) < 9).sort((p, q) => away(p) - away(q));
    const before = count.byRows ? [] : count.panes;
    if (!nearest || !countable) return;
    const name = nameOf(nearest);
    if (before.includes(name)) keepCount({ ...count, latest: name });
    else setCount({ panes: [...before, name], byRows: false });
  }

  const latest = panes.find((pane) => nameOf(pane) === count.latest);
  return { count, latest, countable, done, countOn, onTap };
}
