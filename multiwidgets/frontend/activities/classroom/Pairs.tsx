import { useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { useHost } from "../../screens/host";
import type { Tile } from "../../types";
import { Face } from "./Face";

interface Props {
  tiles: Tile[];
  pairs: string[][];
  onChange(pairs: string[][]): void;
}

/** A pair has a letter, since a number would look like a rank. */
const letterOf = (n: number) => String.fromCharCode(65 + (n % 26)) + "′".repeat(n / 26);

/** Two children who are pressed make a pair, which comes apart when either is pressed again. */
export function Pairs({ tiles, pairs, onChange }: Props) {
  const { t } = useHost();
  const [first, setFirst] = useState<string | null>(null);
  function press(name: string) {
    const others = pairs.filter((pair) => !pair.includes(name));
    if (first && first !== name) onChange([...others, [first, name]]);
    else onChange(others);
    setFirst(first || others.length < pairs.length ? null : name);
  }
  return (
    <div class="mw-room-pairs">
      <small>{t("class.pairs.about")}</small>
      <div class="mw-row mw-room-chosen">
        {tiles.map(({ name, picture }) => {
          const n = pairs.findIndex((pair) => pair.includes(name));
          const other = pairs[n]?.find((one) => one !== name);
          return (
            <Button
              key={name}
              class={n >= 0 && "mw-room-paired"}
              description={other && t("class.pair", { one: name, other })}
              pressed={name === first}
              onClick={() => press(name)}
            >
              {other ? <i aria-hidden="true">{letterOf(n)}</i> : <Face picture={picture} />}
              <bdi>{name}</bdi>
            </Button>
          );
        })}
      </div>
    </div>
  );
}
