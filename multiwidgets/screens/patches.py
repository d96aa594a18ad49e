"""Sending a front end only what has changed. frontend/screens/patches.ts is the other end."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

_LEAVES_AN_OPERATION = 4  # They take about as many bytes.


class Numbered(TypedDict):
    """A whole value, or the JSON Patch that leads to it from the one whose number is one less."""

    number: int
    json: str


class Mirror:
    """A value that grows, of which the front end has a copy."""

    def __init__(self, value: object) -> None:
        self.whole = Numbered(number=0, json=as_json(value))
        self._copy = json.loads(self.whole["json"])

    def follow(self, value: object) -> Numbered:
        """Take a new value, and return the patch that leads to it."""
        self.whole = Numbered(number=self.whole["number"] + 1, json=as_json(value))
        old, self._copy = self._copy, json.loads(self.whole["json"])
        return Numbered(number=self.whole["number"], json=as_json(list(patch(old, self._copy))))


def patch(old: Any, new: Any, path: str = "") -> Iterator[dict[str, Any]]:
    """Yield the operations of RFC 6902 that turn one JSON value into another.

    A list is compared place by place, which suits the lists here: they grow at the end.
    """
    if _is_same(old, new):
        return
    operations = list(_inner_patch(old, new, path))
    # A small value in which much has changed is shorter whole.
    if operations and _has_more_leaves(new, _LEAVES_AN_OPERATION * len(operations)):
        yield from operations
    else:
        yield {"op": "replace", "path": path, "value": new}


def _inner_patch(old: Any, new: Any, path: str) -> Iterator[dict[str, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            if key in old and key in new and _is_same(old[key], new[key]):
                continue
            inner = f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
            if key not in new:
                yield {"op": "remove", "path": inner}
            elif key not in old:
                yield {"op": "add", "path": inner, "value": new[key]}
            else:
                yield from patch(old[key], new[key], inner)
    elif isinstance(old, list) and isinstance(new, list):
        for place, (before, after) in enumerate(zip(old, new, strict=False)):
            if before != after:
                yield from patch(before, after, f"{path}/{place}")
        for place in reversed(range(len(new), len(old))):
            yield {"op": "remove", "path": f"{path}/{place}"}
        for value in new[len(old) :]:
            yield {"op": "add", "path": f"{path}/-", "value": value}


def _is_same(old: object, new: object) -> bool:
    return type(old) is type(new) and old == new


def _has_more_leaves(value: Any, most: int) -> bool:
    """A leaf is a number or a short run of text."""
    waiting = [value]
    while waiting and most >= 0:
        one = waiting.pop()
        if isinstance(one, dict):
            waiting += one.values()
        elif isinstance(one, list):
            waiting += one
        else:
            most -= 1 + len(one) // 10 if isinstance(one, str) else 1
    return most < 0


class ChangedTraits:
    """The traits that a page or a device has been sent, so that each goes only when it changes."""

    def __init__(self) -> None:
        self._sent: dict[str, str] = {}

    def since_last(self, traits: Mapping[str, object], *always: str) -> str | None:
        """Return a JSON object of the traits that changed, or None if there are none."""
        texts = {name: as_json(value) for name, value in traits.items()}
        news = {k: text for k, text in texts.items() if k in always or self._sent.get(k) != text}
        self._sent |= news
        return "{" + ",".join(f'"{k}":{text}' for k, text in news.items()) + "}" if news else None
