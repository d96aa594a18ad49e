/** Stands in for anywidget's model, so that a widget's bundle runs unchanged inside another. */

import type { Ack, Kept, PartView } from "../../types";
import type { Link, Model } from "../link";

type Traits = Record<string, unknown>;

export class PartModel implements Model {
  #events = new EventTarget();
  #traits: Traits = {};
  #texts: Record<string, string> = {};
  /** Settings written here. They go with the next message, and hold until it is answered. */
  #unsent: Traits = {};
  #sent: Traits = {};
  #sentWith: string | null = null;

  constructor(
    private holder: Link,
    private number: number,
  ) {}

  get starting() {
    return this.holder.starting;
  }

  get held() {
    return this.holder.held || this.holder.get("_kept") !== null || !this.#traits._kept;
  }

  get(name: string) {
    const isShared = name === "_bundles" || (name === "_pictures" && !this.#traits[name]);
    return isShared ? this.holder.get(name) : this.#traits[name];
  }

  set(name: string, value: unknown) {
    this.#unsent[name] = value;
    this.#take({ [name]: value });
  }

  save_changes() {}

  send(message: unknown) {
    const settings = this.#unsent;
    [this.#sent, this.#unsent] = [{ ...this.#sent, ...settings }, {}];
    this.#sentWith = (message as Ack).id;
    this.holder.relay({ type: "part", number: this.number, settings, message });
  }

  on(event: string, callback: () => void) {
    this.#events.addEventListener(event, callback);
  }

  off(event: string, callback: () => void) {
    this.#events.removeEventListener(event, callback);
  }

  update({ traits }: PartView) {
    if ((traits._ack as Ack | null)?.id === this.#sentWith) this.#sent = {};
    const prefix = `${this.number}/`;
    const all = Object.entries(this.holder.get("_text"));
    const shared = all.filter(([key]) => !key.includes("/"));
    const lines = all
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, line]) => [key.slice(prefix.length), line]);
    // Answers saved from inside a lesson are the whole lesson's, but a town's stay its child's.
    const [own, whole] = [traits._kept as Kept | null, this.holder.get("_kept")];
    const _kept =
      own && whole && own.kind !== "practice" ? { ...own, answers: whole.answers } : own;
    const _text = lines.length
      ? Object.fromEntries([...shared, ...lines])
      : (this.#traits._text ?? {});
    this.#take({ ...traits, _kept, _text, ...this.#sent, ...this.#unsent });
  }

  #take(traits: Traits) {
    const changed = Object.keys(traits).filter((name) => {
      const [before, text] = [this.#texts[name], JSON.stringify(traits[name])];
      this.#texts[name] = text;
      return text !== before;
    });
    for (const name of changed) this.#traits[name] = traits[name];
    for (const name of changed) this.#events.dispatchEvent(new Event(`change:${name}`));
  }
}
