"""Each game is played to its end in a real JupyterLab, by mouse, keyboard and touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import TURNS, Finger, act, button, keyboard, play_to_the_end

BOT = '["Ada", mw.Bot("greedy")], pace=0'
BY_MOUSE = {
    "beginner's circus": f"mw.Circus({BOT}, seed=7, board=mw.Board(12))",
    "advanced circus": 'mw.Circus(["Ada", "Ben"], advanced=True, board=mw.Board(9), seed=2)',
    "I See! race": 'mw.ISee(["Ada", "Ben"], seed=3, seconds=60, number_deck=[4, 7, 12, 25, 97])',
    "I See! in turns": f"mw.ISee({BOT}, seed=3, simplified=True, number_deck=range(1, 5))",
    "construction": f"mw.Construction({BOT}, seed=3, layout=(3, 4))",
}
SHORT = [
    'mw.Circus(["Ada", "Ben"], advanced=True, board=mw.Board(5), seed=2)',
    'mw.ISee(["Ada", "Ben"], seed=3, seconds=60, number_deck=[4, 12, 97])',
    'mw.Construction(["Ada", "Ben"], seed=5, simplified=True, layout=(2, 3))',
]


def finish(lab, root, press=None):
    title = play_to_the_end(root, TURNS[lab.value("w._screen.kind")], press)
    assert lab.value("w.game.is_over")
    names, winners = lab.value("w.game.names"), lab.value("w.game.winners")
    assert [seat for seat, name in enumerate(names) if name in title] == winners


@pytest.mark.parametrize("game", BY_MOUSE)
def test_a_game_is_played_to_its_end_by_clicks(lab, game):
    finish(lab, lab.show(BY_MOUSE[game]))
    answers = lab.value("[(a.player, a.correct) for a in w.answers]")
    assert ["Ada", True] in answers
    assert all(correct and player in ("Ada", "Ben") for player, correct in answers)


@pytest.mark.parametrize("game", SHORT)
def test_a_game_and_a_rematch_need_only_the_keyboard(lab, game):
    root = lab.show(game)
    button(root, "Show me").focus()
    finish(lab, root, keyboard)
    expect(button(root, "Rematch")).to_be_focused()
    act(root, keyboard, button(root, "Rematch"))
    assert lab.value("w.game.history") == []


@pytest.mark.parametrize("game", SHORT)
def test_a_game_needs_only_a_finger(tablet, game):
    finish(tablet, tablet.show(game), Finger())


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_of_several_fingers_on_buzzers_the_first_down_calls(tablet):
    root = tablet.show("mw.ISee(3, seconds=None)")
    buzzers = root.locator(".mw-buzzer")
    buzzers.last.scroll_into_view_if_needed()
    fingers = [
        dict(zip("xy", middle(buzzers.nth(seat)), strict=True), id=seat) for seat in (2, 0, 1)
    ]
    session = tablet.context.new_cdp_session(tablet.page)
    for count in (1, 2, 3):
        down = {"type": "touchStart", "touchPoints": fingers[:count]}
        session.send("Input.dispatchTouchEvent", down)
    expect(root.locator(".mw-status")).to_contain_text("Player 3")
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert tablet.value("repr(w.game.history)") == "(Claim(2),)"


@pytest.mark.parametrize(
    ("widget", "part"), [("mw.Circus()", ".mw-arena"), ("mw.Building()", ".mw-clouds")]
)
def test_a_swipe_over_a_widget_scrolls_the_page(tablet, widget, part):
    root = tablet.show(widget)
    tablet.run("print('\\n' * 80)", append=True)
    root.evaluate("(root) => root.scrollIntoView()")
    before = root.bounding_box()["y"]
    box = root.locator(part).bounding_box()
    x, y = box["x"] + 20, box["y"] + box["height"]
    session = tablet.context.new_cdp_session(tablet.page)
    for kind, up in [("touchStart", 5), *(("touchMove", up) for up in range(20, 120, 20))]:
        fingers = [{"x": x, "y": y - up}]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tablet.page.wait_for_function(
        "([root, top]) => root.getBoundingClientRect().y < top - 40",
        arg=[root.element_handle(), before],
    )
