"""The words, dates and signs of a printed page, in one language."""

from collections.abc import Mapping
from datetime import date


class Wording:
    """Fills in the catalogue's sentences. For an `n` of 1, `<key>.one` is used if there is one.

    >>> Wording({"print.seed": "Seed {n}"})("seed", n=7)
    'Seed 7'
    """

    def __init__(self, sentences: Mapping[str, str]) -> None:
        self._sentences = sentences

    def __call__(self, key: str, **values: object) -> str:
        single = self._sentences.get(f"print.{key}.one") if values.get("n") == 1 else None
        return (single or self._sentences[f"print.{key}"]).format(**values)

    @property
    def times(self) -> str:
        return self._sentences["sign.times"]

    def product(self, a: int, b: int, *, is_tight: bool = False) -> str:
        # With no spaces, a dot would pass for a decimal point.
        return f"{a}×{b}" if is_tight and self.times == "×" else f"{a} {self.times} {b}"

    def quotient(self, n: int, by: int) -> str:
        return f"{n} {self._sentences['sign.divide']} {by}"

    def long_date(self, day: date) -> str:
        month = self("months").split()[day.month - 1]
        return self("date", day=day.day, month=month, year=day.year)

    def short_date(self, day: date) -> str:
        return self("shortDate", day=day.day, month=self("shortMonths").split()[day.month - 1])
