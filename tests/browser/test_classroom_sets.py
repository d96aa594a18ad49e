"""The teacher sends things to sets of children, queues what is next, and mends names."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import clipped, violations
from tests.browser.classroom import ON_LOOPBACK, Pupil
from tests.browser.players import Finger, Mouse, button, keyboard

NAMES = ["Mohammed A.", "Mohammed K.", "Alexandra Papadopoulou", "Alexandra Papadakis"]
NAMES += [f"Christopher {letter}." for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖ"]

# The words on tiles that are too small, and the names that are cut short.
UNREADABLE = """(root) => [...root.querySelectorAll(".mw-room-tile :is(bdi, small, em, i > span)")]
  .filter((part) => parseFloat(getComputedStyle(part).fontSize) < 12
    || (part.matches("bdi") && part.scrollWidth > part.clientWidth))
  .map((part) => part.textContent)"""


@pytest.fixture
def root(lab, tmp_path):
    lab.execute(ON_LOOPBACK)
    yield lab.show(f"mw.Classroom({NAMES!r}, {str(tmp_path)!r}, host='127.0.0.1', port=0)")
    lab.page.set_viewport_size({"width": 1280, "height": 900})
    lab.execute("w.close()")


@pytest.fixture
def child(lab, root, browser):
    one = Pupil(browser, lab.value("w.url"), NAMES[0])
    yield one
    one.context.close()


def sound(root):
    assert (violations(root), clipped(root)) == ([], [])


def test_three_stations_take_six_presses_and_the_last_can_be_undone(lab, root, child):
    press, tiles = Mouse(), root.locator(".mw-room-tile")
    press(button(root, "Activities"))
    press(button(root, "Choose pupils"))
    for title, names in ("Red", NAMES[:2]), ("Blue", NAMES[2:4]):
        for name in names:
            press(button(root, name))
        root.get_by_label("Name of the group").fill(title)
        press(button(root, "Save the group"))
        expect(root.get_by_label("Name of the group")).to_have_value("")
    sound(root)
    press(button(root, "Close"))

    for who, what in [
        ("Red 2 pupils", "Practice"),
        ("Blue 2 pupils", "Multi Circus"),
        ("Everyone else 28 pupils", "Timed check"),
    ]:
        press(button(root, who))
        expect(root.locator(".mw-room-audience")).to_be_visible()
        press(button(root, what))
        expect(tiles).to_have_count(32)
    expect(tiles.first).to_contain_text("Practice")
    keyboard(button(root, "Undo"))
    expect(button(root, "Everyone else 28 pupils")).to_be_visible()

    press(button(root, "Choose pupils"))
    press(tiles.first)
    press(button(root, "Send to 1 pupil"))
    expect(root.locator(".mw-room-audience")).to_contain_text(NAMES[0])
    sound(root)
    press(button(root, "Hide names"))
    expect(root).not_to_contain_text("Mohammed")
    expect(root.locator(".mw-room-audience .mw-art")).to_have_count(0)
    press(button(root, "Hide names"))
    press(button(root, "Back to everyone"))
    for label in "Multi Circus", "My own pairs", NAMES[0], NAMES[3]:
        press(button(root, label))
    sound(root)
    press(button(root, "Send"))
    expect(child.screen.locator(".mw-name").first).to_have_text(NAMES[0])
    assert lab.value("w._screen.view()['plans']['pairs']") == [[NAMES[0], NAMES[3]]]


def test_a_child_answers_moves_on_and_is_renamed_and_merged(lab, root, child):
    press, tile = Mouse(), root.locator(".mw-room-tile").first
    lab.execute("w.show(mw.Question('7 × 8?', 56))")
    expect(tile).to_contain_text("No answer")
    for label in "Activities", "Practice", "When they finish", "Pupils":
        press(button(root, label))
    expect(root.locator(".mw-room-queued")).to_contain_text("Practice")
    for width in 1366, 1024:
        lab.page.set_viewport_size({"width": width, "height": 768})
        sound(root)
        assert root.evaluate(UNREADABLE) == []
    child.screen.get_by_role("textbox").fill("56")
    child.page.keyboard.press("Enter")
    Finger()(button(child.desk, "Next: Practice"))
    expect(button(child.screen, "Play")).to_be_visible()

    press(tile)
    press(button(root, "Rename or merge…"))
    root.get_by_label("New name").fill("Mo")
    sound(root)
    keyboard(button(root, "Rename"))
    expect(button(child.desk, "Not Mo?")).to_be_visible()
    expect(root.get_by_role("dialog")).to_have_count(0)
    keyboard(button(root, "Rename or merge…"))
    keyboard(button(root, NAMES[1]))
    expect(root.get_by_role("dialog")).to_contain_text("cannot be undone")
    keyboard(button(root, "Merge for good"))
    expect(root.locator(".mw-room-tile")).to_have_count(31)
    assert lab.value("w.answers.players") == [NAMES[1]]
