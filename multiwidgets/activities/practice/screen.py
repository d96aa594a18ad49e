"""Practice's screen: who is playing, their town, and the round in hand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any, Self

from multiwidgets.common.checks import flag, float_between, int_between, ints_between
from multiwidgets.engine.luck import checked_seed
from multiwidgets.engine.players import checked_name
from multiwidgets.learning.answer_csv import MAX_FACTOR, Answer, Fact, fact_of, under_name
from multiwidgets.learning.answers import Answers, checked_answers, every_row
from multiwidgets.learning.homework import Town, is_homework, town_of
from multiwidgets.learning.looks import Look, Paint, Present, Resident, Roof
from multiwidgets.learning.mastery import QUICK_SECONDS, Standing, standings
from multiwidgets.learning.names import name_key, tidied
from multiwidgets.learning.register import sending_of
from multiwidgets.learning.schedule import CHECK_QUESTIONS, facts_of
from multiwidgets.screens.screen import AnswersById, Screen, ScreenProgress, Spec, Stale, State
from multiwidgets.screens.settings import Setting, between, optional
from multiwidgets.screens.text import catalogue, phrase
from multiwidgets.screens.typed_numbers import read_product
from multiwidgets.screens.viewer import AUTHOR, Occupant, Viewer

from .round import Round, RoundState, Rules
from .town import big_top, changes, news, town_view, visits
from .view import BigTop, PracticeView, TownView

_MOST_CHILDREN, _LONGEST = 60, 3600
_facts_of = lru_cache(maxsize=64)(facts_of)  # Every view and every state needs them.


class PracticeSpec(Spec):
    player: str


class PracticeState(State):
    """One child's. The round that is `asking` goes on only under the same `terms`."""

    player: str
    chosen: list[int]
    terms: str
    isInTown: bool
    asking: RoundState | None


def _checked_tables(tables: Any, name: str) -> list[int]:
    if chosen := sorted(set(ints_between(tables, name, 1, MAX_FACTOR, 100))):
        return chosen
    raise ValueError("There are no tables: pass some, such as tables=[6, 7, 8].")


class PracticeScreen(Screen):
    kind = "practice"
    sections = ("keypad", "practice", "town")
    has_work = follows_child = True

    tables = Setting[list[int]](range(2, MAX_FACTOR + 1), _checked_tables, positional=True)
    questions = Setting[int](20, between(1, 200))
    check = Setting[bool](False, flag)
    seed = Setting[int | None](None, optional(lambda seed, _: checked_seed(seed)))

    def __init__(
        self, player: str | None = None, *, answers: Iterable[Answer] | None = None, **settings: Any
    ) -> None:
        super().__init__(**settings)
        self.player = "" if player is None else tidied(checked_name(player))
        self.revision, self.log.round = 1, 0
        self._earlier = Answers(() if answers is None else checked_answers(answers))
        self._partners: list[str] = []  # who have been named to take turns here
        self._others: dict[str, PracticeState] = {}  # those who have handed over
        self._rounds = 0
        self._cache: tuple[object, Town] = None, town_of("", [])
        self._town_shown: tuple[object, TownView] | None = None
        self._big_top: BigTop | None = None
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._chosen = self.tables
        self._round: Round | None = None
        self._is_in_town = True
        self._homes_at_first: dict[Fact, Resident] = {}  # when she began on the building in hand
        self.log.own = []
        self.revision += 1

    @property
    def answers(self) -> Answers:
        return self._earlier + self.log.answers if every_row(self._earlier) else self.log.answers

    def configure(self, **changes: Any) -> None:
        before = {**self.settings, "language": None}
        super().configure(**changes)
        if {**self.settings, "language": None} != before:
            self._start_afresh()

    @property
    def _names(self) -> list[str]:
        """The present child's. Only her link to homework can tell that she has had others."""
        town = self.log.town_brought()
        return town.names_of(self.player) if town else [self.player]

    def _is_hers(self, name: str) -> bool:
        return name_key(name) in map(name_key, self._names)

    def _own(self, rows: Sequence[Answer]) -> list[Answer]:
        """Return the present child's, under one spelling."""
        spellings = set(filter(self._is_hers, {row.player for row in rows}))
        return [under_name(row, self.player) for row in rows if row.player in spellings]

    def answers_to_hand_in(self) -> list[Answer]:
        """The present child hands in nobody else's."""
        names = set(filter(self._is_hers, {row.player for row in self.log.rows}))
        own = [row for row in self.log.rows if row.player in names]
        if not is_homework(self.log.run):
            return own
        # The page adds her class's other homework as she hands this in.
        return [row for row in own if sending_of(row.run) == self.log.run]

    def _town(self) -> Town:
        if history := self.log.class_history():
            return history(self.player)
        if self._cache[0] != (about := (self.player, len(self.log.rows))):
            earlier = Answers(self._own(every_row(self._earlier)))
            own = every_row(earlier + self._own(self.log.rows))
            town = self.log.town_brought()
            is_theirs = town and self._is_hers(town.name)
            self._cache = about, town.grown_by(own) if town and is_theirs else town_of("", own)
        return self._cache[1]

    def _standings(self) -> Mapping[Fact, Standing]:
        return self._town().standings

    def _write(self, **fields: Any) -> Answer:
        if self.log.class_history():  # The class adds it to her town once it is stored.
            return self.record(self.player, **fields)
        town, given = self._town(), Answer(self.player, **fields)
        # Only a town from a link has a name. A picture with no response would be a drawing.
        if town.name and given.response and (fact := fact_of(given)):
            fields["picture"] = town.growth.snapshot_after(given, fact).picture
        answer = self.record(self.player, **fields)
        town.growth.add(answer)
        town = town._replace(standings=standings([answer], town.standings))
        self._cache = (self.player, len(self.log.rows)), town
        return answer

    @property
    def _rules(self) -> Rules:
        length = CHECK_QUESTIONS if self.check else self.questions
        return Rules(_facts_of(tuple(self._chosen)), length, self.check)

    @property
    def _terms(self) -> str:
        """A round goes on only under the same settings, and on the same day."""
        return f"{date.today()} {self.tables} {self._rules.length} {self.check}"

    # The view.

    @property
    def title(self) -> str:
        return catalogue(self.language, ["practice"])["practice.check" if self.check else "title"]

    def view(self, viewer: Viewer = AUTHOR) -> PracticeView:
        now, growth, is_named = self._round, self._town().growth, bool(viewer.name)
        is_secret = self._is_mid_check
        question = None if now is None or self._is_in_town else now.question()
        children = self._partners if is_named else [*self._earlier.players, *self._partners]
        return PracticeView(
            revision=self.revision,
            player=self.player,
            names=self._names,
            children=[] if self.player else children[:_MOST_CHILDREN],
            mayChange=viewer.role != "teacher" and (not is_named or len(self._partners) > 1),
            isUnderWay=now is not None and not now.is_over,
            tables=self.tables,
            chosen=self._chosen,
            town=self._town_view(),
            news=news(growth.without(now.id), growth) if now and now.is_over else None,
            bigTop=self._big_top,
            length=self._rules.length,
            seconds=QUICK_SECONDS if self.check else None,
            marks=[None if is_secret else mark for mark in now.marks] if now else [],
            question=question,
            result=now.result() if now and now.is_over else None,
        )

    @property
    def _is_mid_check(self) -> bool:
        return self.check and self._round is not None and not self._round.is_over

    def _town_view(self) -> TownView:
        now, growth = self._round, self._town().growth
        if now and now.id and self._is_mid_check:
            # Lights would tell the right answers. Its present is hers already.
            growth = replace(growth.without(now.id), unlisted=growth.unlisted + 1)
        asking = self._visits()
        about = growth.appearance, self.tables, asking
        if not self._town_shown or self._town_shown[0] != about:  # Most presses leave it as it is.
            self._town_shown = about, town_view(growth, self.tables, asking)
        return self._town_shown[1]

    def _visits(self) -> list[Fact]:
        if self.check or (self._round and not self._round.is_over):
            return []
        return visits(self._town().growth, self._standings(), self._rules.facts)

    def pool(self, screens: Sequence[Self], is_led: bool) -> None:
        """The class lights one big top."""
        tries = [one._tries_in_run() for one in screens]
        self._big_top = big_top(tries, self._rules.length, self._big_top)

    def _tries_in_run(self) -> int:
        growth, place = self._town().growth, self.log.place_of("q")
        if step := place["question"].rpartition("/")[0]:
            return growth.tries_at(place["run"], step)
        return sum(one.tries for one in growth.tallies.values() if one.run.startswith(self.log.run))

    def progress(self, viewer: Viewer = AUTHOR) -> ScreenProgress:
        is_over = self._round is not None and self._round.is_over
        where = phrase("where.answers", n=len(self._round.answers) if self._round else 0)
        if self.check and self._round and is_over:
            where = phrase("where.score", n=sum(self._round.marks), total=len(self._round.marks))
        return ScreenProgress(where, is_over, are_marks_secret=self._is_mid_check)

    # Spec and state.

    def spec(self, *, played: bool = True) -> PracticeSpec:
        return {**super().spec(), "player": self.player}

    @classmethod
    def from_spec(cls, spec: PracticeSpec) -> Self:
        return cls(spec["player"] or None, **cls.settings_in(spec))

    def state(self) -> PracticeState:
        """It has no settings, since a child's town goes with them to any notebook or page."""
        return {
            **super().state(),
            "settings": {},
            "player": self.player,
            "chosen": self._chosen,
            "terms": self._terms,
            "isInTown": self._is_in_town,
            "asking": self._round.state() if self._round else None,
        }

    def restore(self, state: PracticeState, answers: AnswersById) -> None:
        if not self._is_hers(state["player"]):
            self.hand_to(state["player"])
        self._start_afresh()
        if state["run"] != self.log.run and any(map(is_homework, [state["run"], self.log.run])):
            return  # A round of homework goes on only in its own run, and no other joins that.
        self._choose(state["chosen"] or self.tables)
        if state["run"] == self.log.run:
            self.log.round = state["round"]
        if state["terms"] == self._terms and (asking := state["asking"]):
            super().restore(state, answers)
            given = [one for one in self.log.own if one.kind != "choice"]
            self._round = Round(self._rules, self._standings, self._write, asking, given)
            self._rounds, self._is_in_town = asking["number"], flag(state["isInTown"], "isInTown")

    def after_pause(self, seconds: float) -> None:
        if self._round:
            self._round.give_back(seconds)

    # Who is playing.

    def people(self) -> list[str]:
        return [self.player]

    def rename(self, names: Sequence[str]) -> None:
        """Hand over to the first child. Partners are offered a turn."""
        self._partners = list(filter(None, names))
        self.hand_to(names[0] if names else "")

    def seat(self, pupils: Sequence[Occupant]) -> None:
        """A pupil who is renamed is still the same child."""
        self.player = pupils[0].name

    def hand_to(self, name: str) -> None:
        """Make it this child's turn, or with no name ask whose it is."""
        name = tidied(checked_name(name)) if name else ""
        before, self.player = self.state(), name
        if name_key(name) == name_key(before["player"]):
            return
        self._others[name_key(before["player"])] = before
        self.work_number += 1
        self._start_afresh()
        if name and (state := self._others.pop(name_key(name), None)):
            self.restore(state, {answer.id: answer for answer in self.log.rows})

    # Intents.

    def needs_revision(self, intent: str) -> bool:
        return intent in ("begin", "answer", "next")

    def on_name(self, name: str, viewer: Viewer) -> None:
        """Where the host has asked who is there, only their partners can have a turn."""
        if viewer.name and (len(self._partners) < 2 or name not in ("", *self._partners)):
            raise Stale
        self.hand_to(name)

    def on_tables(self, tables: list[int]) -> None:
        """Narrow the practice to some of the tables that were set."""
        if self._round is None:
            self._choose(tables)

    def _choose(self, tables: list[int]) -> None:
        chosen = [table for table in _checked_tables(tables, "tables") if table in self.tables]
        self._chosen = self.tables if self.check or not chosen else chosen

    def on_decorate(
        self,
        a: int,
        b: int,
        resident: Resident | None,
        paint: Paint | None,
        roof: Roof | None,
        garden: Present | None,
        again: bool = False,
    ) -> None:
        """Log a choice beside her answers, so that it goes wherever they go.

        She chooses `again` if she has not left the building since her last choice.
        """
        if self._is_mid_check:
            raise Stale
        fact = int_between(a, "a", 1, MAX_FACTOR), int_between(b, "b", 1, MAX_FACTOR)
        growth = self._town().growth
        if not flag(again, "again"):
            self._homes_at_first = growth.residents()
        changed = changes(growth, fact, Look(resident, paint, roof, garden), self._homes_at_first)
        for (a, b), look in changed.items():
            said = {"prompt": f"{a} × {b}", "response": look.words}
            self._write(a=a, b=b, answer=None, game=self.kind, kind="choice", **said)

    def on_begin(self, visit: tuple[int, int] | None = None) -> None:
        """Go back to the round that is under way, or begin one, with the building to `visit`."""
        if not self.player:
            raise ValueError("Type a name first.")
        self._is_in_town = False
        if self._round and not self._round.is_over:
            return
        first = next((fact for fact in self._visits() if visit in (fact, list(fact))), None)
        self._rounds += 1
        self.log.own = []
        self.log.next_round()
        seed = None if self.seed is None else str(self.seed)
        state = RoundState(seed=seed, number=self._rounds, used=0, question=None)
        self._round = Round(self._rules, self._standings, self._write, state, [], first)

    def on_answer(self, given: str, seconds: float) -> None:
        """Take what is in the box. It is empty from a child who asks for help or is out of time."""
        if not (self._round and self._round.is_asking) or self._is_in_town:
            raise Stale
        seconds = min(float_between(seconds, "seconds", 0, 1e9), _LONGEST)
        try:
            number = None if given == "" else read_product(given, self.language)
        except ValueError:
            if not (self.check and seconds >= QUICK_SECONDS - 0.1):  # or there is time to mend it
                raise
            number = None
        self._round.answer(number, str(given)[:100], seconds)

    def on_next(self) -> None:
        if not self._round or self._round.is_asking or self._round.is_over or self._is_in_town:
            raise Stale
        self._round.go_on()

    def on_town(self) -> None:
        """Go back to the town. A round that is under way waits, but a check's clock runs on."""
        self._is_in_town = True
        # A round of practice with no answer yet is given up, so that other tables can be chosen.
        if self._round and (self._round.is_over or not (self._round.answers or self.check)):
            self._round, self.log.own = None, []
        self.revision += 1
