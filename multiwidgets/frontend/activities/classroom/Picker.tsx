/** Sending something with no code. */

import "../course/bookcase.css";
import "./picker.css";
import { h } from "preact";
import { Art, ringColour } from "../../figures/Art";
import { performer } from "../../figures/performers";
import { Sketch } from "../../figures/Sketch";
import { GAMES } from "../../games/registry";
import { Button } from "../../screens/Button";
import { classes, useHost } from "../../screens/host";
import type { ClassroomView, Offer } from "../../types";
import { TownPoster } from "../launcher/Posters";
import { Stopwatch } from "../launcher/Stopwatch";
import { OwnShelf } from "./OwnLessons";
import { Queue } from "./Queue";
import { asUsual } from "./Sending";
import { Audience } from "./Sets";

const SHELVES: Record<Offer["shelf"], string> = {
  play: "class.shelf.play",
  own: "class.shelf.own",
  young: "class.shelf.young",
  middle: "shelf.middle",
  older: "shelf.older",
  oldest: "shelf.oldest",
  explore: "class.shelf.explore",
};

interface Props {
  view: ClassroomView;
  /** Open an offer's options, or another dialog. */
  onPanel(panel: Offer | "choose" | "newLesson" | "facts" | "deleted"): void;
}

/** Once some children are chosen, one press sends an activity, and its options have a button. */
export function Picker({ view, onPanel }: Props) {
  const { link, t } = useHost();
  const { chosen } = view.plans;
  const isQuick = ({ group, needsPython }: Offer) =>
    Boolean(chosen?.length) && group !== "question" && !needsPython;
  function pick(offer: Offer) {
    if (!isQuick(offer)) return onPanel(offer);
    link.sendRegardless({ type: "send", picked: asUsual(offer, chosen), pupils: chosen }, true);
  }
  const poster = (offer: Offer) => (
    <div key={offer.what} class="mw-room-offer">
      <Button
        look={classes("mw-poster", offer.group === "game" && `mw-poster-${offer.what}`)}
        off={chosen?.length === 0}
        onClick={() => pick(offer)}
      >
        <Cover offer={offer} />
        <b dir="auto">{offer.title}</b>
      </Button>
      {offer.ages && (
        <small class="mw-bookcase-tag">
          <span class="mw-unseen">{t("class.ages")} </span>
          {offer.ages}
          {offer.needsPython && ` · ${t("shelf.python")}`}
        </small>
      )}
      {isQuick(offer) && (
        <Button
          icon="sliders"
          label={t("class.options", { title: offer.title })}
          onClick={() => onPanel(offer)}
        />
      )}
    </div>
  );
  return (
    <div class="mw-room-picker">
      <Audience view={view} onChange={() => onPanel("choose")} />
      <div class="mw-bookcase mw-room-shelves">
        {Object.entries(SHELVES).map(([shelf, name]) => {
          const posters = view.offers.filter((offer) => offer.shelf === shelf).map(poster);
          const label = t(name);
          return (
            (posters.length > 0 || shelf === "own") && (
              <fieldset key={shelf} class={`mw-room-shelf-${shelf}`} aria-label={label}>
                <small aria-hidden="true">{label}</small>
                <div>
                  {shelf === "own" ? (
                    <OwnShelf {...{ view, onPanel }}>{posters}</OwnShelf>
                  ) : (
                    posters
                  )}
                </div>
              </fieldset>
            )
          );
        })}
      </div>
      <Queue plans={view.plans} />
    </div>
  );
}

function Cover({ offer: { what, group, picture } }: { offer: Offer }) {
  if (what === "practice") return <TownPoster />;
  if (picture)
    return (
      <span class="mw-poster-scene mw-room-sketch">
        <Sketch svg={picture} label="" />
      </span>
    );
  const ring = what === "check" ? 4 : 3;
  return group === "game" ? (
    <span class="mw-poster-scene mw-outdoors" aria-hidden="true">
      {h(GAMES[what].Poster, {})}
    </span>
  ) : (
    <span class="mw-poster-scene mw-room-cover" style={{ "--own": ringColour(ring) }}>
      {what === "check" ? <Stopwatch /> : <Art of={performer(ring)} />}
    </span>
  );
}
