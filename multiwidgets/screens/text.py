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
