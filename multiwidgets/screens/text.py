"""The catalogue of everything that children read: catalogue/<language>/<section>.json.

`{name}` is filled in by the front end. `{n|window|windows}` picks the plural form for n;
Russian lists three forms (one, few, many).
"""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

LANGUAGES = ("en", "es", "fr", "de", "ru")


def catalogue(language: str, sections: Iterable[str]) -> dict[str, str]:
    text: dict[str, str] = {}
    for section in sections:
        text |= _section(language, section)
    return text


@cache
def _section(language: str, section: str) -> dict[str, str]:
    file = files(__package__) / "catalogue" / language / f"{section}.json"
    return dict(json.loads(file.read_text(encoding="utf-8")))


def phrase(key: str, **values: object) -> dict[str, object]:
    """A sentence for the front end to look up and fill in."""
    return {"key": key, "values": values}
