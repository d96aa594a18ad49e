"""Place value, and the compact written method with its carries."""

from typing import TypedDict

from multiwidgets.screens.text import Phrase, phrase

Parts = tuple[int, ...]


class WrittenDigit(TypedDict):
    """One digit of a line, with the `carry` that came into its column.

    `row` counts the picture's rows of parts, if one of them gave it. `says` explains the step.
    """

    text: str
    carry: int
    row: int | None
    says: Phrase | None


class WrittenLine(TypedDict):
    """The whole first number times `by`, which is one column of the picture's parts."""

    by: int
    column: int
    digits: list[WrittenDigit]


class WrittenMethod(TypedDict):
    """A multiplication as it is set out on paper. One line alone needs no `total`."""

    a: int
    b: int
    lines: list[WrittenLine]
    total: list[WrittenDigit]


def place_values(n: int) -> Parts:
    """Return what each digit is worth, without the zeros: 306 is (300, 6)."""
    worths = [digit * 10**place for place, digit in enumerate(_digits(n))]
    return tuple(worth for worth in reversed(worths) if worth)


def leading(worth: int) -> tuple[int, int]:
    """Return a place value's digit and its number of zeros: 300 is (3, 2)."""
    return int(str(worth)[0]), len(str(worth)) - 1


def compact(a: int, b: int, *, show_partials: bool, show_product: bool) -> WrittenMethod:
    """Work out a × b from the ones up. What is not shown is left out."""
    columns = place_values(b)
    is_short = len(columns) == 1
    show_lines = show_product if is_short else show_partials
    lines: list[WrittenLine] = [
        {"by": by, "column": column, "digits": _line(a, by, show_lines, show_partials)}
        for column, by in reversed(list(enumerate(columns)))
    ]
    if is_short:
        total = []
    elif show_product:
        total = _sum(a * columns[0], a * columns[1], show_partials)
    else:
        total = [_digit("?")]
    return {"a": a, "b": b, "lines": lines, "total": total}


def _digits(n: int) -> list[int]:
    return [int(digit) for digit in reversed(str(n))]


def _digit(
    text: object, carry: int = 0, row: int | None = None, says: Phrase | None = None
) -> WrittenDigit:
    return {"text": str(text), "carry": carry, "row": row, "says": says}


def _line(a: int, by: int, show_digits: bool, show_carries: bool) -> list[WrittenDigit]:
    (times, zeros), rows, digits = leading(by), place_values(a), _digits(a)
    line, carry = [_digit(0 if show_digits else "?") for _ in range(zeros)], 0
    for place, digit in enumerate(digits):
        amount, is_last = digit * times + carry, place == len(digits) - 1
        onward, write = (0, amount) if is_last else divmod(amount, 10)
        says = phrase(
            "step.carry" if onward else "step.write",
            sum=f"{digit} × {times}" + (f" + {carry}" if carry else ""),
            place=phrase(f"place.{place + zeros}"),
            amount=amount,
            write=write,
            carry=onward,
        )
        is_told = show_digits and show_carries and amount > 0
        row = rows.index(digit * 10**place) if digit else None
        for n, text in enumerate(_digits(write) if show_digits else ["?"]):
            carried = carry if show_carries and n == 0 else 0
            line.append(_digit(text, carried, row, says if is_told else None))
        carry = onward
    return line[::-1]


def _sum(first: int, second: int, show_carries: bool) -> list[WrittenDigit]:
    def carry_into(place: int) -> int:
        return int(show_carries and first % 10**place + second % 10**place >= 10**place)

    line = [_digit(one, carry_into(place)) for place, one in enumerate(_digits(first + second))]
    return line[::-1]
