"""Sorting answers into the runs that a teacher thinks of: a sending, a homework, a paper quiz."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import chain, count, takewhile
from typing import NamedTuple

from .answer_csv import NOT_ANSWERS, Answer
from .dates import moment_of
from .homework import is_homework
from .register import NO_REGISTER, Register, RunNote, sending_of

# Homework that is sat again this long after the first child began it has been set again.
_SET_AGAIN = timedelta(days=6)


@dataclass(eq=False)
class Sitting:
    """One child's answers at one go. An undated one has the `start` `datetime.min`."""

    player: str
    run: str
    start: datetime
    answers: list[Answer] = field(default_factory=list)
    # A year has thousands of sittings, and a small dict takes a third of a set's memory.
    screens: dict[str, None] = field(default_factory=dict)
    begun: dict[str, None] = field(default_factory=dict)  # the questions

    def add(self, answer: Answer) -> None:
        self.answers.append(answer)
        self.screens[_screen_of(answer)] = self.begun[answer.question] = None


class Run(NamedTuple):
    """The sittings that belong in one grid. No other run has its `key`.

    It is the `nth` with its title on its day.
    """

    key: str
    id: str
    title: str
    start: datetime
    is_check: bool
    sittings: list[Sitting]
    note: RunNote | None = None
    nth: int = 1

    @property
    def is_drill(self) -> bool:
        return self.note is not None and self.note.is_drill

    @property
    def asks_each_their_own(self) -> bool:
        return self.is_check or self.is_drill

    @property
    def day(self) -> str | None:
        return None if self.start == datetime.min else str(self.start.date())


class _Batch:
    """The sittings that share a run, or that have none and share a day."""

    def __init__(self) -> None:
        self.sittings: dict[tuple[str, str, str], Sitting] = {}
        self._users: dict[str, str] = {}  # of each screen
        self._has_partners = False

    def place_for(self, answer: Answer, step: str) -> tuple[str, str, str]:
        """Return the key of an answer's sitting. Two names that were merged may each have one."""
        keys = ((answer.player, answer.run, f"{step}#{nth}") for nth in count())
        known = list(takewhile(self.sittings.__contains__, keys))
        is_first_try = answer.attempt == 1 and answer.question and answer.game != "puzzle"
        same = (key for key in known if _screen_of(answer) in self.sittings[key].screens)
        free = (
            key
            for key in known
            if not (is_first_try and answer.question in self.sittings[key].begun)
        )
        return next(chain(same, free), (answer.player, answer.run, f"{step}#{len(known)}"))

    def note_screen(self, answer: Answer) -> None:
        if screen := _screen_of(answer):
            self._has_partners |= self._users.setdefault(screen, answer.player) != answer.player

    @property
    def is_one_device(self) -> bool:
        """Whether this is homework, by one child or by partners, and not a class's work."""
        return self._has_partners or len({player for player, _, _ in self.sittings}) == 1


class RunIndex:
    """It is kept up as answers are added, so that a year's are gone through only once."""

    def __init__(self, answers: Iterable[Answer] = (), register: Register = NO_REGISTER) -> None:
        self.played = Counter[str]()  # each child's answers in games and practice
        self.checks: dict[str, list[Sitting]] = {}  # each child's
        self.only: str | None = None  # the one child to show, if not all
        self._players: set[str] = set()
        self._batches: dict[tuple[str, bool], _Batch] = {}
        self._drills: dict[str, _Batch] = {}  # the games and practice in each homework
        self.take_register(register)
        self.add(answers)

    def take_register(self, register: Register) -> None:
        self.register, self._notes = register, {note.run: note for note in register.notes}
        self._runs: list[Run] | None = None

    def add(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            self._players.add(answer.player)
            if answer.kind in NOT_ANSWERS:
                continue
            if answer.game in ("question", "puzzle", "check", "") or answer.kind == "question":
                self._add_to_sitting(answer)
            else:
                self.played[answer.player] += 1
                if is_homework(answer.run):
                    self._add_to_drill(answer)

    def _add_to_drill(self, answer: Answer) -> None:
        sittings = self._drills.setdefault(sending_of(answer.run), _Batch()).sittings
        if (key := (answer.player, answer.run, "")) not in sittings:
            sittings[key], self._runs = Sitting(answer.player, answer.run, _start_of(answer)), None
        sittings[key].answers.append(answer)

    def _add_to_sitting(self, answer: Answer) -> None:
        is_check = answer.game == "check"
        if answer.run:
            name = sending_of(answer.run) if answer.game else answer.run
        else:
            name = f"{_start_of(answer).date()} {answer.activity}"
        if not (batch := self._batches.get((name, is_check))):
            batch = self._batches[name, is_check] = _Batch()
        # A lesson's checks share its run, and each has a step of its own.
        step = answer.question.rpartition("/")[0] if is_check else ""
        key = batch.place_for(answer, step)
        if not (sitting := batch.sittings.get(key)):
            sitting = batch.sittings[key] = Sitting(answer.player, answer.run, _start_of(answer))
            self._runs = None
            if is_check:
                self.checks.setdefault(answer.player, []).append(sitting)
        sitting.add(answer)
        batch.note_screen(answer)

    @property
    def players(self) -> list[str]:
        """The class list in its order, and then everyone else who answered."""
        if self.only is not None:
            return [self.only]
        others = self._players.difference(self.register.pupils)
        return [*self.register.pupils, *sorted(others, key=lambda name: (name.casefold(), name))]

    def note_of(self, sitting: Sitting) -> RunNote | None:
        return self._notes.get(sending_of(sitting.run))

    def runs(self) -> list[Run]:
        """Return every run of questions, every check and all homework, the oldest first."""
        if self._runs is None:
            self._runs, alike = [], Counter[tuple[str, str | None]]()
            for run in sorted(self._all_runs(), key=lambda run: run.start):
                alike[run.title, run.day] += 1
                self._runs.append(run._replace(nth=alike[run.title, run.day]))
        return self._runs

    def _all_runs(self) -> Iterator[Run]:
        expected = {
            (note.run, note.tables is not None): _Batch()
            for note in self._notes.values()
            if note.questions or note.tables is not None or note.is_drill
        }
        drills = {
            (run, False): batch
            for run, batch in self._drills.items()
            if run in self._notes and self._notes[run].is_drill
        }
        homework: dict[tuple[str, bool], list[Sitting]] = {}
        for (name, is_check), batch in (expected | self._batches | drills).items():
            key, sittings = f"{name}/{is_check}", sorted(batch.sittings.values(), key=_by_start)
            if note := self._notes.get(name):
                yield Run(key, name, note.title, note.start, is_check, sittings, note)
            elif sittings[0].run and batch.is_one_device:
                # A check's title is in each child's own language.
                title = "" if is_check else sittings[0].answers[0].activity
                homework.setdefault((title, is_check), []).extend(sittings)
            else:
                yield _run_of(key, sittings, is_check)
        for (title, is_check), sittings in homework.items():
            for together in _set_together(sorted(sittings, key=_by_start), is_check):
                first = together[0]
                yield _run_of(f"{title}/{first.run}/{first.player}/{is_check}", together, is_check)


def _screen_of(answer: Answer) -> str:
    """An answer's id begins with that of the screen on which it was given."""
    return answer.id.rpartition("-")[0]


def _start_of(answer: Answer) -> datetime:
    return moment_of(answer.time) or datetime.min


def _by_start(sitting: Sitting) -> datetime:
    return sitting.start


def _run_of(key: str, sittings: list[Sitting], is_check: bool) -> Run:
    first = sittings[0]
    return Run(key, first.run, first.answers[0].activity, first.start, is_check, sittings)


def _set_together(sittings: list[Sitting], is_check: bool) -> list[list[Sitting]]:
    """Part one activity's sittings by the times that it was set. A late child joins the rest."""
    found: list[list[Sitting]] = []
    players: set[str] = set()
    questions: set[str] = set()
    for sitting in sittings:
        own = {answer.question for answer in sitting.answers}
        is_later = bool(found) and sitting.start - found[-1][0].start > _SET_AGAIN
        is_other_work = not is_check and own.isdisjoint(questions)  # under the same title
        is_back = sitting.player in players
        if not found or (is_later and (is_back or is_check)) or (is_back and is_other_work):
            found.append([])
            players, questions = set(), set()
        found[-1].append(sitting)
        players.add(sitting.player)
        questions |= own
    return found
