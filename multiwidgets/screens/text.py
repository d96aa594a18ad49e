"""The catalogue of everything that children read: catalogue/<language>/<section>.json.

`{name}` is a blank to fill in. `{n|window|windows}` picks the plural form for n. The forms follow
the CLDR categories that the language has, in the order zero, one, two, few, many, other, and the
last form also serves for any categories after it.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TypedDict

from multiwidgets.engine.players import Bot, Player, names_of, unnamed, usual_name

_CATALOGUE = Path(__file__).with_name("catalogue")
_FOLDERS = {file.parent.name for file in _CATALOGUE.glob("*/common.json")}
LANGUAGES = ("en", *sorted(_FOLDERS - {"en"}))
_LETTERS_ON_A_SEAT = 18


def catalogue(language: str, sections: Iterable[str]) -> dict[str, str]:
    text: dict[str, str] = {}
    for section in sections:
        text |= _section(language, section)
    return text


@cache
def _section(language: str, section: str) -> dict[str, str]:
    file = _CATALOGUE / language / f"{section}.json"
    if language != "en" and not file.exists():  # It has not been translated yet.
        return _section("en", section)
    return dict(json.loads(file.read_text(encoding="utf-8")))


class Phrase(TypedDict):
    """A sentence for the front end to look up and fill in."""

    key: str
    values: dict[str, "Value"]


Value = str | float | Phrase | None
Name = str | Phrase  # as it was typed, or one that we made up, to be translated


def phrase(key: str, **values: Value) -> Phrase:
    return Phrase(key=key, values=values)


def names_on_screen(players: Sequence[Player]) -> list[Name]:
    found: list[Name] = []
    for seat, (player, name) in enumerate(zip(players, names_of(players), strict=True)):
        if isinstance(player, Bot) and player.name == usual_name(player.strategy):
            made_up = phrase(f"bot.{player.strategy}") if isinstance(player.strategy, str) else None
            number = name.removeprefix(player.name).strip()  # of a namesake
        else:
            made_up, number = phrase("player") if name == unnamed(seat) else None, str(seat + 1)
        if made_up is None:
            found.append(name)
        else:
            found.append(phrase("numbered", name=made_up, n=number) if number else made_up)
    return found


def short_names(names: Sequence[Name]) -> list[Name]:
    """Cut long names to fit a seat, so that no two of them read the same."""
    typed = [name for name in names if isinstance(name, str)]
    cuts = {name: _cut(name, typed) for name in typed}
    found = list(names)
    for seat, name in enumerate(names):
        if isinstance(name, str) and cuts[name] != name:
            is_shared = list(cuts.values()).count(cuts[name]) > 1
            found[seat] = (
                f"{name[: _LETTERS_ON_A_SEAT - 2]}… {seat + 1}" if is_shared else cuts[name]
            )
    return found


def _cut(name: str, everyone: Sequence[str]) -> str:
    """Keep a name's start and, if another name starts the same, the letters where they part."""
    if len(name) <= _LETTERS_ON_A_SEAT:
        return name
    others = [other for other in everyone if other != name]
    shared = 0
    while shared < len(name) and any(other.startswith(name[: shared + 1]) for other in others):
        shared += 1
    if shared < _LETTERS_ON_A_SEAT:
        return f"{name[:_LETTERS_ON_A_SEAT]}…"
    head, tail = _LETTERS_ON_A_SEAT // 2, _LETTERS_ON_A_SEAT // 3
    parting = name[-tail:] if shared + tail >= len(name) else f"{name[shared : shared + tail]}…"
    return f"{name[:head].rstrip()}…{parting.lstrip()}"
