"""A class's answers, gone through once, and then summed up between any two days."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import islice
from statistics import median
from typing import NamedTuple, get_args

from multiwidgets.learning import class_report, needs
from multiwidgets.learning.answer_csv import Answer, Fact
from multiwidgets.learning.answers import Answers, every_row, register_of
from multiwidgets.learning.dates import moment_of
from multiwidgets.learning.growth import growth_of
from multiwidgets.learning.mastery import Standing, day_by_day, weak_facts
from multiwidgets.learning.needs import DayScore
from multiwidgets.learning.plots import plots
from multiwidgets.learning.slips import slip_key
from multiwidgets.screens.text import Name

from .view import (
    ProgressChild,
    ProgressClass,
    ProgressDay,
    ProgressGroup,
    ProgressRow,
    ProgressSlip,
)

MOST_CHILDREN = 1000
LETTERS = {"secure": "s", "slow": "w", "learning": "l", "missed": "m", "unmet": "-"}
_STEPS, _WEAK, _SLIPS = 12, 6, 5


class Dates(NamedTuple):
    """Both days are included. An undated answer comes before every day."""

    first: date = date.min
    last: date = date.max

    def hold(self, day: date | None) -> bool:
        return self.first <= (day or date.min) <= self.last

    def answers(self, answers: Iterable[Answer]) -> list[Answer]:
        moments = ((moment_of(answer.time), answer) for answer in answers)
        return [answer for at, answer in moments if self.hold(at.date() if at else None)]


class Child:
    """It keeps each day's score, but only the latest standings: a year of them would be large."""

    def __init__(self, name: str, answers: list[Answer]) -> None:
        self.name, self.answers = name, answers
        self.days: list[DayScore] = []
        self.latest: dict[Fact, Standing] = {}
        for day, found, right, tries in day_by_day(answers):
            self.days.append(DayScore(day, right, tries, _known(found)))
            self.latest = found

    def standings_on(self, last: date) -> dict[Fact, Standing]:
        """What was learned before the first day still stands, so only the last day matters."""
        count = self._days_up_to(last)
        if count == len(self.days):
            return self.latest
        return next(islice(day_by_day(self.answers), count - 1, None)).standings if count else {}

    def known_on(self, last: date) -> int:
        count = self._days_up_to(last)
        return self.days[count - 1].known if count else 0

    def _days_up_to(self, last: date) -> int:
        return bisect_right(self.days, last, key=lambda score: score.day or date.min)


def children_in(answers: Answers) -> list[Child]:
    """Those on a class's list who have answered nothing come last."""
    players = class_report.by_player(every_row(answers))
    players |= {name: [] for name in register_of(answers).pupils if name not in players}
    if len(players) > MOST_CHILDREN:
        raise ValueError(
            f"There are {len(players):,} names: Progress shows at most {MOST_CHILDREN:,}."
        )
    return [Child(name, given) for name, given in players.items()]


def class_summary(children: Sequence[Child], names: Sequence[Name], dates: Dates) -> ProgressClass:
    days = sorted({day.day for child in children for day in child.days if day.day})
    shown = [day for day in days if dates.hold(day)]
    steps = [shown[0] + (shown[-1] - shown[0]) * n / _STEPS for n in range(_STEPS + 1) if shown[1:]]
    facts = sorted({fact for child in children for fact in child.latest})
    rows = [
        _row(child, name, facts, dates, steps) for child, name in zip(children, names, strict=True)
    ]
    needy = [n for n, row in enumerate(rows) if row["need"]]
    groups = needs.groups({n: row["weak"] for n, row in enumerate(rows)})
    return ProgressClass(
        span=(str(days[0]), str(days[-1])) if days else None,
        facts=facts,
        rows=rows,
        needy=sorted(needy, key=lambda n: _urgency(rows[n])),
        groups=[ProgressGroup(rows=members, facts=shared) for members, shared in groups],
    )


def _urgency(row: ProgressRow) -> tuple[int, float]:
    """By the kind of need, and then the slowest or the least often right."""
    depth = -(row["seconds"] or 0) if row["need"] == "slow" else row["right"] or 0
    return get_args(needs.Need).index(row["need"]), depth


def _row(
    child: Child, name: Name, facts: list[Fact], dates: Dates, steps: list[date]
) -> ProgressRow:
    found = child.standings_on(dates.last)
    days = [score for score in child.days if dates.hold(score.day)]
    return ProgressRow(
        name=name,
        levels="".join(_letter(found.get(fact)) for fact in facts),
        known=_known(found),
        tries=sum(day.tries for day in days),
        right=needs.share_right(needs.recent(days)),
        seconds=_seconds(found),
        line=[child.known_on(step) for step in steps],
        need=needs.need_of(days, found),
        weak=weak_facts(found)[:_WEAK],
    )


def child_summary(child: Child, row: int, dates: Dates) -> ProgressChild:
    found = child.standings_on(dates.last)
    answers = dates.answers(child.answers)
    latest = _latest_check(answers, child.answers)
    return ProgressChild(
        row=row,
        town=plots(found, growth_of(Dates(last=dates.last).answers(child.answers)), found),
        days=[
            ProgressDay(
                day=str(day.day),
                known=_known(day.standings),
                right=round(day.right / day.tries, 2),
                seconds=_seconds(day.standings),
            )
            for day in day_by_day(child.answers)
            if day.day and dates.hold(day.day)
        ],
        slips=[
            ProgressSlip(a=a, b=b, answer=answer, slip=slip_key(a, b, answer) or "", times=times)
            for a, b, answer, _, times, _ in class_report.slips(answers)[:_SLIPS]
        ],
        check=(sum(bool(one.correct) for one in latest), len(latest)) if latest else None,
    )


def _latest_check(within: list[Answer], ever: list[Answer]) -> list[Answer]:
    """Return the whole of the last check that has an answer `within` the dates."""
    runs = {one.run for one in within if one.game == "check"}
    checks: list[list[Answer]] = []
    for one in sorted(ever, key=lambda one: one.time) if runs else ():
        if one.game == "check" and one.run in runs:
            # One run may hold several checks, as a lesson's does.
            if not checks or one.run != checks[-1][0].run or one.question.split("/")[-1] == "q1":
                checks.append([])
            checks[-1].append(one)
    shown = set(within)
    return next((check for check in reversed(checks) if shown.intersection(check)), [])


def _letter(standing: Standing | None) -> str:
    if standing is None:
        return LETTERS["unmet"]
    return LETTERS["missed" if standing.misses and not standing.is_known else standing.level]


def _known(found: dict[Fact, Standing]) -> int:
    return sum(standing.is_known for standing in found.values())


def _seconds(found: dict[Fact, Standing]) -> float | None:
    """How long a right answer to a typical fact takes."""
    times = [seconds for one in found.values() if (seconds := one.seconds) is not None]
    return round(median(times), 1) if times else None
