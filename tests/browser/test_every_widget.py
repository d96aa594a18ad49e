"""What holds for every widget: it fits, everyone can use it, and it leaves the page alone."""

import re

import pytest
from playwright.sync_api import expect

from multiwidgets.screens.text import LANGUAGES
from tests.browser.checks import COLOURS, clipped, violations
from tests.browser.players import Mouse, act, button
from tests.browser.spy import running, spy_on
from tests.course.course import EXAMPLES, LESSONS

WIDGETS = [
    'mw.Circus(["Ada", mw.Bot()], seed=1, advanced=True)',
    'mw.ISee(["Ada", "Ben"], seed=1)',
    'mw.Construction(["Ada", "Ben"], seed=1)',
    'mw.Play(mw.CircusGame(["Ada", "Ben"], seed=1))',
    "mw.Building()",
    "mw.Windows(36)",
    "mw.TimesTable(12)",
    "mw.MoveLengths()",
    "mw.BoardDesigner()",
    "mw.Launcher()",
    'mw.Practice("Ada")',
    f"mw.Progress(mw.read_answers({str(EXAMPLES / 'teachers' / 'sample-answers.csv')!r}))",
    "mw.AreaModel(99, 57, a_parts=[90, 8, 1], b_parts=[1, 6, 50])",
    "mw.Hops([1, 6, 12], length=100, hopped=[100, 4, 3])",
    'mw.FractionCards("11/12", "10/12", reading="chance", drops=100, seed=1)',
    'mw.Division(143, 12, meaning="sharing", floors=[11] * 12, left_over=11)',
    "mw.AreaModel(999, 99, method='compact')",
    "mw.Puzzle(mw.CircusGame(seed=1))",
    'mw.Question("How many windows?", 12, show=mw.Building(3, 4, show_product=False))',
    'mw.Lesson("Rows", [("Count the *windows*.", mw.Building()), "## Harder"])',
    f"mw.Course({list(map(str, LESSONS[:6]))})",
    'mw.Editor("mine.ipynb")',
]
TEACHING = WIDGETS[WIDGETS.index('mw.Practice("Ada")') :]
NAMES = ["<b>Al</b>", "$x_$ 李", "مريم", "x" * 200, "Eve", "Flo"]
CROWDED = [
    f'mw.Circus({NAMES}, advanced=True, ranks=range(1, 13), language="de")',
    f'mw.ISee({NAMES[:5]}, language="ru")',
    f'mw.Construction({NAMES[1:4]}, layout=(5, 6), language="fr")',
]
REVIEWS = [
    f"mw.review((g := mw.{game}Game(3, seed=1), [g.play(g.legal_moves()[0]) for _ in range(9)])[0])"
    for game in ("Circus", "ISee", "Construction")
]
CROWDED_CHANCES = [f'mw.Circus({NAMES}, chances=True, review_step=0, language="es")']


def short(widget):
    return re.match(r"mw\.(\w+)", widget)[1]


def set_width(root, width):
    root.evaluate("(root, width) => { root.parentElement.style.width = width }", width)


def fit_a_tablet_a_projector_and_a_narrow_column(lab, root):
    root.locator(".mw-full-screen").first.click()
    for width, height in [(768, 1024), (1024, 768), (1920, 1080)]:
        lab.page.set_viewport_size({"width": width, "height": height})
        expect(root).to_have_css("width", f"{width}px")
        assert clipped(root) == []
        least = 12 if height > width else height / 42
        assert root.evaluate("(root) => parseFloat(root.style.fontSize)") >= least
    root.locator(".mw-full-screen").first.press("Enter")  # A click so soon is a double tap.
    for width in (360, 275):  # a phone, and what JupyterLab leaves of one
        set_width(root, f"{width}px")
        expect(root).to_have_class(re.compile("mw-narrow"))
        expect(root).to_have_css("width", f"{width}px")
        assert clipped(root) == []


# Cells of one row whose words run into the next.
OVERFULL = """(root) => [...root.querySelectorAll(".mw-progress-line > span:not([class])")]
  .filter((cell) => cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.textContent)"""


def fit_a_phone_in_every_language(lab, root):
    set_width(root, "360px")
    expect(root).to_have_class(re.compile("mw-narrow"))
    for language in LANGUAGES[1:]:
        lab.execute(f"w.language = {language!r}")
        expect(root).to_have_attribute("lang", language)
        assert clipped(root) + root.evaluate(OVERFULL) == [], language
    lab.execute("w.language = 'en'")
    expect(root).to_have_attribute("lang", "en")
    set_width(root, "")


@pytest.mark.parametrize("widget", WIDGETS, ids=short)
def test_axe_finds_nothing_in_it_and_it_fits(lab, widget):
    root = lab.show(widget)
    expect(root).not_to_have_class(re.compile("mw-dark"))
    assert violations(root) == []
    if widget in TEACHING:
        fit_a_phone_in_every_language(lab, root)
    fit_a_tablet_a_projector_and_a_narrow_column(lab, root)


def test_axe_would_find_a_text_that_is_too_pale(lab):
    root = lab.show("mw.Windows()")
    root.locator(".mw-status").evaluate("(status) => (status.style.color = '#eee')")
    assert [found.partition(":")[0] for found in violations(root, COLOURS)] == ["color-contrast"]


@pytest.mark.parametrize("widget", REVIEWS + CROWDED_CHANCES, ids=short)
def test_a_review_fits(lab, widget):
    fit_a_tablet_a_projector_and_a_narrow_column(lab, lab.show(widget))


@pytest.mark.parametrize("widget", CROWDED, ids=short)
def test_names_stay_text_and_a_crowd_fits(lab, widget):
    root = lab.show(widget)
    shown = [name.strip("\u2068\u2069") for name in root.locator(".mw-name").all_text_contents()]
    assert {"$x_$ 李", "مريم", "x" * 18 + "…"} <= set(shown)
    assert ("<b>Al</b>" in shown) == ("<b>Al</b>" in widget)
    expect(root.locator("mjx-container, .mw-name b")).to_have_count(0)
    fit_a_tablet_a_projector_and_a_narrow_column(lab, root)


def test_a_still_says_what_its_widget_says(lab):
    """Python and the front end each fill in the catalogue's sentences."""
    lab.execute(f"import sys; sys.path.append({str(EXAMPLES.parent)!r})")
    lab.execute("from tests.figures import looking")
    marks = "looking.words_in(looking.scene_of(w))"
    others = ["mw.Building(crossed=False)", "mw.Windows(21)", "mw.TimesTable(product=24)"]
    for widget in [*WIDGETS[:3], REVIEWS[0], *others]:
        root = lab.show(widget)
        for language in "ru", "fr":
            lab.execute(f"w.language = {language!r}")
            expect(root).to_have_attribute("lang", language)
            status = root.locator(".mw-status").text_content()
            assert "".join(status.split()) in "".join("".join(lab.value(marks)).split()), widget


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_axe_finds_nothing_in_the_course_of_a_game(lab, dark):
    lab.set_dark(dark)
    found, rules = [], COLOURS if dark else None
    root, press = lab.show("mw.Circus(deal=[7, 8, 2], board=mw.Board(4), seed=1)"), Mouse()
    panels = ("Show me", "Read the rules", "Close", "Menu", "Close")
    for name in ("Hint for Player 1", "7", "8", "48", *panels, "56"):
        press(button(root, name).first)
        found += violations(root, rules)
    lab.execute("while not w.game.is_over: w.game.play(w.game.legal_moves()[0])")
    button(root, "Review").wait_for()
    found += violations(root, rules)
    button(root, "Review").click()
    root.locator(".mw-review").wait_for()
    found += violations(root, rules)

    root = lab.show("mw.ISee(deal=[1, 2, 2, 3, 4, 5], targets=[12], seconds=60)")
    act(root, press, root.locator(".mw-buzzer").first)
    for keys in ("46", "s", "l45l"):
        lab.page.keyboard.type(keys, delay=100)
        found += violations(root, rules)
    assert found == []


def test_a_move_is_announced_and_reduced_motion_is_honoured(lab):
    lab.page.emulate_media(reduced_motion="reduce")
    try:
        root = lab.show('mw.Circus(["Ada", "Ben"], deal=[4, 5, 2])')
        lab.execute("w.game.play(mw.Move(4, 5))")
        expect(root.get_by_role("status")).to_contain_text("Ada: 5 × 4 = 20. Strongman +2")
        assert root.evaluate("(root) => root.getAnimations({ subtree: true }).length") == 0
    finally:
        lab.page.emulate_media(reduced_motion="no-preference")


def test_the_language_can_be_changed_while_playing(lab):
    root = lab.show("mw.Circus()")
    english = root.locator(".mw-status").inner_text()
    lab.execute("w.language = 'ru'")
    expect(root.locator(".mw-status")).to_have_text(re.compile("^[^A-Za-z]+$"))
    expect(root).to_have_attribute("lang", "ru")
    lab.execute("w.language = 'en'")
    expect(root.locator(".mw-status")).to_have_text(english)


TABBED = "[tabindex='0']:visible"
UNGUARDED = """(root) => [root, ...root.querySelectorAll("*")]
  .filter((part) => part.tabIndex >= 0 && !part.hasAttribute("data-lm-suppress-shortcuts"))
  .map((part) => part.outerHTML.slice(0, 120))"""

FOREIGN_SELECTORS = """() => [...document.styleSheets]
  .filter((sheet) => sheet.ownerNode.id?.includes("multiwidgets"))
  .flatMap((sheet) => [...sheet.cssRules])
  .flatMap((rule) => (rule.conditionText ? [...rule.cssRules] : [rule]))
  .map((rule) => rule.name ?? rule.selectorText)"""


def alternatives(selector):
    """Its parts between the commas that are in no brackets."""
    parts = []
    for piece in selector.split(","):
        is_open = parts and parts[-1].count("(") > parts[-1].count(")")
        parts.append(f"{parts.pop()},{piece}" if is_open else piece)
    return parts


def keep_its_keys(root):
    """Each of these keys would do something to a notebook."""
    page = root.page
    assert root.evaluate(UNGUARDED) == []
    for enter in root.locator(".mw-status").first.click, root.locator(TABBED).last.focus:
        enter()
        page.keyboard.type("xddabm00")
    expect(root).to_be_visible()
    assert page.locator(".jp-Notebook .jp-Cell, .jp-Dialog").count() == 1


def test_in_a_dark_notebook_all_are_legible_and_leak_no_key_id_timer_listener_or_style(lab):
    lab.set_dark(True)
    spy_on(lab.page)
    for widget in WIDGETS:
        root = lab.show(widget)
        expect(root).to_have_class(re.compile("mw-dark"))
        expect(root.locator("[id]")).to_have_count(0)
        assert violations(root, COLOURS) == [], widget
        keep_its_keys(root)
    for key in "Escape", "b":
        lab.page.keyboard.press(key)
    expect(lab.page.locator(".jp-Notebook .jp-Cell")).to_have_count(2)

    lab.show("mw.Circus([mw.Bot()], pace=30)")
    root = lab.show("mw.ISee(seconds=60)")
    root.locator(".mw-buzzer").first.click()
    root.get_by_role("timer").wait_for()
    assert {"setTimeout", "resize", "MutationObserver"} <= set(running(lab.page))
    last = root.element_handle()
    lab.run("")
    lab.page.wait_for_function("(root) => !root.parentNode", arg=last)
    assert running(lab.page) == []

    selectors = lab.page.evaluate(FOREIGN_SELECTORS)
    assert len(selectors) > 100
    each = [part for selector in selectors for part in alternatives(selector)]
    assert [part for part in each if not re.search(r"\.multiwidgets|^mw-|\.mw-", part)] == []
