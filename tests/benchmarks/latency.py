"""From a click to the change on the page, in a real JupyterLab."""

from contextlib import suppress
from itertools import count
from random import Random
from statistics import median, quantiles

from playwright.sync_api import expect

from multiwidgets.activities.practice.screen import PracticeScreen
from tests.benchmarks.figures import ratio, row
from tests.benchmarks.notebook import new_lab
from tests.browser.players import TURNS, button
from tests.messages import do

ROUNDS, CLICKS, WARM_UP = 4, 30, 5
DELAY = 200  # milliseconds there and back, as to Binder
SLOW_CLICKS, SLOW_TURNS = 15, 4
GAMES = {"circus": "Circus", "isee": "ISee", "construction": "Construction"}

_walks = count()

BARE = """
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      el.innerHTML = "<button class=bare>0</button>";
      el.firstChild.onclick = () => model.send({});
      model.on("change:n", () => { el.firstChild.textContent = model.get("n") });
    } }'''
    n = traitlets.Int().tag(sync=True)
bare = Bare()
bare.on_msg(lambda widget, *_: setattr(widget, "n", widget.n + 1))
bare
"""

INTERACT = """
import ipywidgets, matplotlib.pyplot as plt, multiwidgets as mw
@ipywidgets.interact(pick=ipywidgets.ToggleButtons(options=["longest", "shortest"]))
def chart(pick):
    lengths = mw.move_lengths(pick=pick)
    plt.bar(list(lengths), [float(chance) for chance in lengths.values()])
    plt.show()
"""

# Clicks, and resolves with the milliseconds until what is watched has changed.
TIMED = """([control, watched]) => new Promise((resolve) => {
  const read = () => [...document.querySelectorAll(watched)].map((part) => part.outerHTML).join();
  const before = read();
  const observer = new MutationObserver(() => {
    const [end, now] = [performance.now(), read()];
    if (!now || now === before) return;
    observer.disconnect();
    resolve(end - start);
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document.querySelector(".jp-Notebook"), everything);
  const start = performance.now();
  control.click();
})"""

SLOW_LINE = """(delay) => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), delay); };
}"""

# Clicks, and resolves with whether the widget has changed by the next frame.
SHOWS_AT_ONCE = """(control) => new Promise((resolve) => {
  const root = control.closest(".multiwidgets");
  const before = root.innerHTML;
  control.click();
  requestAnimationFrame(() => resolve(root.innerHTML !== before));
})"""


def timed(lab, control, watched, pause=150):
    handle = control.element_handle()
    lab.page.wait_for_timeout(pause)
    return lab.page.evaluate(TIMED, [handle, watched])


def bare_clicks(lab, clicks=CLICKS):
    lab.run(BARE)
    return [timed(lab, lab.page.locator(".bare"), ".bare") for _ in range(clicks)]


def circus_moves(lab, clicks=CLICKS):
    root, times = lab.show('mw.Circus(["Ada", "Ben"], seed=1)'), []
    while len(times) < clicks:
        if lab.value("w.game.is_over"):
            lab.execute(f"w.game = mw.CircusGame(['Ada', 'Ben'], seed={len(times)})")
            lab.page.wait_for_timeout(200)
        places, product = lab.value(
            "(lambda hand, a, b: ([hand.index(a), len(hand) - 1 - hand[::-1].index(b)], a * b))"
            "(w.state.hands[w.state.player], *w.game.legal_moves()[0].cards)"
        )
        for place in places:
            root.locator(".mw-pick").nth(place).dispatch_event("click")
        answer = root.get_by_role("button", name=str(product), exact=True).last
        # A child takes longer to answer than the last piece takes to hop.
        root.evaluate("(root) => root.getAnimations({ subtree: true }).forEach((a) => a.finish())")
        times.append(timed(lab, answer, ".mw-piece"))
    return times


def pick_changes(lab, buttons, watched):
    return [timed(lab, buttons.nth((n + 1) % 2), watched) for n in range(CLICKS)]


def move_lengths(lab):
    root = lab.show("mw.MoveLengths(predict=False)")
    return pick_changes(lab, root.locator(".mw-switch").first.locator("button"), ".mw-odds-exact")


def rank_changes(lab):
    """A walk through decks, so that Python has seldom counted one before."""
    root = lab.show("mw.MoveLengths(predict=False)")
    ranks, choose = root.locator(".mw-odds-ranks button"), Random(next(_walks)).choice
    watched = ".mw-odds-exact, .mw-odds-key"  # the bars, and the number of ways behind them
    return [timed(lab, ranks.nth(choose(range(3, 12))), watched) for _ in range(CLICKS)]


def interact(lab):
    lab.run(INTERACT)
    lab.page.locator(".jp-OutputArea img").wait_for()
    return pick_changes(lab, lab.page.locator(".widget-toggle-button"), ".jp-OutputArea img")


def in_turns(lab, works, rounds):
    times = {work: [] for work in works}
    for _ in range(rounds):
        for work in works:
            times[work] += work(lab)[WARM_UP:]
    return times.values()


def moves():
    print(f"Click to DOM change in JupyterLab: ms, {ROUNDS * (CLICKS - WARM_UP)} clicks each")
    with new_lab() as (lab, _):
        move, bare = in_turns(lab, [circus_moves, bare_clicks], ROUNDS)
    for name, figure in ("median", median), ("p95", lambda times: quantiles(times, n=20)[-1]):
        compared = ratio(figure(move) / figure(bare))
        beside = f"bare anywidget {figure(bare):.1f}"
        row(f"A Circus move, {name}", f"{figure(move):.1f}", beside, compared)


def explorables():
    print(f"Click to DOM change in JupyterLab: ms, {CLICKS - WARM_UP} clicks each")
    with new_lab() as (lab, _):
        picks, ranks, chart = in_turns(lab, [move_lengths, rank_changes, interact], 1)
    beside = f"interact with matplotlib {median(chart):.0f}"
    for name, ours in ("pick", picks), ("ranks", ranks):
        compared = ratio(median(chart) / median(ours))
        row(f"MoveLengths' {name}, median", f"{median(ours):.1f}", beside, compared)


def presses_shown(lab, kind):
    """Play some turns, each after a hint, and undo one. Say of each press if it showed at once."""
    root, shown = lab.show(f'mw.{GAMES[kind]}(["Ada", "Ben"], seed=1)'), []

    def press(control):
        shown.append(control.evaluate(SHOWS_AT_ONCE))

    for _ in range(SLOW_TURNS):
        if (hint := root.locator(".mw-ask-hint").first).count():
            press(hint)
            root.locator(".mw-advised").wait_for()
        TURNS[kind](root, press)
    press(button(root, "Undo"))
    return shown


def right_answers(count):
    screen, rights = PracticeScreen("Ada", tables=[7], seed=1), []
    do(screen, "begin")
    for _ in range(count):
        a, b, form = screen.state()["asking"]["question"]["task"]
        rights.append(str(a * b if form == "typed" else b))
        do(screen, "answer", given=rights[-1], seconds=2)
        do(screen, "next")
    return rights


def answers_kept(lab, rights):
    """Type them all without waiting for a question, and give each when it is offered."""
    root = lab.show("mw.Practice('Ada', [7], seed=1)")
    button(root, "Play").press("Enter")
    root.locator(".mw-number-box:focus").wait_for()
    lab.page.keyboard.type("".join(f"{one}\n" for one in rights), delay=60)
    with suppress(AssertionError):
        for one in rights[1:]:
            expect(root.locator(".mw-practice-offered input")).to_have_value(one, timeout=10_000)
            lab.page.keyboard.press("Enter")
        lab.until(f"len(w.answers) >= {len(rights)}", seconds=15)
    return sum(map(str.__eq__, lab.value("[one.response for one in w.answers]"), rights))


def delay():
    print(f"With {DELAY} ms of delay to the kernel")
    with new_lab() as (lab, _):
        lab.page.evaluate(SLOW_LINE, DELAY)
        move, bare = (median(work(lab, SLOW_CLICKS)) for work in (circus_moves, bare_clicks))
        beside = f"bare anywidget {bare:.0f} ms"
        row("A Circus move, median", f"{move:.0f} ms", beside, ratio(move / bare))
        for kind, name in GAMES.items():
            shown = presses_shown(lab, kind)
            row(f"{name}, shown in the next frame", f"{sum(shown)} of {len(shown)} presses")
        rights = right_answers(6)
        row("Typed ahead in Practice", f"{answers_kept(lab, rights)} of {len(rights)} answers kept")
