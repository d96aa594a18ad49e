import { useState } from "preact/hooks";
import { Art } from "../../figures/Art";
import { Night } from "../../figures/FactTown";
import { Button } from "../../screens/Button";
import { badgeOf, usePictureOf } from "../../screens/faces";
import { range, useHost } from "../../screens/host";
import { folded } from "../../screens/keeping/entries";
import { Pictures } from "../../screens/keeping/Pictures";
import { spoken } from "../../screens/text";
import { useUntilAnswered } from "../../screens/waiting";
import type { PracticeView } from "../../types";
import { HousePicture, plainHouse, widthOf } from "./House";
import { useKnownNames } from "./towns";

const STREET = 7;

export const Badge = ({ name }: { name: string }) => <Art of={badgeOf(usePictureOf()(name))} />;

export function Who({ view }: { view: PracticeView }) {
  const { link, t } = useHost();
  const [typed, setTyped] = useState("");
  const [picking, setPicking] = useState(false);
  const names = useKnownNames(view.children);
  const [sent, setSent] = useUntilAnswered<string>();
  const go = (name: string) => {
    const usual = names.find((known) => folded(known) === folded(name)) ?? name;
    if (!usual.trim()) return;
    link.sendRegardless({ type: "name", name: usual }, true);
    setSent(usual);
  };
  const { paints, roofs } = view.town;
  const street = range(STREET).map((n) => {
    const [a, b] = [view.tables[0], n + 2].sort((x, y) => x - y);
    const look = { paint: paints[n % paints.length], roof: roofs[n % roofs.length] };
    return { ...plainHouse(a, b), ...look, lit: 1 };
  });
  const length = street.reduce((sum, house) => sum + widthOf(house), 0);
  if (picking && !sent) {
    return (
      <Night class="mw-practice-who mw-practice-pictures">
        <Button icon="back" label={t("close")} costly onClick={() => setPicking(false)} />
        <Pictures t={t} names={[]} seat={0} onPick={go} />
      </Night>
    );
  }
  return (
    <Night class="mw-practice-who">
      <div class="mw-row">
        {names.map((name) => (
          <Button key={name} onClick={() => go(name)}>
            <Badge name={name} />
            {spoken(name, t)}
          </Button>
        ))}
      </div>
      {/* Where the page has asked who is there, only their partners have a turn. */}
      {!link.viewer.name && (
        <div class="mw-row">
          <Button label={t("picture.pick")} onClick={() => setPicking(true)}>
            {["Red cat", "Green frog"].map((name) => (
              <Badge key={name} name={name} />
            ))}
          </Button>
          <input
            aria-label={t("practice.name")}
            placeholder={t("practice.name")}
            autocomplete="off"
            maxLength={40}
            data-next
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && !event.isComposing && go(typed)}
          />
          <Button
            primary
            icon="next"
            label={t("practice.go")}
            off={!typed.trim()}
            onClick={() => go(typed)}
          />
        </div>
      )}
      <div class="mw-parade-street" style={{ "--length": length }}>
        {street.map((house, n) => (
          <HousePicture key={n} house={house} />
        ))}
      </div>
    </Night>
  );
}
