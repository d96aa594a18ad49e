"""The Lesson widget."""

import os
import warnings
from collections.abc import Callable, Iterable
from inspect import Parameter
from typing import Any

from multiwidgets.activities.question.screen import QuestionScreen
from multiwidgets.common.checks import short_repr
from multiwidgets.common.files import FilePath, checked_path
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import Widget, closing_new_widgets, positional
from multiwidgets.learning.answers import Answers
from multiwidgets.screens.screen import Note, Screen
from multiwidgets.screens.typeset import Formulas

from .notebook.notes import notes_of
from .notebook.steps import Thing, cover_of, steps_in
from .screen import LessonScreen
from .writing import Step, listed_steps, written


class Lesson(Widget, screen=LessonScreen):
    """One step at a time: Markdown, one of our widgets, a figure, or several of them in brackets.

    A step that begins with the heading "## Easier" or "## Harder" starts a side path. `step` is
    the one on show, from 0. A `quiz` gives one try at each question, and no hint, mark or answer
    until it is handed in.

    >>> from multiwidgets import Building, Question
    >>> steps = ["We count **windows**.", Building(2, 3), ("## Your turn", Question("2 × 4?", 8))]
    >>> lesson = Lesson("Rows", steps)
    >>> lesson.step = 2
    >>> lesson.steps[lesson.step].title
    'Your turn'
    """

    @classmethod
    def _parameters(cls) -> list[Parameter]:
        settings = [one for one in super()._parameters() if one.name in ("language", "step")]
        quiz = Parameter("quiz", Parameter.KEYWORD_ONLY, default=False, annotation=bool)
        return [positional("title", str), positional("steps", Iterable[object]), quiz, *settings]

    def _new_screen(self, arguments: dict[str, Any]) -> Screen:
        title = arguments.pop("title")
        if not isinstance(title, str):
            raise TypeError(f"A lesson begins with its title, in quotes, not {short_repr(title)}.")
        self._given_steps = listed_steps(arguments.pop("steps"))
        formulas = Formulas()
        plain = formulas.plain(title)
        self._steps, slides, parts, typeset = written(plain, self._given_steps)
        typeset |= formulas.for_view([title])
        return LessonScreen(plain, slides, parts, typeset=typeset, **arguments)

    @classmethod
    def from_notebook(cls, path: FilePath, *, language: str = "en") -> "Lesson":
        """Run a notebook's code, and make steps of its text, widgets and figures.

        Its slides are the steps, or if it has none, its headings. A cell that fails raises
        ValueError, and one that cannot be carried gets a warning and a notice on the first step.
        A notebook that shows a `Lesson` with `quiz=True` is a quiz.
        """
        steps, omissions = steps_in(path)
        for omission in omissions:
            warnings.warn(omission.sentence(), stacklevel=2)
        lesson = cls(cover_of(path)["title"], steps, quiz=_is_quiz(steps), language=language)
        screen_of(lesson).omissions = omissions if has_author() else ()
        screen_of(lesson).notes = _notes_for(lesson, path)
        screen_of(lesson).watchers.tell()
        return lesson

    @property
    def steps(self) -> tuple[Step, ...]:
        """Each with its `title`, `text`, `widgets` and `path`."""
        return tuple(self._steps)

    @property
    def answers(self) -> Answers:
        """Every answer given in its questions and games."""
        screen: LessonScreen = screen_of(self)
        return screen.log.answers

    def __repr__(self) -> str:
        return f"<Lesson: {screen_of(self).title}; {len(self._steps)} steps>"


def _notes_for(lesson: Lesson, path: FilePath) -> list[Note]:
    return notes_of(checked_path(path), [step.title for step in lesson.steps])


def _is_quiz(steps: list[list[Thing]]) -> bool:
    """Say whether a notebook's questions are those of a quiz. They must all be, or none."""
    screens = [screen_of(one) for step in steps for one in step if isinstance(one, Widget)]
    questions = [one for one in screens if isinstance(one, QuestionScreen)]
    others = [one for one in questions if not one.quiz]
    if others and others != questions:
        raise ValueError(
            f"This notebook has a quiz, and the question {short_repr(others[0].prompt)} is not in "
            "it. Put that among the quiz's steps, or give the quiz a notebook of its own."
        )
    return others != questions


def has_author() -> bool:
    """Say whether a notebook's author is looking. Voila shows it to pupils instead."""
    return not os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


def lesson_maker(path: FilePath, language: str = "en") -> Callable[[], LessonScreen]:
    """Run a notebook once, and return what makes its lesson afresh. Its widgets are closed."""
    with closing_new_widgets():
        steps, omissions = steps_in(path)
        first = Lesson(cover_of(path)["title"], steps, quiz=_is_quiz(steps), language=language)
        spec, notes = screen_of(first).spec(), _notes_for(first, path)

    def make() -> LessonScreen:
        lesson = LessonScreen.from_spec(spec)
        lesson.omissions, lesson.notes = omissions, notes
        return lesson

    return make
