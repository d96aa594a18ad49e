"""What a teacher can send with no code."""

from functools import cache
from typing import Any, Literal, NotRequired, TypedDict

from multiwidgets.activities.classroom.view import Offer
from multiwidgets.activities.course.notebook.covers import usual_picture
from multiwidgets.activities.editor.question_form import (
    QuestionForm,
    checked_form,
    checked_text,
    read_form,
)
from multiwidgets.activities.editor.typed_text import as_markdown
from multiwidgets.activities.editor.unfinished import check_finished
from multiwidgets.activities.launcher.choices import checked_choices
from multiwidgets.activities.launcher.recipe import recipe
from multiwidgets.activities.lesson.screen import LessonScreen
from multiwidgets.activities.lesson.widget import lesson_maker
from multiwidgets.activities.lesson.writing import written
from multiwidgets.activities.practice.screen import PracticeScreen
from multiwidgets.activities.question.screen import QuestionScreen
from multiwidgets.common.checks import short_repr, with_cause
from multiwidgets.hosts.notebook.lessons import needs_python
from multiwidgets.registry import ACTIVITIES, kinds_on, screen_class
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.text import catalogue

from .shelf import lesson_offers, lessons

_LARGEST_GROUP = 4


class Picked(TypedDict):
    """A picture that has a `task`, even an empty one, goes as the teacher has set it up."""

    what: str
    together: int | Literal["class"]
    tables: list[int]
    question: NotRequired[QuestionForm]
    task: NotRequired[str]


def offers(language: str) -> list[Offer]:
    return _activities(language) + lesson_offers()


@cache
def _activities(language: str) -> list[Offer]:
    words = catalogue(language, ["class"])
    found = [
        Offer(what=what, group="practice", title=words[f"class.{what}"], together=[], shelf="play")
        for what in ("practice", "check")
    ]
    found.append(
        Offer(
            what="question",
            group="question",
            title=words["class.question"],
            together=[],
            shelf="play",
        )
    )
    for kind in kinds_on("game"):
        screen = _game(kind, 2, [], language)
        ways: list[int | Literal["class"]] = [
            *range(1, min(screen.most_together, _LARGEST_GROUP) + 1)
        ]
        ways += ["class"] if screen.for_whole_class() else []
        found.append(
            Offer(
                what=kind, group="game", title=screen.text()["title"], together=ways, shelf="play"
            )
        )
    for kind in kinds_on("explore"):
        explorable = screen_class(kind)
        title = catalogue(language, explorable.sections)["title"]
        found.append(
            Offer(
                what=kind,
                group="explore",
                title=title,
                together=[1, "class"] if explorable.leads else [],
                shelf="explore",
                picture=usual_picture(kind),
            )
        )
    return found


def screen_for(picked: Picked, language: str, set_up: Screen | None = None) -> Screen:
    """Make what was picked. `set_up` is the picture that the teacher has been handling."""
    what, tables = picked["what"], picked["tables"]
    if what in ("practice", "check"):
        chosen: dict[str, Any] = {"tables": tables} if tables else {}
        return PracticeScreen(check=what == "check", language=language, **chosen)
    if what == "question":
        form = finished(picked["question"], language)
        return QuestionScreen(**read_form(form, language).arguments, language=language)
    if what in kinds_on("game"):
        seats = picked["together"] if isinstance(picked["together"], int) else 2
        return _game(what, max(seats, 2), tables, language)
    if what in kinds_on("explore"):
        return _picture(picked, language, set_up)
    if (file := lessons().get(what)) is None:
        raise ValueError(f"There is nothing called {short_repr(what)} to send.")
    check_finished(file, language)
    return lesson_maker(file, language)()


def is_slow(picked: Picked) -> bool:
    """Say whether it is a lesson in Python, whose cells may simulate thousands of games."""
    file = None if picked["what"] in ACTIVITIES else lessons().get(picked["what"])
    return file is not None and needs_python(file)


def finished(question: QuestionForm, language: str) -> QuestionForm:
    """Check a question's form, and refuse one of which anything would be left out."""
    form = checked_form(question)
    if read_form(form, language).problem:
        error = ValueError("The question is not finished: its form says what is missing.")
        raise with_cause("unfinished", error)
    return form


def _picture(picked: Picked, language: str, set_up: Screen | None) -> Screen:
    """With a task it is a lesson of one step, since a question would hide its controls."""
    settings: dict[str, Any] = {}
    if set_up and set_up.kind == picked["what"] and "task" in picked:
        settings = set_up.settings | set_up.as_left()
    picture: Screen = screen_class(picked["what"])(**settings | {"language": language})
    if not (task := checked_text(picked.get("task", ""), "The task").strip()):
        return picture
    _, slides, _, typeset = written(picture.title, [[as_markdown(task)]])
    slides[0]["parts"] = [0]
    return LessonScreen(picture.title, slides, [picture], language=language, typeset=typeset)


def _game(kind: str, seats: int, tables: list[int], language: str) -> Screen:
    """It has no seed, so that the same game is recognised when it is picked again."""
    choices = {"game": kind, "tables": tables, "short": True, "players": [{}] * seats}
    wanted = recipe(checked_choices(choices), 0, language)
    return wanted._replace(keywords=wanted.keywords | {"seed": None}).screen()
