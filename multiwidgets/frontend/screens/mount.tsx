/** Turns a component into an anywidget module. */

import "./base.css";
import "./signs";
import { type ComponentType, render as draw } from "preact";
import { BrowserCheck } from "./BrowserCheck";
import { HostContext } from "./host";
import { guardInput } from "./input";
import { Link, type Model } from "./link";
import { silence } from "./sounds";
import { surroundings } from "./surroundings";
import { translator } from "./text";
import { holdPresses } from "./waiting";

/** `settings` names the traits, besides the view, whose changes redraw the widget. */
export function widget<V>(Screen: ComponentType<{ view: V }>, settings: string[] = []) {
  function render({ model, el }: { model: Model; el: HTMLElement }) {
    const root = el.appendChild(el.ownerDocument.createElement("div"));
    root.className = "multiwidgets";
    let state: "drawn" | "due" | "closed" = "drawn";

    const link = new Link(model, redraw, nudgeMarimo);
    const place = surroundings(root, redraw);
    const releasePresses = holdPresses(root, link);
    let t = readCatalogue();

    function readCatalogue() {
      root.lang = link.get("language");
      return translator(link.get("_text"), root.lang);
    }

    /** A part that has its container's whole place works the container's full screen. */
    function host() {
      const [fullScreen, toggleFullScreen] = [
        link.get("_fullScreen"),
        link.get("_toggleFullScreen"),
      ];
      return typeof fullScreen === "boolean" && toggleFullScreen
        ? { ...place, fullScreen, toggleFullScreen }
        : place;
    }

    // One message changes several traits; draw once for all of them.
    function redraw() {
      if (state !== "drawn") return;
      state = "due";
      queueMicrotask(() => {
        if (state === "closed") return;
        state = "drawn";
        releasePresses();
        draw(
          <HostContext.Provider value={{ ...host(), link, t, root }}>
            <BrowserCheck>
              <Screen view={link.get("_view") as V} />
            </BrowserCheck>
          </HostContext.Provider>,
          root,
        );
      });
    }

    // marimo, the host with a shadow DOM, reruns dependent cells only when we write a trait.
    let seen = "";
    function nudgeMarimo() {
      const view = root.getRootNode() instanceof ShadowRoot && JSON.stringify(link.get("_view"));
      if (!view) return;
      if (seen && seen !== view) {
        model.set("_seen", Date.now());
        model.save_changes();
      }
      seen = view;
    }

    guardInput(root, () => {
      if (host().fullScreen) return host().toggleFullScreen();
      (root.getRootNode() as Document & { activeElement?: HTMLElement }).activeElement?.blur();
      root.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
    });
    for (const name of ["_view", "_viewer", "_fullScreen", ...settings]) link.watch(name, redraw);
    for (const name of ["_text", "language"]) {
      link.watch(name, () => {
        t = readCatalogue();
        redraw();
      });
    }
    link.sendRegardless({ type: "hello" });
    redraw();

    return () => {
      state = "closed";
      link.close();
      place.close();
      silence(root);
      draw(null, root);
      root.remove();
    };
  }
  return { render };
}
