import { useLayoutEffect } from "preact/hooks";
import { useSize } from "../../screens/host";

/** Below this part of the size that the stylesheet gives, or these pixels, the text scrolls. */
const SMALLEST = { part: 0.45, pixels: 12.5 };
/** The pixels that a line of text keeps round a picture. */
const MARGIN = 16;

/** A step's text, as large as its box allows. Python made the HTML, from Markdown with none. */
export function Words({ html }: { html: string }) {
  const [box, { width, height }] = useSize();
  function fit() {
    const outer = box.current;
    const text = outer?.firstElementChild as HTMLElement;
    if (!outer) return;
    const spills = () =>
      text.scrollHeight > outer.clientHeight + 1 || text.scrollWidth > outer.clientWidth + 1;
    outer.style.setProperty("--needed", "0px");
    const room = outer.clientHeight - MARGIN;
    // A picture may have the whole height, and gives way faster than the letters.
    function scale(size: number) {
      text.style.fontSize = `max(${size}em, ${SMALLEST.pixels}px)`;
      text.style.setProperty("--picture", `${size ** 2 * room}px`);
    }
    scale(1);
    for (let size = 0.95; size > SMALLEST.part && spills(); size *= 0.95) scale(size);
    // A strip above or below the widget may grow, once its letters can shrink no more.
    if (spills()) outer.style.setProperty("--needed", `${text.scrollHeight}px`);
    outer.tabIndex = spills() ? 0 : -1;
  }
  useLayoutEffect(fit, [html, width, height]);
  return (
    <div class="mw-unit-words" ref={box} tabindex={-1}>
      <div dir="auto" onLoadCapture={fit} dangerouslySetInnerHTML={{ __html: html }} />
    </div>
  );
}
