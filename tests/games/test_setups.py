"""Set-ups that cannot be played, wrong arguments and limits."""

from itertools import count, repeat

import numpy as np
import pandas as pd
import pytest

import multiwidgets as mw
from multiwidgets import Board, CircusGame, ConstructionGame, ISeeGame
from tests.games.playing import GAMES, played_at_random, refuses

UNPLAYABLE = [
    (CircusGame, {"players": 3, "ranks": [2, 9]}, "too few cards"),
    (CircusGame, {"ranks": []}, "no ranks"),
    (CircusGame, {"ranks": [2, 3, 3]}, "rank 3 is in ranks twice"),
    (CircusGame, {"deal": [10]}, r"pass `ranks=range\(2, 11\)`"),
    (CircusGame, {"deal": [5] * 5}, "holds only 4"),
    (CircusGame, {"board": Board(rings={1: range(81)})}, "81 has no ring"),
    (CircusGame, {"advanced": True, "ranks": [2, 3, 4]}, "bump each other forever"),
    (CircusGame, {"positions": [[0]]}, "each of 2 seat"),
    (CircusGame, {"positions": [0, 0]}, r"like \[\(0,\), \(0,\)\]"),
    (CircusGame, {"positions": [[0], [0]], "advanced": True}, "3 space"),
    (CircusGame, {"positions": [[0], [41]]}, "from 0 to 40"),
    (CircusGame, {"positions": [[0], [40]]}, "already finished"),
    (Board, {"stars": [40]}, "off the board"),
    (Board, {"four_cards": [0]}, "off the board"),
    (Board, {"stars": [4], "four_cards": [4]}, "both a star and a four-card"),
    (Board, {"rings": {1: [6], 2: [6]}}, "in rings 1 and 2"),
    (ISeeGame, {"building_deck": [1] * 5}, "too few building cards"),
    (ISeeGame, {"number_deck": []}, "too few number cards"),
    (ISeeGame, {"number_deck": [999], "always_match": True}, "can match"),
    (ISeeGame, {"simplified": True, "deal": [4]}, "deal has a 4"),
    (ISeeGame, {"targets": [26]}, "targets has a 26"),
    (ISeeGame, {"score": "most"}, "'cards' or 'sum'"),
    (ConstructionGame, {"layout": (6, 6)}, "too few building cards"),
    (ConstructionGame, {"simplified": True, "layout": (5, 5)}, "needs 25, and the deck has 20"),
    (ConstructionGame, {"number_deck": [1, 2, 3, 4, 5, 999]}, "too few number cards"),
    (ConstructionGame, {"layout": (2, 2), "deal": [1] * 5}, "holds 4"),
    (ConstructionGame, {"layout": 5}, "a row and a column"),
    (ConstructionGame, {"chip": (5, 0)}, "outside the warehouse"),
    (ConstructionGame, {"combine": "product", "targets": [7]}, "can never match"),
    (ConstructionGame, {"combine": "times"}, "'sum' or 'product'"),
    (mw.Bot, {"strategy": "clever"}, "no strategy 'clever'"),
    (mw.Bot, {"level": "fast"}, "'slow', 'steady' or 'quick'"),
]
LIMITS = [
    (CircusGame, "players", 6, 7),
    (ISeeGame, "players", 5, 6),
    (ConstructionGame, "players", 3, 4),
    (CircusGame, "players", ["Ada"], []),
    (CircusGame, "players", ["A" * 500], ["A" * 501]),
    (CircusGame, "players", ["A"], [" "]),
    (CircusGame, "players", ["A"], ["\ud800"]),
    (CircusGame, "first", 1, 2),
    (CircusGame, "seed", 2**64 - 1, 2**64),
    (CircusGame, "ranks", [1, 12], [1, 13]),
    (CircusGame, "ranks", [1, 12], [0, 12]),
    (Board, "length", 1000, 1001),
    (Board, "length", 1, 0),
    (Board, "rings", {9: [4]}, {10: [4]}),
    (ISeeGame, "building_deck", [12] * 400, [12] * 401),
    (ISeeGame, "building_deck", [12] * 6, [13] * 6),
    (ISeeGame, "number_deck", [1000] * 400, [1000] * 401),
    (ISeeGame, "number_deck", [1000], [1001]),
    (ConstructionGame, "min_buildings", 3, 4),
]


@pytest.mark.parametrize(("make", "keywords", "reason"), UNPLAYABLE)
def test_a_set_up_that_cannot_be_played_is_refused_with_the_reason(make, keywords, reason):
    with pytest.raises(ValueError, match=reason):
        make(**keywords)


@pytest.mark.parametrize(("make", "name", "within", "beyond"), LIMITS, ids=range(len(LIMITS)))
def test_a_limit_is_allowed_and_one_step_past_it_is_not(make, name, within, beyond):
    make(**{name: within})
    with pytest.raises(ValueError, match=r"\d|name"):
        make(**{name: beyond})


def test_endless_and_enormous_arguments_are_refused_at_once():
    for keywords in {"deal": repeat(2)}, {"players": repeat("Ada")}, {"ranks": count(1)}:
        with pytest.raises(ValueError, match="the limit is"):
            CircusGame(**keywords)
    with pytest.raises(ValueError, match="a huge number"):
        Board(10**5000)


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ({"players": "Ada"}, r"pass players=\['Ada'\]"),
        ({"players": "Ada, Ben and Cy"}, r"pass players=\['Ada', 'Ben', 'Cy'\]"),
        ({"players": "3"}, r"pass players=3\."),
        ({"players": mw.Bot()}, r"pass players=\[mw.Bot\('expert'\)\]"),
        ({"players": pd.DataFrame({"name": ["Ada", "Ben"]})}, r"one column, like df\['name'\]"),
        ({"deal": pd.DataFrame([[7, 8, 9]])}, "not a table"),
        ({"players": [1, 2]}, "a name in quotes"),
        ({"players": ["Ada", lambda state, moves: moves[0]]}, r"pass mw\.Bot\(<lambda>\)"),
        ({"players": {"Ada", "Ben"}}, "A set has no order"),
        ({"players": 2.0}, "whole number"),
        ({"players": True}, "whole number"),
        ({"seed": "7"}, "seed must be a whole number"),
        ({"advanced": "no"}, "advanced must be True or False"),
        ({"ranks": 9}, "ranks must be a list"),
        ({"deal": "552"}, "deal must be a list"),
        ({"board": 40}, r"mw\.Board"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(keywords, reason):
    with pytest.raises(TypeError, match=reason):
        CircusGame(**keywords)


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("move", [None, (5, 2), "Pass", mw.Pass, np.arange(3)])
def test_what_is_not_a_move_is_refused_with_the_moves_that_are(kind, move):
    refuses(kind(), move, r"is not a move in .* [Pp]lay mw\.")


@pytest.mark.parametrize(
    ("kind", "keywords"),
    [
        (CircusGame, {"ranks": [2, 5, 9], "deal": [9, 9], "positions": [[1], [2]]}),
        (ISeeGame, {"building_deck": [1, 2, 3] * 3, "number_deck": [4, 6], "targets": [6]}),
        (ConstructionGame, {"layout": [3, 4], "chip": [1, 2], "min_buildings": 2}),
    ],
)
def test_numpy_integers_set_up_and_save_the_same_game(kind, keywords, tmp_path):
    plain = {"players": 2, "seed": 7, "first": 1, **keywords}
    with_numpy = {name: np.array(value, np.int8)[()] for name, value in plain.items()}
    played_at_random(kind(**plain)).save(tmp_path / "plain")
    played_at_random(kind(**with_numpy)).save(tmp_path / "numpy")
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "numpy").read_bytes()


def test_numpy_integers_make_the_same_moves_and_boards():
    n = np.int8(12)
    assert mw.Move(n, n, piece=np.int64(0)).product == 144
    assert repr(mw.Build(np.array([4, 3]))) == "Build((3, 4))"
    assert repr((mw.Take(n, n), mw.Claim(n))) == "(Take(12, 12), Claim(12))"
    assert repr(Board(n, stars=np.array([2]))) == repr(Board(12, stars=[2]))
    assert mw.solutions(n, np.array([3, 4])) == [mw.Build((3, 4))]


@pytest.mark.parametrize(
    "make",
    [
        lambda: CircusGame(deal={9, 8, 5}),
        lambda: CircusGame(positions={(3,), (5,)}),
        lambda: CircusGame(1, advanced=True, positions=[{1, 2, 3}]),
        lambda: ISeeGame(deal={1, 2}),
        lambda: ISeeGame(targets={12, 6}),
        lambda: ConstructionGame(layout={6, 5}),
        lambda: ConstructionGame(chip={2, 1}),
        lambda: mw.Circus(hints={2, 1}),
    ],
)
def test_a_set_is_refused_where_order_matters(make):
    with pytest.raises(TypeError, match="A set has no order"):
        make()


def test_a_refusal_that_the_launcher_explains_is_still_a_plain_value_error():
    with pytest.raises(ValueError, match="too few cards") as caught:
        CircusGame(ranks=[7])
    assert caught.type is ValueError


def test_a_state_says_which_moves_it_can_measure():
    circus = CircusGame().state
    for measure in circus.landing, circus.bumped, ConstructionGame().state.total:
        with pytest.raises(TypeError, match=r"not Pass\(\): leave it out"):
            measure(mw.Pass())
    for piece in -1, 1:
        with pytest.raises(ValueError, match=f"piece must be from 0 to 0, not {piece}"):
            circus.landing(mw.Move(2, 3, piece))


def test_a_widget_warns_that_a_strategys_name_seats_a_person():
    with pytest.warns(UserWarning, match=r"pass mw\.Bot\('expert'\)") as caught:
        widget = mw.Circus(["Ada", "expert"])
    assert widget.game.players == ("Ada", "expert")
    assert [warning.filename for warning in caught] == [__file__]


def test_namesakes_are_numbered():
    assert CircusGame(["Ada", "Ada", "Ada 2"]).names == ("Ada", "Ada 3", "Ada 2")


@pytest.mark.parametrize("typed", ["Bot('gentle')", "Bot('greedy', name='Robo', level='quick')"])
def test_a_bot_is_shown_as_it_was_typed(typed):
    assert repr(eval(typed, {"Bot": mw.Bot})) == typed
