"""The widgets as Python objects."""

import gc
import inspect
import weakref

import anywidget
import ipywidgets
import numpy as np
import pytest
from IPython.core.completer import IPCompleter, provisionalcompleter
from traitlets import TraitError

import multiwidgets as mw
from tests.release.survey import NEEDED

GAMES = [mw.Circus, mw.ISee, mw.Construction]
WIDGETS = [*GAMES, mw.Building, mw.Windows, mw.TimesTable, mw.MoveLengths, mw.BoardDesigner]
WIDGETS += [mw.Launcher, mw.AreaModel, mw.Puzzle, mw.Question, mw.Lesson, mw.Course, mw.Editor]
WIDGETS += [mw.Hops, mw.FractionCards, mw.Division]


def made(widget_type, **options):
    return widget_type(*NEEDED.get(widget_type.__name__, ()), **options)


@pytest.mark.parametrize("widget_type", WIDGETS)
def test_a_widget_shows_a_still_and_is_freed_once_closed(widget_type):
    widget = made(widget_type)
    assert isinstance(widget, anywidget.AnyWidget)
    shown, _ = widget._repr_mimebundle_()
    assert shown["image/png"].startswith("iVBOR")
    assert " at 0x" not in shown["text/plain"]
    game, gone = getattr(widget, "game", None), weakref.ref(widget)
    widget.close()
    del widget
    gc.collect()
    assert gone() is None
    if game:
        game.play(game.legal_moves()[0])


def test_a_move_in_python_reaches_every_widget_on_the_game():
    game, states = mw.CircusGame(deal=[4, 5, 2]), []
    first, second = mw.Circus(game), mw.Circus(game=game)
    second.observe(lambda change: states.append(change.new), "state")
    first.game.play(mw.Move(4, 5))
    assert first._view["position"]["pieces"] == second._view["position"]["pieces"] == ((2,), (0,))
    assert states == [game.state]


def test_a_failing_observer_does_not_keep_a_move_from_other_widgets():
    first = mw.Circus()
    second = mw.Circus(first.game)
    first.observe(lambda change: 1 / 0, "state")
    with pytest.raises(ZeroDivisionError):
        first.game.play(first.game.legal_moves()[0])
    assert second._view["step"] == 1


def test_one_step_of_hints_is_not_taken_for_true():
    widget = mw.Circus(hints=True)
    widget.hints = 1
    widget._receive(widget, {"type": "hint", "seat": 0, "revision": 0}, [])
    assert widget._view["hint"]
    assert not widget._view["seats"][0]["mayHint"]


def test_another_game_can_be_put_into_a_widget():
    widget = mw.Circus()
    old, widget.game = widget.game, mw.CircusGame(3)
    old.play(old.legal_moves()[0])
    assert (len(widget._view["seats"]), widget._view["step"]) == (3, 0)
    with pytest.raises(TypeError, match="shows a CircusGame"):
        widget.game = mw.ISeeGame()
    assert len(widget.game.players) == 3


def test_settings_still_change_after_a_game_with_other_players_is_put_in():
    widget = mw.Circus(["Ada", "Ben"], ask={"Ada": False})
    widget.game = mw.CircusGame(["Cy"])
    widget.paused = True
    assert widget._view["paused"]


def test_traits_link_both_ways_and_take_numpy_integers():
    building, slider = mw.Building(np.int64(3), 4), ipywidgets.IntSlider(min=1, max=12)
    ipywidgets.link((building, "a"), (slider, "value"))
    slider.value = 7
    assert building.product == 28
    building.a = np.int8(2)
    assert (slider.value, type(building.a)) == (2, int)
    with pytest.raises(Exception, match="read-only"):
        building.product = 5


def test_settings_from_the_browser_are_checked_and_arrive_together():
    building = mw.Building(3, 4)
    building.set_state({"a": 5, "b": 6})
    assert building.product == 30
    building.set_state({"a": 2, "b": 99})
    assert "from 0 to 12" in building._ack["error"]
    assert (building.a, building.b, building.product) == (5, 6, 30)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: mw.Building(-1, 4), "from 0 to 12"),
        (lambda: mw.Building(3, "4"), "whole number"),
        (lambda: mw.Circus(advance=True), "no option 'advance': use .*advanced"),
        (lambda: mw.Circus(mw.CircusGame(), seed=1), "already set up"),
        (lambda: mw.Circus(mw.ISeeGame()), "shows a CircusGame"),
        (lambda: mw.Circus(ask=[True]), "1 value.* for 2 player"),
        (lambda: mw.Circus(hints={"Zoe": True}), "'Zoe', who is not playing"),
        (lambda: mw.Circus(language="it"), "'fr'"),
        (lambda: mw.Circus(layout=(5, 6)), "ipywidgets.Layout or a dict"),
        (lambda: mw.Building(layout={"widht": "50%"}), "no property 'widht'"),
        (lambda: mw.Building(layout={"width": 50}), "'width' trait .* string"),
        (lambda: mw.ISee(seconds=0), "None for no clock"),
        (lambda: mw.review("game.json"), "needs a game"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_wrong_argument_names_the_cause(make, cause):
    with pytest.raises((TypeError, ValueError, TraitError), match=cause):
        make()
    gc.collect()


def test_a_review_leaves_the_game_alone_and_knows_the_answers_given():
    widget = mw.Circus(["Ada"], deal=[7, 8, 2])
    for product in (48, 56):
        move = {"type": "move", "cards": [7, 8], "piece": 0, "product": product}
        widget._receive(widget, {**move, "revision": widget._view["revision"]}, [])
    review = mw.review(widget.game)
    assert review._view["step"] == 0
    assert "Ada gave 7×8 as 48." in str(review.report)
    review.game.undo()
    assert len(widget.game.history) == 1


@pytest.mark.parametrize("widget_type", WIDGETS)
def test_a_widget_takes_a_layout_like_any_other(widget_type):
    layout = ipywidgets.Layout(width="50%")
    assert made(widget_type, layout=layout).layout is layout
    assert made(widget_type, layout={"flex": "2 1 0"}).layout.flex == "2 1 0"
    assert made(widget_type, layout=None).layout.width is None
    assert "Layout" in str(inspect.signature(widget_type).parameters["layout"])


def test_a_warehouse_has_a_layout_of_its_own():
    assert mw.Construction(layout=(5, 6)).game.setup == mw.ConstructionGame(layout=(5, 6)).setup
    both = mw.Construction(mw.ConstructionGame(layout=(3, 3)), layout={"width": "50%"})
    assert mw.review(both, layout={"width": "40%"}).layout.width == "40%"
    assert (both.state.chip, both.layout.width) == ((1, 1), "50%")


@pytest.mark.parametrize("jedi", [True, False])
@pytest.mark.parametrize("widget_type", WIDGETS)
def test_tab_completes_every_keyword(widget_type, jedi):
    completer = IPCompleter(namespace={"mw": mw}, use_jedi=jedi, jedi_compute_type_timeout=0)
    wanted = {"layout", *(one for one in widget_type._screen_type.declared if one[0] != "_")}
    if widget_type in GAMES:
        wanted |= {*inspect.signature(type(widget_type().game)).parameters}
    typed = f"mw.{widget_type.__name__}("
    with provisionalcompleter():
        offered = {one.text for one in completer.completions(typed, len(typed))}
    assert {f"{keyword}=" for keyword in wanted} <= offered
