"""The one reader of numbers as children and teachers type them."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from multiwidgets.common.checks import with_cause

from .text import catalogue

MOST_TYPED = 999  # as the answer to a times-table fact

# The last two are Arabic's decimal and thousands signs.
_SIGNS = str.maketrans("⁄−–—٪٫٬", "/---%. ")
_GROUPED = re.compile(r"([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?")
_DECIMAL = re.compile(r"(?=[.,]?\d)(\d*)(?:[.,](\d*))?")


class Reading(NamedTuple):
    value: Fraction
    last_place: Fraction  # what its last digit is worth; 0 for a fraction


def plain(typed: str) -> str:
    """Return text with the digits 0 to 9, one spelling of each sign, and single spaces."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", typed)  # or 2½ would become 21/2
    text = re.sub(r"(?<=\d)(?=[²³¹⁰⁴-⁹])", "^", text)  # and 2² would become 22
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    visible = (one for one in text if unicodedata.category(one) != "Cf")
    return " ".join("".join(str(unicodedata.decimal(one, one)) for one in visible).split())


def decimal_sign(language: str) -> str:
    return catalogue(language, ["keypad"])["keypad.point"]


@lru_cache(1024)  # Marking one answer reads it several times.
def read_number(typed: str, language: str) -> Reading | None:
    """Read a whole number, a decimal, a fraction or a percentage, or else return None.

    The language decides only what could be either: 1,500 is one and a half in German.

    >>> {read_number(typed, "en").value for typed in ("9/40", "0.225", "0,225", "22.5 %")}
    {Fraction(9, 40)}
    """
    text = plain(typed)
    unit = Fraction(-1 if text.startswith("-") else 1, 100 if text.endswith("%") else 1)
    text = re.sub(r"^[-+] ?| ?%$", "", text)
    found = _decimal(text, language) or _fraction(text, language)
    return found and Reading(found.value * unit, found.last_place * abs(unit))


def _decimal(text: str, language: str) -> Reading | None:
    grouped, decimal = _GROUPED.fullmatch(text), _DECIMAL.fullmatch(text)
    if grouped and (
        not decimal or grouped[2] == catalogue(language, ["keypad"])["keypad.thousands"]
    ):
        whole, places = grouped[1].replace(grouped[2], ""), grouped[3] or ""
    elif decimal:
        whole, places = decimal[1], decimal[2] or ""
    else:
        return None
    last_place = Fraction(1, 10 ** len(places))
    return Reading(int(whole + places) * last_place, last_place)


def _fraction(text: str, language: str) -> Reading | None:
    before, line, after = (part.strip() for part in text.partition("/"))
    whole, _, last = before.partition(" ")
    # "1 116/4 960" has no whole part, and "1 1/2" has.
    whole, before = ("0", before) if _decimal(before, language) else (whole, last)
    top, bottom = _decimal(before, language), _decimal(after, language)
    if not (line and whole.isdecimal() and top and bottom and bottom.value):
        return None
    return Reading(int(whole) + top.value / bottom.value, Fraction(0))


def after_working(typed: str) -> str:
    """Return the 56 of "7 × 8 = 56"."""
    return typed.rpartition("=")[2]


def is_false_sum(typed: str, language: str) -> bool:
    """Say whether the last "=" joins two amounts that differ by more than rounding.

    >>> [is_false_sum(one, "en") for one in ("6x9=56", "5×7 = 35+7 = 42", "1/3=0.33", "n=4")]
    [True, False, False, False]
    """
    if len(sides := plain(typed).casefold().split("=")) < 2:
        return False
    left, right = (_worked_out(side, language) for side in sides[-2:])
    if not left or not right or left.value == right.value:
        return False
    return abs(left.value - right.value) >= right.last_place


def _worked_out(text: str, language: str) -> Reading | None:
    """Work out a calculation, or return None if it is not plainly one. Units may follow it."""
    words = catalogue(language, ["common"])
    for sign, plain_sign in zip("×÷+−", "×÷+-", strict=True):
        text = text.replace(words[f"say.{sign}"].casefold(), plain_sign)
    text = re.sub(r"(?<=[\d)])[^\W\d]+\.?$", "", re.sub(r" (?=\D)|(?<=\D) ", "", text))
    if (number := read_number(text, language)) or "%" in text:  # 50 + 10% may be 55
        return number
    while inner := re.search(r"(?<![\d)/])\(([^()]*)\)(?![\d/])", text):
        if (value := _sum_of(inner[1], language)) is None:
            return None
        text = f"{text[: inner.start()]}{value}{text[inner.end() :]}"
    total = _sum_of(text, language)
    return None if total is None else Reading(total, Fraction(0))


def _sum_of(text: str, language: str) -> Fraction | None:
    """Work out a calculation that has no brackets."""
    first, *rest = re.split(r"(?<=\d)([-+×xх*·÷:])", text)
    terms: list[Fraction] = []
    for sign, operand in zip(["+", *rest[::2]], [first, *rest[1::2]], strict=True):
        number = read_number(operand, language)
        if not number or (sign in "÷:" and not number.value):
            return None
        if sign in "+-":
            terms.append(number.value if sign == "+" else -number.value)
        else:
            terms[-1] *= 1 / number.value if sign in "÷:" else number.value
    return sum(terms, Fraction(0))


def read_product(typed: object, language: str) -> int:
    """Read the answer to a times-table fact. What cannot be one raises ValueError."""
    is_short = isinstance(typed, str) and len(typed) <= 100
    found = read_number(after_working(str(typed)), language) if is_short else None
    is_whole = found and found.value.denominator == 1 and 0 <= found.value <= MOST_TYPED
    if not (found and is_whole) or is_false_sum(str(typed), language):
        raise with_cause("number", ValueError(f"Type a whole number up to {MOST_TYPED}."))
    return int(found.value)


def simplest(value: Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value
