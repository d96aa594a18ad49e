import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import bot from "../../../art/bot.svg";
import { Art, seatColour } from "../../figures/Art";
import type { GameView } from "../../types";
import { drawingOf, Faces } from "../faces";
import { classes, useHost } from "../host";
import { startsLikeAnother, useNames } from "./view";

export const Avatar = ({ seat }: { seat: number }) => (
  <Art of={drawingOf(useContext(Faces)[seat])} />
);

/** A player's face, name and score. */
export function Plate({ view, seat }: { view: GameView; seat: number }) {
  const { t } = useHost();
  const { score, bot: isBot } = view.seats[seat];
  const names = useNames(view);
  return (
    <span class="mw-plate">
      <Avatar seat={seat} />
      <bdi class={classes("mw-name", startsLikeAnother(names[seat], names) && "mw-alike")}>
        {names[seat]}
      </bdi>
      {isBot && <Art of={bot} class="mw-art mw-bot" />}
      <span class="mw-unseen">{t("score")}</span>
      <b class="mw-score" key={score}>
        {score}
      </b>
    </span>
  );
}

interface Props {
  view: GameView;
  seat: number;
  children?: ComponentChildren;
}

export function SeatPanel({ view, seat, children }: Props) {
  const active = view.over ? view.winners.includes(seat) : view.player === seat;
  return (
    <div
      class={classes("mw-seat", active && "mw-active")}
      aria-current={active || undefined}
      style={{ "--own": seatColour(seat) }}
    >
      <Plate view={view} seat={seat} />
      {children}
    </div>
  );
}
