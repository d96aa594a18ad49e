"""Who is in the class, which device holds each name, and what the teacher has set for all."""

import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

from multiwidgets.common.checks import listed, one_of, short_repr
from multiwidgets.learning.logbook import new_id
from multiwidgets.learning.names import name_key
from multiwidgets.screens.text import LANGUAGES

HELD_FOR = 3600  # seconds, after which a name that nobody has used is free again
# No vowels, so that a code is never a word, and nothing that a child takes for another letter.
_LETTERS = "cdfghjkmnprstvwxz"


def new_code(length: int = 7) -> str:
    """Seven letters outlast a guesser, who is slowed down but never shut out."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def new_key() -> str:
    return secrets.token_hex(16)


@dataclass(eq=False)
class Pupil:
    """One child. Answers and seats go by the `id`, which outlasts any spelling of the `name`."""

    name: str
    id: str = field(default_factory=new_id)
    place: int | None = None  # on the class list; None for one who only has answers here
    picture: int = 0
    device: str | None = None  # the hash of a secret that only its browser knows
    seen: float = 0
    run: str | None = None  # of the sending that they have
    queued: list[str] = field(default_factory=list)  # the runs that come next, in order
    sorted_at: float = 0  # when they were last sent something, in this sorting of the class
    groups: list[str] = field(default_factory=list)  # the names of the teacher's saved groups
    partner: str | None = None  # the id of the child whom the teacher last chose for them
    other_names: list[str] = field(default_factory=list)  # from before a renaming or a merge

    @property
    def holder(self) -> str | None:
        """The device that has this name now."""
        return self.device if time.time() - self.seen < HELD_FOR else None


@dataclass
class RoomSettings:
    code: str = field(default_factory=new_code)
    projector: str = field(default_factory=new_key)  # the secret of the window on the wall
    locked: bool = False
    paused: bool = False
    hide_names: bool = False
    language: str = "en"
    homework_folder: str = ""  # the web address at which the teacher puts pages of homework
    given: str = ""  # a digest of the list that a cell last gave
    run: str | None = None  # of the last sending to everyone
    removed: dict[str, str] = field(default_factory=dict)  # each device, and its pupil's id
    deleted: dict[str, float] = field(default_factory=dict)  # each child's mark, and when

    def __post_init__(self) -> None:
        one_of(self.language, "language", LANGUAGES)


def _mark_of(name: str, salt: str) -> str:
    """Return what recognises a name that is offered again, and cannot be read."""
    return f"{salt}:{sha256((salt + name_key(name)).encode()).hexdigest()[:16]}"


class Roster:
    """`pupils` has everyone by id, and `listed` those on the class list, in its order."""

    def __init__(self, settings: RoomSettings, pupils: Iterable[Pupil]) -> None:
        self.settings, self.pupils = settings, {pupil.id: pupil for pupil in pupils}
        self._index()

    def _index(self) -> None:
        on_list = [pupil for pupil in self.pupils.values() if pupil.place is not None]
        self.listed = sorted(on_list, key=lambda pupil: pupil.place or 0)
        everyone = [*self.pupils.values(), *on_list]
        self._by_name = {name_key(name): one for one in everyone for name in one.other_names}
        self._by_name |= {name_key(one.name): one for one in everyone}

    @property
    def unlisted(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.place is None]

    def called(self, name: object) -> Pupil | None:
        """Return the pupil who has or had this name, in any spelling, on the list or off it."""
        return self._by_name.get(name_key(name)) if isinstance(name, str) else None

    def find(self, name: object) -> Pupil:
        """Return a pupil who is on the list, or raise an error that says who is."""
        if not isinstance(name, str):
            raise TypeError(f"A pupil is a name in quotes, not {short_repr(name)}.")
        if (pupil := self.called(name)) and pupil.place is not None:
            return pupil
        some = listed([short_repr(pupil.name) for pupil in self.listed[:40]])
        raise ValueError(f"{short_repr(name)} is not on the class list, which has {some}.")

    def held_by(self, device: str) -> Pupil | None:
        return next((one for one in self.listed if one.device == device and one.holder), None)

    def runs_in_use(self) -> set[str | None]:
        return {self.settings.run, *(pupil.run for pupil in self.listed)}

    def spare_pictures(self) -> Iterator[int]:
        used = {pupil.picture for pupil in self.listed}
        # Six animals in seven colours: neighbours on the list differ in both.
        in_turn = (7 * (n % 6) + n % 7 + n // 42 * 42 for n in count())
        return (picture for picture in in_turn if picture not in used)

    def add(self, pupil: Pupil) -> Pupil:
        self.pupils[pupil.id] = pupil
        self._by_name.setdefault(name_key(pupil.name), pupil)
        return pupil

    def take_list(self, names: Iterable[str]) -> None:
        """Make these the class list. Those who were on the old one keep pictures and devices."""
        pictures = self.spare_pictures()
        wanted = [self.called(name) or self.add(Pupil(name)) for name in names]
        for pupil in set(self.listed).difference(wanted):
            pupil.place = pupil.device = pupil.run = None
            pupil.queued = []
        for place, pupil in enumerate(wanted):
            if pupil.place is None:
                pupil.picture, pupil.run = next(pictures), self.settings.run
            pupil.place = place
        self._index()

    def update(self, pupil: Pupil, changed: Pupil) -> None:
        """Give a pupil the fields of a changed copy. Devices and seats hold the pupil itself."""
        vars(pupil).update(vars(changed))
        self._index()

    def release(self, name: str) -> None:
        """Stop taking a name that a child once had for theirs, so that another may have it."""
        for pupil in self.pupils.values():
            pupil.other_names = [
                one for one in pupil.other_names if name_key(one) != name_key(name)
            ]
        self._index()

    def remove(self, pupil: Pupil) -> None:
        del self.pupils[pupil.id]
        pupil.place = pupil.device = None
        removed = self.settings.removed
        self.settings.removed = {device: one for device, one in removed.items() if one != pupil.id}
        self._index()

    def mark_deleted(self, name: str) -> None:
        self.settings.deleted[_mark_of(name, secrets.token_hex(8))] = time.time()

    def deleted_at(self, name: str) -> float | None:
        """Return when a child of this name was last deleted, if one ever was."""
        marks = self.settings.deleted.items()
        times = [at for mark, at in marks if mark == _mark_of(name, mark.partition(":")[0])]
        return max(times, default=None)
