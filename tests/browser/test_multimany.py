"""What a child sees and does in I See! and Major Construction."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.players import Mouse, act, button
from tests.browser.spy import expect_no_timer, spy_on

TWELVE = "deal=[1, 2, 2, 3, 4, 5], targets=[12]"

# The page itself acts, since a busy machine would let the moment pass.
PICK_AT_TWO = """(root) => new Promise((done) => {
  const shown = [];
  new MutationObserver((_, observer) => {
    const left = root.querySelector("[role=timer]")?.textContent;
    if (left === shown.at(-1)) return;
    if (!left) return observer.disconnect(), done(shown);
    if (shown.push(left) === 2) root.querySelector(".mw-on-table").click();
  }).observe(root, { subtree: true, childList: true, characterData: true });
  root.dispatchEvent(new KeyboardEvent("keydown", { key: "s", code: "KeyS" }));
})"""
CLICK_ONCE_OUT = """(control) => {
  const [root, name] = [control.closest(".multiwidgets"), control.textContent];
  new MutationObserver((_, observer) => {
    if (!root.querySelector(".mw-out")) return;
    observer.disconnect();
    [...root.querySelectorAll("button")].find((one) => one.textContent === name).click();
  }).observe(root, { subtree: true, childList: true, attributes: true });
}"""


def test_cards_cannot_be_picked_before_a_call(lab):
    root = lab.show(f"mw.ISee({TWELVE})")
    root.locator(".mw-on-table").first.click(force=True)
    lab.page.keyboard.press("2")
    expect(root.locator(".mw-crossing")).to_have_count(0)


def test_a_key_calls_picks_and_builds(lab):
    root = lab.show(f'mw.ISee(["Ada", "Ben"], {TWELVE}, seconds=60)')
    root.locator(".mw-status").click()
    lab.page.keyboard.type("l45", delay=30)
    expect(root.locator(".mw-windows rect")).to_have_count(12)
    lab.page.keyboard.press("l")
    expect(root.locator(".mw-status")).to_have_text("Ben wins the 12!")
    assert lab.value("[a[:5] for a in w.answers]") == [["Ben", 3, 4, 12, True]]


def test_the_countdown_starts_again_with_each_card_and_then_locks_out(lab):
    root = lab.show(f'mw.ISee(["Ada", "Ben"], {TWELVE})')
    assert root.evaluate(PICK_AT_TWO) == list("32321")
    expect(button(root, "Ada must wait for the next card")).to_be_disabled()
    assert lab.value("w.state.locked, w.answers[0].kind") == [[0], "timeout"]


@pytest.mark.parametrize("take_turns", [False, True])
def test_a_wrong_total_is_shown_and_locks_out_only_in_a_race(lab, take_turns):
    root = lab.show(f"mw.ISee({TWELVE}, take_turns={take_turns}, seconds=60)")
    root.locator(".mw-buzzer").first.click()
    expect(root.get_by_role("timer")).to_have_count(0 if take_turns else 1)
    lab.page.keyboard.type("46s", delay=30)
    expect(root.locator(".mw-note")).to_have_text("That makes 15, not 12.")
    expect(root.locator(".mw-windows rect")).to_have_count(15)
    lab.page.keyboard.type("45s", delay=30)
    lab.until(f"w.game.scores == ({take_turns:d}, 0) and bool(w.state.locked) != {take_turns}")


def test_a_late_click_for_build_does_not_give_the_card_up(lab):
    root = lab.show(f"mw.ISee({TWELVE}, seconds=0.5)")
    button(root, "Nobody sees it").evaluate(CLICK_ONCE_OUT)
    root.locator(".mw-buzzer").first.click()
    root.locator(".mw-out").wait_for()
    expect(button(root, "Nobody sees it")).to_be_enabled()
    assert lab.value("w.state.target") == 12


def test_a_call_made_in_a_cell_is_not_timed(lab):
    root = lab.show(f"mw.ISee({TWELVE}, seconds=0.5)")
    spy_on(lab.page)
    lab.execute("w.game.play(mw.Claim(1))")
    expect(root.locator(".mw-status")).to_contain_text("Player 2, pick cards")
    expect(root.get_by_role("timer")).to_have_count(0)
    expect_no_timer(root)
    assert lab.value("w.state.claimant") == 1


def test_nobody_sees_it_then_shows_the_match(lab):
    root = lab.show(f"mw.ISee({TWELVE})")
    button(root, "Nobody sees it").click()
    expect(root.locator(".mw-status")).to_have_text("Look! 12 was there.")
    expect(root.locator(".mw-lots")).to_contain_text("3 × 4")


def test_a_bot_calls_only_after_the_card_is_turned_and_it_has_looked(lab):
    root = lab.show(f'mw.ISee(["Ada", mw.Bot("expert")], {TWELVE}, seed=1, pace=0)')
    expect(root.locator(".mw-target .mw-number")).to_have_text("?")
    turned = time.monotonic()
    button(root, "Next card").press("Enter")
    lab.until("w.game.history")
    assert time.monotonic() - turned > 1
    lab.until("w.game.scores == (0, 1)")


def test_the_chip_offers_the_cards_in_reach_and_then_the_double_move(lab):
    root = lab.show("mw.Construction(1, layout=(2, 3), chip=(0, 1), targets=[2, 3, 4], seed=1)")
    expect(root.locator(".mw-reachable")).to_have_count(3)
    lab.execute(
        "w.game = mw.ConstructionGame(1, layout=(2, 3), chip=(0, 1), targets=[2, 3, 4], seed=1)\n"
        "for cell in (0, 2), (0, 1), (1, 1), (1, 0), (0, 0):\n"
        "    w.game.play(mw.Take(*cell)); w.game.play(mw.Pass())"
    )
    expect(root.locator(".mw-status")).to_contain_text("the chip moves twice")
    act(root, Mouse(), root.locator(".mw-reachable"))
    assert lab.value("w.state.chip") == [1, 2]


def test_several_buildings_are_assembled_and_a_wrong_total_gets_another_try(lab):
    root = lab.show(
        "mw.Construction(1, layout=(1, 5), chip=(0, 0), deal=[5, 1, 2, 2, 5], targets=[12])"
    )
    lab.execute(
        "for column in 1, 2, 3:\n    w.game.play(mw.Take(0, column)); w.game.play(mw.Pass())"
    )
    press = Mouse()
    act(root, press, button(root, "5 stripes, row 1, column 5"))
    button(root, "12").first.click()
    one, two, five = (root.locator(".mw-stack").nth(n) for n in range(3))
    for _ in range(2):
        for stack in (two, five):
            press(stack)
        act(root, press, button(root, "Build"))
        expect(root.locator(".mw-note")).to_have_text("That makes 10, not 12.")
    for stack in (two, five, one, two):
        press(stack)
    press(button(root, "Build"))
    expect(root.locator(".mw-makes")).to_have_text("= 12")
    assert lab.value("[(a.a, a.shown, a.correct) for a in w.answers]") == [
        [2, "2x5", False],
        [2, "2x5", False],
        [None, "2x5 + 1x2", True],
    ]


def test_what_has_been_built_stands_in_the_street_until_it_is_taken_back(lab):
    root = lab.show("mw.Construction(seed=5)")
    lab.execute("for _ in range(29): w.game.play(w.game.legal_moves()[0])")
    built = "[a * b for move in w.game.history for a, b in getattr(move, 'buildings', ())]"
    houses = root.locator(".mw-estate .mw-windows")
    expect(houses).to_have_count(6)
    assert [house.locator("rect").count() for house in houses.all()] == lab.value(built)
    lab.execute("while w.game.history: w.game.undo()")
    expect(houses).to_have_count(0)


def test_a_review_lays_out_the_buildings_of_the_move(lab):
    root = lab.show(f"mw.ISee({TWELVE})")
    lab.execute(
        "w.game.play(mw.Claim(0)); w.game.play(mw.Build((1, 2), (2, 5))); w.review_step = 1"
    )
    expect(root.locator(".mw-status")).to_have_text("Player 1: 1 × 2 + 2 × 5 = 12")
    expect(root.locator(".mw-lots .mw-windows rect")).to_have_count(12)
