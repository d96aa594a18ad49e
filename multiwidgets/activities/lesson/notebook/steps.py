"""Cutting what a notebook shows into steps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from multiwidgets.activities.course.screen import Cover
from multiwidgets.activities.question.screen import QuestionScreen
from multiwidgets.common.files import FilePath, checked_path
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import Widget

from ..omissions import Omission
from ..screen import LessonScreen
from ..writing import Figure, asks_something, title_in, words_in
from .cells import Cell, cells_in
from .collapsed import with_sections_folded
from .markup import structure_of, without_hidden, without_pictures
from .running import Result, results_of

Thing = str | Widget | Figure

_WAY_BACK = re.compile(r" · \[[^\[\]]*\]\([^()]*\.ipynb\)")  # a link at the end of a row of facts


class Section(NamedTuple):
    """What is under one heading or on one slide, and the results of its code or hidden cells."""

    things: list[Thing]
    results: list[Result]


def cover_of(path: FilePath) -> Cover:
    """Return a notebook's title and the line under it, read without running it."""
    cells = with_sections_folded(cells_in(path))
    cells = [cell for cell in cells if cell.kind == "markdown" and cell.is_shown]
    text = "\n\n".join(without_hidden(cell.source)[0] for cell in cells)
    tokens = structure_of(_WAY_BACK.sub("", without_pictures(text)))
    start = next((n for n, one in enumerate(tokens) if one.type == "heading_open"), None)
    # A smaller heading that follows some words is only a step's.
    if start is None or (tokens[start].tag != "h1" and words_in(tokens[:start])):
        return Cover(title=checked_path(path).stem, about="")
    return Cover(title=title_in(tokens[start + 1]), about=words_in(tokens[start + 3 : start + 6]))


def steps_in(path: FilePath) -> tuple[list[list[Thing]], list[Omission]]:
    """Run a notebook. Return each step's texts and its widget or figure, and what was left out."""
    results = results_of(checked_path(path).resolve(), with_sections_folded(cells_in(path)))
    omissions = [one for result in results for one in _omissions(result)]
    omissions += [cell.omission("section") for cell, _, _ in results if cell.folds_section]
    steps: list[list[Thing]] = []
    for things, inside in _sections(results):
        if all(isinstance(one, str) for one in things):
            things += [one for result in inside for one in _unshown(result)]
        if not (steps and inside and _is_only_a_heading(things)):
            steps += _cut(things)
        elif all(result.cell.is_shown and not result.outputs for result in inside):
            omissions.append(inside[-1].cell.omission("empty"))
    return steps, sorted(set(omissions))


def _omissions(result: Result) -> list[Omission]:
    """What an author removed on purpose needs no mention."""
    cell, outputs, _ = result
    if cell.is_shown:
        return [one for one in outputs if isinstance(one, Omission)]
    return [cell.omission("folded")] if outputs and not cell.is_removed else []


def _sections(results: list[Result]) -> list[Section]:
    texts = [text for result in results for text in _texts(result)]
    depths = {depth for text in texts for _, depth in _headings(text)} - {1}
    by_slides = any(result.cell.starts_slide for result in results)
    deepest = 0 if by_slides else min(depths, default=1)
    sections = [Section([], [])]
    for result in results:
        cell = result.cell
        if cell.starts_slide:
            sections.append(Section([], []))
        for text in _texts(result):
            for opens, piece in _pieces(text, cell, deepest):
                if opens and len(sections) == 1 and _is_banner(banner := sections[0].things):
                    heading, rest = _after_heading(piece)
                    banner[:] = [heading, *banner, rest]
                    continue
                if opens:
                    sections.append(Section([], []))
                sections[-1].things.append(piece)
        if cell.kind == "code" and cell.is_shown:
            sections[-1].things.extend(x for x in result.outputs if not isinstance(x, Omission))
        if cell.kind == "code" or not cell.is_shown:
            sections[-1].results.append(result)
    return sections


def _texts(result: Result) -> list[str]:
    is_text = result.cell.kind == "markdown" and result.cell.is_shown
    return [one for one in result.outputs if isinstance(one, str)] if is_text else []


def _headings(text: str) -> list[tuple[int, int]]:
    """Return the line and the depth of each."""
    tokens = structure_of(text)
    openings = [one for one in tokens if one.type == "heading_open" and one.level == 0]
    return [(one.map[0], int(one.tag[1])) for one in openings if one.map]


def _pieces(text: str, cell: Cell, deepest: int) -> list[tuple[bool, str]]:
    """Cut a cell's text before each heading that opens a step, and say which pieces open one."""
    lines = text.split("\n")
    starts = [line for line, depth in _headings(text) if depth <= deepest]
    for line in [0, *starts] if cell.starts_slide else starts:
        lines[line] = re.sub("^#{3,}", "##", lines[line])  # so that it is the step's title
    bounds = zip([0, *starts], [*starts, len(lines)], strict=True)
    pieces = [(n > 0, "\n".join(lines[start:end])) for n, (start, end) in enumerate(bounds)]
    return [(opens, piece) for opens, piece in pieces if piece.strip()]


def _unshown(result: Result) -> list[Widget]:
    """Return the widgets of a cell that shows nothing, as the manual's examples do."""
    is_quiet = result.cell.is_shown and not result.outputs
    return [one for one in result.unshown if is_quiet and not screen_of(one).not_for_pupils]


def _cut(things: list[Thing]) -> Iterator[list[Thing]]:
    """A step has one widget or figure. Words between two lead up to the second, as a rule."""
    step: list[Thing] = []
    for thing in things:
        end = next((n + 1 for n, one in enumerate(step) if not isinstance(one, str)), 0)
        if end and not isinstance(thing, str):
            closing, opening = list[str](), list(map(str, step[end:]))
            if _has_an_answer(step[end - 1]) and asks_something(thing):
                closing, opening = _shared_out(step[:end], opening)
            yield [*step[:end], *closing]
            step = [*opening]
        if isinstance(thing, Widget) and isinstance(screen_of(thing), LessonScreen):
            yield from [step] if step and not _is_only_a_heading(step) else []
            yield from thing._given_steps
            step = []
        else:
            step.append(thing)
    if step:
        yield step


def _shared_out(step: list[Thing], between: list[str]) -> tuple[list[str], list[str]]:
    """Part the words between two questions into those that close one step and open the next.

    They may give the first answer away, so they stay with it and wait. The second begins only at
    a ruled line, or at a heading of the same size as the first one's.
    """
    own = [depth for one in step if isinstance(one, str) for _, depth in _headings(one)][-1:]
    for n, text in reversed(list(enumerate(between))):
        cuts = [(line, line) for line, depth in _headings(text) if depth in own]
        rules = [one.map for one in structure_of(text) if one.type == "hr" and one.level == 0]
        if cuts := cuts + [(rule[0], rule[1]) for rule in rules if rule]:
            (end, start), lines = max(cuts), text.split("\n")
            closing = [*between[:n], "\n".join(lines[:end])]
            opening = ["\n".join(lines[start:]), *between[n + 1 :]]
            return list(filter(str.strip, closing)), list(filter(str.strip, opening))
    return between, []


def _has_an_answer(thing: Thing) -> bool:
    """A prediction has none to give away."""
    screen = screen_of(thing) if isinstance(thing, Widget) else None
    is_prediction = isinstance(screen, QuestionScreen) and screen.marking.wanted is None
    return asks_something(thing) and not is_prediction


def _is_only_a_heading(things: list[Thing]) -> bool:
    tokens = structure_of(things[0]) if len(things) == 1 and isinstance(things[0], str) else []
    return len(tokens) == 3 and tokens[0].type == "heading_open"


def _is_banner(things: list[Thing]) -> bool:
    """Say whether there are pictures in Markdown and nothing else, such as a school's logo."""
    texts = [one for one in things if isinstance(one, str) and "![" in one]
    has_words = words_in(structure_of(without_pictures("\n\n".join(texts))))
    return bool(texts) and texts == things and not has_words


def _after_heading(text: str) -> tuple[str, str]:
    """Cut a text after the heading that opens it, which takes two lines if it is underlined."""
    lines, (_, end) = text.split("\n"), structure_of(text)[0].map or (0, 1)
    return "\n".join(lines[:end]), "\n".join(lines[end:])
