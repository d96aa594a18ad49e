"""The intents by which a teacher writes, copies and deletes lessons of her own."""

from pathlib import Path

from multiwidgets.activities.classroom.library import own_lessons, picker, shelf
from multiwidgets.activities.editor.copying import copy_lesson
from multiwidgets.activities.editor.new_steps import Fact, checked_facts
from multiwidgets.activities.editor.question_form import QuestionForm
from multiwidgets.activities.editor.screen import ContainerActions, EditorScreen
from multiwidgets.common.checks import flag, short_repr
from multiwidgets.learning.answer_csv import MAX_FACTOR

from .send_controls import SendControls
from .tab_part import DrawnAhead


def _among(lessons: dict[str, Path], what: str) -> Path:
    if (file := lessons.get(str(what))) is None:
        raise ValueError(f"That cannot be done: there is no such lesson as {short_repr(what)}.")
    return file


class OwnLessonControls(SendControls):
    """While the editor is open, it takes the place of whichever tab is on show."""

    _editor: DrawnAhead | None = None

    def _missed(self) -> list[Fact]:
        missed = self.answers.to_practise()
        return [fact for fact in missed if all(1 <= n <= MAX_FACTOR for n in fact)]

    def _open_editor(self, file: Path) -> None:
        editor = EditorScreen(file, missed=self._missed(), language=self.language)
        editor.container_actions = ContainerActions(self._close_editor, self._send_edited)
        self._editor, self._picked = DrawnAhead(editor), None

    def _close_editor(self) -> None:
        self._editor = None

    def _send_edited(self, file: Path) -> None:
        """Send it as one press on its poster would, to those who are chosen or else to everyone."""
        names = [name for name, one in shelf.own().items() if one.resolve() == file.resolve()]
        if not names:
            raise ValueError("This notebook is no longer a lesson on your shelf.")
        chosen = self.room.queue.call(self._plans, [])["chosen"]
        self.on_send(picker.Picked(what=names[0], together=1, tables=[]), chosen)
        self._close_editor()

    def on_new_lesson(self, title: str) -> None:
        self._open_editor(own_lessons.new_lesson(title))

    def on_quiz_on_missed(self) -> None:
        if not (missed := self._missed()):
            raise ValueError(
                "This class has missed no facts yet. Press Quiz on facts to pick some."
            )
        self._open_editor(own_lessons.new_quiz(missed, self.language))

    def on_quiz_on_facts(self, facts: list[tuple[int, int]], is_sent: bool) -> None:
        """Put a quiz on her shelf, and either send it or open it in the editor."""
        then = self._send_edited if flag(is_sent, "is_sent") else self._open_editor
        then(own_lessons.new_quiz(checked_facts(facts), self.language))

    def on_edit_lesson(self, what: str) -> None:
        self._open_editor(_among(shelf.own(), what))

    def on_copy_lesson(self, what: str) -> None:
        copy = copy_lesson(_among(shelf.lessons(), what), own_lessons.folder_to_write_in())
        self._open_editor(copy)

    def on_delete_lesson(self, what: str) -> None:
        own_lessons.put_in_bin(_among(shelf.own(), what))

    def on_bring_back_lesson(self, what: str) -> None:
        own_lessons.take_from_bin(_among(shelf.deleted(), what))

    def on_keep_question(self, question: QuestionForm) -> None:
        form = picker.finished(question, self.language)
        self._kept_in = shelf.title_of(own_lessons.keep_question(form, self.language))
