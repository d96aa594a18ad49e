"""A class's answers in memory, with what is kept up as they arrive."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from multiwidgets.learning.answer_csv import Answer, Fact, fact_of
from multiwidgets.learning.growth import Growth, standings_and_growth
from multiwidgets.learning.homework import Town
from multiwidgets.learning.mastery import UNMET, Standing, after

from .store import LoggedAnswer


class Past(NamedTuple):
    """A copy of one pupil's answers, which any thread may read."""

    pupil: str
    edition: int
    answers: list[Answer]


class Summary(NamedTuple):
    standings: dict[Fact, Standing]
    growth: Growth

    def add(self, answer: Answer) -> None:
        self.growth.add(answer)
        fact = fact_of(answer)
        if fact and (standing := after(self.standings.get(fact, UNMET), answer)).tries:
            self.standings[fact] = standing


def summary_of(past: Past) -> Summary:
    """Go through all a pupil's answers by date, as is needed after older ones are added."""
    return Summary(*standings_and_growth(past.answers))


class AnswerLog:
    """It holds only what the store has committed. Pupils are named by their ids.

    Answers are only added at its end for as long as its `edition` stays the same.
    """

    def __init__(self, entries: Iterable[LoggedAnswer]) -> None:
        self._summaries: dict[str, Summary] = {}
        self.edition = 0
        self._index_anew(entries)
        for pupil in self._by_pupil:  # now, and not when a class is waiting for its screens
            self._summary_of(pupil)

    def _index_anew(self, entries: Iterable[LoggedAnswer]) -> None:
        self.edition += 1
        # Three lists take less memory than an entry for each answer.
        self._pupils: list[str] = []
        self._sendings: list[str | None] = []
        self._answers: list[Answer] = []
        self.by_id: dict[str, Answer] = {}
        self._by_pupil: dict[str, list[Answer]] = {}
        self._by_sending: dict[tuple[str, str], list[Answer]] = {}
        self.add_older(entries)

    def _entries(self) -> Iterator[LoggedAnswer]:
        return map(LoggedAnswer, self._pupils, self._sendings, self._answers)

    def __len__(self) -> int:
        return len(self._answers)

    def add_older(self, entries: Iterable[LoggedAnswer]) -> None:
        """Add answers that may belong before others. Their pupils then need `take_summary`."""
        for pupil, sending, answer in entries:
            self._pupils.append(pupil)
            self._sendings.append(sending)
            self._answers.append(answer)
            self.by_id[answer.id] = answer
            self._by_pupil.setdefault(pupil, []).append(answer)
            if sending:
                self._by_sending.setdefault((pupil, sending), []).append(answer)

    def add(self, entries: Sequence[LoggedAnswer]) -> None:
        """Add answers that have just been given."""
        self.add_older(entries)
        for entry in entries:
            if summary := self._summaries.get(entry.pupil):
                summary.add(entry.answer)

    def past_of(self, pupil: str) -> Past:
        return Past(pupil, self.edition, list(self.of(pupil)))

    def take_summary(self, past: Past, summary: Summary) -> None:
        """Keep what another thread has worked out, with the answers that came meanwhile."""
        self._summaries.pop(past.pupil, None)
        if past.edition == self.edition:
            for answer in self.of(past.pupil)[len(past.answers) :]:
                summary.add(answer)
            self._summaries[past.pupil] = summary

    def _summary_of(self, pupil: str) -> Summary:
        if pupil not in self._summaries:
            self._summaries[pupil] = summary_of(self.past_of(pupil))
        return self._summaries[pupil]

    def all(self) -> list[Answer]:
        return list(self._answers)

    def some(self, start: int, count: int) -> list[Answer]:
        return self._answers[start : start + count]

    def names(self) -> dict[str, str]:
        return {pupil: answers[-1].player for pupil, answers in self._by_pupil.items()}

    def of(self, pupil: str) -> Sequence[Answer]:
        return self._by_pupil.get(pupil, ())

    def given_in(self, sending: str, pupil: str) -> Sequence[Answer]:
        return self._by_sending.get((pupil, sending), ())

    def standings_of(self, pupil: str) -> Mapping[Fact, Standing]:
        return self._summary_of(pupil).standings

    def town_of(self, pupil: str, name: str) -> Town:
        return Town(name, *self._summary_of(pupil))

    def rename(self, pupil: str, name: str) -> None:
        if self.of(pupil):
            self._index_anew(
                one._replace(answer=one.answer._replace(player=name)) if one.pupil == pupil else one
                for one in self._entries()
            )

    def erase(self, pupil: str) -> None:
        self._summaries.pop(pupil, None)
        if self.of(pupil):
            self._index_anew(one for one in self._entries() if one.pupil != pupil)

    def merge(self, pupil: str, into: str, name: str) -> None:
        """Give a pupil's answers to another, who has this name."""
        self._summaries.pop(pupil, None)
        self._summaries.pop(into, None)
        self._index_anew(
            one._replace(pupil=into, answer=one.answer._replace(player=name))
            if one.pupil == pupil
            else one
            for one in self._entries()
        )
