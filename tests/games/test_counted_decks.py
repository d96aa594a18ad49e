"""Decks that are given by their counts."""

import pickle
from collections import Counter
from fractions import Fraction

import pytest

import multiwidgets as mw
from tests.games.playing import played_at_random

RANKS = {2: 9, 5: 1, 9: 2}


def test_a_circus_deals_from_that_deck_and_keeps_it_in_a_save_and_a_widget(tmp_path):
    game = played_at_random(mw.CircusGame(seed=1, ranks=RANKS), 9)
    state = game.state
    assert Counter(sum(state.hands, state.pile + state.discards)) == RANKS == game.setup["ranks"]
    game.save(tmp_path / "game.json")
    assert mw.load(tmp_path / "game.json").state == state == pickle.loads(pickle.dumps(state))
    assert mw.Circus(seed=1, ranks=RANKS).game.state == game.states[0]
    assert len(mw.review(game).report.steps) == 9


def test_exact_answers_follow_the_counts_and_are_not_confused_with_four_of_each():
    assert mw.products(ranks=list(RANKS))[4] == Fraction(6, 66)
    assert mw.products(ranks=RANKS)[4] == Fraction(36, 66)
    board = mw.Board(10)
    for ranks in list(RANKS), RANKS:
        game = mw.CircusGame(1, ranks=ranks, board=board, fresh_deck=True)
        turns = mw.solve(game).value(game.rules.openings())
        assert mw.game_lengths(board, ranks=ranks).mean == pytest.approx(turns)


def test_four_of_each_is_the_usual_deck():
    usual = dict.fromkeys(range(2, 10), 4) | {12: 0}
    assert mw.CircusGame(seed=1, ranks=usual).state == mw.CircusGame(seed=1).state


def test_multimany_decks_take_counts_too():
    game = mw.ISeeGame(building_deck={2: 4, 3: 3}, number_deck={6: 2})
    assert (game.setup["building_deck"], game.setup["number_deck"]) == ((2,) * 4 + (3,) * 3, (6, 6))


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: mw.CircusGame(ranks={2: 41}), "count of the rank 2 must be from 0 to 40"),
        (lambda: mw.CircusGame(ranks={13: 4}), "Each rank"),
        (lambda: mw.CircusGame(ranks={2: 0}), "no cards"),
        (lambda: mw.CircusGame(ranks={2: 3, 3: 3}), "too few cards"),
        (lambda: mw.ISeeGame(number_deck={6: -1}), "Each count in number_deck"),
        (lambda: mw.MoveLengths(ranks=dict.fromkeys(range(2, 10), 40)), "up to 200 cards"),
    ],
)
def test_a_bad_count_is_refused(slip, cause):
    with pytest.raises(ValueError, match=cause):
        slip()
