"""What is asked of every widget's picture."""

import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

SETTLE = """async (root) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  for (const motion of root.getAnimations({ subtree: true })) {
    if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
  }
}"""

# Much of axe's time would go on describing what passes, and on selectors that nobody reads.
# JupyterLab's body is 0 px high and clips, so axe would take every text for hidden.
VIOLATIONS = f"""async (root, runOnly) => {{
  await ({SETTLE})(root);
  document.body.style.minHeight = "100vh";
  const options = {{ resultTypes: ["violations"], selectors: false, preload: false }};
  const {{ violations }} = await axe.run(root, runOnly ? {{ ...options, runOnly }} : options);
  return violations.flatMap(
    (rule) => rule.nodes.map((node) => `${{rule.id}}: ${{node.html}} ${{node.failureSummary}}`));
}}"""
# The only rules of axe whose verdict a theme can change.
COLOURS = ["color-contrast", "link-in-text-block"]

# Controls and numerals that the stage cuts off, or that scrolling alone would reach.
CLIPPED = """(root) => {
  const stage = root.querySelector(".mw-stage").getBoundingClientRect();
  const cut = [...root.querySelectorAll("button, input, select, b, .mw-status, .mw-note")]
    .filter((part) => {
      const { left, right, top, bottom, width } = part.getBoundingClientRect();
      const mayScroll = part.closest(
        ".mw-dialog, .mw-room-shelves, .mw-course-shelves, .mw-streets");
      return width > 0 && !mayScroll && (left < stage.left - 1
        || right > stage.right + 1 || top < stage.top - 1 || bottom > stage.bottom + 1);
    })
    .map((part) => part.outerHTML.slice(0, 120));
  const lines = root.querySelector(".mw-lines");
  const crushed = lines.offsetParent && lines.offsetWidth < 7 * parseFloat(root.style.fontSize);
  if (crushed) cut.push("the status is crushed");
  const scrolls = root.scrollHeight > root.clientHeight + 1
    || root.scrollWidth > root.clientWidth + 1;
  return scrolls ? ["it scrolls", ...cut] : cut;
}"""

# A holder takes its size first, and then each of its parts.
SOON_NOTHING = """async (root, find) => {
  for (let frames = 0; frames < 120 && find(root).length; frames++)
    await new Promise(requestAnimationFrame);
  return find(root);
}"""


def missing(advice):
    """Skip for want of a tool, except in CI, where everything must run."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)


def settle(root):
    root.evaluate(SETTLE)


def violations(root, rules=None):
    """What axe-core finds in a widget, by these rules or by all."""
    if not AXE.exists():
        missing("axe-core is not installed: run `npm ci`.")
    if not root.page.evaluate("Boolean(window.axe)"):
        root.page.evaluate(AXE.read_text(encoding="utf-8") + ";undefined")
    return root.evaluate(VIOLATIONS, rules)


def lasting(root, find):
    """What a script finds wrong in a widget that has had time to fit itself."""
    return root.evaluate(
        f"async (root) => {{ await ({SETTLE})(root); return ({SOON_NOTHING})(root, {find}) }}"
    )


def clipped(root):
    return lasting(root, CLIPPED)
