import type { GameView } from "../../types";
import { Button } from "../Button";
import { classes, useHost } from "../host";
import { Leave } from "../Leave";
import type { Panel } from "./Menu";

interface Props {
  view: GameView;
  onOpen(panel: Panel): void;
  onResults(): void;
}

/** The buttons beside a game's status line. */
export function Tools({ view, onOpen, onResults }: Props) {
  const { link, t, compact } = useHost();
  const { review, over } = view;
  const mine = !link.inClass;
  return review ? (
    <Button
      icon="close"
      label={t("review.close")}
      onClick={() => link.sendRegardless({ type: "review", step: null })}
    >
      {!compact && t("review.close")}
    </Button>
  ) : (
    <>
      {over && <Button primary icon="chart" label={t("results")} onClick={onResults} />}
      {!over && mine && view.seats.some(({ bot }) => bot) && (
        <Button
          icon={view.paused ? "play" : "pause"}
          label={t(view.paused ? "playBots" : "pauseBots")}
          primary={view.paused}
          onClick={() => link.sendRegardless({ type: "pause", paused: !view.paused })}
        />
      )}
      <Button
        icon="undo"
        label={t("undo")}
        off={!view.mayUndo}
        onClick={() => link.sendIfCurrent({ type: "undo" })}
      />
      <Button icon="rules" label={t("showMe")} onClick={() => onOpen("rules")} />
      {mine && <Button icon="menu" label={t("menu")} onClick={() => onOpen("menu")} />}
      {view.mayLeave && <Leave />}
    </>
  );
}

/** What a student's strategy printed, and why it failed. */
export function BotOutput({ view }: { view: GameView }) {
  const { link, t } = useHost();
  if (!view.trouble && !view.printed) return null;
  return (
    <div class={classes("mw-banner mw-output", view.trouble && "mw-error")}>
      <pre tabindex={0} lang="en" role={view.trouble ? "alert" : undefined}>
        {view.trouble ? `${view.trouble}\n\n${view.printed}` : view.printed}
      </pre>
      <Button onClick={() => link.sendIfCurrent({ type: "retry" })}>
        {t(view.trouble ? "retry" : "close")}
      </Button>
    </div>
  );
}
