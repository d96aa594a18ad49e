"""Practice on a slow line to Python."""

import re

from playwright.sync_api import expect

from multiwidgets.activities.practice.screen import PracticeScreen
from tests.browser.players import button
from tests.messages import do

HOLD = """() => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (data) { held.push([this, data]); };
  window.release = () => {
    WebSocket.prototype.send = send;
    for (const [socket, data] of held) socket.send(data);
  };
}"""


def rehearsed():
    """Return the right answers to the round, for a child who misses only the third."""
    screen, rights = PracticeScreen("Ada", tables=[7], seed=1), []
    do(screen, "begin")
    for n in range(5):
        a, b, form = screen.state()["asking"]["question"]["task"]
        rights.append(str(a * b if form == "typed" else b))
        for given in ["1"] * (n == 2) + rights[-1:]:
            do(screen, "answer", given=given, seconds=2)
        do(screen, "next")
    return rights


def test_keys_typed_ahead_of_the_replies_show_at_once_and_reach_their_own_questions(lab):
    first, second, third, fourth, fifth = rehearsed()
    root, page = lab.show("mw.Practice('Ada', [7], seed=1)"), lab.page
    box, ahead = root.locator(".mw-number-box"), root.locator(".mw-practice-ahead")
    lab.wait_for_python()
    page.evaluate(HOLD)
    try:
        button(root, "Play").press("Enter")
        page.keyboard.type(f"{first}\n{second}\n")
        expect(button(root, "Play")).to_have_class(re.compile("mw-down"))
    finally:
        page.evaluate("release()")
    expect(root.locator(".mw-phase-ask .mw-lamps-on")).to_have_count(2)

    page.evaluate(HOLD)
    try:
        page.keyboard.type(f"1\n{fourth}\n999\n")
        expect(root.locator(".mw-practice-waiting .mw-number-box")).to_have_value("1")
        expect(ahead).to_have_text(f"{fourth} 999")
    finally:
        page.evaluate("release()")
    # They are no second try at the miss, and 999 is not taken for an answer to an unseen question.
    expect(root.locator(".mw-phase-split .mw-number-box")).to_have_value("")
    page.keyboard.type(f"{third}\n")
    expect(root.locator(".mw-practice-offered:not(.mw-practice-waiting) input")).to_have_value(
        "999"
    )
    page.keyboard.type(fifth)
    expect(box).to_have_value(fifth)
    page.keyboard.press("Enter")
    assert lab.value("[one.response for one in w.answers]") == [
        first,
        second,
        "1",
        third,
        fourth,
        fifth,
    ]
