"""Children who play from what they see on the screen, by mouse, finger or keyboard."""

import re
import time

from playwright.sync_api import expect

import multiwidgets as mw
from tests.browser.scripts import TAKE_TIME

USABLE = ":not([aria-disabled])"

# A person's pause before a press. It lasts until Python has answered, or a second at most.
PAUSE = f"""async () => {{
  {TAKE_TIME}
  const deadline = performance.now() + 1000;
  const isAsking = () => window.unanswered?.size || window.unacknowledged?.size;
  while (isAsking() && performance.now() < deadline)
    await new Promise((done) => setTimeout(done, 10));
  window.unacknowledged?.clear();
}}"""


def skip_a_second(page):
    """Let a new control grow old enough to press, and a glide come to its end."""
    page.evaluate("skipASecond()")


class Mouse:
    """Presses controls, each after a pause."""

    def __call__(self, control):
        control.page.evaluate(PAUSE)
        self.press(control)

    def press(self, control):
        control.click()


class Finger(Mouse):
    def __init__(self, least=44):
        self.least = least  # pixels

    def press(self, control):
        control.wait_for()
        size = control.evaluate("(control) => Math.min(control.offsetWidth, control.offsetHeight)")
        assert size >= self.least, f"{control} is too small for a finger"
        control.tap()


def click_at(page, spot, *times):
    """Click at times that the events themselves state, so that a busy machine makes none later."""
    press = {"x": spot[0], "y": spot[1], "button": "left", "clickCount": 1}
    events = [{"type": kind, **press} for kind in ("mousePressed", "mouseReleased")]
    page.mouse.move(*spot)
    _dispatch(page, "Input.dispatchMouseEvent", events, times)


def tap_at(page, spot, *times):
    """Tap at times that the events themselves state."""
    down = {"type": "touchStart", "touchPoints": [{"x": spot[0], "y": spot[1]}]}
    up = {"type": "touchEnd", "touchPoints": []}
    _dispatch(page, "Input.dispatchTouchEvent", [down, up], times)


def _dispatch(page, method, events, times):
    session = page.context.new_cdp_session(page)
    page.evaluate("window.isHurried = true")
    for when in times:
        time.sleep(max(0, when - time.time()))
        for event in events:
            session.send(method, {**event, "timestamp": when})
    session.detach()
    page.evaluate("new Promise(requestAnimationFrame)")  # A tap becomes a click a moment later.
    page.evaluate("window.isHurried = false")


WAY_TO = """(control) => {
  const active = control.getRootNode().activeElement;
  if (active === control) return "Enter";
  if (!control.closest(".multiwidgets").contains(active)) return "lost";
  const ahead = active.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  return ahead ? "Tab" : "Shift+Tab";
}"""


def keyboard(control):
    """Tab to a control and press Enter. The focus must never have left the widget."""
    for _ in range(80):
        key = control.evaluate(WAY_TO)
        assert key != "lost", "the focus left the widget"
        control.page.keyboard.press(key)
        if key == "Enter":
            return
    raise AssertionError(f"Tab does not reach {control}")


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


def revision(root):
    return root.locator(".mw-play").get_attribute("data-revision")


def act(root, press, control):
    """Press a control that speaks to Python, and wait for the new view."""
    before = revision(root)
    press(control)
    expect(root.locator(".mw-play")).not_to_have_attribute("data-revision", before)


def numbers(locator):
    return [int(text) for text in locator.all_text_contents()]


def stripes(cards):
    labels = cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")
    return [[int(n) for n in re.findall(r"\d+", label)] for label in labels]


def play_to_the_end(root, turn, press=None):
    """Take `turn` whenever a person may act. Returns the ending's title."""
    press = press or Mouse()
    ready = root.locator(f".mw-ending, .mw-page:not([inert]) .mw-board button{USABLE}").first
    for _ in range(1000):
        ready.wait_for(timeout=60_000)
        if root.locator(".mw-ending").count():
            return root.locator(".mw-verdict").inner_text()
        turn(root, press)
    raise AssertionError("the game did not end")


def circus_turn(root, press):
    """The two highest cards and the first piece. It stays put on a star."""
    if button(root, "Stay here").count():
        return act(root, press, button(root, "Stay here"))
    cards = root.locator(".mw-pick")
    cards.first.wait_for()
    (a, first), (b, second) = sorted(zip(numbers(cards), range(4), strict=False))[-2:]
    press(cards.nth(first))
    press(cards.nth(second))
    act(root, press, button(root.locator(".mw-rings"), str(a * b)))
    if root.locator(".mw-piece-pick.mw-primary").count():
        act(root, press, root.locator(".mw-piece-pick").first)


def isee_turn(root, press):
    """The first person who may call shows the simplest match, if there is one."""
    if button(root, "Next card").count():
        return act(root, press, button(root, "Next card"))
    cards = root.locator(".mw-on-table")
    table = [n for (n,) in stripes(cards)]
    builds = mw.solutions(*numbers(root.locator(".mw-target .mw-number")), table)
    if not builds:
        return act(root, press, button(root, "Nobody sees it"))
    act(root, press, root.locator(f".mw-buzzer{USABLE}").first)
    for card in builds[0].cards:
        press(cards.nth(place := table.index(card)))
        table[place] = None
    act(root, press, button(root, "Build"))


def construction_turn(root, press):
    """The first card in reach, then the first number that the site can make."""
    if root.locator(f".mw-stored{USABLE}").count():
        return act(root, press, root.locator(f".mw-stored{USABLE}").first)
    stacks, orders = root.locator(".mw-stack"), root.locator(f".mw-order{USABLE}")
    site = dict(stripes(stacks))
    for place, target in enumerate(numbers(orders)):
        if builds := mw.solutions(target, [n for n in site for _ in range(site[n])]):
            press(orders.nth(place))
            for card in builds[0].cards:
                press(stacks.nth(list(site).index(card)))
            return act(root, press, button(root, "Build"))
    act(root, press, button(root, "End turn"))


TURNS = {"circus": circus_turn, "isee": isee_turn, "construction": construction_turn}


def practise(root, off_by=0, phase="ask"):
    """Type the product on show, with whatever has the focus. Return the two factors."""
    asked = root.locator(f".mw-phase-{phase} .mw-keypad-line").inner_text()
    a, b = map(int, re.findall(r"\d+", asked))
    expect(root.locator(".mw-number-box")).to_be_focused()
    root.page.keyboard.type(f"{a * b + off_by}\n")
    root.locator(f".mw-phase-{phase}").wait_for(state="detached")
    return a, b


def enter(root, text):
    """Answer a question."""
    root.get_by_role("textbox", name="Your answer").fill(text)
    root.page.keyboard.press("Enter")
