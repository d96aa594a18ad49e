"""What runs a screen inside an exported page, in Pyodide. It needs the standard library only."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from multiwidgets.common.checks import integer, short_repr
from multiwidgets.engine import records
from multiwidgets.engine.luck import checked_seed
from multiwidgets.learning.answer_csv import csv_line
from multiwidgets.screens.autosave import Entry, Place
from multiwidgets.screens.controller import Ack, Controller, Traits, refusal
from multiwidgets.screens.patches import ChangedTraits
from multiwidgets.screens.screen import Screen, typed_names
from multiwidgets.screens.specs import key_of, screen_from, to_json
from multiwidgets.screens.text import catalogue
from multiwidgets.screens.viewer import AUTHOR, Viewer

if TYPE_CHECKING:
    from multiwidgets.learning.homework import Town

LINK_VERSION = 2


@runtime_checkable
class HoldsUnsent(Protocol):
    """A screen on which a child may leave work in a box or on paper."""

    def has_unsent(self) -> bool: ...
    def take_unsent(self) -> None: ...


class Host:
    """Answers the page's requests. Both they and the replies are JSON text.

    A page that a class has set as `homework` has that run, and its links name a child.
    """

    def __init__(self, spec: str, homework: str = "") -> None:
        self._homework = homework
        self._town: Town | None = None
        self._hand_out(screen_from(json.loads(spec)))
        self._changes = ChangedTraits()

    def _hand_out(self, screen: Screen) -> None:
        self._spec, self._people = screen.spec(), screen.people()
        self._place: Place | None = None
        self._start(screen)

    def _start(self, screen: Screen) -> None:
        who = self._place.who if self._place else None
        self.screen, self._viewer = screen, Viewer(name=who[0]) if who else AUTHOR
        screen.log.town = self._town
        if who:
            screen.rename(who)
        # Everyone who is handed the same work is in the same run.
        run = self._homework or f"p{key_of(self._spec)[:12]}"
        self._controller = Controller(screen, place=self._place, run=run)

    def traits(self) -> Traits:
        """Return all that the page and the widget's front end read."""
        screen = self.screen
        return {
            **self._controller.traits(self._viewer),
            "_text": screen.text() | catalogue(screen.language, ["page"]),
            "_autosave": self._controller.autosave_view(self._viewer),
            "_people": self._people if screen.has_work else None,
            "_child": self._town.name if self._town else None,
            "_otherNames": list(self._town.other_names) if self._town else [],
            "_mayHandIn": self._may_hand_in(),
            "_hasUnsent": self._unsent_work() is not None,
        }

    def _may_hand_in(self) -> bool:
        """In the middle of a check or a quiz, the file would tell which answers were right."""
        return bool(self._homework) and not self.screen.progress().are_marks_secret

    def _unsent_work(self) -> HoldsUnsent | None:
        """Return the screen, if it has work that handing in must take first."""
        screen = self.screen
        if self._may_hand_in() and isinstance(screen, HoldsUnsent) and screen.has_unsent():
            return screen
        return None

    def answer(self, request: str) -> str:
        """Carry out a request, and reply with the traits that changed."""
        asked = json.loads(request)
        reply: Traits = {}
        if "send" in asked:
            self._controller.receive(asked["send"], self._viewer)
        elif "follow" in asked:
            reply = self._follow(asked["follow"], asked.get("names", []))
        elif "begin" in asked:
            reply = self._begin(**asked["begin"])
        elif "restart" in asked:
            self._restart()
        elif "handIn" in asked:
            if work := self._unsent_work():
                work.take_unsent()
            other = self._other_homework(asked.get("practice", []))
            reply = {"_handIn": self._may_hand_in(), "_otherHomework": other}
        else:
            reply = {"_link": self._link()}
        return self._changes.since_last(self.traits() | reply, *reply) or "{}"

    def _other_homework(self, practice: list[Entry]) -> list[str]:
        """Return the lines of a child's practice for her class that this page's file would lack."""
        from multiwidgets.learning.homework import set_by_class_of

        if not (practice and self._place and self._place.who):
            return []
        name, here = self._place.who[0], {one.id for one in self.screen.answers_to_hand_in()}
        given = set_by_class_of(self._homework, self._controller.autosave.answers_in(practice))
        return [csv_line(one._replace(player=name)) for one in given if one.id not in here]

    def _follow(self, fragment: str, names: list[str]) -> Traits:
        """The browser has kept work under these `names`."""
        try:
            if fragment and self._homework:
                self._town = _town_of(fragment, names)
            elif fragment:
                self._hand_out(self._linked(fragment))
        except Exception as error:  # a link may hold anything at all
            why = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
            return self._complaint(
                f"This link cannot be used: {why}. Ask for the link again.", "link"
            )
        return {}

    def _begin(self, place: str, who: list[str], entries: list[Entry]) -> Traits:
        """Name the people, take in all their answers, and go on from the first entry that fits."""
        try:
            self._place = Place(place, typed_names(who), key_of(self._spec))
            self._start(screen_from(self._spec))
            self._controller.autosave.resume(entries)
        except (TypeError, ValueError) as error:
            return self._complaint(str(error), "resume")
        return {}

    def _restart(self) -> None:
        """Go back to the beginning, in a new round of the run. The answers so far stay."""
        before = self.screen
        before.close()
        self._start(screen_from(self._spec))
        self._controller.autosave.start_again(before)

    def _complaint(self, error: str, cause: str | None) -> Traits:
        return {"_ack": refusal(self.screen, Ack(id=None), error, cause)}

    def _link(self) -> str:
        """Return the fragment that gives this set-up and deal from its start, with no answers."""
        if not self.screen.has_links:
            return ""
        screen = screen_from(self.screen.spec(played=False))
        # Whoever copies the link must not hand their own name to the class.
        who = (self._place and self._place.who) or []
        given = dict(zip(who, self._people, strict=False))
        screen.rename([given.get(name, name) for name in screen.people()])
        record = {"version": LINK_VERSION, **json.loads(to_json(screen.spec()))}
        packed = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 9)
        return f"setup={urlsafe_b64encode(packed).decode().rstrip('=')}"

    def _linked(self, fragment: str) -> Screen:
        from urllib.parse import parse_qsl  # slow to import in a page, and few pages need it

        fields, spec = dict(parse_qsl(fragment)), dict(self._spec)
        if "setup" in fields:
            if not self.screen.has_links:
                raise ValueError("this page takes no set-up from a link")
            spec = _unpacked(fields["setup"])
            if spec["kind"] != self.screen.kind:
                raise ValueError(f"it was made by another kind of page, {short_repr(spec['kind'])}")
        if "seed" in fields:
            typed = fields["seed"]
            spec["seed"] = checked_seed(
                int(typed) if typed.removeprefix("-").isdecimal() else typed
            )
        screen = screen_from(spec)
        to_json(screen.spec())  # A link to somebody's own strategy is refused now,
        screen.view()  # and so is a screen that cannot be drawn.
        return screen


def _town_of(fragment: str, names: list[str]) -> "Town":
    from multiwidgets.learning.homework import FIELD, mark_of, town_in

    field, _, packed = fragment.partition("=")
    if field != FIELD:
        raise ValueError("it is not a link to this homework")
    town = town_in(packed)
    others = [name for name in names if mark_of(name) in town.marks]
    return town._replace(name=typed_names([town.name])[0], other_names=others)


def _unpacked(packed: str) -> dict[str, Any]:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(f"{packed}=="), records.MAX_BYTES)
        record = json.loads(text) if unpacker.eof else None
    except (zlib.error, ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise ValueError("it is cut short, damaged or too large")
    version = integer(record["version"], "its version")
    if version > LINK_VERSION:
        raise ValueError("it was made by a newer page than this one")
    if version < LINK_VERSION:
        from multiwidgets.migrations.screens import spec_of

        return spec_of(record)
    return record
