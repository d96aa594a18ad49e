"""One round of questions: what is on show, and what each answer leads to."""

import time
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple, TypedDict, get_args

from multiwidgets.common.checks import int_between, one_of
from multiwidgets.engine.luck import Luck, checked_seed
from multiwidgets.learning.answer_csv import MAX_FACTOR, Answer, Fact, fact_of
from multiwidgets.learning.mastery import QUICK_SECONDS, UNMET, Standing
from multiwidgets.learning.schedule import Form, Schedule, Split, Task, split_of
from multiwidgets.learning.slips import slip_key

from .view import Phase, PracticeBuilding, PracticeQuestion, PracticeResult

# The seconds by which a check's answer may be late: by the device's clock, and by the server's,
# which also counts the time on a slow network.
_LEEWAY, _NETWORK_LEEWAY = 1, 30


class RoundQuestion(TypedDict):
    """`askedAt` is in seconds since 1970, so that a check's clock runs on through a reload."""

    task: tuple[int, int, Form]
    split: tuple[int, int, int]
    phase: Phase
    wrong: int | None
    wasKnown: bool
    askedAt: float


class RoundState(TypedDict):
    """The round has `used` so many of the numbers that its `seed` and its `number` give."""

    seed: str | None
    number: int
    used: int
    question: RoundQuestion | None  # None once it is over


class Rules(NamedTuple):
    facts: list[Fact]
    length: int
    is_check: bool


class Round:
    """`standings` tells how the child stands now, and `write` logs an answer."""

    def __init__(
        self,
        rules: Rules,
        standings: Callable[[], Mapping[Fact, Standing]],
        write: Callable[..., Answer],
        state: RoundState,
        answers: list[Answer],
        first: Fact | None = None,
    ) -> None:
        self.rules, self._standings, self._write, self.answers = rules, standings, write, answers
        self._seed = checked_seed(None if state["seed"] is None else int(state["seed"]))
        self._number = state["number"]
        self._luck = Luck(self._seed, f"practice/{self._number}")
        self._luck.skip(int_between(state["used"], "used", 0, 10_000))
        self._now = _checked(state["question"]) if state["question"] else None
        if self._now is None:
            self.go_on(first)

    def state(self) -> RoundState:
        return RoundState(
            seed=str(self._seed),
            number=self._number,
            used=self._luck.used,
            question=self._now.copy() if self._now else None,
        )

    @property
    def marks(self) -> list[bool]:
        return [bool(answer.correct) for answer in self.answers if answer.attempt == 1]

    @property
    def is_over(self) -> bool:
        return self._now is None

    @property
    def is_asking(self) -> bool:
        return self._now is not None and self._now["phase"] in ("ask", "split")

    @property
    def id(self) -> str | None:
        return self.answers[0].id if self.answers else None

    def go_on(self, fact: Fact | None = None) -> None:
        """Ask about this fact, or else the one that is next."""
        self._now = None
        if len(self.marks) >= self.rules.length:
            return
        found = self._standings()
        schedule = Schedule(found, [fact] if fact else self.rules.facts, self._luck, self.answers)
        task = schedule.next_in_check() if self.rules.is_check else schedule.next(datetime.now())
        self._now = RoundQuestion(
            task=task,
            split=split_of(task, found),
            phase="ask",
            wrong=None,
            wasKnown=self._standing(task).is_known,
            askedAt=time.time(),
        )

    def give_back(self, seconds: float) -> None:
        """Put the clock back by a time in which the child could not answer."""
        if self._now:
            self._now["askedAt"] = min(self._now["askedAt"] + seconds, time.time())

    def _elapsed(self) -> float:
        return max(time.time() - self._now["askedAt"], 0) if self._now else 0

    def answer(self, given: int | None, typed: str, seconds: float) -> None:
        """Take a number, or None from a child who asks for help or has run out of time."""
        assert self._now
        now, is_check = self._now, self.rules.is_check
        task, is_first = Task(*now["task"]), now["phase"] == "ask"
        over = max(seconds - _LEEWAY, self._elapsed() - _NETWORK_LEEWAY) - QUICK_SECONDS
        given = None if is_check and over > 0 else given
        is_right = given == task.answer
        answer = self._write(
            a=task.a,
            b=task.b,
            answer=given,
            correct=is_right,
            game="check" if is_check else "practice",
            kind="timeout" if is_check and given is None else task.form,
            attempt=1 if is_first else 2,
            hints=0 if is_first else 1,
            seconds=round(seconds, 1),
            question=f"q{len(self.marks) + is_first}",
            prompt=task.prompt,
            response=typed,
        )
        self.answers.append(answer)
        now["wrong"] = None if is_right or is_check else given
        if is_check:
            now["phase"] = "taken"
        elif is_right:
            now["phase"] = "right"
        else:
            now["phase"] = "split" if is_first else "shown"

    def question(self) -> PracticeQuestion | None:
        if not (now := self._now):
            return None
        task, phase, wrong, is_check = (
            Task(*now["task"]),
            now["phase"],
            now["wrong"],
            self.rules.is_check,
        )
        (a, b, form), (upper, lower, columns) = task, Split(*now["split"])
        is_told, is_product, standing = (
            phase in ("right", "shown"),
            form == "typed",
            self._standing(task),
        )
        is_cut = not is_check and phase != "ask" and not all(self.marks[-1:])
        building = PracticeBuilding(
            rows=upper + lower if is_product or phase != "ask" else None,
            columns=columns,
        )
        return PracticeQuestion(
            phase=phase,
            form=form,
            a=a,
            b=b if is_told or is_product else None,
            product=a * b if is_told or not is_product else None,
            building=None if is_check else building,
            cut=(upper, lower) if is_cut else None,
            wrong=wrong,
            slip=slip_key(a, b, wrong) if is_product and wrong is not None else None,
            known=not is_check and standing.is_known and not now["wasKnown"],
            elapsed=round(self._elapsed(), 1) if is_check and phase == "ask" else 0,
        )

    def result(self) -> PracticeResult:
        missed = (fact_of(one) for one in self.answers if not one.correct)
        return PracticeResult(
            right=sum(self.marks),
            mended=sum(bool(one.correct) for one in self.answers if one.attempt > 1),
            missed=sorted({fact for fact in missed if fact} - self._known()),
        )

    def _standing(self, task: Task) -> Standing:
        return self._standings().get(task.fact, UNMET)

    def _known(self) -> set[Fact]:
        return {fact for fact, one in self._standings().items() if one.is_known}


def _checked(question: RoundQuestion) -> RoundQuestion:
    *factors, form = question["task"]
    for factor in factors:
        int_between(factor, "A factor", 1, MAX_FACTOR)
    one_of(form, "form", get_args(Form))
    one_of(question["phase"], "phase", get_args(Phase))
    return question.copy()
