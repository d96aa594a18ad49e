/** The line to Python: intents go by message, one at a time, and all state comes back in traits. */

import type { Ack, AutosaveView, Intent } from "../types";
import { mirror } from "./patches";

export interface Model {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  save_changes(): void;
  send(message: object): void;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
}

/** What Python sends besides a screen's own settings. */
interface Traits {
  language: string;
  _view: { revision?: number };
  _text: Record<string, string>;
  _ack: Ack | null;
  /** Null where nothing is the browser's to keep or save, as in a live class. */
  _autosave?: AutosaveView | null;
  _viewer?: Viewer;
  /** On an exported page: Python is on its way, so its silence means nothing. */
  _starting?: boolean;
  _pictures?: Record<string, number>;
  _bundles: Record<string, { script: string; styles: string }>;
  // A part is given these by its container.
  _container?: Link;
  _lasting?: Link["lasting"];
  _fullScreen?: boolean | null;
  _toggleFullScreen?(): void;
}

interface Viewer {
  role: "author" | "teacher" | "pupil";
  /** It is set where the host has asked who is there. */
  name: string;
  is_led: boolean;
}

const AUTHOR: Viewer = { role: "author", name: "", is_led: false };

/** Nobody presses anything to send these, so they leave an error on show. */
const UNPROMPTED = ["hello", "bot", "more", "recall"];

/** Each of these is about a thing of its own, so a later one does not replace it. */
const EACH_COUNTS = ["decorate"];

interface Waiting {
  intent: Intent;
  /** The view that it was meant for; undefined if it holds whatever happens first. */
  revision?: number;
  move?: boolean;
}

const PATIENCE = 3000;

const randomId = () => `mw${Math.random().toString(36).slice(2, 10)}`;

export class Link<Settings = object> {
  readonly id = randomId();
  /** Python has not answered for a while. */
  silent = false;
  /** In the widget's language, and then Python's own words if they are in another. */
  error = "";
  cause = "";
  /** The last move asked for came too late: the game had moved on. */
  stale = false;
  /** Counts the messages given up for lost, so that a bot's can be sent again. */
  retries = 0;
  /** How many moves this view has asked for. */
  asked = 0;
  /** How many intents of any kind a person has sent from this view. */
  prompted = 0;
  /** Values that outlive a component, and in a part also this view of it. */
  readonly lasting: Record<string, { key: unknown; current: unknown }>;
  /** The links of the parts on show. */
  readonly parts = new Set<Link>();
  #model: Model;
  #mirrors: Record<string, ReturnType<typeof mirror>> = {};
  #redraw: () => void;
  #onAnswer: () => void;
  #count = 0;
  #sent?: Waiting;
  #pending: string | null = null;
  #queue: Waiting[] = [];
  #timer?: number;
  #stops = new Set<() => void>();

  constructor(model: Model, redraw: () => void, onAnswer: () => void) {
    this.#model = model;
    this.lasting = this.get("_lasting") ?? {};
    this.#redraw = redraw;
    this.#onAnswer = onAnswer;
    for (const name of ["_view", "_autosave"]) {
      this.#mirrors[name] = mirror(model, name);
      this.watch(name, () => this.#behind() && this.sendRegardless({ type: "hello" }));
    }
    this.watch("_ack", () => this.#acknowledged());
    this.get("_container")?.parts.add(this as Link);
  }

  get<Name extends keyof (Settings & Traits) & string>(name: Name) {
    const { value } = this.#mirrors[name]?.() ?? { value: this.#model.get(name) };
    return value as (Settings & Traits)[Name];
  }

  /** Call back when a trait changes, until the view closes or the returned function is called. */
  watch(name: string, callback: () => void) {
    const events = [`change:${name}`, `change:${name}_patch`];
    const stop = () => {
      for (const event of events) this.#model.off(event, callback);
      this.#stops.delete(stop);
    };
    for (const event of events) this.#model.on(event, callback);
    this.#stops.add(stop);
    return stop;
  }

  /** Write settings. They change here at once, so that dragging never waits for Python. */
  set(settings: Partial<Settings>) {
    this.error = "";
    for (const [name, value] of Object.entries(settings)) this.#model.set(name, value);
    this.#attempt(() => this.#model.save_changes());
    this.sendRegardless({ type: "hello" });
    this.#redraw();
  }

  /**
   * Ask for something in the view now shown. It is dropped if that view is gone by its turn.
   * `move` is false for what cannot put another control under a hammering finger.
   */
  sendIfCurrent(intent: Intent, move = true) {
    if (move) this.asked++;
    this.#enqueue({ intent, move, revision: this.#revision() });
  }

  /** Send an intent after those before it, whatever they change. */
  sendRegardless(intent: Intent, move = false) {
    if (move) this.asked++;
    this.#enqueue({ intent });
  }

  /** Pass on the message of a part, which waits for its own answer. */
  relay(intent: Intent) {
    this.#dismissFor(intent);
    this.#model.send(intent);
  }

  get viewer() {
    return this.get("_viewer") ?? AUTHOR;
  }

  /** On a pupil's device. */
  get inClass() {
    return this.viewer.role === "pupil";
  }

  /** The screen follows the teacher's. */
  get isLed() {
    return this.viewer.is_led;
  }

  /** The view that last spoke to Python runs the clocks, so that two views never race. */
  get driving() {
    return this.get("_ack")?.id?.startsWith(this.id) ?? false;
  }

  /** No intent is on its way. */
  get idle() {
    return this.#pending === null && this.#queue.length === 0;
  }

  complain(error: string, cause = "") {
    this.error = error;
    this.cause = cause;
    this.#redraw();
  }

  dismiss() {
    this.complain("");
  }

  /** Give up on a message that may have been lost, and ask again whether Python is there. */
  retry() {
    this.retries++;
    this.#pending = null;
    this.#queue.unshift({ intent: { type: "hello" } });
    this.#next();
  }

  /** Send at once the settings that wait behind another message, here or in a part. */
  flushSettings() {
    for (const part of this.parts) part.flushSettings();
    const [first] = this.#queue;
    if (first?.intent.type !== "hello") return;
    this.#queue.shift();
    this.#send(first.intent);
  }

  close() {
    this.get("_container")?.parts.delete(this as Link);
    // What was typed or dragged last may still be waiting behind another message.
    for (const { intent, revision } of this.#queue.splice(0)) {
      if (revision === undefined) this.#send(intent);
    }
    clearTimeout(this.#timer);
    for (const stop of this.#stops) stop();
  }

  #revision() {
    return this.get("_view").revision ?? 0;
  }

  #behind() {
    return Object.values(this.#mirrors).some((read) => read().behind);
  }

  /** An error is about the last thing tried, and goes when something else is, here or in a part. */
  #dismissFor(intent: Intent): void {
    if (intent.type === "part") this.#dismissFor(intent.message as Intent);
    else if (this.error && !UNPROMPTED.includes(intent.type)) this.dismiss();
  }

  #enqueue(waiting: Waiting) {
    this.#dismissFor(waiting.intent);
    // A press on a container, such as Send, must not overtake the last change to its picture.
    if (!UNPROMPTED.includes(waiting.intent.type)) {
      for (const part of this.parts) part.flushSettings();
      this.prompted++;
    }
    const same = (other: Waiting) =>
      other.revision === undefined &&
      other.intent.type === waiting.intent.type &&
      !EACH_COUNTS.includes(other.intent.type);
    // Of several pauses or steps of a slider, only the last matters.
    this.#queue = [...this.#queue.filter((other) => !same(other)), waiting];
    if (this.#pending === null) this.#next();
    else if (this.silent && waiting.revision !== undefined) this.retry();
  }

  #next() {
    const revision = this.#revision();
    // A hint makes a new view of the same question, so an answer that waited behind it stands.
    const hinted = this.#sent?.intent.type === "hint" && !this.get("_ack")?.stale;
    this.#queue = this.#queue.filter(
      ({ revision: seen = revision, move }) =>
        seen === revision || (move && hinted && seen === revision - 1),
    );
    const waiting = this.#queue.shift();
    if (!waiting) return;
    this.#sent = waiting;
    this.#expectAnswer();
    this.#send(waiting.intent);
  }

  #send(intent: Intent) {
    const id = `${this.id}:${++this.#count}`;
    this.#pending = id;
    const message = { ...intent, id, revision: this.#revision(), behind: this.#behind() };
    this.#attempt(() => this.#model.send(message));
  }

  #expectAnswer() {
    const starting = this.get("_starting");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // In a class, the page watches the line itself.
      if (starting || this.inClass) return this.#expectAnswer();
      this.silent = true;
      this.#redraw();
    }, PATIENCE);
  }

  #attempt(write: () => void) {
    try {
      write();
    } catch {
      this.silent = true; // some hosts throw once the kernel is gone
      this.#redraw();
    }
  }

  #acknowledged() {
    const ack = this.get("_ack");
    if (!ack) return;
    this.silent = false;
    this.stale = Boolean(this.#sent?.move && ack.id === this.#pending && ack.stale);
    if (ack.error && (ack.id === null || this.driving))
      this.complain(ack.sentence ?? ack.error, ack.sentence && ack.error);
    if (ack.id !== null && ack.id === this.#pending) {
      clearTimeout(this.#timer);
      this.#pending = null;
      // A host may hand over this message's other traits after this one.
      queueMicrotask(() => {
        this.#onAnswer();
        if (this.idle || this.#pending !== null) return;
        this.#next();
        this.#redraw();
      });
    }
    this.#redraw();
  }
}
