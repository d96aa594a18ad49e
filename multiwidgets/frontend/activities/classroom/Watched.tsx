/** One pupil's own screen, and what the teacher can do about that pupil. */

import type { ComponentChildren } from "preact";
import { Button } from "../../screens/Button";
import { useHost } from "../../screens/host";
import type { ClassroomSettings, Tile } from "../../types";
import { Face, longestWord } from "./Face";
import { Covered } from "./Gallery";

interface WatchedProps {
  tile: Tile;
  isCovered: boolean;
  onRename(): void;
  onErase(): void;
  children: ComponentChildren;
}

export function Watched({ tile, isCovered, onRename, onErase, children }: WatchedProps) {
  const { link, t, canDownload } = useHost<ClassroomSettings>();
  const { name: pupil, state, mates } = tile;
  const isHidden = link.get("hide_names");
  const device = (action: "free" | "remove") => () =>
    link.sendRegardless({ type: "device", pupil, action });
  return (
    <div class="mw-room-beside">
      <div class="mw-room-screen" inert={!isCovered}>
        {isCovered ? <Covered /> : (children ?? <p>{t("class.noScreen")}</p>)}
      </div>
      <div class="mw-room-side">
        <Button
          next
          icon="back"
          onClick={() => link.sendRegardless({ type: "watch", pupil: null }, true)}
        >
          {t("class.back")}
        </Button>
        {!isHidden && (
          <>
            <Face picture={tile.picture} />
            <strong dir="auto" style={{ "--letters": longestWord(pupil) }}>
              {pupil}
            </strong>
            <small>
              {t(`class.state.${state}`)}
              {mates.length > 0 && `, ${t("class.with", { names: mates.join(", ") })}`}
            </small>
            <Button costly off={state === "absent"} onClick={device("free")}>
              {t("class.free")}
            </Button>
            <Button costly off={state === "absent"} onClick={device("remove")}>
              {t("class.remove")}
            </Button>
            <Button
              off={!canDownload}
              onClick={() => link.sendRegardless({ type: "download", pupil })}
            >
              {t("class.export")}
            </Button>
            <Button onClick={onRename}>{t("class.naming")}</Button>
            <Button onClick={onErase}>{t("class.erase")}</Button>
          </>
        )}
      </div>
    </div>
  );
}
