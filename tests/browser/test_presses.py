"""A double tap is one press, and a control that appears under a finger is not pressed."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import settle
from tests.browser.players import Mouse, act, button, click_at, skip_a_second, tap_at
from tests.browser.test_building import centre

ISEE = "mw.ISee(deal=[1, 2, 2, 3, 4, 5], targets=[12, 6, 8], seconds=None)"
QUICK, SLOW = 120, 360

# Notes the time at which a button of this name appears.
NOTE_ARRIVAL = """(name) => {
  window.arrived = null;
  new MutationObserver((_, observer) => {
    const buttons = [...document.querySelectorAll(".multiwidgets button")];
    if (!buttons.some((one) => one.textContent.trim() === name)) return;
    window.arrived = Date.now() / 1000;
    observer.disconnect();
  }).observe(document.querySelector(".multiwidgets"), { subtree: true, childList: true });
}"""


def arrival(page):
    return page.wait_for_function("window.arrived").json_value()


def double_tap(control, gap=QUICK):
    """Tap a control, and then the same spot again, whatever has come to be there."""
    page = control.page
    control.wait_for()
    skip_a_second(page)  # A press on a newer control may be ignored.
    control.hover()
    spot, start = centre(control), time.time()
    tap_at(page, spot, start, start + gap / 1000)


def test_a_double_tap_on_a_card_picks_it(tablet):
    root = tablet.show(ISEE)
    act(root, Mouse(), root.locator(".mw-buzzer").first)
    double_tap(root.locator(".mw-on-table").nth(3))
    expect(root.locator(".mw-on-table[aria-pressed=true]")).to_have_count(1)

    root = tablet.show("mw.Circus(deal=[4, 5, 2])")
    card = root.locator(".mw-pick").first
    double_tap(card)
    expect(card).to_have_attribute("aria-pressed", "true")
    tap_at(tablet.page, centre(card), time.time() + 0.6)
    expect(card).to_have_attribute("aria-pressed", "false")


def test_a_double_tap_on_an_option_ticks_it(tablet):
    root = tablet.show("mw.Launcher()")
    tick = root.get_by_role("button", name="5-minute game")
    double_tap(tick)
    tablet.wait_for_python()
    expect(tick).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_on_a_choice_ticks_it(tablet):
    root = tablet.show('mw.Question("Which are even?", {6, 8}, choices=[6, 7, 8])')
    double_tap(button(root, "6"))
    expect(button(root, "6")).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_on_close_review_presses_nothing_beneath(tablet):
    root = tablet.show("mw.ISee(number_deck=[4])")
    tablet.execute("w.game.play(mw.GiveUp())")
    Mouse()(button(root, "Review"))
    root.evaluate("(root) => { root.heard = 0; root.onclick = () => { root.heard++ } }")
    double_tap(button(root, "Close review"))
    assert tablet.value("len(w.game.history)") == 1
    expect(button(root, "Close review")).to_have_count(0)
    assert root.evaluate("(root) => root.heard") == 1


def test_a_double_tap_on_undo_brings_back_one_player(tablet):
    root, press = tablet.show("mw.Launcher()"), Mouse()
    press(button(root, "Add a person"))
    press(button(root, "Remove Player 3"))
    press(button(root, "Remove Gentle bot"))
    double_tap(button(root, "Undo"))
    tablet.wait_for_python()
    expect(root.locator(".mw-cast li")).to_have_count(2)


def test_a_double_tap_on_undo_takes_back_one_edit(tablet):
    root = tablet.show("mw.BoardDesigner(mw.Board(12, stars=[], four_cards=[]))")
    for space in 2, 5:
        root.locator(f'button[data-space="{space}"]').click()
    double_tap(button(root, "Undo"))
    assert tablet.value("w.stars") == [2]


def test_a_double_tap_on_undo_takes_back_one_move(tablet):
    root = tablet.show("mw.Circus(deal=[4, 5, 2, 4, 5, 2], seed=1)")
    tablet.execute("w.game.play(mw.Move(4, 5)); w.game.play(mw.Move(4, 5))")
    double_tap(button(root, "Undo"), 250)
    assert tablet.value("len(w.game.history)") == 1


@pytest.mark.parametrize("gap", [SLOW, 600])
def test_a_second_tap_on_go_does_not_give_up_a_stars_turn(tablet, gap):
    root = tablet.show("mw.Circus(deal=[5, 7, 4], ask=False)")
    for place in 0, 1:
        root.locator(".mw-pick").nth(place).click()
    double_tap(button(root, "Go"), gap)
    assert tablet.value("len(w.game.history)") == 1
    expect(button(root, "Stay here")).to_be_visible()


@pytest.mark.parametrize("buzz", ["finger", "key"])
def test_nobody_sees_it_just_after_a_buzz_leaves_the_call_alone(tablet, buzz):
    root, page = tablet.show(ISEE), tablet.page
    spot = centre(button(root, "Nobody sees it"))
    page.evaluate(NOTE_ARRIVAL, "Give up")
    if buzz == "finger":
        root.locator(".mw-buzzer").first.tap()
    else:
        root.press("s")
    tap_at(page, spot, arrival(page) + 0.3)
    assert tablet.value("repr(w.game.history)") == "(Claim(0),)"
    Mouse()(button(root, "Give up"))
    tablet.until("len(w.game.history) == 2")


def test_an_ending_that_opens_under_the_mouse_is_not_pressed(lab):
    root, page = lab.show("mw.ISee(number_deck=[4])"), lab.page
    lab.execute("first = w.game; first.play(mw.GiveUp())")
    button(root, "Rematch").wait_for()
    settle(root)
    spot = centre(button(root, "Rematch"))
    lab.execute("first.undo()")
    button(root, "Rematch").wait_for(state="detached")
    page.mouse.move(*spot)
    page.evaluate(NOTE_ARRIVAL, "Rematch")
    lab.execute("first.play(mw.GiveUp())")
    opened = arrival(page)
    settle(root)
    click_at(page, spot, opened + 0.2)
    assert lab.value("w.game is first")
    click_at(page, spot, opened + 1.2)
    lab.until("w.game is not first")


def test_digits_steppers_and_the_keyboard_may_repeat_at_once(tablet):
    root = tablet.show('mw.Question("5 × 11", 55)')
    double_tap(button(root, "5"))
    expect(root.locator(".mw-number-box")).to_have_value("55")

    root = tablet.show("mw.Building(2, 2)")
    double_tap(root.locator(".mw-stepper button").nth(1))
    tablet.until("w.a == 4")

    root = tablet.show("mw.Circus(deal=[4, 5, 2])")
    card = root.locator(".mw-pick").first
    card.tap()
    card.press("Enter")
    expect(card).to_have_attribute("aria-pressed", "false")
