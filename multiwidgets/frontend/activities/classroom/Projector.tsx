import { Frame } from "../../screens/Frame";
import { useHost } from "../../screens/host";
import { Part } from "../../screens/parts/Part";
import type { ProjectorView } from "../../types";
import { Wall, WallButtons } from "./Wall";

/** The window on the wall. It shows no name, and nothing that the teacher has not chosen. */
export function Projector({ view }: { view: ProjectorView }) {
  const { t } = useHost();
  const { wall, entrance } = view;
  const [part] = view.parts;
  const isWayIn = wall && (!part || wall.showing === "entrance");
  return (
    <Frame
      class="mw-container mw-projector"
      label={t("title")}
      status={isWayIn ? t("wall.here", { n: view.here, total: view.listed }) : ""}
      tools={wall && part && <WallButtons {...{ wall, entrance }} />}
    >
      {wall ? (
        <Wall {...{ wall, entrance }}>{part && <Part key={part.number} part={part} />}</Wall>
      ) : (
        <p class="mw-wall-message">{t("wall.refused")}</p>
      )}
    </Frame>
  );
}
