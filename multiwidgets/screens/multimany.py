"""What the screens of I See! and Major Construction share: trying buildings against a number."""

import re
from collections.abc import Sequence
from typing import Any

from ..engine.checks import items, wholes
from ..engine.game import S
from ..engine.luck import Cards
from ..engine.moves import IllegalMove
from ..multimany.builds import MAX_BUILDINGS, Build, Building, Matching
from ..multimany.cards import MAX_STRIPES
from .game import GameScreen
from .screen import Intent, Plain
from .text import phrase


def shown(buildings: Sequence[Building], matching: Matching, target: int | None) -> Plain:
    """Buildings as the front end draws them, with their arithmetic."""
    total = matching._total(Build(*buildings))
    return {"buildings": buildings, "total": total, "target": target}


def as_sum(build: Build, matching: Matching) -> str:
    """A build as arithmetic, spaced like every other product on the screen."""
    return re.sub(r"(?<=\d)×", "\u00a0×\u00a0", matching._written(build))


def laid_in(intent: Intent) -> list[Any]:
    """The buildings in a message, in the order laid."""
    pairs = items(intent["buildings"], "buildings", MAX_BUILDINGS)
    return [wholes(pair, "a building", 1, MAX_STRIPES, 2) for pair in pairs]


class MultimanyScreen(GameScreen[S]):
    def forget(self) -> None:
        self._mistake: Plain | None = None
        self._tries = 0

    def attempt(
        self, seat: int, intent: Intent, matching: Matching, cards: Cards, target: int
    ) -> tuple[Build, Plain]:
        """Log a try, right or wrong. Buildings that could not even be laid are refused."""
        laid = laid_in(intent)
        build = Build(*laid)
        if not laid or build not in matching._builds(matching._total(build), cards):
            raise IllegalMove(matching._refusal(build, cards, (target,)))
        a, b = laid[0] if len(laid) == 1 else (None, None)
        sign = " + " if matching.combine == "sum" else " * "
        self.note(
            seat,
            intent,
            kind="match",
            a=a,
            b=b,
            answer=target,
            correct=matching._total(build) == target,
            shown=sign.join(f"{a}x{b}" for a, b in laid),
            attempt=self._tries + 1,
        )
        self._tries += 1
        return build, {**shown(laid, matching, target), "seat": seat, "try": self._tries}


def build_advice(build: Build, matching: Matching, step: int) -> Plain:
    target = matching._total(build)
    if step == 1:
        return {"text": phrase("hint.count", n=len(build.buildings), target=target), "cards": []}
    if step == 2:
        card = max(build.cards)
        return {"text": phrase("hint.stripes", n=card), "cards": [card]}
    text = phrase("hint.build", sum=as_sum(build, matching), target=target)
    return {"text": text, "cards": build.cards}
