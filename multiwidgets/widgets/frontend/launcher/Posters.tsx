import "./posters.css";
import bigTop from "../../../art/big-top.svg";
import chip from "../../../art/chip.svg";
import crane from "../../../art/crane.svg";
import { Crossing, LooseCard, NumberCard } from "../multimany/Lots";
import { Art } from "../parts/Art";
import { Button, Icon } from "../parts/Button";
import { useHost } from "../parts/host";
import { performer } from "../parts/performers";
import { Town } from "../parts/Town";
import type { Choosing } from "./view";

function Scene({ game }: { game: string }) {
  if (game === "circus") {
    return (
      <>
        <Art of={performer(6)} />
        <Art of={bigTop} class="mw-art mw-landmark" />
        <Art of={performer(5)} />
      </>
    );
  }
  return (
    <>
      <Town />
      {game === "isee" ? (
        <>
          <LooseCard stripes={2} />
          <Crossing cards={[3, 4]} />
          <NumberCard number={12} />
        </>
      ) : (
        <>
          <Art of={chip} />
          <Art of={crane} class="mw-art mw-landmark" />
          <Crossing cards={[2, 5]} />
        </>
      )}
    </>
  );
}

/** The three games, to pick one from. */
export function Posters({ offered, choices, choose }: Choosing) {
  const { t } = useHost();
  return (
    <fieldset class="mw-posters" aria-label={t("launcher.pick")}>
      {Object.keys(offered.games).map((game) => (
        <Button
          key={game}
          look={`mw-poster mw-poster-${game}`}
          pressed={game === choices.game}
          onClick={() => choose({ game })}
        >
          <span class="mw-poster-scene mw-outdoors" aria-hidden="true">
            <Scene game={game} />
          </span>
          <span class="mw-poster-words">
            <b>{t(`launcher.${game}`)}</b>
            <small>{t(`launcher.${game}.about`)}</small>
          </span>
          <span class="mw-tick-box">
            <Icon name="check" />
          </span>
        </Button>
      ))}
    </fieldset>
  );
}
