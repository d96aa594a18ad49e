"""What a child sees and does in Multi Circus."""

from playwright.sync_api import expect

from tests.browser.checks import clipped, settle, violations
from tests.browser.players import Mouse, act, button, numbers
from tests.browser.spy import expect_no_timer, spy_on

# A busy machine may look only after the motion has ended.
NOTE_MOTION = """(piece) => {
  piece.animate = (...given) => (piece.moved = Element.prototype.animate.apply(piece, given));
}"""


def pick(root, *places):
    for place in places:
        Mouse()(root.locator(".mw-pick").nth(place))


def move(root, first, second):
    cards = numbers(root.locator(".mw-pick"))
    pick(root, first, second)
    act(root, Mouse(), button(root.locator(".mw-rings"), str(cards[first] * cards[second])))


def space(root, seat, piece=0):
    return root.locator(f'[data-piece="{seat}/{piece}"]')


def test_a_wrong_product_shows_the_windows_and_a_second_shows_the_answer(lab):
    root = lab.show('mw.Circus(["Ada", "Ben"], deal=[7, 8, 2])')
    expect(root.locator(".mw-ring")).to_have_count(9)
    pick(root, 0, 1)
    button(root, "48").click()
    lesson = root.locator(".mw-lesson")
    expect(lesson).to_contain_text("7 × 8 = ?")
    assert lesson.locator(".mw-panes").get_attribute("d").count("z") == 56
    button(root, "54").click()
    expect(lesson).to_contain_text("7 × 8 = 56")
    assert lab.value("w.game.history") == []
    button(root, "Go").click()
    expect(space(root, 0)).to_have_attribute("data-space", "5")
    assert lab.value("[a[:5] for a in w.answers]") == [
        ["Ada", 7, 8, 48, False],
        ["Ada", 7, 8, 54, False],
    ]


def test_the_question_can_be_skipped_for_one_child(lab):
    root = lab.show('mw.Circus(["Ada", "Ben"], deal=[4, 5, 2, 4, 5, 2], ask={"Ada": False})')
    pick(root, 0, 1)
    act(root, Mouse(), button(root, "Go"))
    pick(root, 0, 1)
    expect(root.locator(".mw-status")).to_have_text("Find 4 × 5 in the rings.")
    assert lab.value("len(w.answers)") == 0


def test_stars_four_cards_bumps_and_the_last_round_are_shown_as_they_happen(lab):
    root = lab.show("mw.Circus(deal=[5, 7, 4])")
    move(root, 0, 1)
    expect(root.locator(".mw-event-star")).to_be_visible()
    pick(root, 0, 1)
    expect(root.locator(".mw-status")).to_contain_text("You have used 5 × 7")
    pick(root, 1, 0)
    move(root, 0, 2)
    expect(root.locator(".mw-event-four")).to_be_visible()
    expect(root.locator(".mw-held").first.locator(".mw-card")).to_have_count(4)

    places = [[36, 1, 2], [20, 6, 6]]
    root = lab.show(f"mw.Circus(advanced=True, deal=[5, 8, 2], positions={places})")
    move(root, 0, 1)
    space(root, 1, 2).evaluate(NOTE_MOTION)
    space(root, 0, 2).click()
    expect(root.locator(".mw-event-bump")).to_have_text("Bump! Back 4")
    expect(space(root, 1, 1)).to_have_attribute("data-space", "2")
    assert space(root, 1, 2).evaluate("(piece) => Boolean(piece.moved)")

    root = lab.show("mw.Circus(deal=[5, 8, 2], positions=[[38], [0]])")
    move(root, 0, 1)
    expect(root.locator(".mw-event-last")).to_be_visible()


def test_undo_goes_back_past_the_bot_which_can_be_paused(lab):
    root = lab.show('mw.Circus(["Ada", mw.Bot("greedy")], deal=[4, 5, 2], seed=1, pace=0)')
    button(root, "Pause the bots").click()
    spy_on(lab.page)
    move(root, 0, 1)
    expect_no_timer(root)
    assert lab.value("len(w.game.history), w.paused") == [1, True]
    button(root, "Let the bots play").click()
    expect(root.locator(".mw-status")).to_have_text("Ada, pick two cards.")
    act(root, Mouse(), button(root, "Undo"))
    assert lab.value("w.game.history") == []


def test_hints_come_in_three_steps_and_are_recorded(lab):
    root = lab.show('mw.Circus(["Ada", "Ben"], deal=[5, 7, 4], hints=[True, False])')
    for marked in range(3):
        act(root, Mouse(), button(root, "Hint for Ada"))
        expect(root.locator(".mw-hinted")).to_have_count(marked)
    expect(root.locator(".mw-note")).to_have_text("7 × 5 lands on a star, so you go again.")
    move(root, 0, 1)
    button(root, "Stay here").click()
    expect(root.locator(".mw-status")).to_contain_text("Ben")
    expect(root.locator(".mw-ask-hint")).to_have_count(0)
    assert lab.value("[a.hints for a in w.answers]") == [3]


def test_the_review_steps_through_the_game_and_separates_the_causes(lab):
    root = lab.show('mw.Circus(["Ada"], board=mw.Board(2), deal=[9, 8, 2, 9, 9, 9], seed=1)')
    pick(root, 0, 2)
    button(root, "16").click()
    button(root, "18").click()
    expect(space(root, 0)).to_have_attribute("data-space", "1")
    move(root, 0, 1)
    button(root, "Review").click()
    expect(space(root, 0)).to_have_attribute("data-space", "0")
    expect(root.locator("li.mw-arithmetic")).to_contain_text("9×2 is not 16.")
    expect(root.locator("li.mw-choices")).to_contain_text(
        "Better: 9 × 8. It would have gained about 1 turn"
    )
    button(root, "Next move").click()
    expect(space(root, 0)).to_have_attribute("data-space", "1")
    expect(root.locator(".mw-race polyline")).to_have_count(1)
    button(root, "Close review").click()
    expect(root.locator(".mw-status")).to_have_text("Well played!")


def test_a_failing_strategy_shows_its_error_and_prints_and_keeps_the_game(lab):
    lab.execute("def mine(state, moves):\n    print('<b>thinking</b>')\n    return 1 / 0")
    root = lab.show('mw.Circus([mw.Bot(mine), "Ada"], seed=41, pace=0)')
    for part in ("ZeroDivisionError", "seed=41", "<b>thinking</b>"):
        expect(root.get_by_role("alert")).to_contain_text(part)
    lab.execute("w.game.play(w.game.legal_moves()[0])")
    expect(root.locator(".mw-events")).to_be_visible()


def test_an_observer_that_fails_is_reported_in_the_widget(lab):
    root = lab.show("mw.Circus(deal=[4, 5, 2])")
    lab.execute("w.observe(lambda change: [][1], 'state')")
    move(root, 0, 1)
    expect(root.get_by_role("alert")).to_contain_text("IndexError")


def test_each_players_pieces_wait_in_one_pile_clear_of_the_others(lab):
    root = lab.show("mw.Circus(2, advanced=True)")
    settle(root)
    ours, theirs = (
        [base.bounding_box() for base in root.locator(f"[data-piece^='{seat}/'] .mw-base").all()]
        for seat in (0, 1)
    )
    assert len({box["x"] for box in ours}) == 1
    assert len({box["y"] for box in ours}) == 3
    assert theirs[0]["x"] - ours[0]["x"] > 0.8 * ours[0]["width"]
    expect(root.locator(".mw-piece text")).to_have_text(["1"])


def test_on_a_phone_an_answer_brings_the_track_back_into_sight(lab):
    lab.page.set_viewport_size({"width": 390, "height": 420})  # too low for legible letters
    root = lab.show("mw.Circus(deal=[9, 9, 2])")
    for place in (0, 1):
        Mouse()(root.locator(".mw-pick").nth(place))
    button(root, "81").scroll_into_view_if_needed()
    expect(root.locator(".mw-arena")).not_to_be_in_viewport(ratio=0.9)
    button(root, "81").click()
    expect(root.locator(".mw-arena")).to_be_in_viewport(ratio=0.9)


def test_a_product_is_typed_on_the_keys_or_the_keyboard_and_its_performer_steps_forward(lab):
    root = lab.show('mw.Circus(["Ada", "Ben"], tables=[7], deal=[8, 12, 2])')
    pick(root, 0)
    box = root.get_by_role("textbox", name="What is 7")
    expect(box).to_be_focused()
    expect(box).to_have_attribute("inputmode", "none")
    expect(root.locator(".mw-rings")).not_to_contain_text("56")
    for key in "5", "5", "Rub out", "4":
        button(root, key).click()
    expect(box).to_have_value("54")
    assert (violations(root), clipped(root)) == ([], [])
    button(root, "Enter the answer").click()
    expect(root.locator(".mw-lesson")).to_contain_text("7 × 8 = ?")
    expect(box).to_have_value("")
    lab.page.keyboard.type("5x6\n")
    expect(root.get_by_role("alert")).to_contain_text("Type a whole number")
    box.fill("56")
    box.press("Enter")
    expect(space(root, 0)).to_have_attribute("data-space", "3")
    expect(root.locator(".mw-forward")).to_have_attribute("aria-label", "Juggler: 3 spaces")
    assert lab.value("[(*a[:5], a.kind) for a in w.answers]") == [
        ["Ada", 7, 8, 54, False, "typed"],
        ["Ada", 7, 8, 56, True, "typed"],
    ]


def test_a_trapeze_swings_a_piece_on_and_a_banana_skin_sends_it_back(lab):
    board = "mw.Board(jumps={6: 15, 4: 1})"
    root = lab.show(f"mw.Circus(2, board={board}, hand=2, deal=[7, 9, 6, 7])")
    expect(root.locator(".mw-swing, .mw-skid")).to_have_count(2)
    for seat, event, to in (0, "Whee! On to 15", "15"), (1, "Whoops! Back to 1", "1"):
        move(root, 0, 1)
        expect(root.locator(".mw-events")).to_contain_text(event)
        expect(space(root, seat)).to_have_attribute("data-space", to)
    assert (violations(root), clipped(root)) == ([], [])
