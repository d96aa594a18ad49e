"""Who plays with whom: as the teacher has paired them, or by like or unlike need."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from statistics import median
from typing import Literal, NamedTuple

from multiwidgets.activities.classroom.storage.answer_log import AnswerLog
from multiwidgets.learning.answer_csv import Fact
from multiwidgets.learning.mastery import Standing, weak_facts

from .roster import Pupil

Pairing = Literal["like", "unlike", "hand"]


class Partners(NamedTuple):
    """How to make groups. Need is judged in the `tables`, or in all if there are none.

    By hand, `pairs` has the names, or is None for the pairs that the teacher chose last time.
    """

    pairing: Pairing
    tables: Sequence[int] = ()
    pairs: Sequence[Sequence[str]] | None = None


def groups_of(
    pupils: list[Pupil], partners: Partners, size: int, most: int, log: AnswerLog
) -> list[list[Pupil]]:
    """Put pupils in groups of about `size`. An odd one out joins a group, if `most` allows it.

    Groups and seats are in the class list's order, so that neither shows a rank.
    """
    if partners.pairing == "hand":
        groups = _by_hand(pupils, most)
    else:
        ranked, count = _by_need(pupils, partners.tables, log), _count(len(pupils), size, most)
        dealt = [ranked[n::count] for n in range(count)]
        groups = dealt if partners.pairing == "unlike" else _in_runs(ranked, count)
    seated = [sorted(group, key=pupils.index) for group in groups]
    return sorted(seated, key=lambda group: pupils.index(group[0]))


def chosen_pairs(pupils: list[Pupil]) -> list[list[Pupil]]:
    """Return the teacher's own pairs, of those that have both children among these."""
    return [
        [one, other]
        for n, one in enumerate(pupils)
        if one.partner
        for other in pupils[n + 1 :]
        if (one.partner, other.partner) == (other.id, one.id)
    ]


def _by_hand(pupils: list[Pupil], most: int) -> list[list[Pupil]]:
    """Those who have no partner, or whose partner is absent, play each other."""
    pairs = chosen_pairs(pupils)
    rest = [pupil for pupil in pupils if not any(pupil in pair for pair in pairs)]
    if len(rest) == 1 and pairs and most > 2:
        return [*pairs[:-1], pairs[-1] + rest]
    return pairs + _in_runs(rest, _count(len(rest), 2, most))


def _count(pupils: int, size: int, most: int) -> int:
    has_odd_one = pupils > size and pupils % size == 1 and size < most
    return ceil(pupils / size) - has_odd_one


def _in_runs(pupils: list[Pupil], count: int) -> list[list[Pupil]]:
    """Cut a line of pupils into groups that are as even as can be."""
    return [pupils[len(pupils) * n // count : len(pupils) * (n + 1) // count] for n in range(count)]


def _by_need(pupils: list[Pupil], tables: Collection[int], log: AnswerLog) -> list[Pupil]:
    """Put the neediest first. A child of whom nothing is known yet goes in the middle."""
    needs = {pupil: need for pupil in pupils if (need := _need(log.standings_of(pupil.id), tables))}
    shares, points = zip(*needs.values(), strict=True) if needs else ([0], [0])
    middle = median(shares), median(points)
    return sorted(pupils, key=lambda pupil: needs.get(pupil, middle), reverse=True)


def _need(found: Mapping[Fact, Standing], tables: Collection[int]) -> tuple[float, float] | None:
    """Return the share of the facts met that are weak, and for a tie, how little is known."""
    met = {fact: one for fact, one in found.items() if not tables or set(fact) & set(tables)}
    if not met:
        return None
    return len(weak_facts(met)) / len(met), -sum(one.points for one in met.values())
