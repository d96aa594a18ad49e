"""The teacher's answer to a question, and how a child's is marked against it."""

import math
import numbers
import re
from collections.abc import Callable, Iterable, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from multiwidgets.common.checks import items, listed, short_repr
from multiwidgets.screens.typed_numbers import (
    after_working,
    decimal_sign,
    is_false_sum,
    read_number,
    simplest,
)

from .comparing import Number, amount_in, compared, listed_in, wording, words_in

MOST_CHOICES = 12
MOST_TO_FIND = 24

Value = Number | str
Wanted = Value | Set[Value] | Callable[[Any], object] | None
# How the child answers: "open" takes a number or a sentence, and the plurals take several.
Form = Literal["number", "numbers", "choice", "choices", "open"]

_ON_THE_KEYPAD = re.compile(r"[-.,]?\d[-\d.,/% −×÷r]*")
_PER_CENT = re.compile(r"(?i)%|per ?cent|prozent|por ?c[ei]|pour ?cent|процент")
_CALLS_FOR_SIGNS = re.compile(r"[−%]|(?<!\w)- ?\d|\d ?[-/:] ?\d|\d[.,]\d|\d{3} ?÷|÷ ?\d{3}")
_WHOLE = re.compile(r"\d+( ?r ?\d+)?")  # with or without a remainder


class Mark(NamedTuple):
    value: Any
    correct: bool | None
    remark: str = ""  # a key in the catalogue
    counts: bool = True  # as a try


class FailedOnWords(Exception):
    """The teacher's function raised on a child's words. It may well be meant for numbers."""


def checked_value(given: Any, name: str) -> Value:
    if isinstance(given, str):
        return given
    if isinstance(given, numbers.Rational | Decimal) and not isinstance(given, bool):
        return simplest(Fraction(str(given)))
    if isinstance(given, numbers.Real) and not isinstance(given, bool) and math.isfinite(given):
        return int(float(given)) if float(given).is_integer() else float(str(given))
    raise TypeError(f"{name} must be a number or text, not {short_repr(given)}.")


def _wanted(answer: Any) -> Wanted:
    if answer is None or callable(answer):
        return answer  # type: ignore[no-any-return]
    if isinstance(answer, Set):
        each = items(answer, "answer", MOST_TO_FIND)
        return frozenset(checked_value(one, "Each thing to find") for one in each)
    if isinstance(answer, list | tuple | range):
        raise TypeError("For “find them all”, pass a set, in curly brackets: {1, 2, 4}.")
    if isinstance(answer, bool):
        raise TypeError('For yes or no, pass the answer "Yes" and choices=["Yes", "No"].')
    return checked_value(answer, "answer")


def as_text(value: Any, language: str, plain: Callable[[str], str] = str) -> str:
    if isinstance(value, Set):
        each, separator = as_list(value, language)
        return separator.join(map(plain, each))
    if isinstance(value, float):
        return f"{value:.6g}".replace(".", decimal_sign(language))
    return plain(str(value))


def as_list(values: Set[Any], language: str) -> tuple[list[str], str]:
    """Return the texts of a set in order, and what goes between them."""
    in_order = sorted(values, key=lambda one: (isinstance(one, str), one))
    has_commas = decimal_sign(language) == "," and any(isinstance(one, float) for one in values)
    return [as_text(one, language) for one in in_order], "; " if has_commas else ", "


def _no_try(remark: str) -> Mark:
    return Mark(None, None, remark, counts=False)


class Key:
    """A child may add a word of the `prompt` to a number, as in "56 legs".

    `plain` puts 1/4 in place of TeX. Choices stay as the teacher typed them, for her own code.
    """

    def __init__(
        self,
        answer: Any,
        choices: Iterable[Any] | None,
        prompt: str,
        plain: Callable[[str], str] = str,
    ) -> None:
        self.as_typed, self.prompt, self.plain = _wanted(answer), prompt, plain
        wanted = self.as_typed
        self.wanted = wanted = (
            plain(wanted) if isinstance(wanted, str) and choices is None else wanted
        )
        offered = () if choices is None else items(choices, "choices", MOST_CHOICES)
        self.choices = [checked_value(one, "Each choice") for one in offered]
        if choices is not None and len(set(self.choices)) < max(len(self.choices), 2):
            raise ValueError(f"choices must be two or more different things, not {self.choices}.")
        self._check_formulas_differ()
        each = wanted if isinstance(wanted, Set) else [wanted] if isinstance(wanted, Value) else []
        for one in each:
            if self.choices and one not in self.choices:
                among = listed(map(repr, self.choices), "or")
                raise ValueError(f"The answer {one!r} is not among the choices: {among}.")
        if self.form == "numbers" and (not each or any(isinstance(one, str) for one in each)):
            raise ValueError("A set to find must hold numbers, unless there are choices.")

    def _check_formulas_differ(self) -> None:
        offered = self.offered("en")
        for choice, text in zip(self.choices, offered, strict=True):
            if isinstance(choice, str) and choice != text and offered.count(text) > 1:
                raise ValueError(
                    f"Two choices both read {text!r} in results and aloud. Make them differ."
                )

    @property
    def form(self) -> Form:
        wanted = self.wanted
        if isinstance(wanted, Set):
            return "choices" if self.choices else "numbers"
        if self.choices:
            return "choice"
        is_keyed = isinstance(wanted, str) and _ON_THE_KEYPAD.fullmatch(wording(wanted))
        return "number" if is_keyed or isinstance(wanted, Number) else "open"

    @property
    def takes_several(self) -> bool:
        return isinstance(self.wanted, Set)

    @property
    def has_signs(self) -> bool:
        """The keypad has all its signs if the answer needs one, or the prompt hints at one."""
        each = self.wanted if isinstance(self.wanted, Set) else [self.wanted]
        is_keyed = _WHOLE.fullmatch if self.has_remainder else str.isdecimal
        is_plain = all(is_keyed(str(one)) for one in each)
        return not is_plain or bool(_CALLS_FOR_SIGNS.search(self.prompt))

    @property
    def has_remainder(self) -> bool:
        """Every division has a key for a remainder, so its keys do not say whether one is left."""
        return "÷" in self.prompt

    def offered(self, language: str) -> list[str]:
        return [self.written(one, language) for one in self.choices]

    def written(self, value: Any, language: str) -> str:
        """Return the teacher's answer, or some of her choices, as plain text."""
        return as_text(value, language, self.plain)

    def solution(self, language: str) -> str | None:
        wanted = self.wanted
        if isinstance(wanted, Fraction) and wanted > 1 and wanted % 1 and not self.choices:
            return f"{wanted} = {wanted // 1} {wanted % 1}"  # Either may have been asked for.
        return None if wanted is None or callable(wanted) else self.written(wanted, language)

    def number(self, language: str) -> Number | None:
        """Return the number that is wanted, also if it was given as text, such as "56 legs"."""
        if not isinstance(self.wanted, str):
            return self.wanted if isinstance(self.wanted, Number) else None
        amount = amount_in(self.wanted, language)
        # A fraction in quotation marks is wanted in just that form.
        found = amount and "/" not in amount.number and read_number(amount.number, language)
        return simplest(found.value) if found else None

    def mark(self, given: Sequence[str], language: str) -> Mark:
        """`given` is what was typed, or the places of the choices: one, but for a set."""
        wanted = self.wanted
        if isinstance(wanted, Set):
            return self._mark_set(given, wanted, language)
        value = self.read(given[0], language)
        if wanted is None:
            return Mark(value, None)
        if callable(wanted):
            return self._mark_by(wanted, value)
        if self.choices:
            return Mark(value, value == wanted)
        if (number := self.number(language)) is not None:
            mark = self._mark_number(given[0], number, language)
        else:
            mark = self._mark_words(given[0], str(wanted), language)
        if mark.correct and is_false_sum(given[0], language) and "=" not in str(wanted):
            return Mark(given[0].strip(), False, "falseSum")
        return mark

    def _mark_set(self, given: Sequence[str], wanted: Set[Any], language: str) -> Mark:
        given = given if self.choices else listed_in(given, wanted, language)
        if wanted and not given:
            return _no_try("nothing")
        found = frozenset(self.read(one, language) for one in given)
        if not self.choices and any(isinstance(one, str) for one in found):
            return _no_try("notNumber")
        remark = "" if found == wanted else "tooFew" if found < wanted else "notAllBelong"
        return Mark(found, found == wanted, remark)

    @staticmethod
    def _mark_by(function: Callable[[Any], object], value: Value) -> Mark:
        try:
            return Mark(value, bool(function(value)))
        except (TypeError, ValueError) as error:
            if isinstance(value, str):
                raise FailedOnWords from error
            raise

    def _mark_number(self, typed: str, wanted: Number, language: str) -> Mark:
        if not (amount := amount_in(after_working(typed), language)):
            return _no_try("notNumber")
        if not self._knows(amount.unit):
            return _no_try("justNumber")
        likeness = compared(amount.number, wanted, language)
        bare = amount.number.removesuffix("%")
        if likeness == "different" and compared(bare, wanted, language) == "same":
            # 50% is 50 only where the question asks for a percentage.
            return Mark(wanted, True) if _PER_CENT.search(self.prompt) else _no_try("justNumber")
        if likeness not in ("same", "different"):
            return _no_try(likeness)
        return Mark(self.read(amount.number, language), likeness == "same")

    def _mark_words(self, typed: str, wanted: str, language: str) -> Mark:
        if read_number(typed, language) and not any(map(str.isdecimal, wanted)):
            return _no_try("inWords")  # 8 may be the child's way of writing "eight".
        spellings = {wanted, (amount_in(wanted, language) or [wanted])[0]}
        sides = [one for one in typed.split("=") if any(map(str.isdecimal, one))]
        tried = set(map(wording, [typed, *sides]))
        return Mark(self.read(typed, language), bool(tried & set(map(wording, spellings))))

    def _knows(self, unit: Set[str]) -> bool:
        """The unit of the teacher's answer is the only one, if that has any."""
        own = words_in(self.wanted) if isinstance(self.wanted, str) else None
        return unit <= (own or words_in(self.prompt))

    def as_marked(self, given: Sequence[str], correct: bool | None, language: str) -> Mark:
        """Return an earlier try with the mark that it got. No teacher's function is run again."""
        if callable(self.wanted):
            return Mark(self.read(given[0], language), correct)
        mark = self.mark(given, language)
        if correct in (None, mark.correct):
            return mark
        return Mark("; ".join(given) if mark.value is None else mark.value, correct)

    def response(self, given: Sequence[str], language: str) -> str:
        """Return what was typed, or the words on the choices that were pressed."""
        if self.choices:
            given = [self.written(self.read(one, language), language) for one in given]
        return "; ".join(given)

    def read(self, typed: str, language: str) -> Value:
        if self.choices:
            places = {str(place): choice for place, choice in enumerate(self.choices)}
            if typed not in places:
                raise ValueError(f"There is no choice {short_repr(typed)}.")
            return places[typed]
        for wanted in self.wanted if isinstance(self.wanted, Set) else [self.wanted]:
            if isinstance(wanted, Number) and compared(typed, wanted, language) == "same":
                return wanted
        found = read_number(typed, language)
        return simplest(found.value) if found else typed.strip()


def as_json(value: Any) -> Any:
    if isinstance(value, Set):
        return {"all": sorted(map(as_json, value), key=str)}
    return {"fraction": str(value)} if isinstance(value, Fraction) else value


def from_json(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    return (
        frozenset(map(from_json, stored["all"]))
        if "all" in stored
        else Fraction(stored["fraction"])
    )
