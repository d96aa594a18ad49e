"""The one mutable object: a game with its seed and history."""

import copy
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from multiwidgets.common.checks import int_between, listed, short_repr
from multiwidgets.common.files import FilePath, checked_ending, write_atomically

from . import records, watching
from .bots import BuiltIn, at_random, check_strategies, decide
from .dealer import DICE, Counts, Dealer, Shuffle
from .luck import checked_seed
from .moves import IllegalMove, some_of
from .players import Bot, Player, Players, names_of, seated
from .rules import Rules
from .state import State, check_state, leaders
from .variants import Variant, changes_a_rule, unmarked

S = TypeVar("S", bound=State)
Notes = TypeVar("Notes")
# Of a state and each seat's strategy: their exact shares of the wins, if these can be had.
Solver = Callable[[Any, Sequence[Any]], Sequence[float] | None]

CLASS_OF_STATE: dict[type, type["Game[Any]"]] = {}


class _Step(Generic[S]):
    """A position and how it came about. It never changes, so copies of a game share it."""

    __slots__ = ("counts", "legal", "move", "number", "state")

    def __init__(self, number: int, move: Any, state: S, legal: Any, counts: Counts) -> None:
        self.number, self.move, self.state = number, move, state
        self.legal: tuple[Any, ...] = tuple(legal)
        self.counts = counts


class Game(Generic[S]):
    """What every game offers: moves, undo, seeds, bots, printing and saving.

    For a game of your own, subclass it and write `start`, `moves_in` and `after`. A state is any
    immutable object with `player` and `scores`, and the highest score wins.

    >>> from collections import namedtuple
    >>> Heap = namedtuple("Heap", "player scores left")
    >>> class Nim(Game):
    ...     most_players = 2
    ...     def start(self, dealer, stones=10):
    ...         return Heap(self.first, (0, 0), stones)
    ...     def moves_in(self, state):
    ...         return [take for take in (1, 2, 3) if take <= state.left]
    ...     def after(self, state, move, dealer):
    ...         scores = [int(seat == state.player and move == state.left) for seat in (0, 1)]
    ...         return Heap(1 - state.player, tuple(scores), state.left - move)
    >>> game = Nim(["Ada", "Ben"], stones=3)
    >>> game.play(3)
    >>> game.winners
    (0,)
    """

    title: ClassVar[str] = ""  # by default, the name of the class
    most_players: ClassVar[int] = 6
    strategies: ClassVar[Mapping[str, BuiltIn]] = {"random": at_random}
    aim_alone: ClassVar[str] = "turns"  # One player seeks the fewest "turns", or the best "score".

    _format: ClassVar[records.Format] = records.OWN_GAME
    _saved_as: ClassVar[str] = ""
    _is_own: ClassVar[bool] = False  # a user's class
    _is_variant: ClassVar[bool] = False  # a user's subclass of one of ours, with other rules
    _only_deals_hands: ClassVar[bool] = False  # in whose order nothing lies, so `solve` is quicker
    _solver: ClassVar[Solver | None] = None
    _variant: Variant | None = None
    _widget_notes: Any = None

    def __init_subclass__(
        cls,
        *,
        saved_in: records.Format | None = None,
        state_type: type | None = None,
        solved_by: Solver | None = None,
        **rest: Any,
    ) -> None:
        super().__init_subclass__(**rest)
        if state_type:
            CLASS_OF_STATE[state_type] = cls
        cls.title = cls.title or cls.__name__
        cls._format, cls._is_own = saved_in or cls._format, not saved_in
        is_one_of_ours = issubclass(cls, tuple(CLASS_OF_STATE.values()))
        cls._is_variant = is_one_of_ours and changes_a_rule(cls)
        cls._solver = None if cls._is_variant else solved_by or cls._solver
        # A subclass may play by other rules, so it never shares its parent's name in a file.
        cls._saved_as = saved_in.name if saved_in else f"{cls._format.name}/{cls.__name__}"

    def __init__(
        self, players: Players = 2, *, seed: int | None = None, first: int = 0, **setup: Any
    ) -> None:
        self._players = seated(players, self.title or "a game", self.most_players)
        check_strategies(self._players, self.strategies, self.title)
        self._seed, self._is_seeded = checked_seed(seed), seed is not None
        self._first = int_between(first, "first, the seat that starts,", 0, len(self._players) - 1)
        self._setup = setup
        self._watchers = watching.Watchers()
        self._dealer = Dealer(self._seed)
        self._variant = Variant(self) if self._is_variant else None
        state, legal = self._with_moves(self.start(self._dealer, **setup), "start")
        self._now = _Step(0, None, state, legal, self._dealer._counts)
        self._steps = [self._now]  # those after `_now` were undone

    # The rules, which every game writes.

    def start(self, dealer: Dealer, *args: Any, **setup: Any) -> S:
        """The first state. It is given the keywords that the game was made with."""
        raise NotImplementedError(self._lacking("start(self, dealer)"))

    def moves_in(self, state: S, /) -> Iterable[Any]:
        """The moves allowed in a state. With none, the game is over."""
        raise NotImplementedError(self._lacking("moves_in(self, state)"))

    def after(self, state: S, move: Any, dealer: Dealer, /) -> S:
        """The state that a legal move leads to. All chance must come from `dealer`."""
        raise NotImplementedError(self._lacking("after(self, state, move, dealer)"))

    # What a game may also write.

    def to_move(self, state: S) -> int:
        """The seat that chooses the next move."""
        return state.player

    def status(self, state: S) -> str:
        """What happens next, for `print`."""
        return f"{self.names[self.to_move(state)]} to move"

    def describe(self, state: S) -> str:
        """The position as text, for `print`."""
        scores = [f"{name}: score {n}" for name, n in zip(self.names, state.scores, strict=True)]
        return "\n".join([*scores, str(state)])

    def picture(self, state: S) -> Any:
        """The position as SVG text or a matplotlib figure, or None for `describe`.

        In `Play`, pressing an element with `data-move="4"` plays the legal move that prints as 4.
        """
        return None

    def refusal(self, state: S, move: Any, /) -> str:
        """Why a move is not allowed."""
        return f"{short_repr(move)} is not allowed now. Legal moves: {some_of(self._now.legal)}."

    def ends_turn(self, before: S, after: S) -> bool:
        """Whether the move between two states ended a turn, as `simulate` counts them."""
        return before.player != after.player or len(self._players) == 1 or self.is_over

    @property
    def most_turns(self) -> int:
        """After how many turns `simulate` gives a game up as endless."""
        return 2000

    def all_moves(self) -> Iterable[Any]:
        """For `env`: every move that a strategy could be offered with this set-up, in order."""
        raise NotImplementedError(self._lacking("all_moves(self)", "list of moves"))

    def features(self, state: S, seat: int) -> Iterable[float]:
        """For `env`: a position as a seat sees it, always as equally many numbers from 0 to 1."""
        raise NotImplementedError(self._lacking("features(self, state, seat)", "features"))

    # What every game gets.

    @property
    def players(self) -> tuple[Player, ...]:
        """A name or a Bot for each seat."""
        return self._players

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return names_of(self._players)

    @property
    def seed(self) -> int:
        """The seed that deals this game, or the rest of a copy. If none was given, a random one."""
        shuffles = self._dealer._shuffles
        return shuffles[-1].seed if shuffles else self._seed

    @property
    def first(self) -> int:
        """The seat that starts."""
        return self._first

    @property
    def setup(self) -> dict[str, Any]:
        """The keywords, besides `seed` and `first`, that make this game again."""
        return dict(self._setup)

    @property
    def rules(self) -> Rules[S]:
        """What can happen in any state of this game. It holds no seed, and no cards to come."""
        clone = object.__new__(type(self))
        vars(clone).update(self.__getstate__())
        clone._begin_at(self.state)
        return Rules(clone)

    @property
    def state(self) -> S:
        """The position now: immutable and hashable."""
        return self._now.state

    @property
    def states(self) -> tuple[S, ...]:
        """The position before each move of `history`, and the one now."""
        return tuple([step.state for step in self._steps[: self._now.number + 1]])

    @property
    def history(self) -> tuple[Any, ...]:
        """The players' moves so far."""
        return tuple([step.move for step in self._steps[1 : self._now.number + 1]])

    @property
    def is_over(self) -> bool:
        return not self._now.legal

    @property
    def scores(self) -> tuple[int, ...]:
        """One number for each seat."""
        return self.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the game is over."""
        return leaders(self.scores) if self.is_over else ()

    def legal_moves(self) -> tuple[Any, ...]:
        """Every move allowed now; empty once the game is over."""
        return self._now.legal

    def play(self, move: Any) -> None:
        """Make one move, or raise IllegalMove and change nothing."""
        now, steps, dealer = self._now, self._steps, self._dealer
        for offered in now.legal:  # quicker than comparing moves, and usually enough
            if offered is move:
                break
        else:
            try:
                move = now.legal[now.legal.index(move)]
            except ValueError:
                raise IllegalMove(self._why_not(move)) from None
        # The game is whole after every line here, so an interrupt or a faulty rule does no harm.
        if now is not steps[-1]:
            del steps[now.number + 1 :]
        dealer._counts = now.counts
        if self._is_own:
            state, legal = self._following(now.state, move, dealer)
        else:  # The package's rules need no checking, and playouts would feel the calls.
            state = self.after(now.state, move, dealer)
            legal = self.moves_in(state)
        step = _Step(now.number + 1, move, state, legal, dealer._counts)
        steps.append(step)
        self._now = step
        if self._watchers:
            self._watchers.tell()

    def undo(self) -> Any:
        """Take back the last move and return it. The same cards will be dealt again."""
        undone = self._now
        if not undone.number:
            raise IllegalMove("There is no move to take back.")
        self._now = self._steps[undone.number - 1]
        self._watchers.tell()
        return undone.move

    def redo(self) -> Any:
        """Make the move last taken back again, and return it."""
        if self._now is self._steps[-1]:
            raise IllegalMove("There is no move to make again.")
        self._now = redone = self._steps[self._now.number + 1]
        self._watchers.tell()
        return redone.move

    def bot_move(self) -> Any:
        """The move that the bot whose turn it is would make, to pass to `play`."""
        if self.is_over:
            raise IllegalMove("The game is over.")
        seat = self.to_move(self.state)
        bot = self._players[seat]
        if not isinstance(bot, Bot):
            raise IllegalMove("It is not a bot's turn.")
        return decide(self, seat, bot, self._now.number)

    def copy(self, *, seed: int | None = None) -> Self:
        """An independent game in the same position, with the same cards to come.

        With a `seed`, the cards not yet dealt are shuffled anew, and there is nothing to redo.
        """
        clone = object.__new__(type(self))
        for name, value in self.__getstate__().items():
            setattr(clone, name, copy.copy(value) if isinstance(value, list) else value)
        clone._dealer = self._dealer._copy()
        if seed is not None:
            clone._dealer._shuffle(Shuffle(checked_seed(seed), self._now.counts))
            del clone._steps[self._now.number + 1 :]
        clone._widget_notes = copy.copy(self._widget_notes)
        return clone

    __copy__ = copy

    def save(self, path: FilePath) -> None:
        """Write the game as JSON for `mw.load`. A failed save leaves an older file as it was."""
        text = records.to_text(self)
        write_atomically(checked_ending(path, ".json", ".txt"), text.encode("utf-8"))
        if records.is_own_class(self) and (fault := records.fault_in(text, self)):
            warnings.warn(f"{path} is saved, but will not open as it is now: {fault}", stacklevel=2)

    def _begin_at(self, state: S) -> None:
        """Forget the seed and the past, and stand at a state."""
        self._seed, self._is_seeded, self._dealer = 0, False, Dealer(0)
        self._watchers, self._widget_notes = watching.Watchers(), None
        self._now = _Step(0, None, *self._with_moves(state, "after"), {})
        self._steps = [self._now]

    def _following(self, state: S, move: Any, dealer: Dealer) -> tuple[S, Any]:
        """The state that a legal move leads to, and the moves allowed there."""
        return self._with_moves(self.after(unmarked(state), move, dealer), "after")

    def _with_moves(self, state: S, hook: str) -> tuple[S, Any]:
        if self._variant is None:
            return state, self._legal_in(state, hook)
        legal = self._legal_in(unmarked(state), hook)
        return self._variant.marked(state, is_over=not legal), legal

    def _legal_in(self, state: S, hook: str) -> Iterable[Any]:
        """The moves in the state that `hook` returned. A slip in one's own rules is named here."""
        if not self._is_own:
            return self.moves_in(state)
        seats = len(self._players)
        check_state(state, seats, hook)
        moves: Iterable[Any] | None = self.moves_in(state)
        if moves is None:
            raise TypeError("moves_in returned None: return [] when the game is over.")
        # A set of words has another order in every Python session, and so would a seeded game.
        moves = sorted(moves, key=repr) if isinstance(moves, set | frozenset) else list(moves)
        if moves and (seat := self.to_move(state)) not in range(seats):
            raise ValueError(
                f"{hook} gave the turn to seat {short_repr(seat)}, but the seats are 0 to "
                f"{seats - 1}. The next one is (state.player + 1) % {seats}."
            )
        return moves

    def _favours_a_seat(self) -> bool:
        return False

    def _is_a_race(self) -> bool:
        return False

    def _lacking(self, hook: str, what: str = "rules") -> str:
        return f"{type(self).__name__} has no {what} yet: write a subclass with `def {hook}:`."

    def _why_not(self, move: object) -> str:
        if self.is_over:
            return "The game is over."
        kinds = self._format.moves
        if kinds and not isinstance(move, kinds):
            written = listed((f"mw.{kind.__name__}(...)" for kind in kinds), "or")
            if any(move is kind for kind in kinds):
                return f"A class is not a move in {self.title}. Add brackets, and play {written}."
            return f"{short_repr(move)} is not a move in {self.title}. Play {written}."
        return self.refusal(unmarked(self.state), move)

    def _course(self) -> records.Course:
        undone = [step.move for step in self._steps[self._now.number + 1 :]]
        return records.Course(self._dealer._dealt(self._now.counts), self.history, undone)

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_watchers": watching.Watchers(), "_widget_notes": None}

    def _headline(self) -> str:
        winners = [self.names[seat] for seat in self.winners]
        verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}"
        status = verdict if self.is_over else self.status(self.state)
        return f"{self.title}: {status}"

    def __str__(self) -> str:
        return f"{self._headline()}\n{self.describe(self.state)}"

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} of {listed(self.names)}, "
            f"seed={self.seed}, {self._now.number} moves played>"
        )

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str | None:
        from .own_picture import checked_picture, picture_html, svg_text

        if (drawn := self.picture(self.state)) is None:
            return None
        svg = svg_text(checked_picture(drawn))
        return picture_html(svg, self._headline(), str(self.describe(self.state)))


def check_legal(game: Game[Any], move: object) -> None:
    """Raise what `game.play(move)` would, without making the move."""
    if move not in game.legal_moves():
        raise IllegalMove(game._why_not(move))


def rolls_of(game: Game[Any], number: int) -> list[int]:
    """Return what the dice showed in one of the moves of `history`, by its place from 0."""
    before, after = (step.counts.get(DICE, 0) for step in game._steps[number : number + 2])
    return game._dealer._dealt({DICE: after})[DICE][before:] if before < after else []


def why_not(game: Game[Any], move: object) -> str:
    """Return the reason that `game.play(move)` would give for refusing a move."""
    return game._why_not(move)


def watchers_of(game: Game[Any]) -> watching.Watchers:
    return game._watchers


def is_seeded(game: Game[Any]) -> bool:
    """Say whether somebody chose the game's seed."""
    return game._is_seeded


def favours_a_seat(game: Game[Any]) -> bool:
    """Say whether the set-up gives some seat pieces or cards that the others do not get."""
    return game._favours_a_seat()


def is_a_race(game: Game[Any]) -> bool:
    """Say whether speed decides who moves next."""
    return game._is_a_race()


def notes_on(game: Game[Any], make: Callable[[], Notes]) -> Notes:
    """Return what the layers above keep with a game. A copy of the game gets a copy of it."""
    notes: Notes = game._widget_notes or make()
    game._widget_notes = notes
    return notes


def reseat(game: Game[Any], players: Iterable[Player]) -> None:
    """Give the seats of a game, as it stands, to as many other players."""
    game._players = seated(list(players), game.title, game.most_players)
    check_strategies(game._players, game.strategies, game.title)
