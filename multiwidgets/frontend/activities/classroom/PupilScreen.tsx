import "./pupil.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import bigTop from "../../../art/big-top.svg";
import performer9 from "../../../art/performer-9.svg";
import { Art } from "../../figures/Art";
import { Town } from "../../figures/Town";
import { Button } from "../../screens/Button";
import { Dialog } from "../../screens/Dialog";
import { Frame } from "../../screens/Frame";
import { classes, useHost } from "../../screens/host";
import { Part } from "../../screens/parts/Part";
import { spoken } from "../../screens/text";
import type { NameCard, PupilView } from "../../types";
import { Face } from "./Face";
import { Sign } from "./Sign";

const LONG_NAME = 10;

/** A pupil's device. */
export function PupilScreen({ view }: { view: PupilView }) {
  const { link, t, fit } = useHost();
  const { phase, me, held, asked } = view;
  const [isLeaving, setLeaving] = useState(false);
  const [part] = view.parts;
  // Round an activity it is laid out as a container.
  useLayoutEffect(fit, [Boolean(part)]);
  const name = me ? spoken(me.name, t) : "";
  const leave = () => {
    setLeaving(false);
    link.sendRegardless({ type: "leave" }, true);
  };

  let [status, body]: [string, ComponentChildren] = [t(`pupil.${phase}`, { name }), null];
  if (phase === "names") body = <Names names={view.names} />;
  else if (part) [status, body] = [name, <Part key={part.number} part={part} />];
  else {
    body = (
      <div
        class={classes("mw-pupil-scene", held === "paused" ? "mw-pupil-curtain" : "mw-outdoors")}
      >
        {held !== "paused" && <Town />}
        {phase === "seated" && <b>{t(`pupil.${held ?? "wait"}`)}</b>}
        {phase === "code" && <Code />}
        {phase === "elsewhere" && me && (
          <Button primary next onClick={() => link.sendRegardless({ type: "pick", name: me.name })}>
            {t("pupil.here")}
          </Button>
        )}
        {held === "paused" ? (
          <Art of={performer9} />
        ) : me ? (
          <Face picture={me.picture} />
        ) : (
          <Art of={bigTop} />
        )}
      </div>
    );
  }

  let dialog: ComponentChildren = null;
  if (asked) {
    dialog = (
      <Dialog title={t("pupil.taken", { name: spoken(asked.name, t) })} onClose={leave}>
        <div class="mw-pupil-sign">
          <Sign sign={asked.sign} />
          <b>{t(`sign.${asked.sign}`)}</b>
          <p>{t("pupil.ask")}</p>
        </div>
      </Dialog>
    );
  } else if (isLeaving && phase === "seated") {
    dialog = (
      <Dialog title={t("pupil.notMe", { name })} onClose={() => setLeaving(false)}>
        <div class="mw-row">
          <Button primary next onClick={() => setLeaving(false)}>
            {t("pupil.stay", { name })}
          </Button>
          <Button costly onClick={leave}>
            {t("pupil.leave")}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Frame
      class={classes(
        "mw-pupil",
        part && "mw-container mw-pupil-busy",
        name.length > LONG_NAME && "mw-pupil-long",
      )}
      label={t("title")}
      avatar={me && <Face picture={me.picture} />}
      aloud={part ? undefined : [status, phase === "seated" ? t(`pupil.${held ?? "wait"}`) : ""]}
      tools={
        phase === "seated" && (
          <Button onClick={() => setLeaving(true)}>{t("pupil.notMe", { name })}</Button>
        )
      }
      {...{ status, dialog }}
    >
      {body}
      {view.next && (
        <div class="mw-pupil-next" role="status">
          <Button
            primary
            icon="play"
            onClick={() => link.sendRegardless({ type: "move_on" }, true)}
          >
            <bdi>{t("pupil.next", { title: view.next })}</bdi>
          </Button>
        </div>
      )}
    </Frame>
  );
}

function Names({ names }: { names: NameCard[] }) {
  const { link, t } = useHost();
  if (names.length === 0) return <p>{t("pupil.noNames")}</p>;
  return (
    <div class="mw-pupil-names mw-outdoors">
      <Town />
      {names.map(({ name, picture, taken }, n) => (
        <Button
          key={name}
          look={classes("mw-pupil-name", taken && "mw-pupil-taken")}
          style={{ "--n": Math.min(n, 30) }}
          next={!taken}
          onClick={() => link.sendRegardless({ type: "pick", name }, true)}
        >
          <Face picture={picture} />
          <bdi>{name}</bdi>
        </Button>
      ))}
    </div>
  );
}

function Code() {
  const { link, t } = useHost();
  const [tries, setTries] = useState(0);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const code = `${new FormData(event.target as HTMLFormElement).get("code")}`;
    setTries(tries + 1);
    // The page adds the device's own key.
    link.sendRegardless({ type: "enter", code, device: "" });
  }
  return (
    <form onSubmit={submit}>
      <input
        name="code"
        aria-label={t("pupil.code")}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        maxLength={12}
        required
      />
      <button type="submit" class="mw-button mw-primary">
        {t("pupil.go")}
      </button>
      <p role="alert">{tries > 0 && link.idle && t("pupil.wrong")}</p>
    </form>
  );
}
