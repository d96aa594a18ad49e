"""What the teacher's screen does on Colab, on Binder, and when her network changes."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import multiwidgets as mw
from tests.browser.checks import clipped, violations
from tests.browser.classroom import ON_LOOPBACK, Pupil
from tests.browser.players import Mouse, button
from tests.browser.servers import free_port
from tests.classroom.tablets import Tablet, press

SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

COUNT_LINES = """window.lines = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); lines++; }
}"""


@pytest.fixture
def teach(lab, tmp_path):
    def shown(**variables):
        lab.execute(
            f"{ON_LOOPBACK}\nimport os, unittest.mock\n"
            f"variables = unittest.mock.patch.dict(os.environ, {variables})\nvariables.start()"
        )
        return lab.show(f"mw.Classroom(['Ada'], folder={str(tmp_path)!r}, port=0)")

    yield shown
    lab.execute(f"w.close()\nvariables.stop()\n{ON_LOOPBACK}")


def test_colab_says_that_it_has_no_live_class(teach):
    root = teach(COLAB_RELEASE_TAG="release")
    expect(root).to_contain_text("Colab has no live class")
    expect(button(root, "Open the room")).to_have_count(0)
    assert (violations(root), clipped(root)) == ([], [])


def test_one_press_moves_the_room_and_its_code_to_a_new_network(lab, teach):
    root, press = teach(), Mouse()
    press(button(root, "Open the room"))
    root.locator(".mw-room-qr").wait_for()
    lab.execute("listener.own_addresses = lambda: ['127.0.0.1', '127.0.0.2']")
    press(button(root, "Nobody arrives?"))
    expect(button(root, "127.0.0.2")).to_be_visible()
    button(root, "Close").click()
    button(root, "Pupils").click()
    lab.execute("listener.own_addresses = lambda: ['127.0.0.2']")
    expect(root.get_by_role("alert")).to_contain_text("left its network")
    assert (violations(root), clipped(root)) == ([], [])
    button(root, "Open the room").click()
    expect(root.locator(".mw-room-address")).to_contain_text("127.0.0.2:")
    expect(root.get_by_role("alert")).to_have_count(0)


def test_on_binder_the_page_leaves_the_kernel_alone_while_the_class_is_idle(new_lab, tmp_path):
    lab = new_lab()
    lab.page.clock.install()
    lab.execute("import os\nos.environ.update(BINDER_REQUEST='a', JUPYTERHUB_SERVICE_PREFIX='/')")
    root = lab.show(f"mw.Classroom(['Ada'], folder={str(tmp_path)!r})")
    button(root, "Open the room").click()
    ada = Tablet(root.locator(".mw-room-address a").get_attribute("href"), "Ada")
    expect(root.locator(".mw-status")).to_have_text("1 of 1 here")
    lab.execute("heard = []\nw.on_msg(lambda _, message, __: heard.append(message['type']))")
    lab.page.clock.fast_forward("00:10")
    lab.until("'hello' in heard")

    lab.execute("from multiwidgets.activities.classroom.devices import pulse\npulse.BEAT = 0")
    button(root, "Pupils").click()
    root.locator(".mw-room-tile").wait_for()
    lab.page.clock.run_for(200)  # so that the page has acted on that view
    lab.execute("heard.clear()")
    lab.page.clock.fast_forward("12:00")
    button(root, "Activities").click()
    lab.until("'tab' in heard")
    assert lab.value("heard") == ["tab"]
    ada.close()


def test_a_pupils_hidden_tab_comes_back_only_when_it_is_seen(browser, tmp_path):
    ada = Pupil(browser, "about:blank")
    with (
        closing(mw.Classroom(["Ada"], folder=tmp_path, host="127.0.0.1", port=free_port())) as room,
        ada.context,
    ):
        ada.page.clock.install()
        ada.page.goto(room.url)
        button(ada.desk, "Ada").wait_for()
        ada.page.evaluate(f"{COUNT_LINES};undefined")
        ada.page.evaluate(SET_HIDDEN, True)
        press(room, "shut_room")
        expect(ada.page.locator("aside")).to_be_visible()
        press(room, "open_room", way=None, jupyter="")
        ada.page.clock.run_for("01:00")
        assert ada.page.evaluate("lines") == 0
        ada.page.evaluate(SET_HIDDEN, False)
        expect(ada.page.locator("aside")).to_be_hidden()
