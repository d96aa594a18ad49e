"""A solution that is asked about the wrong game, and other slips with exact answers."""

import operator

import pytest

import multiwidgets as mw
from tests.games.manual_games import Noughts, Pig
from tests.games.variants import NoSquares

SHORT = {"board": mw.Board(6), "fresh_deck": True, "ranks": [2, 5]}


@pytest.fixture(scope="module")
def solved():
    return mw.solve(Pig(goal=5))


def test_a_game_stands_for_its_position(solved):
    assert solved.value(Pig(goal=5, first=1)) == solved.chances[::-1]
    assert solved.best_move(Pig(goal=5)) == "roll"


@pytest.mark.parametrize("ask", ["value", "best_move"])
def test_another_set_up_or_other_rules_are_refused(solved, ask):
    class Bold(Pig):
        def moves_in(self, state):
            return super().moves_in(state)[:1]

    alone = mw.solve(mw.CircusGame(1, **SHORT))
    for solution, other, cause in [
        (solved, Pig(goal=6), r"set-up \{'goal': 5\}, and this one has \{'goal': 6\}"),
        (solved, Bold(goal=5), "other rules"),
        (solved, Pig(3, goal=5).state, "for 2 player"),
        (alone, mw.CircusGame(2, **SHORT).state, "for 1 player"),
        (alone, NoSquares(1, **SHORT).state, "other rules"),
    ]:
        with pytest.raises(ValueError, match=cause):
            getattr(solution, ask)(other)


def test_a_default_that_is_written_out_is_the_same_set_up():
    class Short(Pig):
        def start(self, dealer, goal=3):
            return super().start(dealer, goal)

    solution = mw.solve(Short())
    assert solution.value(Short(goal=3)) == solution.chances


def test_a_state_that_the_rules_cannot_take_is_named_as_a_stranger():
    game = Noughts()
    for move in 0, 1, 2, 4, 3:
        game.play(move)
    with pytest.raises(IndexError, match="another set-up"):
        mw.solve(game).value(game.state._replace(cells="...."))


def test_states_must_be_the_games_own_and_add_up_to_one(solved):
    with pytest.raises(TypeError, match="Pass a state"):
        solved.value({1: 1})
    with pytest.raises(ValueError, match="add up to 0, not 1"):
        solved.value({})


def test_a_solution_in_place_of_a_player_points_to_its_strategy(solved):
    with pytest.raises(TypeError, match=r"pass solution\.strategy"):
        mw.simulate(Pig, [solved, "random"], goal=5)
    with pytest.raises(TypeError, match=r"pass mw\.Bot\(solution\.strategy\)"):
        Pig(["Ada", solved])
    with pytest.raises(TypeError, match="plays as a bot"):
        Pig(["Ada", solved.strategy])


@pytest.mark.parametrize("compare", [operator.lt, operator.le, operator.gt, operator.ge])
def test_comparing_distributions_says_what_to_ask(compare):
    die = mw.Distribution.of(range(1, 7))
    for a, b in (die, die), (die, 3), (3, die):
        with pytest.raises(TypeError, match=r"\(a - b\)\.chance"):
            compare(a, b)


def test_the_count_of_draws_comes_first():
    with pytest.raises(TypeError, match="10 @ d"):
        mw.move_lengths() @ 10
