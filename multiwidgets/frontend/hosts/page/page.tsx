/** An exported page: it paints the widget at once, then starts Python behind it. */

import "./page.css";
import { render } from "preact";
import { download } from "../../screens/download";
import { guardPresses } from "../../screens/input";
import { areSame } from "../../screens/keeping/entries";
import { fileName } from "../../screens/keeping/files";
import { keep, townOf } from "../../screens/keeping/storage";
import { tabMemory } from "../../screens/memory";
import { StandIn, type Traits } from "../../screens/StandIn";
import { translator } from "../../screens/text";
import type { AutosaveView } from "../../types";
import { followTheme } from "../theme";
import { Footer, type Progress } from "./Footer";
import { earlierPlayers, keptFor, namesKept, namesOf, placeOf, workOf } from "./players";
import { type Ask, scriptAddress, startPython } from "./python";
import { RequestQueue } from "./queue";
import { Failure, fetchRuntime, type Runtime } from "./runtime";

/** What hosts/page/export.py puts in the file. */
interface Handout {
  spec: string;
  homework: string;
  kind: string;
  traits: Traits;
  runtime: Runtime;
  widget: string;
  worker: string;
  code: string;
  /** The title and address of each of a site's other pages. */
  links: [string, string][];
}

/** Milliseconds with no progress before the page says so. It goes on waiting. */
const PATIENCE = 30_000;

const add = (tag: string) => document.body.appendChild(document.createElement(tag));

/** The question of who is there had the focus. A child who was in a round can now type on. */
function focusWidget(main: HTMLElement) {
  for (const place of [".multiwidgets", "input[inputmode]"]) {
    main.querySelector<HTMLElement>(place)?.focus({ preventScroll: true });
  }
}

export async function openPage({ traits, runtime, ...handout }: Handout) {
  const fragment = location.hash.slice(1);
  const { code, spec, homework } = handout;
  // Homework is kept by name, so a child finds hers from a reprinted slip, or with none.
  const place = placeOf(location.pathname, homework || fragment);
  const keeps = traits._people !== null;
  const queue: RequestQueue = new RequestQueue((reply) => hear(reply));
  const model = new StandIn({ ...traits, _starting: true }, (send) => queue.add({ send }));
  addEventListener("hashchange", () => location.reload());
  followTheme();

  const [main, footer] = [add("main"), add("footer")];
  guardPresses(document.body);
  const heading = main.appendChild(document.createElement("h1"));
  main.dataset.mwFill = "";
  // Clicks on the painted view wait for Python, unless another game is about to replace it.
  main.inert = keeps || Boolean(fragment);

  const progress: Progress = {
    ready: false,
    share: 0,
    resuming: false,
    trouble: null,
    failed: false,
    link: null,
    isHandedIn: false,
    asking: null,
    who: [],
  };
  function show(changes: Partial<Progress> = {}) {
    const language = model.get("language") as string;
    const t = translator(model.get("_text") as Record<string, string>, language);
    document.documentElement.lang = language;
    document.title = heading.textContent = t("title");
    const onRestart = keeps ? () => replaceScreen({ restart: true }, true) : null;
    render(
      <Footer
        {...Object.assign(progress, changes)}
        {...{ t, onRestart }}
        onLink={homework ? null : onLink}
        onHandIn={mayHandIn() ? onHandIn : null}
        pages={handout.links}
      />,
      footer,
    );
  }
  function answerLines() {
    const { entry, earlier } = model.get("_autosave") as AutosaveView;
    return [entry.answers[0], ...earlier, ...entry.answers.slice(1)];
  }
  const hasWork = () => model.get("_hasUnsent") || answerLines().length > 1;
  const mayHandIn = () => progress.ready && model.get("_mayHandIn") && hasWork();
  /** Python first takes what is still in a box or on paper, and its reply saves the file. */
  async function onHandIn(wanted: boolean) {
    if (!wanted) return show({ isHandedIn: false });
    const names = namesOf(progress.who, model.get("_child"), model.get("_otherNames"));
    queue.addLast({ handIn: true, practice: await townOf(names.map(([name]) => name)) });
  }
  function saveHomework(otherHomework: string[]) {
    const [headings, ...own] = answerLines();
    const text = [headings, ...otherHomework, ...own].join("");
    download(fileName("homework", progress.who, "answers.csv"), text, "text/csv");
    show({ isHandedIn: true });
  }
  function onLink(wanted: boolean) {
    if (wanted) queue.add({ link: true });
    else show({ link: null });
  }
  model.on("change:_text", () => show());
  model.on("change:_mayHandIn", () => show());
  model.on("change:_hasUnsent", () => show());
  model.on("change:_autosave", () => {
    const autosave = model.get("_autosave") as AutosaveView;
    if (autosave.isBegun) tabMemory.set(place, autosave.entry.id);
    // Another child may have typed their name on the launcher's title page.
    const { who } = autosave.entry;
    if (who && !areSame(who, progress.who)) show({ who });
    else if (homework) show();
  });
  function hear({ _link, _handIn, _otherHomework, ...reply }: Traits) {
    model.receive(reply);
    if (_handIn) saveHomework(_otherHomework as string[]);
    if (_link === undefined) return;
    show({ link: [location.href.split("#")[0], _link].filter(Boolean).join("#") });
  }

  const { address } = runtime;
  let watchdog = 0;
  function advance(changes: Partial<Progress>) {
    if (progress.failed) return;
    clearTimeout(watchdog);
    show({ trouble: null, ...changes });
    if (progress.ready || progress.failed) return;
    const trouble = {
      key: progress.share < 1 ? "page.slow" : "page.starting",
      values: { address },
    };
    watchdog = setTimeout(() => show({ trouble }), PATIENCE);
  }
  function fail(error: unknown) {
    const broken = { key: "page.broken", values: { address, why: `${error}` } };
    // A game that has stopped can still be saved from its menu.
    main.inert = !progress.ready;
    const trouble = error instanceof Failure ? error.phrase : broken;
    advance({ failed: true, asking: null, trouble });
  }

  let paint: () => () => void;
  let wipe: () => void;
  let ask!: Ask;

  async function start() {
    const files = await fetchRuntime(runtime, (share) => advance({ share: Math.min(share, 0.99) }));
    advance({ share: 1 });
    ask = startPython(handout.worker, { files, code, spec, homework }, fail);
    const followed = await ask({ follow: fragment, names: homework ? await namesKept(place) : [] });
    clearTimeout(watchdog);
    show({ trouble: null });
    return followed;
  }

  async function askWho(people: string[], child: string | null) {
    if (people.length === 0) return [];
    const [alone, earlier] = [handout.kind === "lesson", earlierPlayers(await keptFor(place))];
    return new Promise<string[]>((onAnswer) => {
      show({ asking: { people, child, alone, earlier, onAnswer } });
    });
  }

  /** Python makes its screen anew, so the widget starts afresh too. */
  async function replaceScreen(request: object, store: boolean, earlier: Traits = {}) {
    wipe();
    queue.disconnect();
    const { _ack = null, ...replied } = { ...earlier, ...(await ask(request)) };
    model.receive({ ...replied, _ack: null, _starting: false });
    queue.connect(ask);
    if (store) {
      const { entry } = model.get("_autosave") as AutosaveView;
      tabMemory.set(place, entry.id);
      await keep(entry);
    }
    wipe = paint();
    model.receive({ _ack });
  }

  try {
    advance({});
    const started = start();
    started.catch(fail);
    const { default: widget } = await import(scriptAddress(handout.widget));
    paint = () => widget.render({ model, el: main });
    wipe = paint();
    if (keeps) {
      // Only Python can tell how many people a link is for, or which child.
      const { _people, _child, _otherNames } = { ...traits, ...(fragment ? await started : {}) };
      const typed = await askWho(_people as string[], _child as string | null);
      const kept = await keptFor(place);
      // Work that was begun under an old name goes on under it, since the class knows both.
      const entries = namesOf(typed, _child, _otherNames).flatMap((who) =>
        workOf(kept, place, who),
      );
      const who = entries[0]?.who ?? typed;
      show({ asking: null, who, resuming: entries.length > 0 });
      await replaceScreen({ begin: { place, who, entries } }, false, await started);
    } else {
      model.receive({ ...(await started), _starting: false });
      queue.connect(ask);
    }
    main.inert = false;
    if (progress.who.length > 0) focusWidget(main);
    advance({ ready: true });
  } catch (error) {
    fail(error);
  }
}
