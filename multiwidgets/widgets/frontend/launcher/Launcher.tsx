import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Circus } from "../circus/Circus";
import { Construction } from "../construction/Construction";
import { ExtraTools } from "../game/GameFrame";
import { Offer, useKeeping } from "../game/Resume";
import type { GameView } from "../game/view";
import { ISee } from "../isee/ISee";
import { Button } from "../parts/Button";
import { useHost } from "../parts/host";
import { TitlePage } from "./TitlePage";
import type { LauncherView } from "./view";

const GAMES: Record<string, unknown> = { circus: Circus, isee: ISee, construction: Construction };

export function Launcher({ view }: { view: LauncherView }) {
  const { link, t, root } = useHost();
  const { offers, drop } = useKeeping();
  // In one column, Play is at the foot of the page and the game begins at its head.
  useLayoutEffect(() => {
    if (link.asked) root.querySelector(".mw-top")?.scrollIntoView({ block: "nearest" });
  }, ["title" in view]);
  if ("title" in view) {
    const banner = offers.map((kept) => (
      <Offer key={kept.id} kept={kept} onDrop={() => drop(kept)} />
    ));
    return <TitlePage view={view.title} banner={banner} />;
  }
  const Game = GAMES[view.game.kind] as ComponentType<{ view: GameView }>;
  const home = () => link.tell({ type: "page", playing: false }, true);
  return (
    <ExtraTools.Provider value={<Button icon="home" label={t("launcher.home")} onClick={home} />}>
      <Game key={view.turns} view={view.game} />
    </ExtraTools.Provider>
  );
}
