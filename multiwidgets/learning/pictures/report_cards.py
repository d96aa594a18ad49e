"""A page for a child's family: their town of facts, what to practise, and how it has grown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from multiwidgets.figures.houses import house, window_grid
from multiwidgets.figures.lettering import shortened, wrapped
from multiwidgets.figures.outlines import through
from multiwidgets.figures.palette import mixed, stripes_colour
from multiwidgets.figures.printing.pages import HEIGHT, WIDTH
from multiwidgets.figures.printing.wording import Wording
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.learning.answer_csv import Answer, Fact
from multiwidgets.learning.growth import growth_of
from multiwidgets.learning.homework import Town
from multiwidgets.learning.mastery import QUICK_SECONDS, Day, Standing, day_by_day, weak_facts

from .children import children_in
from .exercises import easy_part
from .town import town, town_key

_PRACTISED, _LISTED = 3, 8


def card_pages(answers: Iterable[Answer], words: Wording) -> Iterator[Scene]:
    children = children_in(answers)
    return (_card(name, given, words) for name, given in children.items())


def _card(name: str, answers: Sequence[Answer], words: Wording) -> Scene:
    days = list(day_by_day(answers))
    standings = days[-1].standings if days else {}
    known = {day.day: _known(day.standings) for day in days if day.day}
    scene = Scene(WIDTH, HEIGHT)
    scene.art("crane", 9, 9, 18)
    scene.text(shortened(name, 40), 22, 5.5, 9, align="left", fit=WIDTH - 22)
    scene.text(_subtitle(list(known), words), 22, 15, 3.8, "dusk", align="left", fit=WIDTH - 22)
    scene.text(_praise(days, words), 0, 26, 4.4, align="left", fit=WIDTH)
    town(scene, Area(0, 32, WIDTH, 112), Town(name, standings, growth_of(answers)), words)
    town_key(scene, Area(0, 145, WIDTH, 9), words)
    _practise_next(scene, Area(0, 161, WIDTH, 45), standings, words)
    _growth(scene, Area(0, 210, WIDTH, 35.5), known, words)
    for n, line in enumerate(wrapped(words("rule", n=QUICK_SECONDS), WIDTH / 2.8)):
        scene.text(line, 0, 250 + n * 3.4, 2.8, "dusk", align="left", bold=False)
    return scene


def _known(standings: Mapping[Fact, Standing]) -> int:
    return sum(standing.is_known for standing in standings.values())


def _subtitle(days: Sequence[date], words: Wording) -> str:
    if len(days) < 2:
        return ", ".join([words("cards"), *map(words.long_date, days)])
    span = words("span", first=words.long_date(days[0]), last=words.long_date(days[-1]))
    return f"{words('cards')}, {span}"


def _praise(days: Sequence[Day], words: Wording) -> str:
    if not days:
        return words("nothingYet")
    now, first = _known(days[-1].standings), days[0]
    right = sum(day.right for day in days)
    done = words("right", n=right) if right else words("start")
    if not now:
        return words("underWay", done=done, n=len(days[-1].standings))
    known, gain = words("known", n=now), now - _known(first.standings)
    if first.day and 0 < gain < now:
        known = words("gain", known=known, n=gain, day=words.short_date(first.day))
    return f"{known.removesuffix('.')}. {done}."  # A month's short name may end in a stop.


def _practise_next(
    scene: Scene, area: Area, standings: Mapping[Fact, Standing], words: Wording
) -> None:
    weak = weak_facts(standings)
    new = sorted((fact for fact, one in standings.items() if not one.is_known), reverse=True)
    facts = weak + [fact for fact in new if fact not in weak]
    scene.text(words("next"), area.x, area.y + 2, 4.4, align="left")
    if later := ", ".join(
        words.product(*fact, is_tight=True) for fact in facts[_PRACTISED:_LISTED]
    ):
        scene.text(
            words("then", facts=later), area.width, area.y + 2, 3.2, align="right", bold=False
        )
    row = Area(area.x - 1.5, area.y + 5, area.width + 3, area.height - 5)
    for fact, cell in zip(facts, row.grid(_PRACTISED, 1), strict=False):
        _fact_card(scene, cell.inset(1.5), fact, standings[fact], words)
    if not facts:
        scene.rect(row.inset(1.5), "cream", 3)
        scene.text(words("allSecure" if standings else "begin"), *row.centre, 4.4, fit=WIDTH - 8)


def _fact_card(scene: Scene, area: Area, fact: Fact, standing: Standing, words: Wording) -> None:
    """The fact's building, cut into two that are easier."""
    # Twos, fives and tens are the easy rows, so it is the other number that is cut.
    rows, columns = fact[::-1] if fact[0] in (1, 2, 5, 10) else fact
    upper = easy_part(rows)
    lower, wall = rows - upper, stripes_colour(fact[0])
    scene.rect(area, "cream", 3)
    unit = min(22 / columns, (area.height - 7) / (rows + 1.8), 3.4)
    x, y = area.x + 14.5 - columns * unit / 2, area.centre[1] - rows * unit / 2
    house(scene, Area(x, y, columns * unit, upper * unit), upper, columns, wall)
    lines = [f"{words.quotient(rows * columns, columns)} = {rows}"]
    lines += [words("speed")] if standing.is_known else []
    if lower:
        below = Area(x, y + (upper + 0.8) * unit, columns * unit, lower * unit)
        window_grid(scene, below, lower, columns, wall, "white")
        sums = [f"{words.product(part, columns)} = {part * columns}" for part in (upper, lower)]
        lines = [*sums, f"{upper * columns} + {lower * columns} = {rows * columns}", *lines]
    left, room = area.x + 29, area.width - 31
    heading = f"{words.product(rows, columns)} = {rows * columns}"
    scene.text(heading, left, area.y + 6.5, 4.6, align="left", fit=room)
    for n, line in enumerate(lines):
        scene.text(line, left, area.y + 13.5 + n * 4.8, 3.3, align="left", bold=False, fit=room)


def _growth(scene: Scene, area: Area, known: Mapping[date, int], words: Wording) -> None:
    scene.text(words("growth"), area.x, area.y + 2, 4.4, align="left")
    plot = Area(area.x + 8, area.y + 9, area.width - 18, area.height - 15)
    if len(known) < 2:
        scene.rect(Area(area.x, area.y + 6.5, area.width, area.height - 9), "cream", 3)
        scene.text(words("noLine"), *plot.centre, 3.5, bold=False, fit=plot.width)
        return
    first, last = min(known), max(known)
    top, floor = max(-(-max(known.values()) // 10) * 10, 10), plot.y + plot.height

    def point(day: date, count: int) -> complex:
        across = (day - first) / (last - first)
        return complex(plot.x + across * plot.width, floor - count / top * plot.height)

    points = [point(day, count) for day, count in known.items()]
    scene.shape([through([point(first, 0), *points, point(last, 0)])], mixed("glow", "white", 0.4))
    for count in 0, top // 2, top:
        scene.line([point(first, count), point(last, count)], "grey", 0.15)
        scene.text(count, plot.x - 2.5, point(first, count).imag, 2.8, align="right", bold=False)
    scene.line(points, "blue", 0.7)
    for at in points if len(points) <= 40 else points[-1:]:
        scene.circle(at.real, at.imag, 0.9, "blue")
    scene.text(known[last], points[-1].real + 2.5, points[-1].imag, 4.4, "blue", align="left")
    for day in sorted({first + (last - first) * n / 4 for n in range(5)}):
        scene.text(words.short_date(day), point(day, 0).real, floor + 3.5, 2.8, bold=False)
