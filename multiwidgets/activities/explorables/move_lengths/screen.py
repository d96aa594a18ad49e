"""The screen of how far a hand moves: a prediction, a tally of deals and the exact bars."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence, Set
from fractions import Fraction
from typing import Any, NotRequired, Self, TypedDict

from multiwidgets.activities.explorables.explorable import Explorable, Settings
from multiwidgets.analysis.distribution import Distribution
from multiwidgets.common.checks import flag, float_between, int_between, integer, short_repr
from multiwidgets.engine.dealer import Cards
from multiwidgets.engine.luck import Luck, checked_seed
from multiwidgets.games.circus.board import (
    DEFAULT_BOARD,
    MAX_RANK,
    PERFORMERS,
    Board,
    board_record,
    checked_board,
    recorded_board,
)
from multiwidgets.games.circus.cards import DEFAULT_RANKS, HAND, checked_ranks, ranks_setting
from multiwidgets.games.circus.deals import (
    MAX_HAND,
    PICKS,
    Hand,
    deal_hands,
    move_lengths,
)
from multiwidgets.games.circus.ranks import SUITS, PlainRanks, as_keyword, deck_of
from multiwidgets.screens.screen import AnswersById, Spec, State
from multiwidgets.screens.settings import Check, Setting, between, optional, word
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.viewer import AUTHOR, Occupant, Viewer

from .bars import (
    NO_BARS,
    Bars,
    Setup,
    Totals,
    bars_of,
    hands_behind,
    is_in_order,
    one_change_from,
    total_bars,
)
from .keys import key_of
from .totals import totals_of

FORMS = ("counts", "fractions", "percentages")
MAX_MOVES = 10
MAX_DEAL = 1000
MAX_TALLY = 10**12
MAX_LISTED = 120
MAX_DECK = 200  # The hands of a larger deck are more than a browser can count exactly.

_SETUP = ("cards", "pick", "ranks")
_EXPERIMENT = (*_SETUP, "moves")  # what a guess and a tally are about


class HandSetup(TypedDict):
    cards: int
    pick: str
    ranks: PlainRanks


class HandView(TypedDict):
    cards: Cards
    pair: tuple[int, int]
    length: int
    ways: int


class Behind(TypedDict):
    """The hands behind the open bar, the commonest first."""

    key: str
    hands: list[HandView]
    more: int


class MoveLengthsView(TypedDict):
    """On a whole class's chart, `pooled` counts the pupils who have guessed.

    With several moves there are `totals`, and the `lastMoves` dealt in place of the `last` hand.
    """

    pooled: int | None
    mostCards: int
    mostRank: int
    mostMoves: int
    suits: int
    bars: dict[str, Bars]
    totals: dict[str, Totals]
    last: HandView | None
    lastMoves: list[int]
    behind: Behind | None


class MoveLengthsSpec(Spec):
    board: NotRequired[dict[str, Any]]


class MoveLengthsState(State):
    last: NotRequired[HandView | None]
    lastMoves: NotRequired[list[int]]


def _hand_view(hand: Hand) -> HandView:
    return HandView(cards=hand.cards, pair=hand.pair, length=hand.length, ways=hand.ways)


def _chance(value: Any, name: str) -> float:
    return float_between(value, name, 0, 1)


def _spaces(value: Any, name: str) -> int:
    return int_between(value, f"A move's length in {name}", 1, len(PERFORMERS))


def _by_spaces(check: Check, example: str) -> Check:
    """A check for a mapping from move lengths, whose keys are text once they have been in JSON."""
    digits = {str(spaces): spaces for spaces in range(totals_of(MAX_MOVES).stop)}

    def checked(value: Any, name: str) -> dict[int, Any]:
        if not isinstance(value, Mapping):
            raise TypeError(f"{name} must be a dict such as {example}, not {short_repr(value)}.")
        each = f"Each value in {name}"
        found = {
            integer(digits.get(key, key), f"A move's length in {name}"): check(amount, each)
            for key, amount in value.items()
        }
        return {spaces: found[spaces] for spaces in sorted(found) if found[spaces]}

    return checked


def _pinned(value: Any, name: str) -> Settings:
    if not isinstance(value, Mapping) or not value.keys() <= set(_SETUP):
        raise TypeError(
            f"{name} must be a dict of cards, pick and ranks, such as {{'cards': 4}}, "
            f"not {short_repr(value)}."
        )
    declared = [MoveLengthsScreen.declared[key] for key in _SETUP]
    return {one.name: one.check(value.get(one.name, one.default), one.name) for one in declared}


def _setup(settings: Mapping[str, Any]) -> Setup:
    return settings["cards"], settings["pick"], checked_ranks(settings["ranks"])


def _key(setup: Setup) -> str:
    cards, pick, ranks = setup
    return key_of({"cards": cards, "pick": pick, "ranks": as_keyword(ranks)})


def _check_dealable(settings: Settings, board: Board) -> None:
    """Refuse a hand larger than the deck, or a product with no ring."""
    for setup in filter(None, (settings, settings["pinned"])):
        deal_hands(0, *_setup(setup), board=board)
        if (size := len(deck_of(_setup(setup)[2]))) > MAX_DECK:
            raise ValueError(
                f"This picture takes a deck of up to {MAX_DECK} cards, not {size}. "
                "mw.move_lengths takes any."
            )


def _check_totals(settings: Settings) -> None:
    """Refuse a guess, a tally or an open bar that this number of moves cannot have."""
    moves = settings["moves"]
    what = "A move's length" if moves == 1 else f"A total of {moves} moves"
    for name in "prediction", "tally":
        for spaces in settings[name]:
            int_between(spaces, f"{what} in {name}", moves, totals_of(moves)[-1])
    if moves > 1 and settings["bar"]:
        raise ValueError(f"bar opens the hands behind one move, and moves is {moves}.")


class MoveLengthsScreen(Explorable):
    kind = "lengths"
    sections = ("rings", "lengths")
    leads = (*_EXPERIMENT, "predict")

    cards = Setting[int](HAND, between(2, MAX_HAND), positional=True)
    pick = Setting[str]("longest", word(*PICKS), positional=True)
    ranks = Setting[PlainRanks](DEFAULT_RANKS, ranks_setting, positional=True)
    moves = Setting[int](1, between(1, MAX_MOVES))
    predict = Setting[bool](True, flag)
    prediction = Setting[dict[int, float]]({}, _by_spaces(_chance, "{4: 0.25}"))
    tally = Setting[dict[int, int]]({}, _by_spaces(between(0, MAX_TALLY), "{4: 10}"))
    pinned = Setting[HandSetup | None](None, optional(_pinned))
    show = Setting[str]("percentages", word(*FORMS))
    bar = Setting[int | None](None, optional(_spaces))
    seed = Setting[int | None](None, optional(lambda value, name: checked_seed(value)))

    _last: HandView | None = None
    _last_moves: Sequence[int] = ()
    _pooled: int | None = None

    def __init__(self, *, board: Board | None = None, **settings: Any) -> None:
        self.board = checked_board(board)
        super().__init__(**settings)

    @property
    def distribution(self) -> Distribution[int, Fraction]:
        lengths = move_lengths(*_setup(self.settings), board=self.board)
        return lengths if self.moves == 1 else self.moves @ lengths

    def checked_board(self, value: object) -> Board:
        _check_dealable(self.settings, board := checked_board(value))
        return board

    def use(self, board: Board) -> None:
        """Move by another board's rings."""
        if board.rings != self.board.rings:
            self.configure(prediction={}, tally={})
        self.board = board

    def fitted(self, settings: Settings, changed: Set[str]) -> Settings:
        _check_dealable(settings, self.board)
        if changed & {*_EXPERIMENT}:  # what was guessed and counted was about other hands
            settings = settings | {name: {} for name in {"prediction", "tally"} - changed}
        if settings["moves"] > 1 and "bar" not in changed:
            settings = settings | {"bar": None}
        _check_totals(settings)
        if changed & {"tally", *_EXPERIMENT}:
            self._last, self._last_moves = None, ()
        return settings

    def seat(self, pupils: Sequence[Occupant]) -> None:
        self.configure(seed=None)  # or a class would count the same hands many times over

    def writable_settings(self, viewer: Viewer) -> Collection[str]:
        """A tally that goes into the whole class's chart is only ever dealt."""
        writable = super().writable_settings(viewer)
        return [name for name in writable if not (viewer.is_led and name == "tally")]

    def pool(self, screens: Sequence[Self], is_led: bool) -> None:
        """Everyone's deals, and the mean of the guesses that have been made."""
        if not is_led:  # Pupils may then be dealing other hands.
            self._pooled = None
            return
        guesses = [Counter(one.prediction) for one in screens if one.prediction]
        totals = totals_of(self.moves)
        mean = {n: sum(guess[n] for guess in guesses) / (len(guesses) or 1) for n in totals}
        tally = sum((Counter(one.tally) for one in screens), Counter[int]())
        self.configure(prediction=mean, tally=tally)
        self._pooled = len(guesses)

    def on_deal(self, n: int) -> None:
        n, tally = int_between(n, "The hands to deal", 1, MAX_DEAL), self.tally
        luck = Luck(checked_seed(self.seed), f"after {sum(tally.values())}")
        moves, seed = self.moves, luck.below(2**32)
        hands = deal_hands(n * moves, *_setup(self.settings), board=self.board, seed=seed)
        samples = [
            [hand.length for hand in hands[at : at + moves]] for at in range(0, len(hands), moves)
        ]
        self.configure(tally=Counter(tally) + Counter(map(sum, samples)))
        if moves == 1:
            self._last = _hand_view(hands[-1])
        else:
            self._last_moves = samples[-1]

    def way(self) -> Phrase:
        """Guesses are alike if the same move has their tallest bar."""
        if not (guess := self.prediction):
            return phrase("way.none")
        tallest = [spaces for spaces in guess if guess[spaces] == max(guess.values())]
        if self.moves > 1:  # A level stroke makes too many tallest bars to list.
            span = "–".join(map(str, sorted({tallest[0], tallest[-1]})))
            return phrase("way.total", moves=self.moves, spaces=span)
        return phrase("way.tallest", spaces=", ".join(map(str, tallest)))

    def as_left(self) -> dict[str, Any]:
        return {"prediction": self.prediction} | ({"moves": self.moves} if self.moves > 1 else {})

    def view(self, viewer: Viewer = AUTHOR) -> MoveLengthsView:
        setup, pinned = _setup(self.settings), self.pinned
        # Bars that are quick to count are sent ahead, so that no control waits for the kernel.
        setups = [one for one in one_change_from(setup) if is_in_order(one[2], self.board)]
        setups += [setup, _setup(pinned)] if pinned else [setup]
        is_secret = viewer.is_pupil and self.predict
        return {
            "mostCards": MAX_HAND,
            "mostRank": MAX_RANK,
            "mostMoves": MAX_MOVES,
            "suits": SUITS,
            "bars": {
                _key(one): NO_BARS if is_secret else bars_of(one, self.board) for one in setups
            },
            "totals": {} if is_secret or self.moves == 1 else self._totals_near(),
            "last": self._last,
            "lastMoves": list(self._last_moves),
            "behind": None if is_secret else self._behind(setup),
            "pooled": self._pooled,
        }

    def _totals_near(self) -> dict[str, Totals]:
        """Return the totals on show, and those for one move more or fewer."""
        return {
            f"{_key(setup)}/{moves}": total_bars(setup, self.board, moves)
            for setup in map(_setup, filter(None, (self.settings, self.pinned)))
            for moves in range(max(self.moves - 1, 2), min(self.moves + 1, MAX_MOVES) + 1)
        }

    def _behind(self, setup: Setup) -> Behind | None:
        if (spaces := self.bar) is None:
            return None
        hands = sorted(hands_behind(setup, self.board).get(spaces, ()), key=lambda hand: -hand.ways)
        return {
            "key": f"{_key(setup)}/{spaces}",
            "hands": [_hand_view(hand) for hand in hands[:MAX_LISTED]],
            "more": len(hands[MAX_LISTED:]),
        }

    def spec(self, *, played: bool = True) -> MoveLengthsSpec:
        spec = MoveLengthsSpec(kind=self.kind, settings=dict(self.settings))
        return spec if self.board == DEFAULT_BOARD else {**spec, "board": board_record(self.board)}

    @classmethod
    def from_spec(cls, spec: MoveLengthsSpec) -> Self:
        board = recorded_board(spec["board"]) if "board" in spec else None
        return cls(board=board, **cls.settings_in(spec))

    def state(self) -> MoveLengthsState:
        return {**super().state(), "last": self._last, "lastMoves": list(self._last_moves)}

    def restore(self, state: MoveLengthsState, answers: AnswersById) -> None:
        # The hands come first, since other hands would empty the prediction and the tally.
        settings = {"moves": 1} | state["settings"]
        self.configure(**{name: settings[name] for name in _EXPERIMENT})
        super().restore(state, answers)
        self._last, self._last_moves = state.get("last"), state.get("lastMoves", ())
