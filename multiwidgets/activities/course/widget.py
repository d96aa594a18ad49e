"""The Course widget."""

import glob
from collections.abc import Iterable
from functools import cache
from inspect import Parameter
from pathlib import Path
from typing import Any

from multiwidgets.activities.lesson.notebook.steps import cover_of
from multiwidgets.activities.lesson.widget import has_author, lesson_maker
from multiwidgets.common.checks import items, short_repr
from multiwidgets.common.files import FilePath, checked_path, natural_key
from multiwidgets.hosts.notebook.lessons import needs_python
from multiwidgets.hosts.notebook.widget import Widget, positional
from multiwidgets.screens.screen import Screen

from .notebook.finding import lessons_in
from .screen import CourseScreen

MOST_LESSONS = 200

_NO_PICTURE = (Path(__file__).parents[2] / "art" / "star.svg").read_text(encoding="utf-8")


class Course(Widget, screen=CourseScreen):
    """Notebooks to pick from, on shelves by age, each opening as a Lesson.

    `mw.Course()` offers the lessons in this folder and in its `my-lessons`. Or give a list of
    notebooks, or a pattern such as `"week-*.ipynb"`. None is run until it is picked.
    """

    @classmethod
    def _parameters(cls) -> list[Parameter]:
        settings = [one for one in super()._parameters() if one.name in CourseScreen.declared]
        notebooks = positional("notebooks", str | Iterable[FilePath] | None)
        return [notebooks.replace(default=None), *settings]

    def _new_screen(self, arguments: dict[str, Any]) -> Screen:
        found = _notebooks(arguments.pop("notebooks", None))
        files = [one.resolve() for one in found]
        maker_of = cache(lesson_maker)

        def make(number: int) -> Screen:
            lesson = maker_of(files[number])()
            lesson.omissions = lesson.omissions if has_author() else ()
            return lesson

        covers, pictures = list(map(cover_of, files)), _pictures_of(files)
        notebooks = [str(one) if needs_python(one) else None for one in found]
        return CourseScreen(covers, pictures, notebooks, make, **arguments)


def _pictures_of(files: list[Path]) -> list[str]:
    try:
        from .notebook.covers import cover_picture
    except ModuleNotFoundError:  # JupyterLite may lack Pillow.
        return [_NO_PICTURE] * len(files)
    return list(map(cover_picture, files))


def _notebooks(given: Any) -> list[Path]:
    if given is None:
        found = lessons_in(Path())
    elif isinstance(given, str):
        found = sorted(map(Path, glob.glob(given)), key=lambda one: (one.parent, natural_key(one)))  # noqa: PTH207
    else:
        found = given
    if files := list(map(checked_path, items(found, "notebooks", MOST_LESSONS))):
        return files
    wanted = "lesson" if given is None else f"notebook like {short_repr(given)}"
    raise FileNotFoundError(f"There is no {wanted} here.")
