"""The screen of every building with the same number of windows."""

from collections.abc import Mapping, Set
from functools import cache
from math import isqrt
from typing import Any, ClassVar

from ..circus.board import MAX_PRODUCT
from ..engine.checks import flag, listed, one_of, whole
from .explorable import Explorable, optional
from .screen import Check, Plain, Screen


def _count(value: Any, name: str) -> int:
    return whole(value, name, 1, MAX_PRODUCT)


@cache
def _number(n: int) -> Plain:
    """The rows of each building, the lowest first. For a prime, a few that nearly work."""
    heights = range(1, isqrt(n) + 1)
    rows = [height for height in heights if n % height == 0]
    if n > 1 and rows == [1]:
        tries = [[height, *divmod(n, height)] for height in range(2, max(isqrt(n), 2) + 1)]
        return {"rows": rows, "kind": "prime", "tries": [one for one in tries[-3:] if one[2]]}
    return {"rows": rows, "kind": "square" if rows[-1] ** 2 == n else "other"}


class WindowsScreen(Explorable):
    kind = "windows"
    sections = ("reveal", "windows")
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **Screen.options,
        "n": (12, _count),
        "rows": (None, optional(_count)),
        "split": (0, lambda value, name: whole(value, name, 0, MAX_PRODUCT - 1)),
        "split_by": ("rows", lambda value, name: one_of(value, name, ("rows", "columns"))),
        "show_factors": (True, flag),
        "show_windows": (True, flag),
        "show_product": (True, flag),
    }

    def fitted(self, settings: Plain, changed: Set[str]) -> Plain:
        n, rows, split, by = (settings[name] for name in ("n", "rows", "split", "split_by"))
        if rows and n % rows:
            if "rows" in changed:
                factors = listed((a for a in range(1, n + 1) if n % a == 0), "or")
                raise ValueError(f"{n} windows do not fill {rows} equal rows: use {factors}.")
            rows = None
        across = 1 if rows is None else rows if by == "rows" else n // rows
        if split >= across:
            if "split" not in changed:
                split = 0
            elif rows is None:
                raise ValueError("There is no building to split: pick one with rows first.")
            else:
                raise ValueError(f"split must be less than the building's {across} {by}.")
        return settings | {"rows": rows, "split": split}

    def view(self) -> Plain:
        # Every number at once, so that the slider never waits for Python.
        return {"numbers": [_number(n) for n in range(1, MAX_PRODUCT + 1)]}
