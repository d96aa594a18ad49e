"""What to ask one child next. docs/practice.md has the rule in a teacher's words.

>>> from multiwidgets.engine.luck import Luck
>>> schedule = Schedule({}, facts_of([7]), Luck(1, "practice"))
>>> sorted(schedule.next(datetime.now()).fact)
[2, 7]
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from math import inf
from typing import Literal, NamedTuple

from multiwidgets.engine.luck import Luck

from .answer_csv import MAX_FACTOR, Answer, Fact, fact_of
from .mastery import UNMET, Standing, after, is_unaided

Form = Literal["typed", "factor", "division"]

CHECK_QUESTIONS = 25
_FORMS: tuple[Form, ...] = ("factor", "division", "typed")
EASIEST_FIRST = (1, 2, 10, 5, 11, 3, 4, 9, 6, 8, 7, 12)
_CHECKED_MOST = {6, 7, 8, 9, 12}
# The questions until a fact comes again, after none, one and two right answers in a row.
_NEVER_MISSED, _AFTER_A_MISS = (3, 5, 8), (3, 12, 20)
_MOST_UNDER_WAY, _MOST_SHAKY = 10, 6
_FLUENT_SECONDS = 3
_LONGEST_REST = 32  # days
_AIM, _RECENT = 0.75, 8


class Task(NamedTuple):
    """a × b = ?, or else a × ? or the product ÷ a, to which the answer is b."""

    a: int
    b: int
    form: Form = "typed"

    @property
    def fact(self) -> Fact:
        return min(self.a, self.b), max(self.a, self.b)

    @property
    def prompt(self) -> str:
        a, b, form = self
        forms = {
            "typed": f"{a} × {b}",
            "factor": f"{a} × ? = {a * b}",
            "division": f"{a * b} ÷ {a}",
        }
        return forms[form]

    @property
    def answer(self) -> int:
        return self.a * self.b if self.form == "typed" else self.b


def facts_of(tables: Iterable[int]) -> list[Fact]:
    """Each fact of these tables once, up to × 12."""
    others = range(2, MAX_FACTOR + 1)
    return sorted({(min(a, b), max(a, b)) for a in tables for b in others})


@cache
def hardness(fact: Fact) -> int:
    """A fact is mostly as easy as its easier number."""
    easier, harder = sorted(map(EASIEST_FIRST.index, fact))
    return 3 * easier + harder


class Schedule:
    """One sitting. It starts from how the child stands, and is told each answer."""

    def __init__(
        self,
        found: Mapping[Fact, Standing],
        facts: Iterable[Fact],
        luck: Luck,
        so_far: Iterable[Answer] = (),
    ) -> None:
        """`so_far` are this sitting's answers that `found` takes into account already."""
        self.standings = dict(found)
        self._facts = sorted(facts, key=hardness)
        self._luck = luck
        self._marks: list[bool] = []
        self._asked_at: dict[Fact, int] = {}
        for answer in so_far:
            self._count(answer)

    def note(self, answer: Answer) -> None:
        if fact := fact_of(answer):
            self.standings[fact] = after(self.standings.get(fact, UNMET), answer)
        self._count(answer)

    def _count(self, answer: Answer) -> None:
        if answer.attempt == 1 and (fact := fact_of(answer)):
            self._asked_at[fact] = len(self._marks)
            self._marks.append(is_unaided(answer))

    def next(self, now: datetime) -> Task:
        fact = self._next_fact(now)
        standing = self.standings.get(fact, UNMET)
        form = _FORMS[standing.run % len(_FORMS)] if standing.level == "secure" else "typed"
        return self._either_way_round(fact, form)

    def next_in_check(self) -> Task:
        """No fact comes twice while another is left, and the hard tables come twice as often."""
        left = [fact for fact in self._facts if fact not in self._asked_at]
        hard = [fact for fact in left if _CHECKED_MOST.intersection(fact)]
        fact = self._luck.choice(left + hard) if left else max(self._facts, key=self._gap)
        return self._either_way_round(fact, "typed")

    def _either_way_round(self, fact: Fact, form: Form) -> Task:
        return Task(*self._luck.choice([fact, fact[::-1]]), form)

    def _gap(self, fact: Fact) -> float:
        """How many questions ago it was asked in this sitting."""
        return len(self._marks) - self._asked_at.get(fact, -inf)

    def _next_fact(self, now: datetime) -> Fact:
        met = {fact: self.standings[fact] for fact in self._facts if fact in self.standings}
        new = [fact for fact in self._facts if fact not in met]
        under_way = [fact for fact, one in met.items() if not one.is_known]
        gaps = {fact: self._gap(fact) for fact in met}
        due = [fact for fact in under_way if gaps[fact] >= _wait(met[fact])]
        due.sort(key=lambda fact: (met[fact].run, -gaps[fact]))
        late = {fact: overdue(met[fact], now) for fact in met if gaps[fact] >= _AFTER_A_MISS[0]}
        free = sorted(late, key=lambda fact: (-late[fact], -gaps[fact]))

        if missed := [fact for fact in due if met[fact].run == 0 and fact in self._asked_at]:
            return missed[0]
        if self._is_finding_it_hard() and (safe := [fact for fact in free if met[fact].run]):
            return max(safe, key=lambda fact: (fact in self._asked_at, gaps[fact]))
        rested = [fact for fact in free if met[fact].is_known and late[fact] >= 1]
        shaky = sum(met[fact].misses > 0 for fact in under_way)
        has_room = len(under_way) < _MOST_UNDER_WAY and shaky < _MOST_SHAKY
        fresh = new[self._leap(new) :] if has_room else []
        # They take turns, so that a large town's upkeep never shuts out new facts.
        first, second = (rested, fresh) if len(self._marks) % 2 else (fresh, rested)
        return (due or first or second or free or new or sorted(met, key=self._gap)[::-1])[0]

    def _is_finding_it_hard(self) -> bool:
        recent = self._marks[-_RECENT:]
        return len(recent) > 1 and sum(recent) < _AIM * len(recent)

    def _leap(self, new: Sequence[Fact]) -> int:
        """How many easy new facts to pass over for now, for a child who misses nothing."""
        streak = [*reversed(self._marks), False].index(False)
        return max(min(streak - _RECENT // 2, len(new) - 1), 0)


def _wait(standing: Standing) -> int:
    """The questions before a fact under way comes again. One that was missed needs the space."""
    return (_AFTER_A_MISS if standing.misses else _NEVER_MISSED)[min(standing.run, 2)]


def rest(standing: Standing) -> float:
    """The days before a known fact comes again. They grow with each right answer, and its speed."""
    if standing.level != "secure":
        return 1
    extra = min(standing.run - 3, _LONGEST_REST)
    # A few right in a row may be luck, so a fact that was ever missed goes by its whole record.
    share_right = 1 - standing.misses / max(standing.tries, 1)
    days = (2 + extra / 4) * share_right**2 if standing.misses else 4 * 2.0**extra
    ease = _FLUENT_SECONDS / max(standing.seconds or _FLUENT_SECONDS, _FLUENT_SECONDS / 2)
    return min(max(days * ease**2, 1), _LONGEST_REST)


def overdue(standing: Standing, now: datetime) -> float:
    """The days since a fact was asked, as a share of its rest."""
    asked = standing.last_asked
    return (now.date() - asked.date()).days / rest(standing) if asked else 1


class Split(NamedTuple):
    """A building of `upper` and `lower` rows, each of `columns` windows."""

    upper: int
    lower: int
    columns: int


@cache
def _table(a: int, b: int) -> int:
    """How hard the easier of a fact's two tables is."""
    return min(EASIEST_FIRST.index(a), EASIEST_FIRST.index(b))


def split_of(task: Task, found: Mapping[Fact, Standing]) -> Split:
    """The cut into two facts that this child knows best, or else that are the easiest.

    A fact from a harder table than the one that was missed is no help.

    >>> split_of(Task(7, 8), {}), split_of(Task(7, 8), {(4, 7): Standing(points=6)})
    (Split(upper=5, lower=2, columns=8), Split(upper=4, lower=4, columns=7))
    """

    def effort(rows: int, columns: int) -> float:
        standing = found.get((min(rows, columns), max(rows, columns)), UNMET)
        if standing.is_known or rows == 1:
            return 0
        return 1 + EASIEST_FIRST.index(rows) + (MAX_FACTOR if standing.misses else 0)

    def difficulty(cut: Split) -> tuple[bool, float]:
        helpers = {cut.upper, cut.lower}  # Two equal halves are one fact, doubled.
        is_harder = any(_table(rows, cut.columns) > _table(task.a, task.b) for rows in helpers)
        return is_harder, sum(effort(rows, cut.columns) for rows in helpers)

    # A missing factor is found by adding rows, so it is the number that is cut.
    sides = [(task.a, task.b), (task.b, task.a)] if task.form == "typed" else [(task.b, task.a)]
    cuts = [
        Split(rows - lower, lower, columns)
        for rows, columns in sides
        for lower in range(1, rows // 2 + 1)
    ]
    return min(cuts, key=difficulty, default=Split(1, 0, task.a))
