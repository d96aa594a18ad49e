"""On a tablet, held either way, what is crowded stays apart and large enough to read."""

from playwright.sync_api import expect

from tests.browser.checks import clipped, lasting

NAMES = ["Alexandra Papadopoulou", "Alexandra Papadopoulos", "Christopher A.", "Christopher B."]
EVERY_FACT = "[Answer('Ada', a, b, a * b) for a in range(2, 13) for b in range(a, 13)]"

CUT_NAMES = """(root) => [...root.querySelectorAll(".mw-name")]
  .filter((name) => name.scrollWidth > name.clientWidth + 1).map((name) => name.textContent)"""

# Numbers that share a line with under 4 px between them, and headings wider than their tables.
TOUCHING = """(root) => {
  const numbers = [...root.querySelectorAll("[data-table] > small")].map((small) => {
    const range = document.createRange();
    range.selectNodeContents(small);
    return [small.textContent, range.getBoundingClientRect()];
  });
  const pairs = numbers.flatMap(([one, a], n) => numbers.slice(n + 1)
    .filter(([, b]) => Math.abs(a.top - b.top) < 2 && b.left - a.right < 4)
    .map(([other]) => `${one} ${other}`));
  const pen = document.createElement("canvas").getContext("2d");
  const wide = [...root.querySelectorAll("[data-table]")].filter((table) => {
    pen.font = getComputedStyle(table, "::before").font;
    return pen.measureText(table.dataset.table).width > table.offsetWidth - 2;
  });
  return [...pairs, ...wide.map((table) => table.dataset.table)];
}"""


def turned(root):
    """Yield once for each way of holding the tablet, with the widget over its whole screen."""
    root.locator(".mw-full-screen").first.press("Enter")
    for width, height in (1024, 768), (768, 1024):
        root.page.set_viewport_size({"width": width, "height": height})
        expect(root).to_have_css("width", f"{width}px")
        yield


def test_alike_names_are_told_apart_and_an_upright_game_keeps_large_letters(tablet):
    root = tablet.show(f"mw.Construction({NAMES[:3]}, seed=1)")
    expect(root.locator(".mw-status")).to_contain_text("Alexandra…poulou")
    expect(root.locator(".mw-alike")).to_have_text(["Alexandra…poulou", "Alexandra…poulos"])
    for _ in turned(root):
        assert clipped(root) == []
        assert root.evaluate("(root) => parseFloat(root.style.fontSize)") >= 17
    root = tablet.show(f"mw.Circus({NAMES}, seed=1)")
    for _ in turned(root):
        assert lasting(root, CUT_NAMES) == []


def test_the_headings_of_every_table_keep_apart(tablet):
    tablet.execute("from multiwidgets.learning.answers import Answer, Answers")
    root = tablet.show(f"mw.Progress(Answers({EVERY_FACT}))")
    expect(root.locator("[data-table] > small")).to_have_count(66)
    for _ in turned(root):
        assert lasting(root, TOUCHING) + clipped(root) == []
