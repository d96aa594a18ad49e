"""Who sits at the table: people, by name, and bots."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from types import FunctionType
from typing import Any, NoReturn

from .checks import brief, items, listed, one_of, tagged, whole

MAX_NAME = 500
LEVELS = ("slow", "steady", "quick")
BUILT_IN = {"gentle": "slow", "random": "steady", "greedy": "steady", "expert": "quick"}

Strategy = Callable[[Any, Sequence[Any]], Any]


def checked_name(name: object) -> str:
    if isinstance(name, FunctionType):
        raise TypeError(f"A strategy plays as a bot: pass mw.Bot({strategy_name(name)}).")
    if not isinstance(name, str):
        raise TypeError(f"A player is a name in quotes or a mw.Bot(...), not {brief(name)}.")
    if not name.strip():
        raise ValueError("A player's name is empty: give it at least one letter.")
    if len(name) > MAX_NAME:
        raise ValueError(f"The name {brief(name)} is too long: the limit is {MAX_NAME} letters.")
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in name):
        raise ValueError(f"The name {brief(name)} has a character that is not text: retype it.")
    return str(name)


@dataclass(frozen=True, init=False, repr=False)
class Bot:
    """A player that the computer moves.

    `strategy` is "gentle", "random", "greedy", "expert" or a function `(state, moves) -> move`.
    `level` is "slow", "steady" or "quick": in I See!, how soon the bot calls and how often it
    overlooks a match. By default "gentle" is slow, "expert" quick and the others steady.

    >>> Bot("greedy", name="Robo").name
    'Robo'
    """

    strategy: str | Strategy
    name: str
    level: str

    def __init__(
        self,
        strategy: str | Strategy = "expert",
        *,
        name: str | None = None,
        level: str | None = None,
    ) -> None:
        if callable(strategy):
            usual_name, usual_level = strategy_name(strategy), "steady"
        elif isinstance(strategy, str) and strategy in BUILT_IN:
            usual_name, usual_level = f"{strategy.title()} bot", BUILT_IN[strategy]
        else:
            raise ValueError(
                f"There is no strategy {brief(strategy)}: "
                f"pass {listed([*map(repr, BUILT_IN), 'a function (state, moves) -> move'], 'or')}."
            )
        level = usual_level if level is None else one_of(level, "level", LEVELS)
        object.__setattr__(self, "strategy", strategy)
        object.__setattr__(self, "name", checked_name(usual_name if name is None else name))
        object.__setattr__(self, "level", level)

    def __repr__(self) -> str:
        strategy = self.strategy
        words = [repr(strategy) if isinstance(strategy, str) else strategy_name(strategy)]
        usual = Bot(strategy)
        for key in ("name", "level"):
            if getattr(self, key) != getattr(usual, key):
                words.append(f"{key}={getattr(self, key)!r}")
        return f"Bot({', '.join(words)})"


Player = str | Bot
Players = int | Iterable[Player]


class UnsavedStrategy:
    """Stands for a function in a loaded game: a save keeps its name, never its code."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, state: object, moves: object) -> NoReturn:
        name = self.__name__
        raise LookupError(
            f"a saved game keeps only the name of {name}. "
            f"Open it with mw.load(path, strategies={{{name!r}: your_function}})"
        )


def strategy_name(strategy: str | Strategy) -> str:
    if isinstance(strategy, str):
        return strategy
    return str(getattr(strategy, "__name__", type(strategy).__name__))[:MAX_NAME]


def seated(players: Any, title: str, most: int) -> tuple[Player, ...]:
    """The players in seat order, from a count or a list."""
    if isinstance(players, str | Bot):
        raise TypeError(f"players is a count or a list: pass players=[{brief(players)}].")
    if isinstance(players, set | frozenset):
        raise TypeError("A set has no order to seat players in: pass a list, in square brackets.")
    if not isinstance(players, Iterable) or getattr(players, "ndim", 1) == 0:
        count = whole(players, f"In {title}, players", 1, most)
        return tuple([f"Player {seat + 1}" for seat in range(count)])
    found = items(players, "players", 100)
    if not 1 <= len(found) <= most:
        raise tagged(
            "players", ValueError(f"{title} is for 1 to {most} players, not {len(found)}.")
        )
    return tuple([one if isinstance(one, Bot) else checked_name(one) for one in found])


def names_of(players: Sequence[Player]) -> tuple[str, ...]:
    """A name for each seat. Namesakes are numbered, so that their answers are not mixed."""
    given = [player.name if isinstance(player, Bot) else player for player in players]
    names: list[str] = []
    for name in given:
        unique, number = name, 1
        while unique in names or (number > 1 and unique in given):
            number += 1
            unique = f"{name} {number}"
        names.append(unique)
    return tuple(names)
