"""Who sits at the table: people, by name, and bots."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from inspect import signature
from typing import Any, NoReturn

from multiwidgets.common.checks import in_order, int_between, listed, one_of, short_repr, with_cause

MAX_NAME = 500
LEVELS = ("slow", "steady", "quick")
BUILT_IN = {"gentle": "slow", "random": "steady", "greedy": "steady", "expert": "quick"}
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_BETWEEN_NAMES = r"[,;&\n\t]|\s(?:and|vs\.?)\s"

Strategy = Callable[[Any, Any], Any] | Callable[[Any, Any, Any], Any]


def _refuse_solution(given: object, meant: str) -> None:
    if isinstance(getattr(type(given), "strategy", None), property):
        raise TypeError(f"A solution is not a player, but its strategy is: pass {meant}.")


def checked_name(name: object) -> str:
    _refuse_solution(name, "mw.Bot(solution.strategy)")
    if callable(name) and not isinstance(name, type):
        raise TypeError(f"A strategy plays as a bot: pass mw.Bot({strategy_name(name)}).")
    if not isinstance(name, str):
        raise TypeError(f"A player is a name in quotes or a mw.Bot(...), not {short_repr(name)}.")
    if not name.strip():
        raise ValueError("A player's name is empty: give it at least one letter.")
    if len(name) > MAX_NAME:
        raise ValueError(
            f"The name {short_repr(name)} is too long: the limit is {MAX_NAME} letters."
        )
    if _NOT_TEXT.search(name):
        raise ValueError(
            f"The name {short_repr(name)} has a character that is not text: retype it."
        )
    return str(name)


@dataclass(frozen=True, init=False, repr=False)
class Bot:
    """A player that the computer moves.

    `strategy` is "gentle", "random", "greedy", "expert" or a function `(state, moves) -> move`.
    A function with a third parameter called `rules` is given the game's rules, to look ahead by.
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
            usual_level = "steady"
        elif isinstance(strategy, str) and strategy in BUILT_IN:
            usual_level = BUILT_IN[strategy]
        else:
            _refuse_solution(strategy, "solution.strategy")
            raise ValueError(
                f"There is no strategy {short_repr(strategy)}: "
                f"pass {listed([*map(repr, BUILT_IN), 'a function (state, moves) -> move'], 'or')}."
            )
        level = usual_level if level is None else one_of(level, "level", LEVELS)
        object.__setattr__(self, "strategy", strategy)
        name = checked_name(usual_name(strategy) if name is None else name)
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "level", level)

    def _ask(self, state: Any, moves: Sequence[Any], get_rules: Callable[[], Any]) -> Any:
        """Return what the bot's function chooses."""
        choose: Any = self.strategy
        if self._asks_for_rules:
            return choose(state, list(moves), rules=get_rules())
        return choose(state, list(moves))

    @cached_property
    def _asks_for_rules(self) -> bool:
        try:
            rules = signature(self.strategy).parameters.get("rules")  # type: ignore[arg-type]
        except ValueError:  # Some of Python's own functions have no signature.
            return False
        return rules is not None and (rules.default is rules.empty or rules.default is None)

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


class _Seated(tuple[Player, ...]):
    """Players who have been checked, and need no checking again."""


def usual_name(strategy: str | Strategy) -> str:
    """What a bot that was given no name is called."""
    return f"{strategy.title()} bot" if isinstance(strategy, str) else strategy_name(strategy)


def unnamed(seat: int) -> str:
    """What a person who gave no name is called."""
    return f"Player {seat + 1}"


def is_unnamed(name: str) -> bool:
    """Say whether this is what a person who gave no name is called, in any seat."""
    number = name.rpartition(" ")[2]
    return number.isdecimal() and name == unnamed(int(number) - 1)


@cache
def _unnamed_players(count: int) -> _Seated:
    return _Seated(map(unnamed, range(count)))


def seated(players: Any, title: str, most: int) -> tuple[Player, ...]:
    """The players in seat order, from a count or a list."""
    if type(players) is _Seated and len(players) <= most:
        return players
    if type(players) is int and 1 <= players <= most:
        return _unnamed_players(players)
    if isinstance(players, str | Bot):
        raise TypeError(f"players is a count or a list: pass players={_meant_by(players)}.")
    if not isinstance(players, Iterable) or getattr(players, "ndim", 1) == 0:
        return _unnamed_players(int_between(players, f"In {title}, players", 1, most))
    found = in_order(players, "players", 100)
    if not 1 <= len(found) <= most:
        raise with_cause(
            "players", ValueError(f"{title} is for 1 to {most} players, not {len(found)}.")
        )
    return _Seated([one if isinstance(one, Bot) else checked_name(one) for one in found])


def _meant_by(players: str | Bot) -> str:
    """What to type in place of a lone bot, or of names or a count in one string."""
    if isinstance(players, Bot):
        return f"[mw.{players!r}]"
    if players.strip().isdecimal():
        return players.strip()[:10]
    names = [name.strip() for name in re.split(_BETWEEN_NAMES, players) if name.strip()]
    return short_repr(names or ["Ada", "Ben"])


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
