"""The screen of the times table as streets of buildings."""

from collections.abc import Mapping, Set
from typing import Any, ClassVar

from ..circus.board import DEFAULT_BOARD, MAX_PRODUCT, MAX_RANK
from ..engine.checks import brief, flag, items, one_of, whole, wholes
from .explorable import Explorable, optional
from .screen import Check, Plain, Screen

COLOURS = ("none", "ring", "parity", "multiples")


def _facts(value: Any, name: str) -> tuple[tuple[int, ...], ...]:
    facts = {wholes(fact, f"a fact in {name}", 1, MAX_RANK, 9) for fact in items(value, name, 1000)}
    if any(len(fact) != 2 for fact in facts):
        raise ValueError(f"{name} must list pairs, such as [(7, 8)], not {brief(value)}.")
    return tuple(sorted(facts))


class TimesTableScreen(Explorable):
    kind = "table"
    sections = ("rings", "table")
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **Screen.options,
        "size": (10, lambda value, name: whole(value, name, 1, MAX_RANK)),
        "colour": ("none", lambda value, name: one_of(value, name, COLOURS)),
        "multiple": (3, lambda value, name: whole(value, name, 1, MAX_RANK)),
        "hidden": (False, flag),
        "revealed": ((), _facts),
        # Any number may be looked for, so that a slider can sweep through them.
        "product": (None, optional(lambda value, name: whole(value, name, 1, MAX_PRODUCT))),
    }

    def fitted(self, settings: Plain, changed: Set[str]) -> Plain:
        if "hidden" in changed and settings["hidden"]:
            covered = {"revealed": (), "product": None}
            return settings | {name: covered[name] for name in covered.keys() - changed}
        return settings

    def view(self) -> Plain:
        rings = [DEFAULT_BOARD.spaces(product) for product in range(1, MAX_PRODUCT + 1)]
        return {"most": MAX_RANK, "colours": COLOURS, "rings": rings}
