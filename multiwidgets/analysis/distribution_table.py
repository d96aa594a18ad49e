"""A distribution as a table that fits on a screen."""

from fractions import Fraction
from math import floor, log10
from typing import Any

from multiwidgets.common.summary import Summary

_LEAST = 5e-5  # A smaller chance would be shown as 0.00%.
_MOST_ROWS = 40
_MOST_EXACT_ROWS = 120  # enough for every product and fact of a large deck
_MOST_GROUPS = 20
_LONGEST_DENOMINATOR = 10**12


def is_number(outcome: object) -> bool:
    return isinstance(outcome, int | float | Fraction)


def table_of(chances: Any) -> Summary:
    """Return a row for each outcome. A long list loses its faint tails, and is then grouped."""
    is_exact = (
        Fraction in map(type, chances.values())
        and len(chances) <= _MOST_EXACT_ROWS
        and all(Fraction(p).denominator < _LONGEST_DENOMINATOR for p in chances.values())
    )
    notes = [chances.assumes] if chances.assumes else []
    least = 0 if is_exact or chances._of_facts else _LEAST
    shown = {outcome: p for outcome, p in chances.items() if not 0 < p < least}
    rows = [(_name(chances, outcome), p) for outcome, p in shown.items()]
    if least and chances._adds_up and not 0 < len(shown) <= _MOST_ROWS:
        if chances._of_numbers:
            rows = [row for row in _grouped(chances) if row[1] >= least]
        else:
            rows = sorted(rows, key=lambda row: -row[1])[:_MOST_ROWS]
            notes.insert(0, f"Only the likeliest of {len(chances):,} outcomes are shown.")
    if len(shown) < len(chances):
        notes.insert(0, "Chances below 0.005% are not shown.")
    if chances._adds_up and chances._of_numbers:
        notes.insert(0, f"Mean {float(chances.mean):.2f}, spread {chances.spread:.2f}.")
    header = [chances.label, "Share" if chances._of_facts else "Chance"] + ["Exactly"] * is_exact
    cells = [[name, f"{float(p):.2%}", *([str(p)] if is_exact else [])] for name, p in rows]
    most = max((p for _, p in rows), default=0) or 1
    return Summary(chances.title, header, cells, notes, [float(p / most) for _, p in rows])


def _name(chances: Any, outcome: Any) -> str:
    if chances._of_facts:
        return f"{outcome[0]}×{outcome[1]}"
    return f"{outcome} {chances._performers[outcome]}" if chances._performers else str(outcome)


def _grouped(chances: Any) -> list[tuple[str, float]]:
    """Return the chances of about twenty ranges of a round width."""
    least = min(max(chances.values()) / 1000, _LEAST)
    seen = [outcome for outcome, p in chances.items() if p >= least]
    rough = Fraction(seen[-1] - seen[0] or 1) / _MOST_GROUPS
    unit = Fraction(10) ** floor(log10(rough))
    width = next(unit * n for n in (1, 2, 5, 10) if unit * n >= rough)
    groups: dict[Fraction, float] = {}
    for outcome, p in chances.items():
        start = Fraction(str(outcome)) // width * width  # The float 0.3 is a little under 3/10.
        groups[start] = groups.get(start, 0) + float(p)
    if all(outcome == int(outcome) for outcome in chances):
        return [(f"{start} to {start + width - 1}", p) for start, p in groups.items()]
    return [(f"{float(k):g} to under {float(k + width):g}", p) for k, p in groups.items()]
