"""The teacher's screen of a live class: its tabs, and what is sent, watched and projected."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, get_args

from multiwidgets.activities.lesson.course import CourseScreen
from multiwidgets.activities.progress.screen import ProgressScreen
from multiwidgets.common.checks import flag, one_of
from multiwidgets.common.files import FilePath
from multiwidgets.learning.answers import Answers
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.settings import Setting
from multiwidgets.screens.text import LANGUAGES, catalogue

from . import class_file, picker
from .activity import Activity, checked_together
from .door import on_binder, ways_in
from .office import Office
from .tiles import spread_of, tile_of
from .view import ClassroomView, RemovedDevice, Running, Tab
from .window import Window

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene


class ClassroomScreen(Office):
    kind = "classroom"
    sections = ("class",)

    hide_names = Setting[bool](False, flag)

    def __init__(
        self,
        pupils: Iterable[str] | FilePath | None = None,
        folder: FilePath = "class",
        host: str | None = None,
        port: int | None = None,
        **settings: Any,
    ) -> None:
        super().__init__(pupils, folder, host, port, **settings)
        self._tab: Tab = "pupils" if self.room.work.activities and self.url else "join"
        self._board: str | None = None
        self._watched: str | None = None
        self._progress: ProgressScreen | None = None
        self._in_progress = Answers()  # what Progress had when its answers were last stored
        self._part_key = ""
        self.hold([])
        self.room.watchers.add(self._room_changed)

    def _room_changed(self) -> None:
        self.notify()

    def configure(self, **changes: Any) -> None:
        super().configure(**changes)
        if self._progress and self._progress.hide_names != self.hide_names:
            self._progress.configure(hide_names=self.hide_names)
        if self.language != self.room.register.language:
            with self.room.changing() as register:
                register.language = self.language

    def send(
        self, screen: Screen, pupils: Iterable[str] | None, together: Any, *, may_go_on: bool
    ) -> None:
        kinds = {screen.kind, *screen.held_kinds()}
        if kinds & {ProgressScreen.kind, self.kind}:
            raise ValueError("That holds the whole class's answers, so it is not sent to pupils.")
        if CourseScreen.kind in kinds:
            raise ValueError(
                "A class is sent one lesson at a time: pick it under Activities, or show "
                "mw.Lesson.from_notebook(...)."
            )
        together = checked_together(together, screen)
        if screen.language == "en" != self.language:
            screen = screen.twin()
            screen.configure(language=self.language)
        self.room.show(screen, pupils, together, may_go_on=may_go_on)
        self._board = self._watched = None
        if self.url:
            self._tab = "board" if together == "class" else "pupils"

    # The view.

    def view(self) -> ClassroomView:
        room, register, tab = self.room, self.room.register, self._tab
        with room.lock:
            self._hold_what_is_wanted()
            board = self._on_board()
            sizes = Counter(pupil.activity for pupil in register.pupils.values())
            view = ClassroomView(
                tab=tab,
                entrance=self._entrance(),
                ways=self._ways,
                languages=list(LANGUAGES),
                onBinder=on_binder(),
                locked=register.locked,
                paused=register.paused,
                trouble=room.trouble,
                listed=len(register.pupils),
                here=len(room.here),
                # Beside Progress they would send all of it again at every answer.
                tiles=[]
                if tab == "progress"
                else [tile_of(room, one) for one in register.pupils.values()],
                unlisted=room.store.others_than(register.pupils) if tab == "pupils" else [],
                removed=[
                    RemovedDevice(device=key, name=name) for key, name in register.removed.items()
                ],
                running=[
                    Running(
                        name=name,
                        title=one.front.screen.text()["title"],
                        pupils=sizes[name],
                        isLed=one.is_led if "step" in one.model.leads else None,
                    )
                    for name, one in room.work.activities.items()
                ],
                offers=picker.offers(self.language) if tab == "send" else [],
                board=board.name if board else None,
                spread=spread_of(board) if board and tab == "board" else None,
                watched=self._watched,
                parts=[],
                partKey=self._part_key,
                file=self._file,
            )
        view["parts"] = self.part_views()
        return view

    def _on_board(self) -> Activity | None:
        """The one that the teacher chose, or else the latest."""
        activities = self.room.work.activities
        return activities.get(self._board or "") or next(reversed(activities.values()), None)

    def _hold_what_is_wanted(self) -> None:
        room, pupil = (
            self.room,
            self._watched if self._watched in self.room.register.pupils else None,
        )
        activity = (
            room.activity_of(pupil) if pupil else self._on_board() if self._tab == "board" else None
        )
        party = activity and (activity.party_of(pupil) if pupil else activity.front)
        progress = self._progress if self._tab == "progress" else None
        key = f"{party.number}/{pupil}" if party else f"{progress and id(progress)}"
        if key != self._part_key:
            self._part_key = key
            self.hold(
                [Window(room, activity, party, pupil)]
                if activity and party
                else filter(None, [progress])
            )
        self._watched = pupil
        for part in self.parts:
            if isinstance(part, Window):
                part.alias = (
                    catalogue(self.language, self.sections)["class.pupil"]
                    if self.hide_names
                    else None
                )

    def after_part(self) -> None:
        """Homework files that were dropped on Progress join the class's own answers."""
        if (progress := self._progress) and progress.answers is not self._in_progress:
            self.room.add_answers(class_file.not_yet_in(self.answers, progress.answers))
            self._in_progress = progress.answers
        if progress and progress in self.parts:
            self.settings["hide_names"] = progress.hide_names

    def scene(self) -> "Scene":
        from .pictures import classroom_scene

        return classroom_scene(self, len(self.room.register.pupils))

    def check_portable(self) -> None:
        raise ValueError("A live class needs its Python, so it cannot be a page: share room.url.")

    # Intents.

    def on_tab(self, tab: Tab) -> None:
        one_of(tab, "tab", get_args(Tab))
        self._tab, self._watched, self._ways = tab, None, ways_in()
        if tab == "progress":
            self._progress = ProgressScreen(
                self.answers, language=self.language, hide_names=self.hide_names
            )
            self._in_progress = self._progress.answers

    def on_erase(self, pupil: str) -> None:
        self.room.erase(pupil)
        self._progress = None

    def on_watch(self, pupil: str | None) -> None:
        self._watched = pupil and self.room.register.find(pupil).name

    def on_board(self, activity: str) -> None:
        self._board = str(activity)

    def on_lead(self, is_led: bool) -> None:
        if activity := self._on_board():
            self.room.lead(activity, flag(is_led, "is_led"))

    def on_send(self, picked: picker.Picked | None, pupils: list[str] | None) -> None:
        """With nothing picked, the pupils' screens are taken back."""
        if picked is None:
            return self.room.show(None, pupils, None, may_go_on=False)
        self.send(
            picker.screen_for(picked, self.language), pupils, picked["together"], may_go_on=False
        )
        if picked["what"] == "question":
            self._tab = "board"
