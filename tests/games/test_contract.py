"""What must hold in every game, under every variant."""

import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import multiwidgets as mw
from multiwidgets.engine import records
from tests.games.playing import GAMES, Pig, from_text, played_at_random, refuses

CARD_GAMES = (mw.CircusGame, mw.ISeeGame, mw.ConstructionGame)
FLAG = st.booleans()
DECKS = {
    "building_deck": st.lists(st.integers(1, 7), min_size=1, max_size=6).map(
        lambda extra: [1, 2, 3] * 8 + extra
    ),
    "number_deck": st.lists(st.integers(1, 60), max_size=6).map(lambda more: [6, 12] * 5 + more),
    "deal": st.just([1, 2, 3]),
    "targets": st.just([6]),
}
VARIANTS = {
    mw.CircusGame: {
        "advanced": FLAG,
        "fresh_deck": FLAG,
        "ranks": st.sampled_from([range(1, 13), range(4, 10), [1, 2, 5, 9, 11, 12]]),
        "board": st.builds(mw.Board, st.integers(1, 45))
        | st.just(mw.Board(12, stars=range(1, 12, 2), four_cards=range(2, 12, 2)))
        | st.just(mw.Board(20, jumps={2: 14, 6: 20, 9: 3, 16: 0}))
        | st.just(mw.Board(20, rings={2: range(1, 145, 2), 7: range(2, 145, 2)})),
        "deal": st.just([9, 9, 5, 5]),
        "hand": st.sampled_from([2, 4]),
        "tables": st.sampled_from([[2], [6, 7, 8], range(1, 13)]),
    },
    mw.ISeeGame: {
        "simplified": FLAG,
        "take_turns": FLAG,
        "always_match": FLAG,
        "score": st.just("sum"),
        **DECKS,
    },
    mw.ConstructionGame: {
        "simplified": FLAG,
        "layout": st.tuples(st.integers(1, 4), st.integers(3, 5)),
        "chip": st.just((0, 0)),
        "min_buildings": st.integers(1, 2),
        "combine": st.just("product"),
        **DECKS,
    },
    Pig: {"goal": st.integers(1, 60)},
}
SOME_MOVES = [
    "hold",
    "jump",
    mw.Pass(),
    mw.GiveUp(),
    *[mw.Claim(seat) for seat in range(-1, 6)],
    *[mw.Move(a, b, a % 4 - 1) for a in range(1, 11) for b in range(1, a + 1)],
    *[mw.Take(row, column) for row in range(-1, 6) for column in range(-1, 6)],
    *[mw.Build((a, b)) for a in range(5) for b in range(a, 6)],
    *[mw.Build(*[(1, 2)] * count) for count in range(5)],
]


@st.composite
def games(draw, kind):
    players = draw(st.integers(1, kind.most_players))
    rules = {name: draw(values) for name, values in VARIANTS.get(kind, {}).items() if draw(FLAG)}
    players = min(players, 4) if "hand" in rules else players  # or the cards could run short
    first, seed = draw(st.integers(0, players - 1)), draw(st.integers(0, 2**32))
    return kind(players, seed=seed, first=first, **rules)


def every_game(test):
    seeded = settings(max_examples=30, derandomize=True, deadline=None, database=None)
    return pytest.mark.parametrize("kind", [*GAMES, Pig])(seeded(given(data=st.data())(test)))


def under_way(kind, data):
    return played_at_random(data.draw(games(kind)), data.draw(st.integers(1, 60)))


def cards_in(game):
    """Every card in the game, wherever it lies."""
    state = game.state
    if type(game) not in CARD_GAMES:
        return None
    if isinstance(game, mw.CircusGame):
        held = () if state.fresh_deck else sum(state.hands, ())
        return Counter(held + state.pile + state.discards)
    if isinstance(game, mw.ISeeGame):
        buildings = state.table + state.pile + state.discards
        numbers = (state.target, *state.unclaimed)
    else:
        buildings = sum(state.warehouse, state.site + state.used)
        numbers = sum(state.hands, ())
    numbers += sum(state.won, state.number_pile)
    return Counter(filter(None, buildings)), Counter(filter(None, numbers))


@every_game
def test_games_end_with_winners_and_every_card_accounted_for(kind, data):
    game = data.draw(games(kind))
    cards = cards_in(game)
    played_at_random(game, 20_000)
    assert game.is_over and game.legal_moves() == ()
    assert game.winners
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}
    while game.history:
        assert cards_in(game) == cards
        game.undo()
        assert (game.is_over, game.winners) == (False, ())


@every_game
def test_legal_moves_are_accepted_and_others_refused_with_nothing_changed(kind, data):
    game = under_way(kind, data)
    legal, saved = game.legal_moves(), records.to_text(game)
    assert len(set(legal)) == len(legal)
    for move in legal:
        twin = game.copy()
        twin.play(move)
        assert twin.history == (*game.history, move)
    for move in SOME_MOVES:
        if move not in legal:
            refuses(game, move, r"\w+ \w+.*\.$")
    assert records.to_text(game) == saved


@every_game
def test_undo_and_redo_pass_through_the_same_states(kind, data):
    game = under_way(kind, data)
    history, states = game.history, []
    for move in reversed(history):
        states.append(game.state)
        assert game.undo() == move
    with pytest.raises(mw.IllegalMove, match="no move to take back"):
        game.undo()
    for move in history:
        assert game.redo() == move
        assert game.state == states.pop()
    with pytest.raises(mw.IllegalMove, match="no move to make again"):
        game.redo()


@every_game
def test_a_detour_that_is_undone_never_changes_the_cards_to_come(kind, data):
    game = data.draw(games(kind))
    straight = played_at_random(game.copy(), 40)
    for move in straight.history:
        game.play(game.legal_moves()[-1])
        game.undo()
        game.play(move)
    assert game.state == straight.state
    with pytest.raises(mw.IllegalMove, match="no move to make again"):
        game.redo()


@every_game
def test_a_saved_or_copied_game_goes_on_exactly_as_the_original(kind, data):
    game = under_way(kind, data)
    game.undo()
    twins = from_text(records.to_text(game)), pickle.loads(pickle.dumps(game)), copy.copy(game)
    for one in game, *twins:
        one.redo()
        played_at_random(one, 100)
    for twin in twins:
        assert (twin.state, twin.history, str(twin)) == (game.state, game.history, str(game))
        assert hash(twin.state) == hash(game.state)


@every_game
def test_a_state_is_immutable_and_hides_the_order_of_its_piles(kind, data):
    state = under_way(kind, data).state
    assert state in {state}
    with pytest.raises(AttributeError):
        state.player = 0
    piles = [cards for name, cards in state._asdict().items() if name.endswith("pile")]
    assert piles or kind not in CARD_GAMES
    assert all(list(pile) == sorted(pile) for pile in piles)


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        (mw.CircusGame, {"deal": [2, 3, 4]}),
        (mw.ISeeGame, {"deal": [1, 2, 2, 3, 4, 5], "targets": [12]}),
        (mw.ConstructionGame, {"layout": (1, 3), "deal": [1, 2, 3], "targets": [2, 3, 6]}),
    ],
)
def test_games_that_look_alike_have_equal_states_whatever_is_to_come(kind, rules):
    assert len({kind(1, seed=seed, **rules).state for seed in range(5)}) == 1
