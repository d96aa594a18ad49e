"""Progress inside the teacher's screen. It works on a copy of the answers."""

from collections.abc import Mapping
from typing import Any

from multiwidgets.activities.classroom.storage import transfer
from multiwidgets.activities.progress.screen import ProgressScreen
from multiwidgets.learning.answer_csv import Answer

from .tab_part import TabPart


class ProgressTab(TabPart):
    screen: ProgressScreen

    def new_screen(self, settings: Mapping[str, Any]) -> ProgressScreen:
        return ProgressScreen(transfer.file_of(self.room).answers, **settings)

    def show_handed_in(self, added: list[Answer]) -> None:
        self.screen.show(transfer.file_of(self.room).answers)
