"""The teacher's screen of a live class: its tabs, and what is sent, watched and projected."""

from collections import Counter
from typing import Any, get_args

from multiwidgets.activities.editor.step_form import LONGEST_TITLE
from multiwidgets.common.checks import flag, one_of
from multiwidgets.hosts.live.limits import Budget
from multiwidgets.learning.answer_csv import MAX_FACTOR
from multiwidgets.screens.container import PartView
from multiwidgets.screens.controller import Pending
from multiwidgets.screens.screen import Spec
from multiwidgets.screens.text import LANGUAGES, catalogue
from multiwidgets.screens.viewer import AUTHOR, Viewer

from .board.gallery import Gallery
from .board.wall import Wall
from .devices.listener import on_binder, ways_in
from .devices.pulse import pulse_of
from .devices.pupil_screen import request_view
from .library import picker, shelf
from .pupils.roster import Pupil
from .sendings.preview import PupilPreview
from .teacher.class_controls import ClassControls
from .teacher.gallery_controls import GalleryControls
from .teacher.own_lesson_controls import OwnLessonControls
from .teacher.progress_tab import ProgressTab
from .teacher.results_tab import ResultsTab
from .teacher.tab_part import HeldPart, TabPart, needs_of
from .teacher.tiles import tile_of
from .teacher.wall_controls import entrance_of, notes_for_wall, projector_link, wall_view
from .view import ClassroomView, RemovedDevice, Running, Tab

_PART = 0  # the number of the one part
_TAB_PARTS: dict[Tab, type[TabPart]] = {"progress": ProgressTab, "results": ResultsTab}


class ClassroomScreen(OwnLessonControls, ClassControls, GalleryControls):
    """It is no `Container`, since the still of one shows its part, and so children's names."""

    kind = "classroom"
    sections = ("class", "classes", "form", "own", "shelves", "wall", "ways")
    not_for_pupils = "That holds the whole class's answers, so it is not sent to pupils."

    def _begin(self) -> None:
        self._tab: Tab = "pupils" if self.room.work.sendings and self.url else "join"
        self._gallery = Gallery()
        self._watched: Pupil | None = None
        self._tab_part: TabPart | None = None
        self._chosen = self._picked = self._earlier = self._choice = None
        self._editor = self._picture = None
        self.room.news.watchers.add(self._room_changed)

    def start_the_day(self) -> None:
        if self.pupils and not self.url:
            self.on_tab("send")

    def _room_changed(self) -> None:
        self.watchers.tell()

    def configure(self, **changes: Any) -> None:
        super().configure(**changes)
        for part in filter(None, [self._tab_part, self._editor, self._picture]):
            part.follow(self.settings)

    def spec(self, *, played: bool = True) -> Spec:
        raise ValueError("A live class needs its Python, so it cannot be a page: share room.url.")

    def _open_picker(self) -> None:
        self.on_tab("send")

    def _after_sending(self, tab: Tab | None) -> None:
        self._watched = None
        self._tab = tab or self._tab
        if tab == "board":
            self.room.change_wall(Wall.put_up_latest)

    # The view. Whatever reads the room does so on its queue.

    def view(self, viewer: Viewer = AUTHOR) -> ClassroomView:
        view = self.room.queue.call(self._view_of_room)
        view["classes"] = self.classes_view()
        if self._tab == "send" and not self._editor:
            view["offers"], view["deleted"] = picker.offers(self.language), shelf.deleted_offers()
        if self._tab == "ways":
            view["gallery"] = self.gallery_view(is_named=not self.hide_names)
        if shown := self._held_part:
            part = PartView(number=_PART, kind=shown.screen.kind, traits=shown.traits())
            view["parts"], view["partKey"] = [part], str(id(shown))
        return view

    def _view_of_room(self) -> ClassroomView:
        room, roster, tab = self.room, self.room.roster, self._tab
        preview, watched = self._preview(), self._watched
        is_covered = bool(preview and self._must_cover(preview))
        sizes = Counter(pupil.run for pupil in roster.listed)
        has_tiles = not (self._tab_part_shown or tab == "ways")
        tiles = [tile_of(room, one) for one in roster.listed if has_tiles]
        return ClassroomView(
            tab=tab,
            classes=None,
            entrance=entrance_of(room),
            ways=self._ways,
            languages=list(LANGUAGES),
            obstacle=room.listener.obstacle(self._host),
            onBinder=on_binder(),
            pulse=pulse_of(room),
            locked=roster.settings.locked,
            paused=roster.settings.paused,
            trouble=room.trouble,
            notices=room.news.notices,
            requests=list(map(request_view, room.attendance.requests())),
            names=[pupil.name for pupil in roster.listed],
            listed=len(roster.listed),
            here=len(room.attendance.here),
            tiles=tiles,
            unlisted=[pupil.name for pupil in roster.unlisted] if tab == "pupils" else [],
            removed=[
                RemovedDevice(
                    device=device, name=roster.pupils[id].name if id in roster.pupils else ""
                )
                for device, id in roster.settings.removed.items()
            ],
            running=[
                Running(
                    name=run,
                    title=one.front.screen.title,
                    pupils=sizes[run],
                    isLed=one.record.is_led if "step" in one.front.screen.leads else None,
                )
                for run, one in room.work.sendings.items()
            ],
            offers=[],
            earlier=self._earlier,
            deleted=[],
            longestTitle=LONGEST_TITLE,
            largestFactor=MAX_FACTOR,
            question=self._question_view(),
            isEditing=self._editor is not None,
            wall=wall_view(room) if tab in ("board", "ways") else None,
            projector=projector_link(room),
            notes=notes_for_wall(room) if tab == "board" else [],
            gallery=None,
            plans=self._plans(tiles),
            watched=watched.name if watched and watched.place is not None else None,
            isCovered=is_covered,
            parts=self._parts(preview) if preview and not is_covered else [],
            partKey=f"{preview.group.number}/{watched and watched.id}" if preview else "",
            file=self._file,
            listChoice=self._choice.view if self._choice else None,
        )

    def _preview(self) -> PupilPreview | None:
        work = self.room.work
        if (pupil := self._watched) and pupil.place is not None:
            sending, group = work.sending_of(pupil), work.group_of(pupil)
            return PupilPreview(sending, group, pupil) if sending and group else None
        board = self.room.wall.sending if self._tab == "board" else None
        return PupilPreview(board, board.front, None) if board else None

    def _must_cover(self, preview: PupilPreview) -> bool:
        """With names hidden this screen may be the wall, and a child may have written anything."""
        screen = preview.group.screen
        is_free = screen.asked() or any(one.is_freehand for one in screen.pictures())
        return bool(
            preview.pupil and is_free and self.hide_names and not self._gallery.is_uncovered
        )

    def _parts(self, preview: PupilPreview) -> list[PartView]:
        alias = catalogue(self.language, self.sections)["class.pupil"] if self.hide_names else None
        with self.room.reporting_errors("The screen on show"):
            traits = preview.traits(self.room.roster, alias)
            return [PartView(number=_PART, kind=preview.group.screen.kind, traits=traits)]
        return []

    @property
    def _tab_part_shown(self) -> TabPart | None:
        return self._tab_part if self._tab in _TAB_PARTS and not self._watched else None

    @property
    def _picture_shown(self) -> HeldPart | None:
        return self._picture if self._tab == "send" else None

    @property
    def _held_part(self) -> HeldPart | None:
        return self._editor or self._picture_shown or self._tab_part_shown

    def _needs_of_part(self) -> tuple[set[str], dict[str, str]]:
        held = self._held_part
        return held.needs() if held else self.room.queue.call(self._needs_of_preview)

    def _needs_of_preview(self) -> tuple[set[str], dict[str, str]]:
        preview = self._preview()
        return needs_of(preview.group.screen) if preview else (set(), {})

    def kinds_inside(self, *, later: bool = False) -> set[str]:
        return self._needs_of_part()[0]

    def text(self) -> dict[str, str]:
        lines = self._needs_of_part()[1]
        return super().text() | {f"{_PART}/{key}": line for key, line in lines.items()}

    # Intents.

    def on_part(self, number: int, message: object) -> None:
        """Work the tab's own screen. A pupil's screen is only looked at."""
        room = self.room
        if self._editor:
            self._editor.receive(message)
        elif picture := self._picture_shown:
            picture.receive(message)
            if self._picked:
                self.on_consider(self._picked[0], self._chosen)
        elif shown := self._tab_part_shown:
            shown.receive(message)
            self.configure(hide_names=shown.screen.settings["hide_names"])
            if chosen := shown.take_chosen():
                self.on_tab("send")
                self._chosen = chosen
        elif (preview := room.queue.call(self._preview)) and not preview.pupil:
            reply = room.act(preview.sending, preview.group, None, message)
            if isinstance(reply, Pending):
                room.queue.wait_for(room.runner.finish(reply, Budget()))

    def on_tab(self, tab: Tab) -> None:
        one_of(tab, "tab", get_args(Tab))
        self._tab, self._watched, self._ways = tab, None, ways_in(self._host)
        self._gallery, self._picture = Gallery(), None
        self._chosen = self._chosen if tab == "send" else None
        self._tab_part = _TAB_PARTS[tab](self.room, self.settings) if tab in _TAB_PARTS else None

    def on_erase(self, pupil: str) -> None:
        self.room.erase(pupil)
        self._watched = self._tab_part = None

    def on_watch(self, pupil: str | None) -> None:
        self._gallery.is_uncovered = False
        self._watched = self.room.queue.call(self.room.roster.find, pupil) if pupil else None

    def on_show_tray(self) -> None:
        """With no projector of its own, this screen is the wall."""
        self.room.change_wall(Wall.show_tray)
        if not self.room.wall.projectors:
            self.on_tab("board")

    def on_choose_way(self, words: str) -> None:
        if names := self._gallery.names.get(str(words)):
            self.on_choose(names)

    def on_lead(self, is_led: bool) -> None:
        if sending := self.room.queue.call(lambda: self.room.wall.sending):
            self.room.lead(sending.run, flag(is_led, "is_led"))
