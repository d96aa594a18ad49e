/** Choosing the layout and the font size at which a widget fits the pane that it is in. */

import { framed } from "./allowed";
import { LEAST_TEXT, touching } from "./host";

/** Every layout is drawn on a stage of this many em, so one font size scales it all. */
const STAGE = { width: 50, height: 33 };
/** One column needs this many em. A notebook on a phone has less, so the letters shrink. */
const COLUMN = 20.4;
/** Font sizes. At `touch` a 2.5 em control is 44 px. A stage that needs less than `low` is flat. */
const FONT = { most: 26, touch: 17.6, low: 11.5 };
/** Sizes of a control on a touch screen. The lesser are for when the letters can shrink no more. */
const FINGERS = [44, 36, 30, 24];
/** In pixels: what a pane keeps round a widget, and what a browser and a notebook take of a screen. */
const MARGIN = 12;
const BARS = 250;
/** The height that a frame is always taken to have. */
const FRAME = 560;

function* ancestors(element: Element): Generator<Element> {
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  // What is round a widget in full screen no longer bounds its parts.
  if (!parent || parent === element.ownerDocument.body || element.matches(".mw-full")) return;
  yield parent;
  yield* ancestors(parent);
}

/** The lowest box round the widget that would not grow with it, and the height to be had. */
export function paneOf(root: HTMLElement) {
  // A frame may grow with its content, or hold a whole notebook, so its height says nothing.
  let height = framed() ? Math.max(screen.availHeight - BARS, FRAME) : innerHeight;
  let pane: Element | null = null;
  root.style.minHeight = `${height}px`;
  for (const box of ancestors(root)) {
    const wholeFrame = framed() && box.clientHeight === innerHeight;
    const clips = getComputedStyle(box).overflowY !== "visible" && !wholeFrame;
    const bounds = clips || box === root.parentElement;
    if (bounds && box.clientHeight > 0 && box.clientHeight < height) {
      [pane, height] = [box, box.clientHeight];
    }
  }
  root.style.minHeight = "";
  return { pane, height: height - MARGIN };
}

/** Lay the widget out in this height, which it `fills` in full screen. */
export function fitInto(root: HTMLElement, height: number, fills: boolean) {
  const width = root.clientWidth;
  const slim = width < (touching() ? 14 : LEAST_TEXT) * STAGE.width;
  // On an upright tablet a container keeps its layout, so that its parts have a box to fit.
  const alone = fills && !root.querySelector(":scope > .mw-container");
  const tallBox = height > 1.1 * width && (slim || alone);
  const narrow = width < 8 * STAGE.width || tallBox || root.matches(".mw-narrow *");
  // A game is to be seen whole, so on a phone it is compact in a notebook too.
  const game = root.querySelector(":scope > :not(.mw-container) .mw-play") !== null;
  const compact = narrow && slim && (fills || game);
  const low = !narrow && height < FONT.low * STAGE.height;
  const upright = narrow && !slim;
  const shape = { narrow, upright, compact, low, small: narrow || low, tight: compact || low };
  for (const [name, isSo] of Object.entries(shape)) root.classList.toggle(`mw-${name}`, isSo);
  root.style.setProperty("--room", `${height}px`);

  function fits(size: number, finger = FINGERS[0]) {
    root.style.fontSize = `${size}px`;
    root.style.setProperty("--finger", `${finger}px`);
    return root.scrollHeight <= height + 1;
  }

  const wide = Math.min(width / STAGE.width, height / STAGE.height, fills ? 99 : FONT.most);
  const column = Math.min(Math.max(width / 30, FONT.touch), width / COLUMN, FONT.most);
  const best = Math.max(narrow ? column : wide, LEAST_TEXT);
  if (fits(best)) return shape;

  // Only on a phone, or in what must be seen whole, may controls be smaller than a finger.
  const lesser = shape.small || game || root.matches(".mw-part *") ? FINGERS.slice(1) : [];
  // Many products, players or letters make the stage taller.
  if (fits(LEAST_TEXT)) fits(largest(fits, LEAST_TEXT, best));
  else if (!lesser.some((finger) => fits(LEAST_TEXT, finger))) {
    // It must scroll. What is meant to be seen whole stays small, and a long page need not.
    if (!game && !low && !root.matches(".mw-part-fills:not(.mw-part-whole) *")) fits(best);
  }
  return shape;
}

/** The largest size that fits, to within 2%, between one that does and one that does not. */
function largest(fits: (size: number) => boolean, low: number, high: number): number {
  if (high < 1.02 * low) return low;
  const middle = (low + high) / 2;
  return fits(middle) ? largest(fits, middle, high) : largest(fits, low, middle);
}
