"""Filling in the catalogue's sentences for a still, as the front end does for a widget."""

import re
from collections.abc import Sequence

from multiwidgets.figures.lettering import shortened
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.text import Name, Phrase, Value, catalogue

from .faces import PICTURES

_BLANK = re.compile(r"\{(\w+)(?:\|([^}]*))?\}")
_LONGEST_NAME = 19
_SPACE = "\u00a0"
# What stands between thousands, and before decimals.
_MARKS = {"en": ",.", "es": ".,", "de": ".,"}


class Words:
    """A screen's sentences and numbers, in its language."""

    def __init__(self, screen: Screen, *borrowed: str) -> None:
        """`borrowed` names sections of the catalogue that the screen's widget does without."""
        self._language = screen.language
        self._sentences = catalogue(screen.language, borrowed) | screen.text()

    def __call__(self, key: str | Phrase, /, **values: Value) -> str:
        if not isinstance(key, str):
            return self(key["key"], **key["values"] | values)

        def filled(blank: re.Match[str]) -> str:
            value = values.get(blank[1])
            if blank[2] is not None:
                forms = blank[2].split("|")
                count = value if isinstance(value, int | float) else 0
                return forms[min(self._form(count), len(forms) - 1)]
            if isinstance(value, int | float):
                return self.number(value)
            return self(value) if isinstance(value, dict) else value or ""

        return _BLANK.sub(filled, self._sentences.get(key, key))

    def number(self, number: float, decimals: int | None = None) -> str:
        """With so many decimals, or else with up to two."""
        digits = f"{number:,.{2 if decimals is None else decimals}f}"
        if decimals is None:
            digits = digits.rstrip("0").rstrip(".")
        if self._language == "es" and abs(number) < 10_000:
            digits = digits.replace(",", "")
        return digits.translate(str.maketrans(",.", _MARKS.get(self._language, f"{_SPACE},")))

    def percent(self, share: float, decimals: int = 0) -> str:
        return self.number(share * 100, decimals) + (
            "%" if self._language == "en" else f"{_SPACE}%"
        )

    def runs(self, numbers: Sequence[int]) -> str:
        """Such as 2–5, 9."""
        firsts = [n for n in numbers if n - 1 not in numbers]
        lasts = [n for n in numbers if n + 1 not in numbers]
        return ", ".join(
            f"{a}–{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts, strict=True)
        )

    def name(self, name: Name) -> str:
        """A player's name: translated if we made it up, and short."""
        if not isinstance(name, str):
            return self(name)
        if face := PICTURES.get(name):
            animal, colour = self(f"animal.{face.animal}"), self(f"colour.{face.colour}")
            return self("picture", animal=animal, colour=colour)
        return shortened(name, _LONGEST_NAME)

    def listed(self, names: Sequence[str]) -> str:
        *others, last = names
        return self("listed", others=", ".join(others), last=last) if others else last

    def _form(self, count: float) -> int:
        """Which plural form a number takes: one, few or many."""
        if self._language != "ru":
            return 0 if count == 1 or (self._language == "fr" and count < 2) else 1
        if count % 1:
            return 1
        return 2 if 11 <= count % 100 <= 14 else {1: 0, 2: 1, 3: 1, 4: 1}.get(int(count) % 10, 2)
