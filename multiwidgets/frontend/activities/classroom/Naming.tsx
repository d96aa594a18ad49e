/** Renaming a child, merging two names, and deleting one. */

import { useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { confirming } from "../../screens/confirming";
import { Dialog } from "../../screens/Dialog";
import { useHost } from "../../screens/host";
import type { ClassroomView } from "../../types";
import { useAsking } from "./asking";

interface Props {
  view: ClassroomView;
  name: string;
  onMerge(into: string): void;
  onErase(): void;
  onClose(): void;
}

export function Naming({ view, name: pupil, onMerge, onErase, onClose }: Props) {
  const { t } = useHost();
  const [name, setName] = useState(pupil);
  const { ask } = useAsking(onClose);
  const isNew = Boolean(name.trim()) && name !== pupil;
  const rename = () => isNew && ask({ type: "rename", pupil, name });
  const others = [...view.tiles.map(({ name }) => name), ...view.unlisted].filter(
    (other) => other !== pupil,
  );
  return (
    <Dialog class="mw-room-sending" title={pupil} onClose={onClose}>
      <div class="mw-room-bar mw-room-form">
        <label>
          {t("class.rename.name")}
          <input
            dir="auto"
            maxLength={60}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && rename()}
          />
        </label>
        <Button primary icon="check" off={!isNew} onClick={rename}>
          {t("class.rename")}
        </Button>
        {view.unlisted.includes(pupil) && (
          <Button class="mw-room-apart" icon="bin" onClick={onErase}>
            {t("class.erase")}
          </Button>
        )}
      </div>
      {others.length > 0 && (
        <fieldset class="mw-room-chosen" aria-label={t("class.merge.same")}>
          <small aria-hidden="true">{t("class.merge.same")}</small>
          {others.map((other) => (
            <Button key={other} onClick={() => onMerge(other)}>
              <bdi>{other}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}

export function Merge({ name, into, onClose }: { name: string; into: string; onClose(): void }) {
  const { t } = useHost();
  const { ask } = useAsking(onClose);
  return (
    <Dialog title={t("class.merge.title", { name, into })} onClose={onClose}>
      {confirming({
        row: ["div", "mw-row"],
        question: t("class.merge.about", { name, into }),
        yes: t("class.merge.yes"),
        no: t("class.merge.no"),
        onYes: () => ask({ type: "merge", pupil: name, into }),
        onNo: onClose,
      })}
    </Dialog>
  );
}

export function Erase({ name, onClose }: { name: string; onClose(): void }) {
  const { link, t } = useHost();
  function erase() {
    link.sendRegardless({ type: "erase", pupil: name }, true);
    onClose();
  }
  return (
    <Dialog title={t("class.erase.title", { name })} onClose={onClose}>
      {confirming({
        row: ["div", "mw-row"],
        question: t("class.erase.about"),
        yes: t("class.erase.yes"),
        no: t("class.erase.no"),
        icon: "bin",
        onYes: erase,
        onNo: onClose,
      })}
    </Dialog>
  );
}
