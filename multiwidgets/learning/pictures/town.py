"""A child's times table as a town, whose buildings light up as their facts are learned."""

from collections.abc import Collection, Sequence
from itertools import combinations

from multiwidgets.figures.houses import gable
from multiwidgets.figures.outlines import box
from multiwidgets.figures.palette import mixed
from multiwidgets.figures.printing.wording import Wording
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.learning.answer_csv import MAX_FACTOR, Fact
from multiwidgets.learning.homework import Town
from multiwidgets.learning.plots import TownPlot, plots
from multiwidgets.learning.schedule import facts_of, hardness

_MOST_STREETS, _STREET = 4, 11  # buildings, unless there are too many
_ROAD = 5  # mm
# In windows: the least width of a plot, the gap between buildings, and the sky for a roof.
_NARROWEST, _GAP, _HEADROOM = 5.4, 2, 4.6
_SKY = mixed("sky", "white", 0.7)
_KEY = [
    TownPlot(a=3, b=3, lit=1, paint="blue", level="secure"),
    TownPlot(a=3, b=3, lit=1, paint="blue", level="slow"),
    TownPlot(a=3, b=3, lit=1, paint="blue", level="forgotten"),
    TownPlot(a=3, b=3, lit=1 / 3, paint="blue", level="learning"),
    TownPlot(a=3, b=3, lit=0, paint="blue", level="unmet"),
]


def town(scene: Scene, area: Area, child: Town, words: Wording) -> None:
    """Draw each fact a × b of the child's tables as a building a windows wide and b high."""
    met = [number for fact in child.standings for number in fact]
    numbers = range(min([2, *met]), (10 if max(met, default=0) <= 10 else MAX_FACTOR) + 1)
    tables = _tables_of(child.standings, numbers)
    facts = [(a, b) for a in numbers for b in numbers if a <= b and {a, b} & tables]
    scene.rect(area, _SKY, 4)
    streets, tallest = _streets(facts), max(b for _, b in facts)
    lengths = [sum(map(_plot_width, row)) for row in streets]
    bands = area.grid(1, len(streets))
    unit = min((area.width - 6) / max(lengths), (bands[0].height - _ROAD) / (tallest + _HEADROOM))
    for row, length, band in zip(streets, lengths, bands, strict=True):
        ground, x = band.y + band.height - _ROAD, area.x + 3
        scene.rect(Area(area.x, ground, area.width, _ROAD), "sand", 1)
        for plot in plots(row, child.growth, child.standings):
            a, b = plot["a"], plot["b"]
            width = _plot_width((a, b)) / length * (area.width - 6)
            _building(scene, x + width / 2, ground, unit, plot)
            place = x + width / 2, ground + _ROAD / 2
            label = words.product(a, b, is_tight=True)
            scene.text(label, *place, 2.4, bold=plot["level"] != "unmet", fit=width - 0.8)
            x += width


def street(scene: Scene, area: Area, child: Town, words: Wording) -> None:
    """Draw one street of the facts that a child knows best, and plots for the easiest to come."""
    growth = child.growth
    lit = [fact for fact in growth.rises if growth.stage(fact)]
    lit.sort(key=lambda fact: (-growth.stage(fact), -hardness(fact)))
    to_come = [fact for fact in sorted(facts_of([2, 5, 10]), key=hardness) if fact not in lit]
    facts = sorted([*lit, *to_come][:_STREET])
    road = 3.6
    ground = area.bottom - road
    unit = (area.height - road) / (max(b for _, b in facts) + _HEADROOM)
    scene.rect(area, _SKY, 2.5)
    scene.rect(Area(area.x, ground, area.width, road), "sand", 1)
    cells = Area(area.x + 1, area.y, area.width - 2, area.height).grid(len(facts), 1)
    found = {fact: one for fact, one in child.standings.items() if fact in lit}
    for fact, plot, cell in zip(facts, plots(facts, growth, found), cells, strict=True):
        x = cell.centre[0]
        _building(scene, x, ground, min(unit, cell.width / (fact[0] + _GAP)), plot)
        label = words.product(*fact, is_tight=True)
        scene.text(label, x, ground + road / 2, 2.4, bold=fact in lit, fit=cell.width - 0.8)


def _tables_of(met: Collection[Fact], numbers: Sequence[int]) -> set[int]:
    """The fewest that hold these facts, so that tables which were never set do not look undone."""
    for count in range(1, len(numbers)) if met else ():
        for tables in combinations(numbers, count):
            if all(a in tables or b in tables for a, b in met):
                return set(tables)
    return set(numbers)


def town_key(scene: Scene, area: Area, words: Wording) -> None:
    for cell, plot in zip(area.grid(len(_KEY), 1), _KEY, strict=True):
        _building(scene, cell.x + 3, cell.y + cell.height, 1.3, plot)
        place, room = (cell.x + 7, cell.bottom - 2.4), cell.width - 8
        scene.text(words(plot["level"]), *place, 3.2, align="left", bold=False, fit=room)


def _plot_width(fact: Fact) -> float:
    return max(fact[0] + _GAP, _NARROWEST)


def _streets(facts: list[Fact]) -> list[list[Fact]]:
    """The facts in order, in streets of about one length."""
    count = min(max(round(len(facts) / _STREET), 2), _MOST_STREETS)
    streets: list[list[Fact]] = [[] for _ in range(count)]
    length, so_far = sum(map(_plot_width, facts)) / count, 0.0
    for fact in facts:
        streets[int((so_far + _plot_width(fact) / 2) / length)].append(fact)
        so_far += _plot_width(fact)
    return streets


def _building(scene: Scene, x: float, ground: float, unit: float, plot: TownPlot) -> None:
    """The levels differ in more than colour, so that the town survives a photocopier."""
    a, b, level, is_lit = plot["a"], plot["b"], plot["level"], plot["lit"] == 1
    front = Area(x - a * unit / 2, ground - (b + 0.4) * unit, a * unit, b * unit)
    wall = front.inset(-0.4 * unit)
    rise = unit * min(0.9 + a / 12, 1.6)
    roof = gable(wall, rise, unit * 0.3)
    if level == "unmet":
        scene.shape([box(*wall), roof], "white", "mist", 0.3)
        return
    scene.rect(wall, plot["paint"] if is_lit else "grey")
    scene.shape([roof], "wine" if is_lit else "dusk")
    windows = [box(*cell.inset(unit * 0.17)) for cell in front.grid(a, b)]
    dark = a * b - round(a * b * plot["lit"])
    scene.shape(windows[:dark], "dusk")
    scene.shape(windows[dark:], "glow")
    if level in ("secure", "forgotten"):
        sign = "star" if level == "secure" else "heart"
        scene.art(sign, x, wall.y - rise - unit * 0.7, unit * 2.8)
