"""The class's pictures and sentences side by side. Each screen says which of its are alike."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.sendings.sending import Sending, pictures_on
from multiwidgets.screens.pictures.sketches import Sketch, sketch_of
from multiwidgets.screens.screen import Asked
from multiwidgets.screens.specs import digest

from .gallery_view import GalleryStep, GalleryView, Piece, Saying, Way
from .spread import AlikeTries, first_tries
from .wall_view import Exhibit

_REMEMBERED = 1000  # exhibits, which is more than the largest class has on show


class Work(NamedTuple):
    """What the class has made on one step. Each pupil's name has their pictures, as JSON."""

    title: str
    steps: list[GalleryStep]
    step: int | None = None
    asked: Asked | None = None
    pictures: tuple[tuple[str, list[str]], ...] = ()
    tries: tuple[AlikeTries, ...] = ()
    is_led: bool = False
    first_pictures: frozenset[str] = frozenset()


def work_on(room: Room, wanted: int | None) -> Work:
    """Read one step of the activity on the wall. This runs on the queue, so it draws nothing."""
    if not (sending := room.wall.sending):
        return Work("", [])
    front = sending.front.screen
    steps = front.steps()
    offered = [
        GalleryStep(number=number, title=step.title)
        for number, step in enumerate(steps)
        if any(screen.pictures() or screen.asked() for screen in step.screens)
    ]
    numbers = [one["number"] for one in offered]
    if not numbers:
        return Work(front.title, [])
    number = wanted if wanted is not None and wanted in numbers else _busiest(sending, numbers)
    asked = next(filter(None, (screen.asked() for screen in steps[number].screens)), None)
    pictures = tuple(
        (pupil.name, pictures_on(group.screen.steps()[number]))
        for pupil in room.roster.listed
        if (group := sending.group_of(pupil))
    )
    tries = first_tries(sending, asked, room.log) if asked else []
    is_led, first = sending.record.is_led, sending.first_pictures[number]
    return Work(front.title, offered, number, asked, pictures, tuple(tries), is_led, first)


def _busiest(sending: Sending, numbers: list[int]) -> int:
    """Return the step that most pupils are on, or have just left."""
    reached = Counter(
        max((one for one in numbers if one <= number), default=numbers[0])
        for group in sending.groups or [sending.front]
        for number, step in enumerate(group.screen.steps())
        if step.is_shown
    )
    return reached.most_common(1)[0][0]


class Gallery:
    """One visit to the tab. It remembers what it has shown, so a press picks what was seen."""

    def __init__(self) -> None:
        self.step: int | None = None
        self.is_uncovered = False
        self._sketches: dict[str, str] = {}
        self.exhibits: dict[str, Exhibit] = {}
        self.names: dict[str, list[str]] = {}  # of those who have each way, by its words

    def view(
        self, work: Work, tray: list[Exhibit], language: str, *, is_private: bool, is_named: bool
    ) -> GalleryView:
        """It `is_private` when the wall has a window of its own."""
        if not work.is_led:  # It must not turn to another step while the teacher is picking.
            self.step = work.step
        is_open = is_private or self.is_uncovered
        ways = self._ways(work, language, is_open, is_named)
        said = [one for one in work.tries if one.text]
        held = [] if is_open else [one for one in said if one.is_own_words]
        prompt, typeset = (work.asked.prompt, work.asked.typeset) if work.asked else ("", {})
        return GalleryView(
            title=work.title,
            steps=work.steps,
            step=work.step,
            prompt=prompt,
            typeset={text: runs for text, runs in typeset.items() if text == prompt},
            ways=ways,
            sketches=self._sketches,
            sayings=[self._saying(one, is_named) for one in said if one not in held],
            covered=sum(len(one.pupils) for one in held),
            tray=tray,
        )

    def _ways(self, work: Work, language: str, is_open: bool, is_named: bool) -> list[Way]:
        """The commonest come first, and pictures that nobody has touched last."""
        ways: dict[tuple[bool, int, str], Way] = {}
        names: dict[str, list[str]] = {}
        self._sketches = {}
        for name, pictures in work.pictures:
            for place, picture in enumerate(pictures):
                if not (sketch := sketch_of(picture, language)):
                    continue
                is_untouched = sketch.way in _ways_of(work.first_pictures, language)
                is_covered = sketch.is_freehand and not (is_open or is_untouched)
                empty = Way(words=sketch.way, pupils=0, pieces=[], isCovered=is_covered)
                way = ways.setdefault((is_untouched, place, sketch.way), empty)
                way["pupils"] += 1
                names.setdefault(sketch.way, []).append(name)
                if not is_covered:
                    way["pieces"].append(self._piece(sketch, name, is_named))
        self.names |= names
        for way in () if is_named else ways.values():  # The list's order would give them away.
            way["pieces"].sort(key=lambda piece: piece["key"])
        order = sorted(ways, key=lambda one: (*one[:2], -ways[one]["pupils"], one[2]))
        return [ways[one] for one in order]

    def _piece(self, sketch: Sketch, name: str, is_named: bool) -> Piece:
        self._sketches[drawn := digest(sketch.svg)] = sketch.svg
        key = digest(f"{name}\n{drawn}")
        self._offer(
            Exhibit(key=key, svg=sketch.svg, words="" if sketch.is_freehand else sketch.way)
        )
        return Piece(key=key, sketch=drawn, name=name if is_named else "")

    def _saying(self, tries: AlikeTries, is_named: bool) -> Saying:
        key, names = digest(tries.text), [pupil.name for pupil in tries.pupils]
        self._offer(Exhibit(key=key, svg=None, words=tries.text))
        return Saying(
            key=key,
            words=tries.text,
            pupils=len(names),
            names=names if is_named else [],
            isRight=tries.is_right,
        )

    def _offer(self, exhibit: Exhibit) -> None:
        self.exhibits.pop(exhibit["key"], None)
        self.exhibits[exhibit["key"]] = exhibit
        if len(self.exhibits) > _REMEMBERED:
            del self.exhibits[next(iter(self.exhibits))]


@lru_cache(maxsize=8)
def _ways_of(pictures: frozenset[str], language: str) -> set[str]:
    return {sketch.way for picture in pictures if (sketch := sketch_of(picture, language))}
