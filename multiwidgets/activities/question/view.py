"""What the front end is told about a question."""

from typing import Literal, TypedDict

from multiwidgets.activities.paper.screen import PaperView
from multiwidgets.activities.paper.strokes import Stroke
from multiwidgets.screens.typeset import Typeset

from .key import Form

QuizPhase = Literal["underWay", "over"]


class Draft(TypedDict):
    """What is in the box, and the numbers or choices gathered, before they are handed in."""

    typed: str
    picked: list[str]


class Said(TypedDict):
    name: str
    said: str


class Recalled(TypedDict):
    prompt: str
    said: str
    each: list[Said]  # if partners answered
    typeset: Typeset


class ReviewedAnswer(TypedDict):
    name: str  # if partners answered
    said: str
    correct: bool | None
    reply: str | None


class Reviewed(TypedDict):
    """One question of a quiz that is over. One that was skipped has no `answers` or `drawing`."""

    step: int
    prompt: str
    answers: list[ReviewedAnswer]
    drawing: tuple[PaperView, list[Stroke]] | None
    solution: str | None
    explain: str | None
    isChosen: bool  # What was said is in the teacher's words.
    typeset: Typeset


class QuestionView(TypedDict):
    """A `hint` and a `reply` come after a miss; the `solution` and `explain`, at the end.

    `tries` are everyone's, and `missed` those of the `player` whose turn it is.
    """

    prompt: str
    host: int  # the performer who asks
    player: str | None
    partners: list[str]  # everyone who answers, if there are several
    form: Form | Literal["drawing", "words"]
    hasSigns: bool  # on its keypad
    hasRemainder: bool  # that key, even without the other signs
    choices: list[str]
    draft: Draft
    still: bool  # the picture waits for a prediction
    recalled: Recalled | None
    tries: list[list[str]]
    missed: list[list[str]]
    said: str | None
    each: list[Said]  # what partners said, at the end
    done: bool
    correct: bool | None
    remark: str
    reply: str | None
    hint: str | None
    solution: str | None
    explain: str | None
    quiz: QuizPhase | None
    mayHandIn: bool  # a drawing that is new, or has changed
    typeset: Typeset
