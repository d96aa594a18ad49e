"""Practice on a slow line to Python."""

from playwright.sync_api import expect

from tests.browser.players import Mouse, button

HOLD = """() => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (data) { held.push([this, data]); };
  window.release = () => {
    WebSocket.prototype.send = send;
    for (const [socket, data] of held) socket.send(data);
  };
}"""
FINISH_WHEN_ASKED = """() => {
  const watcher = new MutationObserver(async () => {
    if (!document.querySelector(".mw-phase-ask .mw-lamps-on")) return;
    watcher.disconnect();
    for (const key of ["4", "Enter"]) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((later) => setTimeout(later));
    }
  });
  watcher.observe(document.body, { subtree: true, attributes: true });
}"""


def test_keys_typed_ahead_are_kept_but_answer_no_question_that_was_not_seen(lab):
    root, page = lab.show("mw.Practice('Ada', [7], seed=1)"), lab.page
    ahead, offered = root.locator(".mw-practice-ahead"), root.locator(".mw-practice-offered input")
    lab.wait_for_python()
    page.evaluate(HOLD)
    try:
        Mouse()(button(root, "Play"))
        page.keyboard.type("14\n")
        expect(button(root, "Play")).to_have_attribute("data-waiting", "")
    finally:
        page.evaluate("release()")
    # It is right by luck, and is not taken until she gives it.
    expect(offered).to_have_value("14")
    assert lab.value("len(w.answers)") == 0

    page.evaluate(HOLD)
    try:
        page.keyboard.type("\n1")
        expect(ahead).to_have_text("1")
        # She types it again, and ends just as the next question comes.
        page.evaluate(FINISH_WHEN_ASKED)
    finally:
        page.evaluate("release()")
    expect(root.locator(".mw-lamps-on")).to_have_count(1)
    expect(offered).to_have_value("14")

    page.evaluate(HOLD)
    try:
        page.keyboard.type("1\n999\n")
        expect(root.locator(".mw-practice-waiting .mw-number-box")).to_have_value("1")
        expect(ahead).to_have_text("999")
    finally:
        page.evaluate("release()")
    # It is no second try at the miss.
    expect(root.locator(".mw-phase-split .mw-number-box")).to_have_value("")
    page.keyboard.type("70\n")
    expect(offered).to_have_value("999")
    assert lab.value("[one.response for one in w.answers]") == ["14", "1", "70"]
