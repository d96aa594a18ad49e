/** The class's ways side by side, and the few that the teacher picks for the wall. */

import "./gallery.css";
import { Sketch } from "../../figures/Sketch";
import { Button, Icon } from "../../screens/Button";
import { classes, useHost } from "../../screens/host";
import { Typeset } from "../../screens/Typeset";
import type { Exhibit, GalleryView, Piece, Saying, WallView, Way } from "../../types";

const MOST_PICKED = 4;

/** The keys in the tray, and what a press on a picture or a sentence does to them. */
interface Picking {
  keys: string[];
  toggle(key: string): void;
}

export function Gallery({ gallery, wall }: { gallery: GalleryView; wall: WallView }) {
  const { link, t } = useHost();
  const { ways, sayings, sketches, tray } = gallery;
  if (gallery.step === null) return <p class="mw-room-empty">{t("ways.nothing")}</p>;
  const picking: Picking = {
    keys: tray.map(({ key }) => key),
    toggle: (key) => link.sendRegardless({ type: "pick_exhibit", key }),
  };
  const isCovered = gallery.covered > 0 || ways.some((way) => way.isCovered);
  return (
    <>
      <Steps gallery={gallery} />
      {isCovered && <Covered />}
      <section class="mw-gallery" aria-label={t("class.tab.ways")} tabindex={0}>
        {sayings.length > 0 && <Sayings {...{ sayings, picking }} />}
        {ways.map((way) => (
          <Alike key={way.words} {...{ way, sketches, picking }} />
        ))}
      </section>
      <Tray tray={tray} isUp={wall.showing === "ways"} />
    </>
  );
}

export function Covered() {
  const { link, t } = useHost();
  return (
    <div class="mw-banner">
      <p>{t("ways.covered")}</p>
      <Button icon="eye" onClick={() => link.sendRegardless({ type: "uncover" })}>
        {t("ways.uncover")}
      </Button>
    </div>
  );
}

function Steps({ gallery }: { gallery: GalleryView }) {
  const { title, steps, step, prompt } = gallery;
  const typeset = (text: string) => <Typeset {...{ text }} by={gallery.typeset} />;
  const { link, t } = useHost();
  const place = steps.findIndex(({ number }) => number === step);
  const turn = (by: number, icon: "back" | "next", label: string) => (
    <Button
      repeat
      {...{ icon, label }}
      off={!steps[place + by]}
      onClick={() => link.sendRegardless({ type: "gallery_step", step: steps[place + by].number })}
    />
  );
  const isLesson = steps.length > 1;
  return (
    <div class="mw-gallery-steps">
      {isLesson && turn(-1, "back", t("ways.earlier"))}
      <p dir="auto" aria-live="polite">
        <b>{isLesson ? `${title} · ${steps[place].title}` : typeset(title)}</b>
        {prompt !== title && typeset(prompt)}
      </p>
      {isLesson && turn(1, "next", t("ways.later"))}
    </div>
  );
}

function Letter({ place }: { place: number }) {
  const { t } = useHost();
  return place < 0 ? null : <b class="mw-wall-letter">{t("wall.letters")[place]}</b>;
}

interface AlikeProps {
  way: Way;
  sketches: Record<string, string>;
  picking: Picking;
}

function Alike({ way: { words, pupils, pieces }, sketches, picking }: AlikeProps) {
  const { link, t } = useHost();
  const drawn = [...new Set(pieces.map(({ sketch }) => sketch))];
  return (
    <div class="mw-gallery-way" style={{ "--many": drawn.length }}>
      <div>
        <span class="mw-gallery-count">{t("class.heads", { n: pupils })}</span>
        <b>{words}</b>
        <Button
          icon="play"
          label={`${t("ways.send")}: ${words}`}
          onClick={() => link.sendRegardless({ type: "choose_way", words }, true)}
        />
      </div>
      <div>
        {drawn.map((sketch) => (
          <SamePicture
            key={sketch}
            svg={sketches[sketch]}
            pieces={pieces.filter((piece) => piece.sketch === sketch)}
            {...{ words, picking }}
          />
        ))}
      </div>
    </div>
  );
}

interface SamePictureProps {
  svg: string;
  words: string;
  pieces: Piece[];
  picking: Picking;
}

/** A picture is drawn once for all who made just the same, so that it can be large. */
function SamePicture({ svg, words, pieces, picking }: SamePictureProps) {
  const { key } = pieces.find(({ key }) => picking.keys.includes(key)) ?? pieces[0];
  const place = picking.keys.indexOf(key);
  const names = pieces.map(({ name }) => name).filter(Boolean);
  return (
    <Button
      look="mw-gallery-piece"
      pressed={place >= 0}
      off={place < 0 && picking.keys.length === MOST_PICKED}
      onClick={() => picking.toggle(key)}
    >
      <Sketch svg={svg} label={words} />
      {names.length > 0 && <bdi>{names.join(", ")}</bdi>}
      <Letter place={place} />
    </Button>
  );
}

function Sayings({ sayings, picking }: { sayings: Saying[]; picking: Picking }) {
  const { t } = useHost();
  return (
    <div class="mw-gallery-way mw-gallery-said">
      <div>
        <b>{t("ways.said")}</b>
      </div>
      <div>
        {sayings.map(({ key, words, pupils, names, isRight }) => {
          const place = picking.keys.indexOf(key);
          const isFew = names.length > 0 && names.length <= 3;
          return (
            <Button
              key={key}
              look={classes("mw-gallery-saying", isRight !== null && `mw-gallery-${isRight}`)}
              pressed={place >= 0}
              off={place < 0 && picking.keys.length === MOST_PICKED}
              onClick={() => picking.toggle(key)}
            >
              <bdi>{words}</bdi>
              <small title={names.join(", ")}>
                {isRight !== null && (
                  <span role="img" aria-label={t(isRight ? "ways.right" : "ways.wrong")}>
                    <Icon name={isRight ? "check" : "close"} />
                  </span>
                )}
                {isFew ? names.join(", ") : t("class.heads", { n: pupils })}
              </small>
              <Letter place={place} />
            </Button>
          );
        })}
      </div>
    </div>
  );
}

function Tray({ tray, isUp }: { tray: Exhibit[]; isUp: boolean }) {
  const { link, t } = useHost();
  return (
    <div class="mw-gallery-tray mw-panel">
      {tray.length === 0 ? (
        <p>{t("ways.pick")}</p>
      ) : (
        <ol aria-label={t("ways.tray")}>
          {tray.map(({ key, svg, words }, n) => {
            const letter = t("wall.letters")[n];
            return (
              <li key={key}>
                <Letter place={n} />
                {svg ? <Sketch svg={svg} label={words || t("wall.drawing")} /> : <bdi>{words}</bdi>}
                <span>
                  <Button
                    icon="close"
                    label={t("ways.drop", { letter })}
                    onClick={() => link.sendRegardless({ type: "pick_exhibit", key }, true)}
                  />
                  <Button
                    icon="back"
                    label={t("ways.forward", { letter })}
                    off={n === 0}
                    onClick={() => link.sendRegardless({ type: "forward_exhibit", key }, true)}
                  />
                </span>
              </li>
            );
          })}
        </ol>
      )}
      <div>
        <Button
          primary
          icon="projector"
          off={tray.length === 0}
          onClick={() => link.sendRegardless({ type: "show_tray" })}
        >
          {t("ways.show")}
        </Button>
        {isUp && (
          <Button onClick={() => link.sendRegardless({ type: "wall", showing: "activity" })}>
            {t("ways.takeDown")}
          </Button>
        )}
      </div>
    </div>
  );
}
