"""How well one child knows each fact. docs/answers.md has the rule in a teacher's words.

>>> from multiwidgets.learning.answers import Answer
>>> right = Answer("Ada", 8, 7, 56, True, kind="typed", seconds=2.0)
>>> [standings([right] * times)[7, 8].level for times in (1, 2, 3)]
['learning', 'learning', 'secure']
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime
from itertools import groupby
from typing import Literal, NamedTuple

from .answer_csv import Answer, Fact, fact_of, is_right
from .dates import moment_of

Level = Literal["learning", "slow", "secure"]
# The moment by which an answer is sorted, its fact, the answer, and its own moment if it has one.
_Try = tuple[datetime | None, Fact, Answer, datetime | None]

KNOWN_POINTS = 6
QUICK_SECONDS = 6  # as in England's tables check
_RECALLED, _CHOSEN, _AFTER_A_LAPSE = 2, 1, 2
_CHOICES = ("product", "match")
_TIMED_TRIES = 3


class Standing(NamedTuple):
    """What a child's first tries say about one fact. `UNMET` is a fact never met."""

    points: int = 0
    run: int = 0  # right in a row, with no hint
    tries: int = 0
    misses: int = 0  # wrong, or right only with a hint
    last_asked: datetime | None = None  # by this computer's clock
    times: tuple[float | None, ...] = ()  # the seconds of the latest right ones

    @property
    def seconds(self) -> float | None:
        """How long a right answer typically takes now."""
        timed = sorted(time for time in self.times if time is not None)
        # Their median. The module `statistics` is slow to import in a page.
        return (timed[len(timed) // 2] + timed[(len(timed) - 1) // 2]) / 2 if timed else None

    @property
    def is_known(self) -> bool:
        return self.points >= KNOWN_POINTS

    @property
    def level(self) -> Level:
        if not self.is_known:
            return "learning"
        return "slow" if (self.seconds or 0) > QUICK_SECONDS else "secure"


UNMET = Standing()


class Day(NamedTuple):
    """A day on which a child answered."""

    day: date | None  # None for answers before any date
    standings: dict[Fact, Standing]  # at its end
    right: int
    tries: int


def after(standing: Standing, answer: Answer) -> Standing:
    """A fact's standing after one more answer about it."""
    return _after_try(standing, answer, moment_of(answer.time)) if _counts(answer) else standing


def _after_try(standing: Standing, answer: Answer, moment: datetime | None) -> Standing:
    points, run, tries, misses, last_asked, times = standing
    last_asked = moment or last_asked
    if not is_unaided(answer):
        points = _AFTER_A_LAPSE if standing.is_known else 0
        return Standing(points, 0, tries + 1, misses + 1, last_asked, times)
    points = min(points + (_CHOSEN if answer.kind in _CHOICES else _RECALLED), KNOWN_POINTS)
    # The time of a match in Multimany is spent searching the cards.
    if answer.kind != "match":
        times = (*times, answer.seconds)[-_TIMED_TRIES:]
    return Standing(points, run + 1, tries + 1, misses, last_asked, times)


def standings(
    answers: Iterable[Answer], before: Mapping[Fact, Standing] | None = None
) -> dict[Fact, Standing]:
    """One child's standing on each fact that they have met, in these answers or `before`."""
    found = dict(before or {})
    for _, fact, answer, moment in _first_tries(answers):
        found[fact] = _after_try(found.get(fact, UNMET), answer, moment)
    return found


def day_by_day(answers: Iterable[Answer]) -> Iterator[Day]:
    """One child's standings as they were at the end of each day."""
    found: dict[Fact, Standing] = {}
    for day, tries in groupby(_first_tries(answers), lambda one: one[0] and one[0].date()):
        marks = []
        for _, fact, answer, moment in tries:
            found[fact] = standing = _after_try(found.get(fact, UNMET), answer, moment)
            marks.append(standing.run > 0)
        yield Day(day, dict(found), sum(marks), len(marks))


def weak_facts(found: Mapping[Fact, Standing]) -> list[Fact]:
    """The facts that were missed and are not known yet, the weakest first, and then the slow."""
    missed = [fact for fact, one in found.items() if one.misses and not one.is_known]
    slow = [fact for fact, one in found.items() if one.level == "slow"]
    missed.sort(key=lambda fact: (found[fact].run, -found[fact].misses, fact))
    slow.sort(key=lambda fact: (-(found[fact].seconds or 0), fact))
    return missed + slow


def _counts(answer: Answer) -> bool:
    return answer.attempt <= 1 and fact_of(answer) is not None


def is_unaided(answer: Answer) -> bool:
    return is_right(answer) and not answer.hints


def _first_tries(answers: Iterable[Answer]) -> list[_Try]:
    """The answers that count, the oldest first. One with no date stays after the one above it."""
    found: list[_Try] = []
    latest = None
    for answer in answers:
        if answer.attempt <= 1 and (fact := fact_of(answer)):
            moment = moment_of(answer.time)
            latest = moment or latest
            found.append((latest, fact, answer, moment))
    return sorted(found, key=lambda one: one[0] or datetime.min)
