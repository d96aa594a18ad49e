"""The intents by which a teacher sets homework, and saves its page, slips and links."""

import time
from base64 import b64encode
from copy import deepcopy
from datetime import date
from typing import Literal

from multiwidgets.activities.classroom.home.homework import (
    Homework,
    folder_of,
    for_one_child,
    page_address,
)
from multiwidgets.activities.classroom.pupils.roster import Pupil
from multiwidgets.activities.classroom.sendings.parcel import Parcel
from multiwidgets.activities.progress.view import SentFile
from multiwidgets.common.checks import one_of
from multiwidgets.hosts.page.export import homework_page
from multiwidgets.learning.homework import Town, is_homework, mark_of, new_run
from multiwidgets.screens.text import catalogue

from .controls import RoomControls
from .plans_view import HomeworkView

_SAME_FOR = 6 * 24 * 3600  # seconds within which the same work is still the same homework


class HomeworkControls(RoomControls):
    """Homework becomes a run of the class when the first of its files is saved."""

    _homework: Homework | None = None

    def text(self) -> dict[str, str]:
        return super().text() | catalogue(self.language, ["homework"])

    def _homework_view(self) -> HomeworkView | None:
        """It is read on the room's queue."""
        if not (homework := self._homework):
            return None
        note = self.room.work.runs.by_id.get(homework.run)
        return HomeworkView(
            page=homework.page_name,
            address=homework.address,
            pupils=len(homework.pupils),
            setOn=str(date.fromtimestamp(note.sent)) if note else None,
        )

    def _open_homework(self, parcel: Parcel, names: list[str] | None, is_new: bool) -> None:
        """Work that was set lately is opened again, as for a lost slip, unless it `is_new`."""
        self._homework, room, screen = None, self.room, for_one_child(parcel)

        def opened() -> Homework:
            roster, since = room.roster, time.time() - _SAME_FOR
            pupils = roster.listed if names is None else map(roster.find, names)
            notes = sorted(room.work.runs.by_id.values(), key=lambda note: note.sent)
            run = new_run(next((note.run for note in reversed(notes) if is_homework(note.run)), ""))
            homework = Homework(screen, parcel.key, [*dict.fromkeys(one.id for one in pupils)], run)
            for note in notes:
                if note.homework == parcel.key and note.sent > since and not is_new:
                    homework.run, homework.sent = note.run, note.sent
            if folder := roster.settings.homework_folder:
                homework.address = folder + homework.page_name
            return homework

        if not (homework := room.queue.call(opened)).pupils:
            raise ValueError("The class list is empty: add the children first.")
        self._homework = homework

    def _homework_in_hand(self) -> Homework:
        if not self._homework:
            raise ValueError("No homework is open: press Homework in an activity's options.")
        return self._homework

    def on_homework_address(self, address: str) -> None:
        """Take the address of the page or of its folder. The class remembers the folder."""
        homework = self._homework_in_hand()
        homework.address = page_address(str(address), homework.page_name)
        self.room.update(homework_folder=folder_of(homework.address))

    def on_homework_file(
        self, what: Literal["page", "slips", "links"], address: str, paper: str = "A4"
    ) -> None:
        one_of(what, "what", ("page", "slips", "links"))
        self.on_homework_address(address)
        room, homework = self.room, self._homework_in_hand()
        name, content = self._homework_file(homework, what, paper)
        room.change(lambda: room.work.runs.keep(room.store, homework.note))
        self._file = SentFile(name=name, content=b64encode(content).decode())

    def _homework_file(self, homework: Homework, what: str, paper: str) -> tuple[str, bytes]:
        if what == "page":
            return homework.page_name, homework_page(homework.screen.spec(), homework.run)
        room, stem = self.room, homework.page_name.removesuffix(".html")

        def town_of(pupil: Pupil) -> Town:
            town = deepcopy(room.log.town_of(pupil.id, pupil.name))
            return town._replace(marks=[mark_of(name) for name in pupil.other_names])

        def read() -> list[Town]:
            return [town_of(one) for one in room.roster.listed if one.id in homework.pupils]

        if not (towns := room.queue.call(read)):
            raise ValueError("Nobody on the class list is chosen: choose someone first.")
        if what == "slips":
            from multiwidgets.activities.progress.pdfs import slips_pdf
            from multiwidgets.learning.pictures.homework_slips import Slip

            slips = [Slip(town, homework.link_for(town)) for town in towns]
            about = homework.screen.title, date.fromtimestamp(homework.sent), homework.page_name
            return f"{stem}-slips.pdf", slips_pdf(slips, *about, paper, self.language)
        if not homework.address:
            raise ValueError("Links need the page's address: type it first.")
        words = self.text()
        headings = [words["homework.name"], words["homework.link"]]
        return f"{stem}-links.csv", homework.links_csv(towns, headings)

    def on_take_back_homework(self) -> None:
        """Take it off the list for these pupils. Saving any of its files sets it again."""
        room, homework = self.room, self._homework_in_hand()

        def take_back() -> None:
            room.store.save(room.work.runs.notes_without(homework.run, homework.pupils))

        room.change(take_back)
