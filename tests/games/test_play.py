"""Any game in a widget: its moves, picture, review and faults."""

import json
from dataclasses import dataclass
from fractions import Fraction
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import pytest

import multiwidgets as mw
from multiwidgets.engine.own_picture import MOST_LETTERS
from multiwidgets.games.anygame.drawing import board_picture
from tests.games.manual_games import Noughts, Pig
from tests.messages import do, entry_of, resumed, tell

PAIR = ["Ada", "Ben"]


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def press(widget, move):
    return do(widget, "move", number=widget._view["turn"]["moves"].index(move))


def worked_out(widget):
    while widget._view["unfinished"]:
        do(widget, "more")
    return widget._view


def with_hook(name, hook, base=Noughts):
    return type("Mine", (base,), {name: hook})


def marked(outlines):
    own = [one["move"] for one in outlines if "move" in one]
    return own + [move for one in outlines for move in marked(one["children"])]


def test_a_person_and_a_bot_play_pig_to_the_end():
    w, heard = mw.Play(Pig(["Ada", mw.Bot("expert")], seed=4, goal=12)), []
    w.observe(heard.append, "state")
    view = press(w, "roll")
    assert (view["status"], view["turn"]) == ("Ada has 2 in the pot", {"moves": ["roll", "hold"]})
    assert view["position"]["fields"] == [("pot", "2")]
    assert view["position"]["about"] == [Pig.__doc__]
    assert heard[-1].new == w.state == w.game.state
    while not view["over"]:
        view = press(w, view["turn"]["moves"][-1]) if view["turn"] else do(w, "bot")
    assert view["winners"] == w.game.winners != ()
    assert do(w, "undo")["turn"]
    assert (do(w, "new")["step"], w.game.goal) == (0, 12)


def test_only_a_person_whose_turn_it_is_may_make_one_of_the_moves():
    w = mw.Play(Noughts(["Ada", mw.Bot("random")]))
    assert "0 to 8" in tell(w, "move", number=9)["error"]
    press(w, "4")
    assert tell(w, "move", number=0) == {"error": "It is not your turn."}
    assert w.game.history == (4,)


def test_the_game_is_live_both_ways_and_may_become_another():
    w = mw.Play(Noughts(PAIR))
    w.game.play(4)
    assert marked(w._view["position"]["picture"]["outlines"]) == list("01235678")
    w.game = Pig()
    assert (w._text["title"], w._view["position"]["picture"]) == ("Pig", None)


@pytest.mark.parametrize("kind", [mw.CircusGame, mw.ISeeGame, mw.ConstructionGame])
def test_our_own_games_can_be_played_too(kind):
    w = mw.Play(kind(PAIR, seed=1))
    for _ in range(6):
        view = do(w, "move", number=0)
    assert (view["step"], view["position"]["fault"]) == (6, "")
    assert view["position"]["description"] == w.game.describe(w.state)


def test_what_is_no_game_is_refused(tmp_path):
    with pytest.raises(TypeError, match=r"Add brackets: Pig\(\)"):
        mw.Play(Pig)
    with pytest.raises(TypeError, match="shows a game"):
        mw.Play(PAIR)
    with pytest.raises(ValueError, match="6 seats, and this game has 7"):
        mw.Play(with_hook("most_players", 9, Pig)(7))
    with pytest.raises(ValueError, match=r"Pig is your own class.*Share the notebook"):
        mw.Play(Pig()).export_html(tmp_path / "pig.html")


def test_a_save_opens_in_the_widget_unless_it_is_of_another_class(tmp_path):
    played(Noughts(PAIR), 4).save(path := tmp_path / "save.json")
    assert do(mw.Play(Noughts()), "open", text=path.read_text(encoding="utf-8"))["step"] == 1
    complaint = tell(mw.Play(Pig()), "open", text=path.read_text(encoding="utf-8"))
    assert "played with the class 'Noughts'" in complaint["error"]


def test_the_hint_is_the_experts_move():
    w = mw.Play(played(Noughts(PAIR), 0, 3, 1))
    view = do(w, "hint", seat=1)
    assert view["hint"]["move"] == "2" and not view["seats"][1]["mayHint"]


@dataclass(frozen=True)
class Climb:
    player: int
    scores: tuple
    last_roll: int = 0


class Ladders(mw.Game):
    """Its set-up and its scores are not JSON, and the turn passes beyond the seats at the end."""

    def start(self, dealer, ladders):
        self.ladders = ladders
        return Climb(0, (Fraction(-1, 2),) * 2)

    def moves_in(self, state):
        return [("roll", 1)] if state.player < 2 else []

    def after(self, state, move, dealer):
        die = dealer.roll(1)
        return Climb(state.player + 1, (self.ladders[die], state.scores[1]), die)


def test_a_game_that_json_cannot_hold_is_shown_kept_and_reviewed():
    def make():
        return mw.Play(Ladders(seed=1, ladders={1: Fraction(7, 2)}))

    w = make()
    press(w, "roll, 1")
    again = resumed(make(), entry_of(w))
    view = press(again, "roll, 1")
    assert [seat["score"] for seat in view["seats"]] == [3.5, -0.5]
    assert view["position"]["fields"] == [("last roll", "1")]
    do(again, "review", step=2)
    assert json.loads(json.dumps(worked_out(again)))["review"]["race"][0] == [-0.5, -0.5]


def test_the_still_is_drawn_even_if_the_hooks_fail():
    for game in Pig(6), Noughts(), with_hook("describe", lambda self, state: 1 / 0)():
        assert mw.Play(game)._repr_mimebundle_()[0]["image/png"]


# Pictures.


def svg(inside, size='viewBox="0 0 9 9"'):
    return f"<svg {size}>{inside}</svg>"


def test_only_the_geometry_of_legal_moves_enters_the_page():
    inside = """<style>body { display: none }</style><script>alert(1)</script>
        <g transform="scale(2)" class="x" style="position:fixed" onclick="alert(1)">
          <a href="elsewhere" data-move="1,2"><image href="far.png" width="3" height="4"/></a>
          <rect data-move="taken" width="1" height="1"/><circle r="5"/>
        </g>"""
    picture = board_picture(svg(inside), ["(1, 2)"])
    box = {"tag": "rect", "attributes": {"width": "3", "height": "4"}, "children": []}
    link = {"tag": "g", "attributes": {}, "children": [box], "move": "(1, 2)"}
    group = {"tag": "g", "attributes": {"transform": "scale(2)"}, "children": [link]}
    assert picture["outlines"] == [group]
    assert ElementTree.fromstring(picture["svg"]).tag == "{http://www.w3.org/2000/svg}svg"


def test_text_and_reused_shapes_can_be_moves():
    inside = """<defs><circle id="dot" r="2"/></defs><use data-move="a" xlink:href="#dot" x="5"/>
        <g font-size="10" style="text-anchor: middle">
        <text data-move="b" x="20" y="30">b</text></g>"""
    picture = board_picture(svg(inside, 'width="1in" height="48"'), "ab")
    use, group = picture["outlines"]
    assert picture["box"] == (0, 0, 96, 48)
    assert use["attributes"] == {"transform": "translate(5.0 0)"}
    assert use["children"][0]["attributes"] == {"r": "2"}
    box = {"x": "15", "y": "20.5", "width": "10", "height": "12"}
    assert group["children"][0]["attributes"] == box


def test_a_figure_is_a_picture_and_is_not_left_open():
    def picture(self, state):
        _, axes = plt.subplots()
        axes.plot(0, 0, "o", gid="move:4")
        return axes

    before = plt.get_fignums()
    position = mw.Play(with_hook("picture", picture)())._view["position"]
    assert marked(position["picture"]["outlines"]) == ["4"]
    assert plt.get_fignums() == before


@pytest.mark.parametrize(
    ("drawn", "cause"),
    [
        (7, "SVG text or a matplotlib figure, not 7"),
        ("", "must return <svg"),
        ("X.O", "must return <svg"),
        (svg("<rect>"), "mismatched tag in line 1"),
        (svg("<text>Ada & Ben</text>"), "html.escape"),
        (svg("\ud800"), "cannot be read"),
        (svg("", ""), "a size"),
        (svg("", 'viewBox="0 0 1e999 9"'), "a size"),
        (f"<div>{svg('')}</div>", "nothing round it"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"), "entity"),
        (svg('<g id="a" data-move="4"><use href="#a"/></g>'), "lead back to itself"),
        (svg(" " * MOST_LETTERS), "the limit is 1,000,000"),
    ],
    ids=lambda one: ascii(one)[:24],
)
def test_a_bad_picture_is_named_and_the_game_goes_on(drawn, cause):
    w = mw.Play(with_hook("picture", lambda self, state: drawn)())
    assert cause in w._view["position"]["fault"]
    assert w._view["position"]["fields"] == [("cells", ".........")]
    assert press(w, "4")["step"] == 1


# Faults.


@pytest.mark.parametrize("hook", ["status", "describe", "picture"])
def test_a_hook_that_only_shows_the_game_may_fail(hook):
    def fails(self, state):
        return state.cels

    fails.__code__ = fails.__code__.replace(co_name=hook)
    view = press(mw.Play(with_hook(hook, fails)()), "4")
    assert view["position"]["fault"].startswith(f"Mine.{hook} raised AttributeError")
    assert view["position"]["fault"].endswith("return state.cels")
    assert view["turn"]["moves"] == list("01235678")


class Fragile(Noughts):
    def after(self, state, move, dealer):
        print("trying", move)
        return super().after(state, move + 0 // (8 - move), dealer)


def test_a_fault_in_the_rules_loses_nothing_not_even_a_move_taken_back():
    w = mw.Play(played(Fragile(PAIR), 4, 0))
    do(w, "undo")
    view = press(w, "8")
    assert view["trouble"].startswith("Fragile.after raised ZeroDivisionError")
    assert "0 // (8 - move)" in view["trouble"] and "The move was 8, in Grid(" in view["trouble"]
    assert view["printed"] == "trying 8\n"
    assert (w.game.history, w.game.redo()) == ((4,), 0)
    assert w._view["trouble"] == ""


def test_a_fault_stops_the_bot_the_hint_and_the_review_until_another_try():
    w = mw.Play(played(Fragile(["Ada", mw.Bot("expert")]), 4))
    view = do(w, "bot")
    assert "Fragile.after" in view["trouble"] and view["botWait"] is None
    assert do(w, "retry")["botWait"] is not None
    do(w, "review", step=0)
    assert "Fragile.after" in worked_out(w)["trouble"]
    assert "Fragile.after" in do(mw.Play(Fragile()), "hint", seat=0)["trouble"]


def test_a_missing_return_is_named():
    assert (
        "`return` missing" in press(mw.Play(with_hook("after", lambda *_: None)()), "4")["trouble"]
    )
    silent = mw.Play(with_hook("describe", lambda *_: None)())
    assert "describe must return text" in silent._view["position"]["fault"]


# The review and the chances.


def test_a_small_game_is_reviewed_against_best_play():
    w = mw.review(played(Noughts(PAIR), 4, 1, 0, 8, 6, 2, 3), chances=True)
    w.review_step = 1
    assert w._view["review"]["remarks"] == []  # Nothing is searched while a view is made.
    view = worked_out(w)
    assert view["hint"]["move"] in "0268"
    assert view["chances"]["exact"] and view["chances"]["line"][1:3] == [
        (1, [50, 50]),
        (2, [100, 0]),
    ]
    assert view["review"]["topics"] == ("choices", "luck")
    assert (w.report.choices, w.report.luck) == ((0, 50), (0, 0))


def test_choices_and_luck_add_up_to_the_result():
    game = Pig(PAIR, seed=3, goal=10)
    start = 100 * mw.solve(game, progress=False).chances[0]
    while not game.is_over:
        game.play("hold" if game.state.pot > (2, 14)[game.state.player] else "roll")
    report = mw.review(game).report
    (ada, ben), (lost, given) = report.luck, report.choices
    assert report.unit == "percent" and not report.luck_is_estimate and lost + given > 0
    assert start + ada - ben - lost + given == pytest.approx(100 * (game.winners == (0,)), abs=1e-6)


def test_a_large_game_is_estimated_in_points():
    game = played(Pig(PAIR, seed=4, goal=100), "roll", "hold")
    w = mw.review(game, chances=True)
    roll, hold = w.report.steps
    assert (w.report.unit, hold.better, hold.cost_is_estimate) == ("points", "roll", True)
    # A turn of Pig, played for the most points, is worth 8.1418 before its first roll.
    assert 8.1418 + roll.luck[0] - hold.cost == pytest.approx(game.scores[0], abs=1e-3)
    while not w._view["chances"]["shares"]:
        do(w, "more")
    assert not w._view["chances"]["exact"]


def test_a_number_of_players_is_tried_on_the_deal_that_a_class_would_get():
    class Fussy(Pig):
        def start(self, dealer):
            if (len(self.players), self.seed) == (3, 5):
                raise ValueError("This deal does not go round.")
            return super().start(dealer)

    counts = [mw.Play(Fussy(seed=seed))._screen.seat_counts() for seed in (4, 5)]
    assert [3 in one for one in counts] == [True, False]
