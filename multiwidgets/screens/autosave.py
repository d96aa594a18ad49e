"""What a browser keeps of a screen, and going on from it. docs/formats.md has the format."""

import json
from collections.abc import Iterable
from itertools import filterfalse
from typing import Any, NamedTuple, NotRequired, TypedDict

from multiwidgets.common.checks import integer, items, short_repr
from multiwidgets.engine.players import is_unnamed
from multiwidgets.learning.answer_csv import HEADER, Answer, csv_line
from multiwidgets.learning.answers import every_row, from_csv_text
from multiwidgets.learning.logbook import new_id
from multiwidgets.migrations import browser_entries

from .screen import Screen, State
from .specs import clone, digest, key_of
from .text import Phrase
from .viewer import Viewer

VERSION = 2
DAMAGED = "What this browser kept is damaged. Forget it and start afresh."

_MOST_ENTRIES = 10_000
_PROCESS = new_id()


class Place(NamedTuple):
    """A notebook, or a page with `who` has said that they are playing.

    A page gives the `key` of its spec as it was handed out, with nobody's name in it.
    """

    name: str
    who: list[str] | None = None
    key: str = ""


class Replaced(TypedDict):
    id: str
    saved: float | None


class Entry(TypedDict):
    """One piece of work. `answers` are lines of CSV, of which the first has the headings.

    `place` says where it may be offered, `key` which spec it had, and `id` which sitting it is.
    """

    version: int
    id: str
    place: str
    key: str
    process: str
    kind: str
    title: str
    names: list[str]
    who: list[str] | None
    where: Phrase | None
    over: bool
    replaces: Replaced | None
    state: object
    answers: list[str]
    saved: NotRequired[float]


class AutosaveView(TypedDict):
    """The `entry` is stored once it `isBegun`, unless it `isHeld` in a container's.

    `earlier` has the other lines to hand in, and `oldKeys` find this cell's entries of version 1.
    """

    entry: Entry
    isBegun: bool
    isHeld: bool
    earlier: list[str]
    oldKeys: list[str]


class Autosave:
    """Makes one screen's entries. Each answer is in one of them, and none is ever written over."""

    def __init__(self, screen: Screen, place: Place) -> None:
        self._screen, self._who, self._spec = screen, place.who, screen.spec()
        self._key = place.key or key_of(self._spec)
        is_page = place.who is not None
        cell = screen.title if screen.survives_edits else self._key
        self._place = place.name if is_page else digest(json.dumps([place.name, screen.kind, cell]))
        self._old_keys = [] if is_page else browser_entries.keys_of(self._spec, place.name)
        self._lines: dict[str, str] = {}
        self._owners: set[str] = set()  # everyone who has said on this page that they are playing
        self._seen = 0  # of the screen's answers
        self._start_entry()

    def _start_entry(self, *, is_begun: bool = False) -> None:
        self._id, self._work_number = new_id(), self._screen.work_number
        self._own: dict[str, Answer] = {}
        self._replaces: Replaced | None = None
        self._is_begun, self._at_start = is_begun, self._work(self._screen.state())
        self._is_blank = True  # Nothing has been done since it was started.

    def _work(self, state: State) -> object:
        """A change of settings alone is not worth an entry, but a turn of a lesson's step is."""
        return {**state, "settings": None}, self._screen.progress().where

    def _catch_up(self) -> None:
        if self._work_number != self._screen.work_number:
            # A new game is kept at once, so that a reload finds it. A new child may have a town.
            blank = self._id if self._is_blank else None
            self._start_entry(is_begun=not self._screen.follows_child)
            self._id = blank if blank and self._is_begun else self._id
        answers = self._screen.log.rows
        self._own |= {one.id: one for one in answers[self._seen :] if self._screen.keeps(one)}
        self._seen = len(answers)

    def _line(self, answer: Answer) -> str:
        if answer.id not in self._lines:
            self._lines[answer.id] = csv_line(answer)
        return self._lines[answer.id]

    def view(self, viewer: Viewer, is_held: bool = False) -> AutosaveView:
        self._catch_up()
        screen, own = self._screen, {} if is_held else self._own
        earlier = () if is_held else screen.answers_to_hand_in()
        state, progress, people = screen.state(), screen.progress(viewer), screen.people()
        who = self._whose(people)
        self._owners.update(who or ())
        others = self._owners.difference(who or (), people)
        # The entry is named for everyone whose answers would go with it, whoever plays now.
        players = filterfalse(is_unnamed, dict.fromkeys(one.player for one in own.values()))
        if self._is_blank and (self._own or self._work(state) != self._at_start):
            self._is_blank, self._is_begun = False, True
        entry = Entry(
            version=VERSION,
            id=self._id,
            place=self._place,
            key=self._key,
            process=_PROCESS,
            kind=screen.kind,
            title=progress.title or screen.title,
            names=list(dict.fromkeys(filter(None, [*people, *players]))),
            who=who,
            where=None if is_held else progress.where,
            over=progress.is_done,
            replaces=self._replaces,
            state={**state, "answers": []} if is_held else state,
            answers=[HEADER, *map(self._line, own.values())],
        )
        return AutosaveView(
            entry=entry,
            isBegun=self._is_begun,
            isHeld=is_held,
            earlier=[
                self._line(one) for one in earlier if one.id not in own and one.player not in others
            ],
            oldKeys=self._old_keys,
        )

    def _whose(self, people: list[str]) -> list[str] | None:
        """On a launcher's title page, another child may have typed their name over the first."""
        named = list(filter(None, people))
        return named if self._who and named and self._who[0] not in named else self._who

    # Going on.

    def receive(self, intent: str, entries: list[Entry]) -> None:
        """Resume the first entry, or with "recall" go on from it unless something has been done."""
        self._catch_up()
        if intent == "resume":
            return self.resume(entries)
        read, _ = self._read(entries)
        is_new = not self._is_begun and self._work(self._screen.state()) == self._at_start
        self._add_answers(one for _, answers in reversed(read) for one in answers)
        if read and is_new:
            self._restore(read[0][0])
            self._at_start = self._work(self._screen.state())

    def resume(self, entries: list[Entry]) -> None:
        """Take in the answers of all these entries, and go on from the first that fits."""
        read, fault = self._read(entries)
        self._add_answers(one for _, answers in reversed(read) for one in answers)
        if fault:
            raise fault
        entry, own = next(((one, own) for one, own in read if self._fits(one)), (None, []))
        if entry:
            self._restore(entry)
            self._start_entry(is_begun=True)
            self._own, self._is_blank = {answer.id: answer for answer in own}, False
            self._replaces = Replaced(id=entry["id"], saved=entry.get("saved"))

    def answers_in(self, entries: list[Entry]) -> list[Answer]:
        """Return each answer once, from those entries that can be read."""
        read, _ = self._read(entries)
        return list({one.id: one for _, answers in reversed(read) for one in answers}.values())

    def start_again(self, before: Screen) -> None:
        """Follow another screen of the same spec, in a new round. Its answers stay."""
        self._add_answers(before.log.rows)
        self._screen.log.round, self._is_begun = before.log.round, True
        self._screen.log.next_round()

    def _add_answers(self, answers: Iterable[Answer]) -> None:
        """Add answers that other entries hold already."""
        self._catch_up()
        self._screen.log.merge(answers)
        self._seen = len(self._screen.log.rows)

    def _fits(self, entry: Entry) -> bool:
        screen = self._screen
        is_alike = screen.survives_edits and entry["kind"] == screen.kind
        return is_alike or entry["key"] == self._key

    def _restore(self, entry: Entry) -> None:
        """Change nothing unless the whole state can be restored and shown."""
        answers = {answer.id: answer for answer in self._screen.log.rows}
        trial = clone(self._screen)
        try:
            trial.restore(entry["state"], answers)
            trial.view()
        except ValueError as error:
            raise ValueError(f"Cannot resume this work: {str(error).rstrip('.')}.") from None
        except (AttributeError, LookupError, TypeError):
            raise ValueError(DAMAGED) from None
        finally:
            trial.close()
        self._screen.restore(entry["state"], answers)
        self._work_number, self._seen = self._screen.work_number, len(self._screen.log.rows)

    def _read(self, entries: Any) -> tuple[list[tuple[Entry, list[Answer]]], ValueError | None]:
        """Return the entries that can be read, with their answers, and the first entry's fault."""
        read, fault = [], None
        for place, entry in enumerate(items(entries, "entries", _MOST_ENTRIES)):
            try:
                read.append(self._read_one(entry))
            except ValueError as error:
                fault = fault if place else error
        return read, fault

    def _read_one(self, entry: Any) -> tuple[Entry, list[Answer]]:
        try:
            if integer(entry["version"], "The kept work's version") > VERSION:
                raise ValueError(
                    f"This work was kept in format {short_repr(entry['version'])} by a newer "
                    "multiwidgets: upgrade to resume it."
                )
            answers = list(every_row(from_csv_text("".join(entry["answers"]))))
            entry = browser_entries.upgraded(entry, answers, self._spec, self._key)
            return entry | {name: str(entry[name]) for name in ("id", "key", "kind")}, answers
        except (AttributeError, LookupError, TypeError, json.JSONDecodeError):
            raise ValueError(DAMAGED) from None
