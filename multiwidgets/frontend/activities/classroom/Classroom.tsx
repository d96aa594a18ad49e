import "./classroom.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, type IconName } from "../../screens/Button";
import { downloadSent } from "../../screens/base64";
import { Frame } from "../../screens/Frame";
import { classes, useHost } from "../../screens/host";
import { Part } from "../../screens/parts/Part";
import type { ClassroomSettings, ClassroomView, Offer } from "../../types";
import { Banners } from "./Banners";
import { Board, ProjectorButton } from "./Board";
import { ClassButton, Classes, ShortcutOffer, shownClass } from "./Classes";
import { ClassList, DownloadClass, ListDialog } from "./ClassList";
import { Gallery } from "./Gallery";
import { hideToken, Join, NobodyArrives, NoLiveClass, OpenRoom } from "./Join";
import { ListChoice } from "./ListChoice";
import { Erase, Merge, Naming } from "./Naming";
import { DeletedLessons, Editing, NewLesson, QuizOnFacts } from "./OwnLessons";
import { Picker } from "./Picker";
import { Sending } from "./Sending";
import { Choosing } from "./Sets";
import { Tiles } from "./Tiles";
import { Undo } from "./Undo";
import { Watched } from "./Watched";

type Panel =
  | "list"
  | "classes"
  | "help"
  | "choose"
  | "newLesson"
  | "facts"
  | "deleted"
  | { erase: string }
  | { rename: string }
  | { merge: string; into: string }
  | Offer;

const TABS: [ClassroomView["tab"], IconName][] = [
  ["join", "home"],
  ["send", "play"],
  ["pupils", "eye"],
  ["ways", "copy"],
  ["board", "book"],
  ["results", "check"],
  ["progress", "chart"],
];

const HEARTBEAT = 10_000;
/** Longer than Binder waits for a quiet kernel, so that an idle class does not keep it alive. */
const RESTING_HEARTBEAT = 15 * 60_000;

/** The teacher's screen. */
export function Classroom({ view }: { view: ClassroomView }) {
  const { link, t, narrow, root } = useHost<ClassroomSettings>();
  const { tab, entrance, paused, file, listed } = view;
  const [panel, setPanel] = useState<Panel | null>(null);
  const onClose = () => setPanel(null);
  const isHidden = link.get("hide_names");
  useEffect(() => {
    // Of two views of one class, only the one that asked.
    if (!file || !link.driving) return;
    downloadSent(file);
    link.sendRegardless({ type: "hello" }); // so that the notebook does not keep the file
  }, [file?.content]);

  // Or after a kernel has died, the tiles would go on saying that everyone is here.
  const heartbeat = view.onBinder && view.pulse === null ? RESTING_HEARTBEAT : HEARTBEAT;
  useEffect(() => {
    if (!entrance) return;
    const ask = () => link.idle && link.sendRegardless({ type: "hello" });
    const timer = setInterval(ask, heartbeat);
    // A teacher who comes back to a resting class need not wait for the next beat.
    root.addEventListener("pointerenter", ask);
    window.addEventListener("focus", ask);
    return () => {
      clearInterval(timer);
      root.removeEventListener("pointerenter", ask);
      window.removeEventListener("focus", ask);
    };
  }, [Boolean(entrance), heartbeat]);
  useEffect(hideToken, []);
  // What kept the room shut is no longer true once it has opened.
  useEffect(() => {
    if (entrance) link.dismiss();
  }, [Boolean(entrance)]);

  // The options from which the editor was opened are done with.
  useEffect(onClose, [view.isEditing]);
  if (view.isEditing) return <Editing view={view} />;

  const part = view.parts[0] && <Part key={view.partKey} part={view.parts[0]} free={narrow} />;
  const watched = view.tiles.find(({ name }) => name === view.watched);
  let body: ComponentChildren = part;
  if (watched)
    body = (
      <Watched
        tile={watched}
        isCovered={view.isCovered}
        onRename={() => setPanel({ rename: watched.name })}
        onErase={() => setPanel({ erase: watched.name })}
      >
        {part}
      </Watched>
    );
  else if (view.obstacle === "colab" && tab === "join") body = <NoLiveClass />;
  else if (listed === 0 && tab !== "progress" && tab !== "results")
    body = <ClassList key={view.classes && shownClass(view.classes).folder} view={view} />;
  else if (tab === "join") body = <Join view={view} onHelp={() => setPanel("help")} />;
  else if (tab === "send") body = <Picker view={view} onPanel={setPanel} />;
  else if (tab === "pupils") body = <Tiles view={view} onName={(rename) => setPanel({ rename })} />;
  else if (view.gallery && view.wall) body = <Gallery gallery={view.gallery} wall={view.wall} />;
  else if (tab === "board") body = <Board view={view}>{part}</Board>;

  let dialog: ComponentChildren = null;
  if (view.listChoice) dialog = <ListChoice choice={view.listChoice} onOpen={onClose} />;
  else if (panel === "list") dialog = <ListDialog {...{ view, onClose }} />;
  else if (panel === "classes")
    dialog = view.classes && (
      <Classes all={view.classes} isOpen={Boolean(entrance)} onClose={onClose} />
    );
  else if (panel === "newLesson") dialog = <NewLesson {...{ view, onClose }} />;
  else if (panel === "facts") dialog = <QuizOnFacts {...{ view, onClose }} />;
  else if (panel === "deleted") dialog = <DeletedLessons {...{ view, onClose }} />;
  else if (panel === "help") dialog = <NobodyArrives {...{ view, onClose }} />;
  else if (panel === "choose") dialog = isHidden ? null : <Choosing {...{ view, onClose }} />;
  else if (panel && "rename" in panel) {
    const onErase = () => setPanel({ erase: panel.rename });
    const onMerge = (into: string) => setPanel({ merge: panel.rename, into });
    dialog = <Naming name={panel.rename} {...{ view, onMerge, onErase, onClose }} />;
  } else if (panel && "merge" in panel)
    dialog = <Merge name={panel.merge} into={panel.into} onClose={onClose} />;
  else if (panel && "erase" in panel) dialog = <Erase name={panel.erase} onClose={onClose} />;
  else if (panel) dialog = <Sending offer={panel} {...{ view, onClose }} />;

  const offersToOpen = !entrance && listed > 0 && tab !== "join" && view.obstacle !== "colab";
  const tools = (
    <>
      {view.plans.undo.length > 0 && <Undo />}
      {offersToOpen ? (
        <OpenRoom />
      ) : (
        <Button
          icon={paused ? "play" : "pause"}
          primary={paused}
          off={!entrance}
          onClick={() => link.sendRegardless({ type: "pause", paused: !paused })}
        >
          {t(paused ? "class.resume" : "class.pause")}
        </Button>
      )}
      {!offersToOpen && <ProjectorButton projector={view.projector} />}
      {/* Progress has this button itself. */}
      {(tab !== "progress" || watched) && (
        <Button
          icon="hidden"
          pressed={isHidden}
          onClick={() => link.set({ hide_names: !isHidden })}
        >
          {t("class.hide")}
        </Button>
      )}
      <Button
        icon="menu"
        label={t("class.list")}
        off={tab === "progress"}
        onClick={() => setPanel("list")}
      />
    </>
  );
  const banner = (
    <>
      <fieldset class="mw-room-tabs" aria-label={t("title")}>
        {TABS.map(([name, icon]) => (
          <Button
            key={name}
            icon={icon}
            pressed={name === tab}
            onClick={() => link.sendRegardless({ type: "tab", tab: name })}
          >
            {t(`class.tab.${name}`)}
          </Button>
        ))}
      </fieldset>
      <Banners view={view} />
      {/* Only the teacher knows whether the computer's new network is the pupils'. */}
      {view.obstacle === "network" && (
        <div class="mw-banner" role="alert">
          <p>{t("class.network")}</p>
        </div>
      )}
      {view.classes?.shortcut && !entrance && <ShortcutOffer state={view.classes.shortcut} />}
      {view.onBinder && listed > 0 && tab !== "board" && !watched && (
        <div class="mw-banner">
          <p>{t("class.binder")}</p>
          <DownloadClass />
        </div>
      )}
    </>
  );
  const status = entrance ? t("class.here", { n: view.here, total: listed }) : t("class.shut");
  return (
    <Frame
      class={classes(
        "mw-container mw-room",
        ((part && tab !== "send") || view.gallery) && "mw-room-showing",
      )}
      label={t("title")}
      avatar={
        view.classes && <ClassButton all={view.classes} onClick={() => setPanel("classes")} />
      }
      note={view.plans.undo.map((done) => t(done)).join(" ")}
      {...{ status, tools, banner, dialog }}
    >
      {body}
    </Frame>
  );
}
