"""The class as a still, and on paper."""

from collections.abc import Iterable

from multiwidgets.engine.luck import checked_seed
from multiwidgets.figures.lettering import clipped, width_of
from multiwidgets.figures.outlines import through
from multiwidgets.figures.parts import BODY, backdrop, panel
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.learning.answer_csv import Answer
from multiwidgets.screens.pictures.words import Words

from .summaries import LETTERS
from .view import ProgressClass, ProgressRow

_LEVELS = {letter: level for level, letter in LETTERS.items()}
_FILLS = {"secure": ("green", 1), "slow": ("gold", 0.75), "learning": ("blue", 0.4)}
_MOST_ROWS = 36
_ROWS_UNDER_NEEDS = 18  # a larger class needs the whole stage
_NAMES, _FIGURES = 110, 180  # the widths on either side of the facts


def class_scene(summary: ProgressClass, first: str | None, last: str | None, words: Words) -> Scene:
    rows, facts = summary["rows"], summary["facts"]
    if not facts:
        scene = backdrop(words("title"), "crane")
        scene.text(words("progress.none"), *BODY.centre, 28, fit=BODY.width)
        return scene
    notes = [words("progress.tries", n=sum(row["tries"] for row in rows))]
    notes += [f"{first or '…'} – {last or '…'}"] if first or last else []
    scene, body = backdrop(words("progress.class", n=len(rows)), "crane", " · ".join(notes)), BODY
    if len(rows) <= _ROWS_UNDER_NEEDS:
        needs, body = body.cut_top(104, 6)
        _needs(scene, needs, summary, words)
    panel(scene, body)
    key, body = body.inset(8).cut_top(20, 4)
    _key(scene, key, words)
    head, body = body.cut_top(32)
    cells, figures = head.cut_left(_NAMES)[1].cut_left(head.width - _NAMES - _FIGURES)
    _headings(scene, facts, cells)
    for name, cell in zip(("known", "right", "speed"), figures.grid(3, 1), strict=True):
        heading = words(f"progress.{name}")
        scene.text(heading, cell.right, cell.y + 22, 12, "dusk", align="right", fit=cell.width - 6)
    shown, more = rows[:_MOST_ROWS], len(rows[_MOST_ROWS:])
    bands = body.grid(1, max(len(shown) + bool(more), 10))
    for row, band in zip(shown, bands, strict=False):
        _row(scene, band, row, words)
    if more:
        scene.text(words("progress.more", n=more), body.x, bands[-1].centre[1], 10, align="left")
    return scene


def _needs(scene: Scene, area: Area, summary: ProgressClass, words: Words) -> None:
    """Who needs help now, and who could work together."""
    rows = summary["rows"]
    needs = []
    for row in (rows[n] for n in summary["needy"]):
        _, right, time = _figures(row, words)
        need = words(f"progress.need.{row['need']}", right=right, time=time)
        needs.append((f"{words.name(row['name'])} {need}", row["weak"]))
    groups = [
        (", ".join(words.name(rows[n]["name"]) for n in group["rows"]), group["facts"])
        for group in summary["groups"]
    ]
    cells = area.grid(2, 1, 6)
    for key, lines, cell in zip(("needs", "groups"), (needs, groups), cells, strict=True):
        panel(scene, cell)
        title, *places = cell.inset(8).grid(1, 4)
        scene.text(words(f"progress.{key}"), title.x, title.centre[1], 15, align="left", fit=360)
        if len(lines) > len(places):
            lines = [*lines[:2], (words("progress.more", n=len(lines) - 2), [])]
        lines = lines or [(words(f"progress.{key}.none"), [])]
        for (line, facts), place in zip(lines, places, strict=False):
            weak, y = "  ".join(f"{a}×{b}" for a, b in facts[:3]), place.centre[1]
            room = place.width - 12 * width_of(weak) - 8
            scene.text(clipped(line, room / 10), place.x, y, 13, align="left", fit=room)
            scene.text(weak, place.right, y, 12, "dusk", align="right")


def _key(scene: Scene, area: Area, words: Words) -> None:
    x = area.x
    for level in LETTERS:
        name = words(f"progress.level.{level}")
        _mark(scene, Area(x, area.y + 2, 16, 16), level)
        scene.text(name, x + 21, area.centre[1], 12, align="left")
        x += 12 * width_of(name) + 38


def _row(scene: Scene, area: Area, row: ProgressRow, words: Words) -> None:
    size, y = min(area.height * 0.8, 14), area.centre[1]
    name = clipped(words.name(row["name"]), (_NAMES - 6) / size)
    scene.text(name, area.x, y, size, align="left")
    cells, figures = area.cut_left(_NAMES)[1].cut_left(area.width - _NAMES - _FIGURES)
    height = min(area.height, 18)
    cells = cells._replace(y=y - height / 2, height=height)
    for letter, cell in zip(row["levels"], cells.grid(len(row["levels"]), 1), strict=True):
        _mark(scene, cell.inset(min(cell.height * 0.08, 0.8)), _LEVELS[letter])
    for figure, cell in zip(_figures(row, words), figures.grid(3, 1), strict=True):
        scene.text(figure, cell.right, y, size, align="right", fit=cell.width - 4)


def _figures(row: ProgressRow, words: Words) -> tuple[str, str, str]:
    """The facts known, the share right and the time taken."""
    right = "–" if row["right"] is None else words.percent(row["right"])
    time = "–" if row["seconds"] is None else words("progress.seconds", n=row["seconds"])
    return str(row["known"]), right, time


def _mark(scene: Scene, cell: Area, level: str) -> None:
    """The levels differ in shape as well as colour."""
    if level == "missed":
        corners = (cell.x, cell.y), (cell.right, cell.y), (cell.centre[0], cell.bottom)
        return scene.shape([through(complex(*corner) for corner in corners)], "red")
    if level != "secure":
        scene.rect(cell, "white", 0, 0.6, "mist")
    if level in _FILLS:
        colour, share = _FILLS[level]
        scene.rect(cell.cut_top(cell.height * (1 - share))[1], colour)


def _headings(scene: Scene, facts: list[tuple[int, int]], area: Area) -> None:
    """Each table over its first column, and under that the other factor of every column."""
    for n, ((a, b), cell) in enumerate(zip(facts, area.grid(len(facts), 1), strict=True)):
        if n == 0 or facts[n - 1][0] != a:
            room = cell.width * sum(a == table for table, _ in facts)
            scene.text(f"{a}×", cell.x + 1, cell.y + 8, 14, "dusk", align="left", fit=room - 2)
        scene.text(b, cell.centre[0], cell.y + 24, 10, "dusk", fit=cell.width - 1)


def cards_pdf(answers: Iterable[Answer], paper: str) -> bytes:
    # In here, so that a still does not wait for matplotlib.
    from multiwidgets.figures.printing.pdf import pdf_of
    from multiwidgets.learning.pictures.report_cards import card_pages

    return pdf_of(card_pages(answers), paper, "Times tables")


def sheets_pdf(answers: Iterable[Answer], paper: str) -> bytes:
    from multiwidgets.figures.printing.pdf import pdf_of
    from multiwidgets.learning.pictures.worksheet import named_pages

    return pdf_of(named_pages(answers, checked_seed(None)), paper, "Count the windows")
