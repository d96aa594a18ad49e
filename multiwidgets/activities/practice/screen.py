"""Practice's screen: who is playing, their town, and the round in hand."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Self

from multiwidgets.common.checks import flag, float_between, int_between, ints_between, items
from multiwidgets.engine.luck import Luck, checked_seed
from multiwidgets.engine.players import checked_name
from multiwidgets.learning.answer_csv import MAX_FACTOR, Answer, Fact
from multiwidgets.learning.answers import Answers, checked_answers
from multiwidgets.learning.logbook import Logbook, new_id
from multiwidgets.learning.mastery import QUICK_SECONDS, Standing, standings
from multiwidgets.learning.names import name_key, tidied
from multiwidgets.learning.plots import plots
from multiwidgets.learning.schedule import CHECK_QUESTIONS, Schedule, facts_of
from multiwidgets.screens.keeping import Kept, KeptScreen, Work, answers_in
from multiwidgets.screens.screen import Message, Snapshot, Stale, field_of
from multiwidgets.screens.settings import Setting, between, optional

from .round import Round
from .view import PracticeView

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene

_STEPS = ("begin", "answer", "next")  # each is meant for one view
_MOST_CHILDREN, _MOST_ENTRIES, _LONGEST = 60, 200, 3600


def _checked_tables(tables: Any, name: str) -> list[int]:
    if chosen := sorted(set(ints_between(tables, name, 1, MAX_FACTOR, 100))):
        return chosen
    raise ValueError("There are no tables: pass some, such as tables=[6, 7, 8].")


class PracticeScreen(KeptScreen):
    kind = "practice"
    sections = ("keypad", "practice")
    teachers_only = ("name", "recall")

    tables = Setting[list[int]](range(2, MAX_FACTOR + 1), _checked_tables, positional=True)
    questions = Setting[int](20, between(1, 200))
    check = Setting[bool](False, flag)
    seed = Setting[int | None](None, optional(lambda seed, _: checked_seed(seed)))

    def __init__(
        self, player: str | None = None, *, answers: Iterable[Answer] | None = None, **settings: Any
    ) -> None:
        super().__init__(**settings)
        self.player = "" if player is None else tidied(checked_name(player))
        self.revision = 1
        self.given: list[Answer] = []  # here, by anyone
        self._earlier = Answers(() if answers is None else checked_answers(answers))
        self._children = list(self._earlier.players[:_MOST_CHILDREN])
        # `log` is only the present child's, so that the browser keeps each child apart.
        self._others: dict[str, tuple[Logbook, str]] = {}
        self._chosen = self.tables
        self._round: Round | None = None
        self._rounds = 0
        self._unfinished: list[str] = []  # the ids of the answers in a round to go on with

    @property
    def answers(self) -> Answers:
        others = [answer for log, _ in self._others.values() for answer in log.answers]
        if not (self._earlier or others):
            return self.log.answers
        return self._earlier + Answers([*others, *self.log.answers])

    def configure(self, **changes: Any) -> None:
        before = {**self.settings, "language": None}
        super().configure(**changes)
        if {**self.settings, "language": None} != before:
            self._chosen = self.tables
            self._leave_round()

    def _own(self, answers: Iterable[Answer]) -> list[Answer]:
        """The present child's, under one spelling."""
        rows, key = list(answers), name_key(self.player)
        spellings = {name for name in {row.player for row in rows} if name_key(name) == key}
        return [row._replace(player=self.player) for row in rows if row.player in spellings]

    def _standings(self, leaving_out: Sequence[Answer] = ()) -> Mapping[Fact, Standing]:
        own = Answers(self._own(self._earlier)) + self._own(self.log.answers)
        return standings(answer for answer in own if answer not in leaving_out)

    def _done(self) -> list[Answer]:
        return [answer for answer in self.log.answers if answer.id in self._unfinished]

    def _write(self, **fields: Any) -> Answer:
        self.given.append(self.log.write(self.player, **fields))
        return self.given[-1]

    def _leave_round(self) -> None:
        self._round, self._unfinished = None, []
        self.revision += 1

    @property
    def _length(self) -> int:
        return CHECK_QUESTIONS if self.check else self.questions

    @property
    def _terms(self) -> str:
        """A round goes on only under the same settings, and on the same day."""
        return f"{date.today()} {self.tables} {self._length} {self.check}"

    # The view.

    def view(self) -> PracticeView:
        now = self._round
        is_secret = self.check and not (now and now.is_over)
        found = now.schedule.standings if now else self._standings()
        marks = now.marks if now else [bool(one.correct) for one in self._done() if one.attempt < 2]
        return PracticeView(
            revision=self.revision,
            player=self.player,
            children=[] if self.player else self._children,
            mayChange=self.who is None,
            tables=self.tables,
            chosen=self._chosen,
            town=[] if now and is_secret else plots(facts_of(self._chosen), found),
            length=self._length,
            seconds=QUICK_SECONDS if self.check else None,
            marks=[None if is_secret else mark for mark in marks],
            question=now.question() if now and not now.is_over else None,
            result=now.result() if now and now.is_over else None,
        )

    def scene(self) -> "Scene":
        from multiwidgets.screens.pictures.words import Words

        from .pictures import town_scene

        return town_scene(self.view(), self._standings(), Words(self))

    # For the browser, and for an exported page.

    def work(self) -> Work:
        now = self._round
        asked = self._unfinished if now is None else [answer.id for answer in now.answers]
        is_over = now is not None and now.is_over
        game = self._terms if asked else ""
        names = (self.player,) if self.player else ()
        return Work(
            kind=self.kind, names=names, moves=len(asked), game=game, over=is_over, asked=asked
        )

    def take_up(self, kept: Kept, answers: Answers) -> None:
        if self._round is None and kept["game"] == self._terms and not kept.get("over"):
            self._unfinished = [one.id for one in answers if one.id in kept.get("asked", ())]

    def people(self) -> list[str]:
        return [self.player]

    def rename(self, names: Sequence[str]) -> None:
        """Hand over to the first child, or to whoever comes next. Partners are offered a turn."""
        before = name_key(self.player)
        self.player = tidied(checked_name(names[0])) if names and names[0] else ""
        self._children += [name for name in names[1:] if name and name not in self._children]
        if name_key(self.player) == before:
            return
        if self.log.answers:
            self._others[before] = self.log, self.id
            self.log, self.id = Logbook(), new_id()
        self.log, self.id = self._others.pop(name_key(self.player), (self.log, self.id))
        self._replaces = None
        self._leave_round()

    def answers_given(self) -> Answers:
        return Answers(self.given)

    def enrol(self, name: str, earlier: Answers) -> None:
        super().enrol(name, earlier)
        self._earlier = earlier

    def snapshot(self) -> Snapshot:
        return super().snapshot() | {"player": self.player}

    @classmethod
    def restored(cls, snapshot: Snapshot) -> Self:
        return cls(snapshot["player"] or None, **snapshot["settings"])

    # Intents.

    def handle(self, intent: object, message: Message) -> None:
        if intent in _STEPS and field_of(message, "revision") != self.revision:
            raise Stale
        super().handle(intent, message)
        self.revision += intent in _STEPS

    def on_name(self, name: str) -> None:
        self.rename([name])

    def on_resume(self, kept: Kept) -> None:
        """In a lesson, the town may have been handed on to a partner."""
        answers_in(kept)  # refuses a damaged entry before anything changes
        self.on_names(list(kept.get("names") or [self.player]))
        super().on_resume(kept)

    def on_recall(self, entries: list[Kept]) -> None:
        """Take in what the browser has kept of this child, the newest first."""
        entries = list(items(entries, "entries", _MOST_ENTRIES))
        found = [(kept, Answers(self._own(answers_in(kept)))) for kept in entries]
        for _, answers in reversed(found):
            self.log.merge(answers)
        if found and not self.given and not self._unfinished:
            self.take_up(*found[0])

    def on_tables(self, tables: list[int]) -> None:
        """Narrow the practice to some of the tables that were set."""
        chosen = [table for table in _checked_tables(tables, "tables") if table in self.tables]
        if self._round is None and not self.check:
            self._chosen = chosen or self.tables

    def on_begin(self) -> None:
        if not self.player:
            raise ValueError("Type a name first.")
        done, self._unfinished = self._done(), []
        self._rounds += 1
        luck = Luck(checked_seed(self.seed), f"practice/{self._rounds}")
        schedule = Schedule(self._standings(done), facts_of(self._chosen), luck)
        self._round = Round(schedule, self._length, self.check, self._write, done)

    def on_answer(self, given: int | None, seconds: float) -> None:
        if not (self._round and self._round.is_asking):
            raise Stale
        number = None if given is None else int_between(given, "The answer", 0, 999)
        self._round.answer(number, min(float_between(seconds, "seconds", 0, 1e9), _LONGEST))

    def on_next(self) -> None:
        if not self._round or self._round.is_asking or self._round.is_over:
            raise Stale
        self._round.go_on()

    def on_town(self) -> None:
        """Go back to the town. A round that is under way can be gone on with."""
        work = self.work()
        self._leave_round()
        self._unfinished = [] if work["over"] else work["asked"]
