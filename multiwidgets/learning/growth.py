"""What a child's answers have earned her town, and what she has chosen for it.

>>> right = Answer("Ada", 8, 7, 56, True, kind="typed", seconds=2.0)
>>> growth_of([right] * 3 + [right._replace(correct=False)]).residents()
{(7, 8): 'acrobat'}
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from .answer_csv import MAX_FACTOR, Answer, Fact, fact_of
from .dates import moment_of
from .looks import PAINTS, PRESENTS, RESIDENTS, Look, Paint, Present, Resident, look_in
from .mastery import KNOWN_POINTS, UNMET, Standing, after, standings
from .schedule import facts_of

LIT, LIVED_IN = KNOWN_POINTS, KNOWN_POINTS + 1  # A building's lower stages are its fact's points.
_UNNUMBERED_ROUND = 20  # questions, for answers that do not say which they were
STREETS = {table: facts_of([table]) for table in range(1, MAX_FACTOR + 1)}
_AS_IT_COMES = Look()
_SNAPSHOT = re.compile(r'\["practice", \{"stage": ([0-7]), "unlisted": (\d{1,5})\}\]')


class Tally(NamedTuple):
    """The first tries of one round."""

    run: str
    tries: int = 0
    right: int = 0


class Rise(NamedTuple):
    stage: int
    round: str | None


class Choice(NamedTuple):
    look: Look
    made: datetime


class Snapshot(NamedTuple):
    """What an answer at home keeps of the town from a link, which the next link may contradict.

    It has the `stage` of the answer's building, and the rounds that only the link knew of.
    """

    stage: int = 0
    unlisted: int = 0

    @property
    def picture(self) -> str:
        return json.dumps(["practice", self._asdict()])


_NO_SNAPSHOT = Snapshot()


def snapshot_in(answer: Answer) -> Snapshot:
    found = _SNAPSHOT.fullmatch(answer.picture)
    return Snapshot(*map(int, found.groups())) if found else _NO_SNAPSHOT


@dataclass
class Growth:
    """It is kept up as answers are added, and no answer takes anything from it.

    A round goes by the id of its first answer. A link to homework brings `unlisted` rounds, and
    the `unlisted_best` of them, with no answers.
    """

    standings: dict[Fact, Standing] = field(default_factory=dict)
    rises: dict[Fact, list[Rise]] = field(default_factory=dict)
    tallies: dict[str, Tally] = field(default_factory=dict)
    choices: dict[Fact, Choice] = field(default_factory=dict)
    unlisted: int = 0
    unlisted_best: int = 0
    _in_hand: dict[tuple[str, str], str] = field(default_factory=dict)  # by run and lesson step

    def add(self, answer: Answer) -> None:
        if answer.kind == "choice" and answer.a and answer.b:
            made = moment_of(answer.time) or datetime.min
            self.choose((answer.a, answer.b), Choice(look_in(answer.response), made))
        if answer.attempt > 1 or not (fact := fact_of(answer)):
            return
        standing = self.standings[fact] = after(self.standings.get(fact, UNMET), answer)
        is_in_round = answer.game in ("practice", "check")
        round = self._tally(answer, is_right=standing.run > 0) if is_in_round else None
        if self.stage(fact) < LIVED_IN:
            self.rise(fact, Rise(max(stage_of(standing), snapshot_in(answer).stage), round))

    def snapshot_after(self, answer: Answer, fact: Fact) -> Snapshot:
        stage = stage_of(after(self.standings.get(fact, UNMET), answer))
        return Snapshot(max(stage, self.stage(fact)), self.unlisted)

    def _tally(self, answer: Answer, *, is_right: bool) -> str:
        """Count a first try, and return its round. One run has two if it is done on two devices."""
        step, _, question = answer.question.rpartition("/")
        round = self._in_hand.get((answer.run, step))
        is_full = round and not question and self.tallies[round].tries >= _UNNUMBERED_ROUND
        if round is None or is_full or question == "q1":
            round = self._in_hand[answer.run, step] = answer.id or str(len(self.tallies))
        run, tries, right = self.tallies.get(round) or Tally(answer.run)
        self.tallies[round] = Tally(run, tries + 1, right + is_right)
        return round

    def tries_at(self, run: str, step: str) -> int:
        """Count the first tries at one step of a lesson, whose later rounds end in -2 and so on."""
        return sum(
            self.tallies[round].tries
            for (its_run, its_step), round in self._in_hand.items()
            if its_run == run and its_step.partition("-")[0] == step.partition("-")[0]
        )

    def choose(self, fact: Fact, choice: Choice) -> None:
        """The later choice stands, wherever it was made. One with no resident moves nobody."""
        look, made = choice
        if self.chosen_at(fact) <= made:
            resident = look.resident or self.look(fact).resident
            self.choices[fact] = Choice(look._replace(resident=resident), made)

    def rise(self, fact: Fact, rise: Rise) -> None:
        if fact not in self.rises or rise.stage > self.stage(fact):
            self.rises.setdefault(fact, []).append(rise)

    def take_rises(self, other: "Growth") -> None:
        """Bring each building up to the stage that it has in another town."""
        for fact, rises in other.rises.items():
            for rise in rises:
                self.rise(fact, rise)

    def without(self, round: str | None) -> "Growth":
        """Return the town as it would look without one round. Add no answers to it."""
        if round is None:
            return self
        kept = {f: [one for one in own if one.round != round] for f, own in self.rises.items()}
        less = replace(self, rises={fact: own for fact, own in kept.items() if own})
        less.tallies = {key: one for key, one in self.tallies.items() if key != round}
        return less

    def stage(self, fact: Fact) -> int:
        """The highest that a building has ever reached."""
        return self.rises[fact][-1].stage if fact in self.rises else 0

    @property
    def stages(self) -> dict[Fact, int]:
        return {fact: rises[-1].stage for fact, rises in self.rises.items()}

    @property
    def homes(self) -> list[Fact]:
        return sorted(fact for fact, stage in self.stages.items() if stage == LIVED_IN)

    @property
    def lit(self) -> set[Fact]:
        return {fact for fact, stage in self.stages.items() if stage >= LIT}

    @property
    def parades(self) -> list[int]:
        """The tables whose buildings are all lit."""
        lit = self.lit
        return [table for table, facts in STREETS.items() if lit.issuperset(facts)]

    @property
    def rounds(self) -> int:
        return self.unlisted + len(self.tallies)

    @property
    def presents(self) -> tuple[Present, ...]:
        """Each round brings one, however it went."""
        return PRESENTS[: self.rounds]

    @property
    def guests(self) -> tuple[Resident, ...]:
        """Once the presents are all there, each round brings someone to play with one."""
        return RESIDENTS[::-1][: len(PRESENTS)][: self.rounds - len(self.presents)]

    @property
    def best(self) -> int:
        """The most that were right in one round."""
        return max([self.unlisted_best, *(one.right for one in self.tallies.values())])

    @property
    def appearance(self) -> object:
        """A value that stays equal for as long as the town looks the same."""
        return self.stages, dict(self.choices), self.rounds, self.best

    def look(self, fact: Fact) -> Look:
        return self.choices[fact].look if fact in self.choices else _AS_IT_COMES

    def chosen_at(self, fact: Fact) -> datetime:
        return self.choices[fact].made if fact in self.choices else datetime.min

    def residents(self) -> dict[Fact, Resident]:
        """Return who lives where. Everyone who has come has a home, even if choices clash."""
        came = {fact: newcomer_to(fact) for fact in self.homes}
        if not self.choices:
            return came
        latest_first = sorted(came, key=self.chosen_at, reverse=True)
        chosen = {fact: one for fact in latest_first if (one := self.look(fact).resident)}
        waiting, housed = Counter(came.values()), dict[Fact, Resident]()
        for fact, resident in [*chosen.items(), *came.items()]:
            if fact not in housed and waiting[resident]:
                housed[fact] = resident
                waiting[resident] -= 1
        empty = [fact for fact in came if fact not in housed]
        return housed | dict(zip(empty, waiting.elements(), strict=True))


def lit_share(stage: int) -> float:
    return round(min(stage / LIT, 1), 3)


def paint_of(fact: Fact, look: Look) -> Paint:
    a, b = fact
    return look.paint or PAINTS[(a + 3 * b) % len(PAINTS)]


def newcomer_to(fact: Fact) -> Resident:
    """Return who moves into a building. Home and class agree, since it depends on nothing else.

    One more than the 22 residents is a prime, so no table has the same one twice.
    """
    a, b = fact
    return RESIDENTS[a * b % (len(RESIDENTS) + 1) - 1]


def stage_of(standing: Standing) -> int:
    return LIVED_IN if standing.level == "secure" else standing.points


def growth_of(answers: Sequence[Answer]) -> Growth:
    return standings_and_growth(answers)[1]


def standings_and_growth(answers: Sequence[Answer]) -> tuple[dict[Fact, Standing], Growth]:
    """Return how one child stands, and her town from her answers in the order of their storing.

    So a miss that is handed in late undoes nothing. What their dates would earn counts too.
    """
    moments = [moment_of(answer.time) or datetime.min for answer in answers]
    order = sorted(range(len(answers)), key=moments.__getitem__)
    growth = by_date = grown(Growth(), answers)
    if order != sorted(order):
        growth.take_rises(by_date := grown(Growth(), (answers[n] for n in order)))
        if datetime.min in moments:  # For mastery, one with no date stays after the one above it.
            return standings(answers), growth
    return dict(by_date.standings), growth


def grown(growth: Growth, answers: Iterable[Answer]) -> Growth:
    for answer in answers:
        growth.add(answer)
    return growth


def growth_at(standings: Mapping[Fact, Standing]) -> Growth:
    """Return the town of a child of whom only this is known."""
    growth = Growth(dict(standings))
    for fact, standing in standings.items():
        growth.rise(fact, Rise(stage_of(standing), None))
    return growth
