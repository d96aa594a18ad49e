"""Writing down what people answer on one screen."""

import os
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from .answers import Answer, Answers, every_row

if TYPE_CHECKING:
    from .homework import Town

History = Callable[[str], "Town"]  # how a child stands now, by their name

ONLY_QUESTION = "q1"


def new_id() -> str:
    # The letter keeps a spreadsheet from reading it as a number.
    return f"k{os.urandom(6).hex()}"


class Logbook:
    """One screen's answers. Each also goes into the logs of the containers that show the screen.

    A `round` is one game, or one round of practice, within the `run`.
    """

    def __init__(self) -> None:
        self.answers = Answers()  # all that it knows of
        self.written: list[Answer] = []  # those given since it was made, here or in a part
        self.own: list[Answer] = []  # those that the screen's state names
        self.run, self.round, self.activity = new_id(), 1, ""
        self.step: int | None = None  # of the lesson that first shows the screen
        self.history: History | None = None
        self.town: Town | None = None  # what a link to homework has brought
        self._id = new_id()
        self._ids: set[str] = set()
        self._containers: list[tuple[Logbook, str | None]] = []

    @property
    def rows(self) -> Sequence[Answer]:
        """All that must be kept: its answers, and the choices in towns."""
        return every_row(self.answers)

    def join(self, container: "Logbook", question: str | None) -> None:
        """Become a question of a container's run, or with None stay a run of its own there."""
        self._containers.append((container, question))
        container._add(self.rows, is_new=False)

    def write(self, player: str, **fields: Any) -> Answer:
        """Log an answer, with an id, the time, and its place in the outermost run."""
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        answer = Answer(player, None, None, None, time=now, id=f"{self._id}-{len(self._ids) + 1}")
        fields |= self.place_of(fields.get("question", ""))
        answer = answer._replace(**fields)
        self.own.append(answer)
        self._add([answer], is_new=True)
        return answer

    def place_of(self, question: str) -> dict[str, str]:
        """Return the `activity`, `run` and `question` of an answer to one of the screen's own."""
        container, step = self._containers[-1] if self._containers else (None, None)
        again = f"-{self.round}" if self.round > 1 else ""
        if container and step:
            return container.place_of(f"{step}{again}/{question}" if question else step + again)
        question = question or ONLY_QUESTION
        return {"activity": self.activity, "run": self.run + again, "question": question}

    def next_round(self) -> None:
        """Move on to a round that none of the answers belongs to."""
        self.round += 1
        while self._has_answers_in_round():
            self.round += 1

    def _has_answers_in_round(self) -> bool:
        place, log = self.place_of("q"), self
        while log._containers and log._containers[-1][1]:
            log = log._containers[-1][0]
        run, start = place["run"], "" if log is self else place["question"]
        return any(one.run == run and one.question.startswith(start) for one in log.rows)

    def restore(self, answers: Iterable[Answer]) -> None:
        """Take back the screen's own answers from a host's log."""
        self.own = list({answer.id: answer for answer in answers}.values())
        self._add(self.own, is_new=False)

    def merge(self, answers: Iterable[Answer]) -> list[Answer]:
        """Add answers that were given elsewhere, to this log only. Return those that it lacked."""
        new = list({one.id: one for one in answers if one.id not in self._ids}.values())
        for answer in new:
            self._ids.add(answer.id)
            self.answers._add(answer)
        return new

    def class_history(self) -> History | None:
        """Return what tells how each child stands, if a class keeps track of that."""
        outer = self._containers[-1][0].class_history() if self._containers else None
        return self.history or outer

    def town_brought(self) -> "Town | None":
        """Return the town that a child's link has brought to this screen or to one around it."""
        return self.town or (self._containers[-1][0].town_brought() if self._containers else None)

    def _add(self, answers: Iterable[Answer], *, is_new: bool) -> None:
        answers = list(answers)
        new = self.merge(answers)
        self.written += new if is_new else []
        for container, _ in self._containers:
            container._add(answers, is_new=is_new)
