"""Asking a game's own hooks how a position looks. A hook that fails is done without."""

import dataclasses
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from multiwidgets.common.checks import short_repr
from multiwidgets.engine.game import Game

from .drawing import board_picture
from .faults import fault_in
from .view import BoardPicture

T = TypeVar("T")

_LONGEST_STATUS, _LONGEST_FIELD, _LONGEST_DESCRIPTION = 200, 200, 10_000
_MOST_FIELDS = 12
_DRAWING, _LONGEST_WAIT = Lock(), 1  # seconds


class Sight(NamedTuple):
    """`status` is None unless the game writes its own. `fields` stand for the usual description."""

    status: str | None
    description: str
    fields: list[tuple[str, str]] | None
    picture: BoardPicture | None
    fault: str


def sight_of(game: Game[Any], state: Any) -> Sight:
    faults: list[str] = []

    def tried(hook: Callable[[], T]) -> T | None:
        try:
            return hook()
        except Exception as error:
            faults.append(fault_in(game, error))
            return None

    def words(hook: str, longest: int) -> str | None:
        if getattr(type(game), hook) is getattr(Game, hook):
            return None
        if not isinstance(text := getattr(game, hook)(state), str):
            advice = " Does it print in place of `return`?" if text is None else ""
            raise TypeError(f"{hook} must return text, not {short_repr(text)}.{advice}")
        return _cut(text, longest)

    def picture() -> BoardPicture | None:
        with _one_at_a_time():
            drawn = game.picture(state)
            return None if drawn is None else board_picture(drawn, map(text_of, moves))

    moves = tried(lambda: game.rules.moves_in(state)) or ()
    status = tried(lambda: words("status", _LONGEST_STATUS)) if moves else None
    description = tried(lambda: words("describe", _LONGEST_DESCRIPTION))
    fields = _fields_of(state) if description is None else None
    if description is None:
        description = _cut(tried(lambda: Game.describe(game, state)) or "", _LONGEST_DESCRIPTION)
    drawn = tried(picture)
    return Sight(status, description, fields, drawn, _cut("\n\n".join(faults), 4000))


def text_of(move: object) -> str:
    """Return a move as its button shows it. The move ("hop", 2) is "hop, 2"."""
    if type(move) is tuple and len(move) > 1 and all(isinstance(one, str | int) for one in move):
        move = ", ".join(map(str, move))
    return _cut(str(move), _LONGEST_FIELD)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A class draws on several threads, and pyplot has only one current figure.

    The wait is short, so that a picture which hangs stops no other.
    """
    is_ours = _DRAWING.acquire(timeout=_LONGEST_WAIT)
    try:
        yield
    finally:
        if is_ours:
            _DRAWING.release()


def _fields_of(state: Any) -> list[tuple[str, str]] | None:
    """Return what a state holds besides the turn and scores, unless it prints in its own way."""
    names = getattr(state, "_fields", ())
    if dataclasses.is_dataclass(state):
        names = [field.name for field in dataclasses.fields(state) if field.repr]
    has_own_words = any("__str__" in vars(kind) for kind in type(state).__mro__[:-1])
    if has_own_words or not 0 < len(names) <= _MOST_FIELDS:
        return None
    shown = [name for name in names if name not in ("player", "scores")]
    return [(name.replace("_", " "), text_of(getattr(state, name))) for name in shown]


def _cut(text: str, longest: int) -> str:
    text = text.encode(errors="replace").decode()  # No notebook can hold half a character.
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
