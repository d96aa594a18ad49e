"""Finds the text that is drawn too small to read."""

LEAST = 12

# The size as drawn: the font's, times every transform, view box and zoom above it.
SMALL_TEXT = """(root, least) => {
  const shrinking = (matrix) => Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
  const scaleOf = (element) => {
    if (element.getScreenCTM) return shrinking(element.getScreenCTM());
    let scale = element.currentCSSZoom ?? 1;
    for (let one = element; one; one = one.parentElement) {
      if (one.getScreenCTM) return scale * shrinking(one.getScreenCTM());
      const style = getComputedStyle(one);
      if (style.transform !== "none") scale *= shrinking(new DOMMatrix(style.transform));
      if (style.scale !== "none") scale *= Math.abs(style.scale.split(" ").slice(0, 2).at(-1));
    }
    return scale;
  };
  // Words for a screen reader are kept in a box of one pixel.
  const unseen = (element) => {
    for (let one = element; one && one !== root; one = one.parentElement) {
      const { overflow, clipPath } = getComputedStyle(one);
      if (one.offsetWidth <= 1 && (overflow !== "visible" || clipPath !== "none")) return true;
    }
    return !element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  };
  const found = new Map();
  const measure = (element, text) => {
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (!text || size === 0 || size >= least - 0.05 || unseen(element)) return;
    const rounded = Math.round(size * 10) / 10;
    found.set(`${text} ${rounded}`, [text.slice(0, 40), rounded, element]);
  };
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    if (range.getBoundingClientRect().width === 0) continue;
    measure(texts.currentNode.parentElement, texts.currentNode.data.trim());
  }
  for (const box of root.querySelectorAll("input, textarea, select")) {
    if (["range", "checkbox", "radio", "color", "file"].includes(box.type)) continue;
    measure(box, box.value || box.placeholder);
  }
  return [...found.values()].map(([text, size, element]) =>
    [text, size, element.closest("[class]").getAttribute("class")]);
}"""


def small_text(locator, least=LEAST):
    """Each visible text under `least` pixels as drawn, as (text, size, nearest class)."""
    return [tuple(one) for one in locator.evaluate(SMALL_TEXT, least)]
