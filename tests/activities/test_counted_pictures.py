"""MoveLengths and BoardDesigner with a deck that does not have four of each rank."""

import json

import pytest

import multiwidgets as mw
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.screens.specs import screen_from
from tests.messages import do

RANKS = {2: 8, 9: 1, 10: 3}


@pytest.mark.parametrize("board", [None, mw.Board(rings={1: range(30, 145), 2: range(1, 30)})])
def test_the_bars_follow_the_counts(board):
    pinned = {"ranks": list(RANKS)}
    w = mw.MoveLengths(ranks=RANKS, board=board, predict=False, pinned=pinned, bar=1)
    exact = mw.move_lengths(ranks=RANKS, board=board)
    assert w.distribution == exact
    bars = w._view["bars"]["3/longest/2 (8),9 (1),10 (3)"]
    assert bars["fractions"] == [str(exact.get(spaces, 0)) for spaces in range(1, 10)]
    assert bars != w._view["bars"]["3/longest/2,9,10"]
    assert sum(hand["ways"] for hand in w._view["behind"]["hands"]) == bars["ways"][0]
    assert w._repr_mimebundle_()[0]["image/png"]


def test_hands_are_dealt_from_the_counted_deck():
    w = mw.MoveLengths(2, ranks={2: 8, 9: 1}, seed=1)
    do(w, "deal", n=1000)
    assert w.tally == {1: 1000}  # With one 9 there is no 81.


def test_a_board_is_solved_for_the_counts():
    w = mw.BoardDesigner(mw.Board(12), ranks=list(RANKS))
    usual = w._view["expert"]["mean"]
    w.ranks = RANKS
    assert usual != w._view["expert"]["mean"] == mw.game_lengths(w.board, ranks=RANKS).mean


@pytest.mark.parametrize("kind", [mw.MoveLengths, mw.BoardDesigner])
def test_the_counts_survive_being_stored(kind):
    screen = screen_of(kind(ranks=RANKS))
    assert screen_from(json.loads(json.dumps(screen.spec()))).ranks == RANKS
    other = screen_of(kind())
    other.restore(json.loads(json.dumps(screen.state())), {})
    assert other.view() == screen.view()
