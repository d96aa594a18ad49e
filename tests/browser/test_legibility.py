"""The games and the pictures draw no text under 12 px, and cut no name short, on any screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import lasting
from tests.browser.legibility import LEAST, SMALL_TEXT, small_text
from tests.browser.players import button

NAMES = ["Alexander", "Alexandra", "Ben", "Chloe", "Dev", "Eve"]
WIDGETS = [
    f"mw.Circus({NAMES}, seed=1, advanced=True)",
    f"mw.ISee({NAMES[:5]}, seed=1, language='ru')",
    f"mw.Construction({NAMES[:3]}, seed=1)",
    f"mw.Circus({NAMES[:3]}, seed=1, review_step=0)",
    "mw.Launcher()",
    "mw.Puzzle(mw.ConstructionGame(seed=1))",
    "mw.Building(12, 12, crossed=False)",
    "mw.Windows(36, rows=4, split=1)",
    "mw.TimesTable(12)",
    "mw.MoveLengths(predict=False)",
    "mw.BoardDesigner()",
    "mw.AreaModel(999, 99, method='compact')",
    "mw.Hops([4, 6], hopped=[3, 2])",
    "mw.FractionCards('11/12', '10/12', crossed=False)",
    "mw.Division(29, 4, floors=[4, 4])",
]
SCREENS = [(360, 600), (600, 360), (1024, 768)]

UNREADABLE = f"""(root) => [
  ...({SMALL_TEXT})(root, {LEAST}),
  ...[...root.querySelectorAll(".mw-name, .mw-cast input")]
    .filter((name) => name.scrollWidth > name.clientWidth + 1)
    .map((name) => name.value ?? name.textContent)]"""


def test_text_is_measured_as_it_is_drawn(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(
            """<body class="page" style="font-size: 20px">large
            <p style="scale: 0.5">scaled</p><p style="font-size: 5px" hidden>hidden</p>
            <svg width="40" viewBox="0 0 100 100"><text y="50">in a view box</text></svg>"""
        )
        found = small_text(page.locator("body"))
    assert found == [("scaled", 10, "page"), ("in a view box", 8, "page")]


@pytest.fixture
def screen(tablet):
    """Show a widget over the whole window."""

    def show(widget):
        root = tablet.show(widget)
        root.locator(".mw-full-screen").first.press("Enter")
        return root

    return show


def unreadable(root, screens=SCREENS):
    found = {}
    for width, height in screens:
        root.page.set_viewport_size({"width": width, "height": height})
        expect(root).to_have_css("width", f"{width}px")
        found[width] = lasting(root, UNREADABLE)
    return {width: texts for width, texts in found.items() if texts}


def test_every_game_and_picture_can_be_read_on_a_phone_and_a_tablet(screen):
    found = {widget: unreadable(screen(widget)) for widget in WIDGETS}
    assert {widget: texts for widget, texts in found.items() if texts} == {}


def test_a_task_keeps_the_buttons_that_it_names_and_a_count_stays_legible(tablet, screen):
    root = screen("mw.Building(12, 12, show_controls=['count'])")
    expect(button(root, "Turn the building")).to_have_count(0)
    expect(button(root, "Count a row")).to_be_enabled()  # The cards have finished crossing.
    button(root, "Count one").press("Enter")
    expect(root.locator(".mw-lights text")).to_have_text(["1"])
    assert unreadable(root, SCREENS[:1]) == {}
    tablet.execute("w.show_controls = False")
    expect(root.locator(".mw-controls > button")).to_have_text(["Take them apart"])
    root = screen("mw.AreaModel(23, 14, show_controls=False)")
    expect(root.get_by_role("slider")).to_have_count(0)
