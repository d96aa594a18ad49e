"""Firefox and WebKit: a move in each game, Building, and an exported page."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.interaction import POINTER_TOUCH
from selenium.webdriver.common.actions.pointer_input import PointerInput

import multiwidgets as mw
from tests.browser.checks import SETTLE, missing
from tests.browser.pages import PYODIDE, static_host
from tests.browser.players import USABLE
from tests.browser.scripts import TAKE_TIME
from tests.browser.webdriver import Window, firefox, webkit

CENTRE = """(part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request):
    with request.param() as driver:
        yield Window(driver)


@pytest.fixture
def notebook(window, server):
    if not window.driver.current_url.startswith(server.url):
        window.open_notebook(server, window.driver.name)
    return window


def centre(window, part):
    window.call(SETTLE, window.find(".mw-stage")[0])
    return window.call(CENTRE, part)


def trace(window, start, *path, finger=False):
    """Press at a point, move through any others, and let go."""
    devices = [PointerInput(POINTER_TOUCH, "finger")] if finger else None
    chain = ActionChains(window.driver, duration=50, devices=devices)
    pointer = chain.w3c_actions.pointer_action
    pointer.move_to_location(*start).pointer_down()
    for point in path:
        pointer.move_to_location(*point)
    pointer.pointer_up()
    chain.perform()


def skip_a_second(window):
    """A second quick click on one spot does not count, and a glide takes a moment."""
    window.call(f"() => {{ {TAKE_TIME}; skipASecond() }}")


def press(window, control):
    skip_a_second(window)
    trace(window, centre(window, control))


def circus_move(window):
    for card in "4", "5":
        press(window, window.with_text(".mw-pick", card))
    press(window, window.with_text(f".mw-rings button{USABLE}", "20"))
    window.expect(".mw-score", ["2", "0"])


def test_circus_takes_a_move(notebook):
    notebook.show("mw.Circus(deal=[4, 5, 2])")
    circus_move(notebook)


def test_i_see_takes_a_match(notebook):
    notebook.show("mw.ISee(deal=[3, 4, 1, 1, 1, 2], targets=[12], seconds=None)")
    press(notebook, notebook.find(".mw-buzzer")[0])
    for card in 3, 4:
        press(notebook, notebook.find(f".mw-on-table[aria-label*='{card}']{USABLE}")[0])
    press(notebook, notebook.with_text(f"button{USABLE}", "Build"))
    notebook.expect(".mw-score", ["1", "0"])


def test_construction_takes_a_card(notebook):
    notebook.show("mw.Construction(seed=1)")
    assert notebook.all(".mw-stack") == []
    press(notebook, notebook.find(f".mw-stored{USABLE}")[0])
    assert len(notebook.find(".mw-stack")) == 1


def test_a_card_is_turned_and_dragged_across_the_other(notebook):
    notebook.show("mw.Building(3, 4, crossed=False)")
    x, y = centre(notebook, notebook.find(".mw-grip")[0])
    knob_x, knob_y = centre(notebook, notebook.find(".mw-knob")[0])
    trace(notebook, (knob_x, knob_y), (x + knob_y - y, y - knob_x + x))
    trace(notebook, centre(notebook, notebook.find(".mw-grip")[1]), (x + 30, y), (x, y))
    notebook.expect(".mw-equation", ["3 × 4 = 12"])


def test_the_window_that_is_tapped_is_counted(notebook):
    # Small windows far from the middle, where a wrong scale would miss by a whole one.
    notebook.show("mw.Building(9, 9)")
    notebook.expect(".mw-equation", ["9 × 9 = 81"])
    for count, place in enumerate([10, 70], 1):
        skip_a_second(notebook)
        spot = centre(notebook, notebook.find(".mw-window")[place])
        trace(notebook, spot, finger=notebook.driver.name == "firefox")  # WebKitGTK has none
        notebook.until(lambda n=count: len(notebook.all(".mw-lights text")) == n, "a numeral")
        numeral = notebook.with_text(".mw-lights text", f"{count}")
        assert centre(notebook, numeral) == pytest.approx(spot, abs=8)


def test_an_exported_page_starts_and_takes_a_move(window, tmp_path):
    if not PYODIDE.is_dir():
        missing("Pyodide is not installed: run `npm ci`.")
    with static_host(tmp_path) as host:
        mw.Circus(["Ada", "Ben"], deal=[4, 5, 2]).export_html(
            tmp_path / "game.html", runtime=host.runtime
        )
        window.driver.get(f"{host.url}/game.html")
        start = "() => document.querySelector('dialog[open] [type=submit]')"
        window.until(lambda: window.call(start), "the question of who is playing").click()
        footer = "() => document.querySelector('footer')?.textContent ?? ''"
        window.until(lambda: "Copy a link" in window.call(footer), "Python to start", 180)
        circus_move(window)
