"""The screen of a lesson, which holds the screens of its steps."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any, NotRequired, Self, TypedDict

from multiwidgets.activities.puzzle.screen import PuzzleScreen
from multiwidgets.activities.question.screen import QuestionScreen, drawings_first
from multiwidgets.common.checks import flag, int_between
from multiwidgets.learning.answers import Answer
from multiwidgets.learning.homework import is_homework
from multiwidgets.screens.container import Container
from multiwidgets.screens.screen import (
    AnswersById,
    Asked,
    Screen,
    ScreenProgress,
    ScreenStep,
    Spec,
    State,
    typed_names,
)
from multiwidgets.screens.settings import Setting, between
from multiwidgets.screens.specs import key_of, screen_from
from multiwidgets.screens.text import phrase
from multiwidgets.screens.typeset import Formulas, Typeset
from multiwidgets.screens.viewer import AUTHOR, Occupant, Viewer

from .omissions import Omission
from .quiz import Quiz, QuizView
from .slides import Slide, Stop

MOST_STEPS = 500


class LessonView(TypedDict):
    """`people` is who plays, and `named` whether they have been asked. The ways on are steps.

    A step `needsNames` if anything on it is done by somebody. Only an author is told of the
    `omissions` from a notebook.
    """

    title: str
    step: int
    slide: Slide
    stops: list[Stop]
    back: int | None
    next: int | None
    ways: dict[str, int]
    people: list[str]
    named: bool
    needsNames: bool
    isHomework: bool
    right: int
    omissions: list[str]
    quiz: QuizView | None
    typeset: Typeset


class LessonSpec(Spec):
    """`recalls` has each question that shows an earlier one's answer, and that one."""

    title: str
    slides: list[Slide]
    parts: list[Spec]
    recalls: list[list[int]]
    quiz: NotRequired[bool]
    typeset: NotRequired[Typeset]  # its titles


class LessonState(State):
    """A part is found by its id, or else by its number."""

    names: list[str] | None
    parts: dict[str, State]
    isFinished: NotRequired[bool]
    isHandedIn: NotRequired[bool]


def asks(screen: Screen) -> bool:
    return isinstance(screen, QuestionScreen | PuzzleScreen)


class LessonScreen(Container):
    kind = "lesson"
    sections = ("aloud", "lesson")
    has_work = survives_edits = True
    leads = ("step", "_ended")

    step = Setting[int](0, between(0, MOST_STEPS - 1))
    # The teacher has ended a quiz for those whom she leads. It is never true for an author, so a
    # quiz that was tried in a notebook is not over when it is sent.
    _ended = Setting[bool](False, flag)

    omissions: Sequence[Omission] = ()  # They are not in the spec, so no pupil or page gets them.

    def __init__(
        self,
        title: str,
        slides: list[Slide],
        parts: Sequence[Screen],
        quiz: bool = False,
        typeset: Typeset | None = None,
        **settings: Any,
    ) -> None:
        self._title, self.slides = title, slides
        self._formulas = Formulas(typeset or {})
        super().__init__(**settings)
        self.quiz = Quiz(slides, parts) if flag(quiz, "quiz") else None
        self._is_finished = False  # Finish was pressed, and no step has been turned since.
        self._names: list[str] | None = None
        self._ids: list[str] = []
        self.log.activity, copies = title, Counter[str]()
        for part in parts:
            # An id comes from the part alone, so it survives an edit to its neighbours.
            key = f"q{key_of(part.spec())[:8]}"
            copies[key] += 1
            self._ids.append(f"{key}.{copies[key]}".removesuffix(".1"))
            self.add_part(part)
            part.log.join(self.log, self._ids[-1])
        for step, slide in reversed(list(enumerate(slides))):
            on_step = [self.parts[number] for number in slide["parts"]]
            for part in on_step:
                part.log.step = step
                if isinstance(part, QuestionScreen):
                    part.neighbours = [one for one in on_step if not asks(one)]
        self._share_quiz_phase()

    def _share_quiz_phase(self) -> None:
        phase = self.quiz.phase if self.quiz else None
        for part in self._questions(self.parts):
            if part.quiz != phase:
                part.follow_quiz(phase)
                self.tell_about(part)

    @property
    def title(self) -> str:
        return self._title

    def checked(self, name: str, value: Any) -> Any:
        if name == "step":
            return int_between(value, name, 0, len(self.slides) - 1)
        return super().checked(name, value)

    def configure(self, **changes: Any) -> None:
        step = self.step
        super().configure(**changes)
        if self.step != step:
            self._is_finished = False
            for question in self._questions(self.slides[step]["parts"]):
                question.on_drawn()  # A child who has drawn may not think of pressing Done.
        if self._ended:
            self._hand_in()

    def _questions(self, numbers: Iterable[int]) -> list[QuestionScreen]:
        parts = (self.parts[number] for number in numbers)
        return [part for part in parts if isinstance(part, QuestionScreen)]

    def pictures(self) -> list[Screen]:
        return drawings_first(super().pictures())

    def parts_shown(self) -> list[int]:
        return self.slides[self.step]["parts"]

    def left_out(self, language: str) -> list[str]:
        return [one.sentence(language) for one in self.omissions]

    def view(self, viewer: Viewer = AUTHOR) -> LessonView:
        people = self.people()
        return LessonView(
            title=self.title,
            step=self.step,
            slide=self._slide(),
            stops=[Stop(title=slide["title"], path=slide["path"]) for slide in self.slides],
            back=self._onward(-1),
            next=self._onward(1),
            ways=self._side_paths(),
            people=people,
            named=self._names is not None or not people,
            needsNames=any(self.parts[number].people() for number in self.parts_shown()),
            isHomework=is_homework(self.log.run),
            right=0 if self._are_marks_secret() else self._right(),
            omissions=self.left_out(self.language) if viewer.role == "author" else [],
            quiz=self.quiz.view() if self.quiz else None,
            typeset=self._typeset_titles(),
        )

    def _typeset_titles(self) -> Typeset:
        titles, known = (self.title, self.slides[self.step]["title"]), self._formulas.by_source
        return {title: known[title] for title in titles if title in known}

    def _slide(self) -> Slide:
        slide = self.slides[self.step].copy()
        questions = filter(asks, (self.parts[number] for number in slide["parts"]))
        is_secret = self.quiz and not self.quiz.is_handed_in
        if is_secret or not all(one.progress().is_done for one in questions):
            slide.pop("after", None)
        return slide

    def _given(self) -> list[Answer]:
        """Return the answers of this run. On a page, the log also has those of earlier runs."""
        run = self.log.place_of("")["run"]
        return [answer for answer in self.log.rows if answer.run in (run, "")]

    def _right(self) -> int:
        """A puzzle goes by its own tries, and not by the products that were asked on the way."""
        given = self._given()
        tried = {one.question for one in given if one.kind == "question"}
        return sum(
            bool(one.correct)
            for one in given
            if one.kind == "question" or one.question not in tried
        )

    def progress(self, viewer: Viewer = AUTHOR) -> ScreenProgress:
        # A side path has the number of the step that it leaves, as on the lesson's own dots.
        place = sum(slide["path"] == "main" for slide in self.slides[: self.step + 1])
        n, title = max(place, 1), self.slides[self.step]["title"]
        where = phrase("where.step", n=n, title=title)
        if title in ("", self.title):  # or a numbered lesson would begin at "1. 3. Two buildings"
            where = phrase("where.untitled", n=n)
        return ScreenProgress(where, self._is_done(), are_marks_secret=self._are_marks_secret())

    def _are_marks_secret(self) -> bool:
        if self.quiz:
            return not self.quiz.is_handed_in
        others = (part for part in self.parts.values() if not asks(part))  # such as a check
        return any(part.progress().are_marks_secret for part in others)

    def _is_done(self) -> bool:
        """A led pupil has no Finish to press, so the last answer on the last step will do."""
        if self.quiz and self.quiz.is_handed_in:
            return True
        if self._is_finished or self._onward(1) is not None:
            return self._is_finished
        main = (n for slide in self.slides if slide["path"] == "main" for n in slide["parts"])
        questions = [self.parts[number] for number in main if asks(self.parts[number])]
        in_hand = [self.parts[n] for n in self.parts_shown() if self.parts[n].has_work]
        return bool(questions) and all(one.progress().is_done for one in questions + in_hand)

    def asked(self) -> Asked | None:
        return next(filter(None, (self.parts[n].asked() for n in self.parts_shown())), None)

    def steps(self) -> list[ScreenStep]:
        return [
            ScreenStep(slide["title"], [self.parts[n] for n in slide["parts"]], step == self.step)
            for step, slide in enumerate(self.slides)
        ]

    def outline(self) -> list[Asked]:
        return [
            asked._replace(step=slide["title"], is_optional=slide["path"] != "main")
            for slide in self.slides
            for number in slide["parts"]
            for asked in self.parts[number].outline()
        ]

    def _onward(self, by: int) -> int | None:
        """The neighbour on this path, or else the nearest step of the main one."""
        steps = range(self.step + by, len(self.slides) if by > 0 else -1, by)
        if steps and self.slides[steps[0]]["path"] == self.slides[self.step]["path"]:
            return steps[0]
        return next((step for step in steps if self.slides[step]["path"] == "main"), None)

    def _side_paths(self) -> dict[str, int]:
        """Where the other paths begin that leave the main one here."""
        paths = [slide["path"] for slide in self.slides]
        fork = max((step for step in range(self.step + 1) if paths[step] == "main"), default=-1)
        ways: dict[str, int] = {}
        for step in range(fork + 1, [*paths, "main"].index("main", fork + 1)):
            ways.setdefault(paths[step], step)
        return {path: step for path, step in ways.items() if path != paths[self.step]}

    def forbids(self, intent: str, viewer: Viewer) -> bool:
        return (intent in ("step", "finish") and viewer.is_led) or super().forbids(intent, viewer)

    def on_step(self, step: int) -> None:
        self.configure(step=step)

    def on_finish(self, viewer: Viewer) -> None:
        """Finish the lesson. A quiz is handed in, and by the teacher also for those she leads."""
        self._is_finished = True
        self._hand_in()
        if self.quiz and viewer.role == "teacher":
            self.configure(_ended=True)

    def has_unsent(self) -> bool:
        return any(question.has_unsent() for question in self._questions(self.parts))

    def take_unsent(self) -> None:
        for question in self._questions(self.parts):
            question.take_unsent()
            self.tell_about(question)

    def _hand_in(self) -> None:
        if self.quiz and self.quiz.is_handed_in:
            return
        self.take_unsent()
        if self.quiz:
            self.quiz.is_handed_in = True
            self._share_quiz_phase()

    def people(self) -> list[str]:
        """As many as play in its largest game."""
        casts = [part.people() for part in self.parts.values()]
        return self._names or max(casts, key=len, default=[])

    def rename(self, names: Sequence[str]) -> None:
        """Every game and question gets the names in order. Puzzles go to each person in turn."""
        people = cycle([name for name in names if name] or [""])
        for part in self.parts.values():
            spare = [""] * (len(part.people()) - len(names))  # so that no earlier name stays on
            part.rename([next(people)] if isinstance(part, PuzzleScreen) else [*names, *spare])
            self.tell_about(part)
        self._names = list(names)

    def seat(self, pupils: Sequence[Occupant]) -> None:
        for part in self.parts.values():
            part.seat(pupils)
        self._names = [pupils[0].name]

    def follow(self, leader: Self) -> bool:
        """Turn to the teacher's step, where each part follows hers."""
        has_turned = super().follow(leader)
        moved = [self.parts[n].follow(leader.parts[n]) for n in self.parts_shown()]
        return has_turned or any(moved)

    def pool(self, screens: Sequence[Self], is_led: bool) -> None:
        for number in self.parts_shown():
            self.parts[number].pool([one.parts[number] for one in screens], is_led)

    # Spec and state.

    def spec(self, *, played: bool = True) -> LessonSpec:
        parts = list(self.parts.values())
        spec: LessonSpec = {
            "kind": self.kind,
            "settings": {"language": self.language, "step": 0},
            "title": self.title,
            "slides": self.slides,
            "parts": [part.spec() for part in parts],
            "recalls": [
                [number, parts.index(part.recalls)]
                for number, part in enumerate(parts)
                if isinstance(part, QuestionScreen) and part.recalls in parts
            ],
        }
        if self._formulas.by_source:
            spec["typeset"] = self._formulas.by_source
        return {**spec, "quiz": True} if self.quiz else spec

    @classmethod
    def from_spec(cls, spec: LessonSpec) -> Self:
        parts: list[Any] = list(map(screen_from, spec["parts"]))
        for later, earlier in spec["recalls"]:
            parts[later].recall(parts[earlier])
        quiz, typeset = spec.get("quiz", False), spec.get("typeset")
        return cls(spec["title"], spec["slides"], parts, quiz, typeset, **spec["settings"])

    def state(self) -> LessonState:
        parts = {self._ids[number]: part.state() for number, part in self.parts.items()}
        ids = [answer.id for answer in self._given()]
        return {
            **super().state(),
            "answers": ids,
            "names": self._names,
            "parts": parts,
            "isFinished": self._is_finished,
            "isHandedIn": bool(self.quiz and self.quiz.is_handed_in),
        }

    def restore(self, state: LessonState, answers: AnswersById) -> None:
        """The lesson may have been edited since, and then a part that changed starts afresh."""
        step = min(state["settings"]["step"], len(self.slides) - 1)
        if self.quiz:
            self.quiz.is_handed_in = flag(state.get("isHandedIn", False), "isHandedIn")
            self._share_quiz_phase()
        self.settings["step"] = step  # No child has turned it, so no drawing is handed in.
        ended = state["settings"].get("_ended", False)
        super().restore({**state, "settings": {"step": step, "_ended": ended}}, answers)
        self._is_finished = flag(state.get("isFinished", False), "isFinished")
        # Pupils' seats have been made already, and a lone pupil plays against bots.
        if state["names"] is not None and state["names"] != self._names:
            self.rename(typed_names(state["names"]))
        for number, part in self.parts.items():
            if inner := state["parts"].get(self._ids[number]) or state["parts"].get(str(number)):
                part.restore(inner, answers)
                self.tell_about(part)

    def text(self) -> dict[str, str]:
        return super().text() | {"title": self.title.replace("{", "{\u2060")}
