"""A child's town as plain data, for the pictures of it that are not her own screen."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from .answer_csv import Fact
from .growth import LIT, Growth, lit_share, paint_of
from .looks import Paint
from .mastery import Level, Standing


class TownPlot(TypedDict):
    """It is `lit` and painted as the child sees it, and its `level` is how its fact stands now.

    A building that is "forgotten" keeps its lights, though its fact has been missed since.
    """

    a: int
    b: int
    lit: float
    paint: Paint
    level: Level | Literal["forgotten", "unmet"]


def plots(facts: Iterable[Fact], growth: Growth, found: Mapping[Fact, Standing]) -> list[TownPlot]:
    def plot_of(fact: Fact) -> TownPlot:
        (a, b), lit, paint = fact, lit_share(growth.stage(fact)), paint_of(fact, growth.look(fact))
        plot = TownPlot(a=a, b=b, lit=lit, paint=paint, level="unmet")
        if standing := found.get(fact):
            is_forgotten = growth.stage(fact) >= LIT and not standing.is_known
            plot["level"] = "forgotten" if is_forgotten else standing.level
        return plot

    return [plot_of(fact) for fact in sorted(facts)]
