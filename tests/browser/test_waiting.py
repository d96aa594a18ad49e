"""A press shows before Python has answered it."""

from playwright.sync_api import expect

from tests.browser.players import Mouse, button

HOLD_THE_LINE = """() => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)); };
  window.letGo = () => {
    WebSocket.prototype.send = send;
    for (const go of held) go();
  };
}"""


def test_only_a_press_that_needs_python_is_held_down_and_only_until_its_answer(lab):
    root, press = lab.show('mw.Circus(["Ada", "Ben"], deal=[4, 5, 2])'), Mouse()
    held = root.locator("[data-waiting]")
    lab.wait_for_python()
    lab.page.evaluate(HOLD_THE_LINE)
    try:
        for control in *root.locator(".mw-pick").all()[:2], button(root, "20"):
            press(control)
        assert held.all_text_contents() == ["20"]
    finally:
        lab.page.evaluate("letGo()")
    expect(root.locator(".mw-events")).to_be_attached()
    expect(held).to_have_count(0)
