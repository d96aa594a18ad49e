"""What widgets know about a game besides its moves: its answers, hints and saved settings."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NotRequired, Self, TypedDict

from multiwidgets.common.checks import int_between, ints_between, items, short_repr
from multiwidgets.engine import records
from multiwidgets.engine.game import Game, notes_on
from multiwidgets.learning.answers import Answer, Answers, from_csv_text

from .screen import AnswersById

_MOST_QUESTIONS = 12  # the latest; an undo seldom goes further back
Classes = Iterable[type[Game[Any]]]


class OpenQuestion(TypedDict):
    """What has happened at one question. It outlasts an undo or a reload."""

    hints: list[int]  # by seat
    unlogged: list[int]  # the seats whose last hint is in no answer yet
    tries: list[str]  # the ids of the answers


class StoredNotes(TypedDict):
    """`asked` has the ids of a game's answers, and `renamed` the seats of any under an old name."""

    asked: list[str]
    questions: dict[str, OpenQuestion]
    renamed: NotRequired[dict[str, int]]


class Given(NamedTuple):
    seat: int
    answer: Answer


@dataclass
class GameNotes:
    """They travel with the game, so that a review of it, or of a copy, can show the mistakes."""

    given: list[Given] = field(default_factory=list)
    questions: dict[str, OpenQuestion] = field(default_factory=dict)
    saved_settings: Mapping[str, Any] | None = None  # if it was opened from a widget's save
    saved_answers: Answers = field(default_factory=Answers)

    def __copy__(self) -> Self:
        return type(self)(list(self.given))


def notes_of(game: Game[Any]) -> GameNotes:
    return notes_on(game, GameNotes)


def answers_in(game: Game[Any]) -> list[Answer]:
    """Return what was answered during a game, under the names that its seats have now."""
    names = game.names
    return [answer._replace(player=names[seat]) for seat, answer in notes_of(game).given]


def stored_notes(game: Game[Any]) -> StoredNotes:
    notes, names = notes_of(game), game.names
    return StoredNotes(
        asked=[answer.id for _, answer in notes.given],
        questions={
            key: OpenQuestion(
                hints=[*one["hints"]], unlogged=[*one["unlogged"]], tries=[*one["tries"]]
            )
            for key, one in list(notes.questions.items())[-_MOST_QUESTIONS:]
        },
        renamed={answer.id: seat for seat, answer in notes.given if answer.player != names[seat]},
    )


def restore_notes(game: Game[Any], stored: Mapping[str, Any], answers: AnswersById) -> None:
    notes, seats = notes_of(game), len(game.players)
    seat_of = {name: seat for seat, name in enumerate(game.names)}
    for answer in filter(None, map(answers.get, items(stored["asked"], "asked", 10**6))):
        seat = stored.get("renamed", {}).get(answer.id, seat_of.get(answer.player))
        if seat is not None:
            notes.given.append(Given(int_between(seat, "A seat", 0, seats - 1), answer))
    for key, question in stored.get("questions", {}).items():
        hints = [*ints_between(question["hints"], "hints", 0, 9, seats), *[0] * seats]
        notes.questions[key] = OpenQuestion(
            hints=hints[:seats],
            unlogged=[*ints_between(question["unlogged"], "unlogged", 0, seats - 1, seats)],
            tries=[str(one) for one in question["tries"]],
        )


def saved_game(text: str | bytes, classes: Classes, strategies: Mapping[str, Any]) -> Game[Any]:
    """Open a save. What a widget saved with the game is left in its notes."""
    game = records.from_text(text, classes, strategies)
    if (widget := json.loads(text).get("widget")) is not None:
        notes = notes_of(game)
        try:
            notes.saved_settings = dict(widget["settings"])
            notes.saved_answers = from_csv_text(widget["answers"])
            restore_notes(game, widget, {answer.id: answer for answer in notes.saved_answers})
        except (AttributeError, KeyError, TypeError, ValueError):
            raise ValueError('its "widget" part, with settings and answers, is damaged') from None
    return game


def game_in(text: object, classes: Classes) -> Game[Any]:
    """Open a save that came from the front end."""
    if not isinstance(text, str):
        raise TypeError(f"A saved game is text, not {short_repr(text)}.")
    try:
        return saved_game(text, classes, {})
    except ValueError as error:
        raise ValueError(f"Cannot open this game: {str(error).rstrip('.')}.") from None


class QuestionLog:
    """Counts the hints and tries at one question of a game, and writes down its answers."""

    def __init__(self, game: Game[Any], key: str, record: Callable[..., Answer]) -> None:
        self.game, self.key, self._record = game, key, record
        self._notes, self._move = notes_of(game), len(game.history)
        fresh = OpenQuestion(hints=[0] * len(game.players), unlogged=[], tries=[])
        self._open = self._notes.questions.get(key, fresh)

    def hints(self, seat: int) -> int:
        return self._open["hints"][seat]

    def tries(self, seat: int) -> list[Answer]:
        ids = self._open["tries"]
        given = self._notes.given if ids else []
        return [one.answer for one in given if one.seat == seat and one.answer.id in ids]

    def add_hint(self, seat: int) -> None:
        question = self._notes.questions[self.key] = self._open
        question["hints"][seat] += 1
        question["unlogged"] = sorted({*question["unlogged"], seat})
        self._move = len(self.game.history)

    def add_try(self, seat: int, **fields: Any) -> None:
        answer = self._write(seat, move=len(self.game.history), **fields)
        self._notes.given.append(Given(seat, answer))
        question = self._notes.questions[self.key] = self._open
        question["unlogged"] = [other for other in question["unlogged"] if other != seat]
        question["tries"].append(answer.id)

    def close(self) -> None:
        """Give hints that led to no answer a record of their own."""
        for seat in self._open["unlogged"]:
            self._write(seat, kind="hint", move=self._move)
        self._open["unlogged"] = []

    def _write(self, seat: int, part: str = "", **fields: Any) -> Answer:
        return self._record(
            self.game.names[seat],
            game=records.family_of(self.game),
            question=f"q{self.key[:6]}{part}",
            hints=self.hints(seat),
            **fields,
        )
