"""From what a teacher writes for a step to the slide that shows it."""

import inspect
import io
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from multiwidgets.common.checks import items, short_repr
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import Widget
from multiwidgets.screens.formulas import FORMULA_TOKENS, formula_of, formulas_plugin
from multiwidgets.screens.mathml import Run, plain_text
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.text import LANGUAGES, catalogue
from multiwidgets.screens.typeset import Typeset

from .screen import MOST_STEPS, asks
from .slides import Passage, Path, Slide

MOST_SHOWN = 3  # widgets and figures, side by side
_SIDE_PATHS: tuple[Path, ...] = ("easier", "harder")
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """An SVG runs no script as a picture, and `_passage` drops any link to one."""
        return url.startswith("data:image/svg+xml;") or super().validateLink(url)


markdown = _Markdown("commonmark", {"html": False}).enable(["table", "strikethrough"])
markdown.use(formulas_plugin)


class Figure(NamedTuple):
    address: str  # a data address


class Step(NamedTuple):
    """One step of a lesson. `path` is "main", "easier" or "harder"."""

    title: str
    text: str  # Markdown
    widgets: tuple[Widget, ...]
    path: Path


def figure_of(thing: Any) -> Figure | None:
    """A matplotlib Figure or Axes as it looks now."""
    figure = getattr(thing, "figure", None)
    if figure is None or not type(figure).__module__.startswith("matplotlib."):
        return thing if isinstance(thing, Figure) else None
    png = io.BytesIO()
    figure.figure.savefig(png, format="png", dpi=130, bbox_inches="tight")
    return Figure(f"data:image/png;base64,{b64encode(png.getvalue()).decode('ascii')}")


def words_in(tokens: Iterable[Token]) -> str:
    lines = ("".join(map(_letters, token.children or _if_formula(token))) for token in tokens)
    return " ".join(" ".join(lines).split())


def _if_formula(block: Token) -> list[Token]:
    return [block] if block.type in FORMULA_TOKENS else []


def _letters(token: Token) -> str:
    return plain_text([_run(token)])


def _run(token: Token) -> Run:
    if token.type in FORMULA_TOKENS:
        return formula_of(token, in_line=True).run
    return " " if token.type.endswith("break") else token.content


def title_in(heading: Token) -> str:
    """Return a heading's words, without those that describe its pictures."""
    words = [one for one in heading.children or [] if one.type != "image"]
    return words_in([heading.copy(children=words)])


def _title_runs(heading: Token) -> list[Run]:
    return [_run(one) for one in heading.children or [] if one.type != "image"]


def _take_heading(tokens: list[Token]) -> Token | None:
    """Remove a heading that opens the text, and return it. Its pictures stay."""
    if not tokens or tokens[0].type != "heading_open" or tokens[0].tag not in ("h1", "h2"):
        return None
    heading = tokens[1]
    pictures = [one for one in heading.children or [] if one.type == "image"]
    tokens[:3] = [heading.copy(children=pictures)] if pictures else []
    return heading


def _path_of(heading: str) -> Path:
    """A heading that begins with Easier or Harder, in any of our languages, opens a side path."""
    start = heading.partition(":")[0].strip().casefold()
    for language in LANGUAGES:
        for path in _SIDE_PATHS:
            if start == catalogue(language, ["lesson"])[path].casefold():
                return path
    return "main"


def _passage(tokens: list[Token]) -> Passage:
    for block in tokens:
        if block.type.startswith("heading"):
            block.tag = "h2"  # under the step's own title, whatever its depth in the notebook
        links = [one for one in block.children or [] if one.type.startswith("link")]
        for opening, closing in zip(links[::2], links[1::2], strict=True):
            if str(opening.attrs["href"]).startswith(("https:", "http:")):
                opening.attrs |= {"target": "_blank", "rel": "noreferrer"}
            else:  # a neighbour of the notebook, which a lesson cannot open
                opening.hidden = closing.hidden = True
    html = str(markdown.renderer.render(tokens, markdown.options, {}))
    html = re.sub(r"(?<=\d) ([×÷]) (?=\d)", "\u00a0\\1\u00a0", html)  # a fact stays on one line
    return Passage(html=html, words=words_in(tokens))


def html_of(tokens: list[Token]) -> str:
    return _passage(tokens)["html"]


def listed_steps(steps: Any) -> list[list[Any]]:
    """Return each step as a list, whether or not it was given in brackets."""
    each = items(steps, "steps", MOST_STEPS)
    return [list(step) if isinstance(step, tuple | list) else [step] for step in each]


def written(
    title: str, steps: list[list[Any]]
) -> tuple[list[Step], list[Slide], list[Screen], Typeset]:
    """The steps, their slides, each screen that these show, and the formulas in their titles."""
    typeset: Typeset = {}
    found, slides, parts = list[Step](), list[Slide](), list[Screen]()
    path: Path = "main"
    for number, things in enumerate(steps):
        widgets, figures = _shown(things, number)
        # Words between two questions lead up to the second, so only those after the last wait.
        end = max((n for n, one in enumerate(things) if asks_something(one)), default=len(things))
        before, after = markdown.parse(_text(things[:end])), markdown.parse(_text(things[end:]))
        if heading := _take_heading(before or after):
            title, path = title_in(heading) or title, _path_of(title_in(heading))
            if not all(isinstance(run, str) for run in _title_runs(heading)):
                typeset[title] = _title_runs(heading)
        screens = list(dict.fromkeys(map(screen_of, widgets)))
        parts += [screen for screen in screens if screen not in parts]
        found.append(Step(title, _text(things), widgets, path))
        passage = _passage(before)
        slides.append(
            Slide(
                title=title,
                html=passage["html"],
                words=passage["words"],
                figures=figures,
                parts=list(map(parts.index, screens)),
                path=path,
            )
        )
        if after:
            slides[-1]["after"] = _passage(after)
    if not slides:
        raise ValueError("A lesson needs at least one step: some text, a widget or a figure.")
    return found, slides, parts, typeset


def asks_something(thing: Any) -> bool:
    return isinstance(thing, Widget) and asks(screen_of(thing))


def _text(things: Sequence[Any]) -> str:
    return "\n\n".join(inspect.cleandoc(one) for one in things if isinstance(one, str))


def _shown(things: Sequence[Any], number: int) -> tuple[tuple[Widget, ...], list[str]]:
    widgets, figures = [], []
    for thing in things:
        if isinstance(thing, Widget):
            widgets.append(thing)
        elif figure := figure_of(thing):
            figures.append(figure.address)
        elif not isinstance(thing, str):
            raise TypeError(
                f"Step {number} has {short_repr(thing)}. A step holds text, our widgets such as "
                "mw.Building(), and matplotlib figures; several go in brackets."
            )
    if len(widgets) + len(figures) > MOST_SHOWN:
        raise ValueError(f"Step {number} would not fit: the limit is {MOST_SHOWN} things to show.")
    return tuple(widgets), figures
