"""Which game a screen shows, and who sits at it."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Self

from multiwidgets.common.checks import short_repr
from multiwidgets.engine.game import Game, is_seeded, reseat, watchers_of
from multiwidgets.engine.players import Bot, Player, unnamed

from .game_notes import Classes, notes_of
from .game_specs import G, GameFields, dealt_again, fields_of, game_in_fields, record_of
from .screen import Screen, Spec
from .settings import PerPlayer
from .viewer import Occupant, Viewer


def simple_bot(game: Game[Any], wanted: str) -> Bot:
    """Return the bot of that name or, if the game has none, the simplest that it has."""
    known = (name for name in (wanted, "random", "gentle", "greedy") if name in game.strategies)
    return Bot(next(known, "expert"))


class GameSpec(Spec, GameFields):
    pass


class GameTable(Screen, Generic[G]):
    """The base of `GameScreen`: its game, its spec and its seats, without the play."""

    has_work = True
    game_type: ClassVar[type[Game[Any]]]
    prepared: ClassVar[tuple[str, ...]] = ()  # keywords that fix a deal, which a new game drops

    def __init__(self, game: G, **settings: Any) -> None:
        self.game = self.checked_game(game)
        super().__init__(**self._saved_settings(game) | settings)
        self._origin, self._is_seeded = game.copy(), is_seeded(game)
        self._pupil_seats: list[int] = []  # the game's seat for each of a group's
        watchers_of(game).add(self._game_changed)

    @classmethod
    def checked_game(cls, game: Any) -> G:
        if not isinstance(game, cls.game_type):
            wanted = cls.game_type.__name__
            raise TypeError(f"This widget shows a {wanted}, not {short_repr(game)}.")
        return game  # type: ignore[return-value]

    @classmethod
    def game_classes(cls) -> Classes:
        """Return the package's classes that a spec may name."""
        return [cls.game_type]

    @classmethod
    def per_player(cls) -> dict[str, PerPlayer[Any]]:
        return {name: one for name, one in cls.declared.items() if isinstance(one, PerPlayer)}

    def checked(self, name: str, value: Any) -> Any:
        value = super().checked(name, value)
        if setting := self.per_player().get(name):
            setting.check_players(value, self.names)
        return value

    @property
    def names(self) -> tuple[str, ...]:
        return self.game.names

    def is_bot(self, seat: int) -> bool:
        return isinstance(self.game.players[seat], Bot)

    def show(self, game: G) -> None:
        """Move on to another game. The answers so far stay."""
        saved = self._saved_settings(self.checked_game(game))
        watchers_of(self.game).discard(self._game_changed)
        self.game, self._is_seeded = game, is_seeded(game)
        watchers_of(game).add(self._game_changed)
        for name, setting in self.per_player().items():
            self.settings[name] = setting.refitted(self.settings[name], game.names)
        self.settings |= saved

    def _saved_settings(self, game: G) -> dict[str, Any]:
        """Return how the players had things in the widget that saved this game."""
        saved = notes_of(game).saved_settings or {}
        return {
            name: setting.refitted(setting.check(saved[name], name), game.names)
            for name, setting in self.per_player().items()
            if name in saved
        }

    def _game_changed(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        watchers_of(self.game).discard(self._game_changed)

    # The spec.

    def spec(self, *, played: bool = True) -> GameSpec:
        game = self.game if played else self._start_of_deal()
        return {**super().spec(), **fields_of(game, is_seeded=self._is_seeded)}

    def _start_of_deal(self) -> G:
        """Return this deal before its first move, or as it was handed out, if it was."""
        origin = self._origin.copy()
        start = dealt_again(self.game, self.game.seed, self.game.first)
        if len(origin.players) != len(start.players):
            return start
        reseat(origin, start.players)
        is_same = record_of(dealt_again(origin, origin.seed, origin.first)) == record_of(start)
        return origin if is_same else start

    @classmethod
    def from_spec(cls, spec: GameSpec) -> Self:
        game = cls.checked_game(game_in_fields(spec, cls.game_classes()))
        if "seed" in spec:
            game = dealt_again(game, spec["seed"], game.first)
        screen = cls(game, **spec["settings"])
        screen._is_seeded = "seed" in spec or "luck" not in spec
        return screen

    # The players.

    def people(self) -> list[str]:
        seated = enumerate(self.game.players)
        return ["" if one == unnamed(seat) else one for seat, one in seated if isinstance(one, str)]

    def rename(self, names: Sequence[str]) -> None:
        seats = [seat for seat in range(len(self.names)) if not self.is_bot(seat)]
        self._reseat(
            {seat: name or unnamed(seat) for seat, name in zip(seats, names, strict=False)}
        )

    def _reseat(self, players: dict[int, Player]) -> None:
        wanted = tuple(players.get(seat, one) for seat, one in enumerate(self.game.players))
        if wanted == self.game.players:
            return
        for name in self.per_player():
            if isinstance(self.settings[name], dict):
                self.settings[name] = getattr(self, name)
        reseat(self.game, wanted)
        self._players_changed()

    def _players_changed(self) -> None:
        raise NotImplementedError

    def seat_counts(self) -> Sequence[int]:
        """Return the numbers of players that the game can have, in order."""
        return range(1, self.game.most_players + 1)

    @property
    def most_together(self) -> int:
        return self.seat_counts()[-1]

    @property
    def stand_in(self) -> Bot:
        return simple_bot(self.game, "gentle")

    def seat(self, pupils: Sequence[Occupant]) -> None:
        """A bot plays for a pupil who is away, in a seat that is not taken, and against a loner."""
        players: list[Player] = [
            name if is_here or len(pupils) == 1 else Bot(self.stand_in.strategy, name=name or None)
            for name, is_here in pupils
        ]
        if self._pupil_seats:
            self._reseat(dict(zip(self._pupil_seats, players, strict=True)))
        else:
            self._make_seats(players)

    def _make_seats(self, pupils: list[Player]) -> None:
        """Put pupils in the place of the game's people. Its bots stay, where there is room."""
        seats = [seat for seat in range(len(self.names)) if not self.is_bot(seat)]
        if len(pupils) == len(seats) or (len(pupils) == 1 and seats):
            before = self.game.players
            self._reseat(dict(zip(seats, [*pupils, *[self.stand_in] * len(seats)], strict=False)))
            game, self._pupil_seats = self.game, seats[: len(pupils)]
            if game.players == before:  # It was restored, and goes on as it is.
                return
        else:
            bots = [one for one in self.game.players if isinstance(one, Bot)]
            setup = {key: one for key, one in self.game.setup.items() if key not in self.prepared}
            players = [*pupils, *bots][: self.most_together]
            while len(players) not in self.seat_counts():
                players.append(self.stand_in)
            game = type(self.game)(players, seed=self.game.seed, **setup)
            self._pupil_seats = list(range(len(pupils)))
        self.show(game)

    def seat_of(self, viewer: Viewer) -> int | None:
        """Return the viewer's seat in the game, if they share it from a device of their own."""
        return None if viewer.seat is None else self._pupil_seats[viewer.seat]
