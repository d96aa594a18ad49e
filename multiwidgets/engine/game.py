"""The one mutable object: a game with its seed and history."""

import copy
import weakref
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from . import records
from .bots import BuiltIn, decide
from .checks import brief, listed, whole
from .files import FilePath, write_atomically
from .luck import Dealer, checked_seed
from .moves import AnyMove, IllegalMove
from .players import Bot, Player, Players, names_of, seated
from .state import State

if TYPE_CHECKING:
    from matplotlib.axes import Axes

S = TypeVar("S", bound=State)


class Game(Generic[S]):
    """What every game offers: moves, history, scores and saving."""

    _kind: ClassVar[str]  # its name in files
    _title: ClassVar[str]
    _most_players: ClassVar[int]
    _move_types: ClassVar[tuple[type[AnyMove], ...]]
    _strategies: ClassVar[Mapping[str, BuiltIn]]

    def __init__(self, players: Players, *, seed: int | None = None, first: int = 0) -> None:
        self._players = seated(players, self._title, self._most_players)
        self._seed = checked_seed(seed)
        self._first = whole(first, "first, the seat that starts,", 0, len(self._players) - 1)
        self._moves: list[Any] = []
        self._undone: list[Any] = []
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []
        # What people answered in a widget, so that a review of the game can show it.
        self._answers: list[Any] = []

    def _begin(self, state: S, dealers: tuple[Dealer, ...], setup: dict[str, Any]) -> None:
        """Start from `state`. `setup` is every keyword of this game, none left to default."""
        self._states = [state]
        self._legal = state.legal_moves()
        self._dealers = dealers
        self._setup = setup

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
        """The seed that deals this game, chosen at random if none was given."""
        return self._seed

    @property
    def state(self) -> S:
        """The position now: immutable and hashable."""
        return self._states[-1]

    @property
    def history(self) -> tuple[Any, ...]:
        """The players' moves so far."""
        return tuple(self._moves)

    @property
    def is_over(self) -> bool:
        return not self._legal

    @property
    def scores(self) -> tuple[int, ...]:
        """One number for each seat."""
        return self.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the game is over."""
        return self.state.winners

    def legal_moves(self) -> tuple[Any, ...]:
        """Every move allowed now; empty once the game is over."""
        return self._legal

    def play(self, move: AnyMove) -> None:
        """Make one move, or raise IllegalMove and change nothing."""
        if not isinstance(move, AnyMove) or move not in self._legal:
            raise IllegalMove(self._refusal(move))
        if self._undone:
            self._undone = []
        self._advance(move)

    def undo(self) -> Any:
        """Take back the last move and return it. The same cards will be dealt again."""
        if not self._moves:
            raise IllegalMove("There is no move to take back.")
        move = self._moves.pop()
        self._undone.append(move)
        self._states.pop()
        self._legal = self.state.legal_moves()
        for dealer in self._dealers:
            dealer.rewind()
        self._changed()
        return move

    def redo(self) -> Any:
        """Make the move last taken back again, and return it."""
        if not self._undone:
            raise IllegalMove("There is no move to make again.")
        move = self._undone.pop()
        self._advance(move)
        return move

    def copy(self) -> Self:
        """An independent game in the same position, with the same cards to come."""
        twin = object.__new__(type(self))
        for name, value in self.__getstate__().items():
            setattr(twin, name, list(value) if isinstance(value, list) else value)
        twin._dealers = copy.deepcopy(self._dealers)
        return twin

    __copy__ = copy

    def save(self, path: FilePath) -> None:
        """Write the game as JSON for `mw.load`. A failed save leaves an older file as it was."""
        write_atomically(path, records.to_text(self).encode("utf-8"))

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the position with matplotlib."""
        from ..figures.positions import plot_position

        return plot_position(self._position(), ax)

    def _advance(self, move: AnyMove) -> None:
        for dealer in self._dealers:
            dealer.mark()
        state = self._states[-1]._after(move, self._dealers)
        self._legal = state.legal_moves()
        self._states.append(state)
        self._moves.append(move)
        if self._watchers:
            self._changed()

    def _refusal(self, move: object) -> str:
        if self.is_over:
            return "The game is over."
        if not isinstance(move, self._move_types):
            kinds = listed((f"mw.{kind.__name__}(...)" for kind in self._move_types), "or")
            if any(move is kind for kind in self._move_types):
                return f"A class is not a move in {self._title}. Add brackets, and play {kinds}."
            return f"{brief(move)} is not a move in {self._title}. Play {kinds}."
        return self.state._refusal(move)

    def _mover(self, state: S, move: AnyMove | None = None) -> int | None:
        """The seat that decides in `state`, or None if the whole table does."""
        return state.player

    def _bot_move(self) -> Any:
        """The move of the bot whose turn it is."""
        seat = self._mover(self.state)
        bot = None if seat is None else self._players[seat]
        if seat is None or not isinstance(bot, Bot):
            raise IllegalMove("It is not a bot's turn.")
        return decide(self, seat, bot)

    def _again(self, seed: int, first: int) -> Self:
        """A freshly shuffled game for the same players, rules and components."""
        prepared = ("deal", "targets", "positions")
        setup = {key: value for key, value in self._setup.items() if key not in prepared}
        return self._from_setup(self._players, seed, first, setup)

    def _rematch_first(self) -> int:
        """The seat that is offered the start of a rematch."""
        return (self._first + 1) % len(self._players)

    @classmethod
    def _from_setup(cls, players: Players, seed: int, first: int, setup: dict[str, Any]) -> Self:
        return cls(players, seed=seed, first=first, **setup)

    def _plain_setup(self) -> dict[str, Any]:
        """The set-up as JSON can hold it, for `_from_setup`."""
        return self._setup

    def _position(self) -> dict[str, Any]:
        """The position as plain data, for pictures."""
        state: Any = self.state
        shared = {"kind": self._kind, "title": self._title, "names": self.names}
        return {**state._asdict(), **shared, "scores": self.scores, "winners": self.winners}

    def _watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after each change, without keeping its object alive."""
        self._watchers = [*(old for old in self._watchers if old()), weakref.WeakMethod(method)]

    def _unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [old for old in self._watchers if old() not in (None, method)]

    def _changed(self) -> None:
        # Every watcher hears, even if one raises.
        with ExitStack() as calls:
            for watcher in reversed(self._watchers):
                if method := watcher():
                    calls.callback(method)

    def _describe(self) -> tuple[str, list[str]]:
        """What happens next, and the position in lines of text."""
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_watchers": []}

    def __str__(self) -> str:
        status, lines = self._describe()
        if self.is_over:
            winners = [self.names[seat] for seat in self.winners]
            status = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}"
        return "\n".join([f"{self._title}: {status}", *lines])

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} of {listed(self.names)}, "
            f"seed={self._seed}, {len(self._moves)} moves played>"
        )

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))
