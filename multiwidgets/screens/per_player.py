"""Settings that may differ from child to child: one value, a list by seat, or a dict by name."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..engine.checks import brief, items, listed
from .screen import Check


def per_player(check: Check) -> Check:
    """A check that takes one value for all, or one for each player."""

    def checked(value: Any, name: str) -> Any:
        if isinstance(value, Mapping):
            return {player: check(own, name) for player, own in value.items()}
        if isinstance(value, Iterable) and not isinstance(value, str):
            return [check(own, name) for own in items(value, name, 100)]
        return check(value, name)

    return checked


def check_players(value: Any, name: str, names: Sequence[str]) -> None:
    """Refuse a per-player value that does not fit these players."""
    if isinstance(value, list) and len(value) != len(names):
        raise ValueError(
            f"{name} lists {len(value)} value(s) for {len(names)} player(s): "
            "pass one for each seat, or a single value for all."
        )
    if isinstance(value, dict):
        for player in value:
            if player not in names:
                raise ValueError(
                    f"{name} names {brief(player)}, who is not playing. "
                    f"The players are {listed(map(brief, names))}."
                )


def for_seat(value: Any, default: Any, seat: int, names: Sequence[str]) -> Any:
    if isinstance(value, dict):
        return value.get(names[seat], default)
    if isinstance(value, list):
        return value[seat]
    return value


def refitted(value: Any, default: Any, names: Sequence[str]) -> Any:
    """A setting for other players: what applies to them is kept."""
    if isinstance(value, dict):
        return {player: own for player, own in value.items() if player in names}
    if isinstance(value, list):
        return (value + [default] * len(names))[: len(names)]
    return value
