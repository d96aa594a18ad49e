"""The intents by which a teacher gives her class list on screen."""

from multiwidgets.activities.classroom.pupils.class_list import (
    file_tables,
    pasted_tables,
    pupils_in,
)
from multiwidgets.activities.classroom.pupils.list_choice import ListChoice
from multiwidgets.activities.classroom.room import Room
from multiwidgets.common.checks import as_sentence
from multiwidgets.screens.screen import Screen


class ListControls(Screen):
    """Pasted names replace the list, and an upload adds to it once the teacher has checked it."""

    room: Room
    _choice: ListChoice | None = None

    def _offer_file(self, name: str, content: bytes) -> None:
        self._choice = ListChoice(file_tables(content), name)

    def on_list(self, text: str) -> None:
        try:
            (table,) = pasted_tables(str(text))
            if table.columns:
                self.room.take_list(pupils_in(table))
            else:
                self._choice = ListChoice([table], None)
        except ValueError as error:
            raise ValueError(f"Cannot read the class list. {as_sentence(error)}") from None

    def on_list_columns(self, sheet: int, columns: list[int] | None) -> None:
        """Show the names that these columns give. With null, a sheet is shown afresh."""
        if self._choice:
            self._choice.pick(sheet, columns)

    def on_list_rows(self, rows: list[int] | None) -> None:
        """Take the names in these rows, or with null leave the list as it is."""
        if self._choice and rows is not None:
            names = self._choice.names(rows)
            if self._choice.file is None:
                self.room.take_list(names)
            else:
                self.room.add_pupils(dict.fromkeys(names))
        self._choice = None
