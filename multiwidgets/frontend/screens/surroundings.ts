/** Fitting a widget to the page around it: its size, its theme and full screen. */

import { allowed, framed } from "./allowed";
import { fitInto, paneOf } from "./fitting";

const DARK = '[data-jp-theme-light="false"],.dark,.vscode-dark,[theme="dark"]';

export function surroundings(root: HTMLElement, redraw: () => void) {
  const page = root.ownerDocument;
  const place = {
    ...allowed(),
    narrow: false,
    upright: false,
    compact: false,
    low: false,
    small: false,
    tight: false,
    fills: root.matches("[data-mw-fill] > *"),
    fullScreen: false,
    toggleFullScreen,
    fit,
    close,
  };

  function fit() {
    if (root.clientWidth === 0) return;
    // An exported page gives the widget its whole window.
    const fills = place.fullScreen || root.matches("[data-mw-fill] > *");
    const { pane, height } = fills ? { pane: null, height: root.clientHeight } : paneOf(root);
    const shape = { ...fitInto(root, height, fills), fills };
    watch([root.firstElementChild, pane].filter((box) => box !== null));
    const isReshaped = Object.entries(shape).some(
      ([name, value]) => place[name as keyof typeof shape] !== value,
    );
    fitted = isReshaped ? "" : sizesNow(); // A new shape is drawn anew, and then fitted again.
    if (!isReshaped) return;
    Object.assign(place, shape);
    redraw();
  }

  function sizesNow() {
    const boxes = [root, root.firstElementChild, ...watched];
    return boxes.map((box) => box && `${box.clientWidth} ${box.clientHeight}`).join();
  }

  /** Fitting lays the widget out up to ten times, so it must not answer its own change of size. */
  function refit() {
    if (sizesNow() !== fitted) fit();
  }

  /** A widget that fills the window hears of it from its own size. */
  function onResize() {
    if (!place.fills) fit();
  }

  function watch(boxes: Element[]) {
    for (const box of watched) if (!boxes.includes(box)) sizes.unobserve(box);
    for (const box of boxes) if (!watched.includes(box)) sizes.observe(box);
    watched = boxes;
  }

  function paint() {
    root.classList.toggle("mw-dark", page.body.closest(DARK) !== null);
  }

  function setFullScreen(on: boolean) {
    if (on === place.fullScreen) return;
    place.fullScreen = on;
    root.classList.toggle("mw-full", on);
    fit();
    redraw();
  }

  // Where the browser refuses (iPhones), the class alone fills the window, but never a frame.
  function toggleFullScreen() {
    const refused = () => framed() && setFullScreen(false);
    if (!place.fullScreen) root.requestFullscreen?.().catch(refused);
    else if (root.matches(":fullscreen")) page.exitFullscreen();
    setFullScreen(!place.fullScreen);
  }

  let frame = 0;
  let fitted = "";
  let watched: Element[] = [];
  // Resizing inside the observer's own callback would be reported as a loop.
  const sizes = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(refit);
  });
  sizes.observe(root);
  const themes = new MutationObserver(paint);
  for (const element of [page.body, page.documentElement]) {
    themes.observe(element, { attributeFilter: ["class", "theme", "data-jp-theme-light"] });
  }
  addEventListener("resize", onResize);
  root.addEventListener("fullscreenchange", () => setFullScreen(root.matches(":fullscreen")));
  paint();
  fit();

  function close() {
    cancelAnimationFrame(frame);
    sizes.disconnect();
    themes.disconnect();
    removeEventListener("resize", onResize);
  }

  return place;
}
