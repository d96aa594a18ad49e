"""Typed records as the JSON of a class's notes, and back."""

from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from multiwidgets.screens.patches import as_json

R = TypeVar("R")

_hints_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def to_json(record: Any) -> str:
    return as_json(vars(record))


def from_fields(kind: type[R], fields: Any) -> R:
    """Make a record. A field of the wrong type raises now, and not in the middle of a lesson."""
    hints = _hints_of(kind)
    if wrong := [name for name, value in fields.items() if not fits(value, hints[name])]:
        raise TypeError(f"its {wrong[0]} is damaged")
    return kind(**fields)


def fits(value: object, hint: Any) -> bool:
    """Say whether a JSON value is of an annotation's type."""
    origin, inner = get_origin(hint) or hint, get_args(hint)
    if origin in (Union, UnionType):
        return any(fits(value, one) for one in inner)
    if origin is Literal:
        return value in inner
    if origin is Any:
        return True
    if not isinstance(value, int | float if origin is float else origin):
        return False
    each = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return all(fits(one, inner[-1]) for one in each)


def renamed(value: Any, names: Mapping[str, str]) -> Any:
    """Return a copy of a view or a state in which some names are replaced."""
    if isinstance(value, dict):
        return {key: renamed(one, names) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return [renamed(one, names) for one in value]
    return names.get(value, value) if isinstance(value, str) else value
