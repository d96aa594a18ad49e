"""A class with long and alike names can be read, on the teacher's screen and on a phone."""

from playwright.sync_api import expect

from tests.browser.checks import lasting, settle
from tests.browser.classroom import Pupil
from tests.browser.legibility import small_text
from tests.classroom.simulated import HARD_NAMES

CLASS = """
from tests.classroom.simulated import SimulatedClass
from tests.classroom.tablets import press
pupils = SimulatedClass(w, 3)
pupils.sit_a_check()
"""
# Whatever has more in it than it has width for.
OVERFLOWING = """(root) => [...root.querySelectorAll(%r)]
  .filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent)"""


def check(root, whole):
    settle(root)
    assert lasting(root, OVERFLOWING % whole) == []
    assert small_text(root) == []


def test_no_text_is_small_and_no_name_is_cut(lab, browser, tmp_path, pytestconfig):
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    root = lab.show(f"mw.Classroom({HARD_NAMES}, {str(tmp_path)!r}, '127.0.0.1', 0)")
    lab.execute(f"import sys; sys.path.append({str(pytestconfig.rootpath)!r})\n{CLASS}")
    for tab, names, whole in [
        ("join", ".mw-room-crowd bdi", ".mw-room-crowd > li"),
        ("results", ".mw-results th > bdi", ".mw-results-scroll"),
        ("progress", ".mw-progress-line > b", ".mw-progress-line > b"),
    ]:
        lab.execute(f"press(w, 'tab', tab={tab!r})")
        expect(root.locator(names)).to_have_count(len(HARD_NAMES))
        assert sorted(root.locator(names).all_text_contents()) == sorted(HARD_NAMES)
        check(root, whole)

    phone = Pupil(browser, lab.value("w.url"), viewport={"width": 360, "height": 600})
    with phone.context:
        expect(phone.desk.locator(".mw-pupil-name")).to_have_text(HARD_NAMES)
        check(phone.desk, ".mw-pupil-names, .mw-pupil-name")
    lab.execute("pupils.close()")
