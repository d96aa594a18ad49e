/** A child's town goes with their name, whichever notebook or page they practise in. */

import { useEffect, useState } from "preact/hooks";
import { useHost } from "../../screens/host";
import { distinct } from "../../screens/keeping/entries";
import { townOf, townsfolk } from "../../screens/keeping/storage";
import type { PracticeView } from "../../types";

/** Return everyone who has practised here, and these others, in alphabetical order. */
export function useKnownNames(others: string[]) {
  const { link } = useHost();
  const [stored, setStored] = useState<string[]>([]);
  useEffect(() => {
    if (!link.viewer.name) townsfolk().then(setStored);
  }, []);
  const groups = distinct([...others, ...stored].map((name) => [name]));
  return groups.flat().sort((a, b) => a.localeCompare(b));
}

/** Hand Python what the browser has kept of this child. */
export function useRecall({ player, names }: PracticeView) {
  const { link } = useHost();
  useEffect(() => {
    let isCurrent = Boolean(player && link.get("_autosave"));
    if (!isCurrent) return;
    townOf(names).then((town) => {
      const entries = town.filter(({ id }) => id !== link.get("_autosave")?.entry.id);
      if (isCurrent && entries.length > 0) link.sendRegardless({ type: "recall", entries });
    });
    return () => {
      isCurrent = false;
    };
  }, [player]);
}
