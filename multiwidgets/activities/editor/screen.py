"""The screen of the editor. Its one part is the pupil's screen for the step in hand."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, get_args

from multiwidgets.activities.lesson.screen import LessonScreen
from multiwidgets.activities.lesson.widget import lesson_maker
from multiwidgets.common.checks import flag, int_between, one_of
from multiwidgets.common.files import FilePath, checked_ending
from multiwidgets.registry import kinds_on
from multiwidgets.screens.container import Container
from multiwidgets.screens.patches import patch
from multiwidgets.screens.screen import Message, Stale, UserCall
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.viewer import AUTHOR, Viewer

from . import changes
from .calls import call_of
from .draft import Step, Words
from .editing import Editing
from .new_steps import Fact, checked_facts, fact_steps, new_step
from .notebook.file import write_new_notebook
from .preview import Preview, hides_controls, new_picture, with_picture_alone
from .step_form import StepForm, form_of_step, picture_in, step_from, with_picture
from .unfinished import first_unfinished
from .uploads import upload_of
from .view import EDITOR_LIMITS, EditorView, Showing, on_shelf, open_step, tile_of


class ContainerActions(NamedTuple):
    """What Done and Send do when another screen shows the editor."""

    close: Callable[[], None]
    send: Callable[[Path], None]


class EditorScreen(Container):
    """Whoever holds it may give the facts that a class has `missed`, to be offered as a quiz."""

    kind = "editor"
    sections = ("editor", "form")
    not_for_pupils = "The editor shows every answer, so it is not sent to pupils. Send its lesson."
    container_actions: ContainerActions | None = None

    def __init__(self, path: FilePath, *, missed: Iterable[Fact] = (), **settings: Any) -> None:
        super().__init__(**settings)
        self.missed = checked_facts(missed)
        file = checked_ending(path, ".ipynb").absolute()
        if not file.exists() and file.suffix.lower() != ".ipynb":
            file = file.with_name(f"{file.name}.ipynb")
        if not file.exists():
            title = " ".join(file.stem.replace("-", " ").replace("_", " ").split())
            write_new_notebook(file, title[:1].upper() + title[1:])
        self.editing = Editing(file, self.language)
        self._notice: Phrase | None = None
        self._showing: Showing = "step"
        self._preview = self._new_preview(None)
        self.add_part(self._preview.lesson)

    def view(self, viewer: Viewer = AUTHOR) -> EditorView:
        editing, language = self.editing, self.language
        draft, slides = editing.draft, self._preview.lesson.slides
        return EditorView(
            file=editing.file.path.name,
            isHeld=self.container_actions is not None,
            notSaved=editing.failure,
            notice=self._notice,
            tiles=[
                tile_of(step, slides[n], changes.may_move(draft, n), language)
                for n, step in enumerate(draft.steps)
            ],
            place=editing.place,
            step=open_step(draft, editing.place, language),
            notShown=self._preview.failure,
            hasCover=draft.has_cover,
            isQuiz=draft.quiz is not None,
            showing=self._showing,
            mayUndo=bool(editing.undos),
            mayRedo=bool(editing.redos),
            pictures=[on_shelf(call_of(kind), language) for kind in kinds_on("explore")],
            games=[on_shelf(call_of(kind), language) for kind in [*kinds_on("game"), "practice"]],
            missed=self.missed,
            limits=EDITOR_LIMITS,
        )

    def spec(self, *, played: bool = True) -> NoReturn:
        raise ValueError(
            "The editor cannot be a page: export mw.Lesson.from_notebook(...) instead."
        )

    # The preview.

    def _new_preview(self, before: Preview | None) -> Preview:
        draft, place = self.editing.draft, self.editing.place
        draft = with_picture_alone(draft, place) if self._showing == "picture" else draft
        return Preview(draft, place, self.editing.file.path.parent, self.language, before)

    def _show(self, lesson: LessonScreen, *, in_place: bool = False) -> None:
        """A part that keeps its number is not drawn afresh, so it does not blink at each letter."""
        (number,) = self.parts
        self.remove_part(number)
        new = self.add_part(lesson)
        if in_place:
            self.parts[number] = self.parts.pop(new)

    def _refresh_preview(self) -> None:
        old, step = self._preview, self.editing.step
        was_whole = self._showing == "lesson"
        if was_whole or step.key != old.key or not picture_in(step.call):
            self._showing = "step"
        self._preview = new = self._new_preview(old)
        is_game = not set(new.kinds).isdisjoint(kinds_on("game"))
        is_alike = (old.key, old.kinds) == (new.key, new.kinds) and not (is_game or was_whole)
        self._show(new.lesson, in_place=is_alike)

    def after_part(self) -> None:
        """The preview's own Next turns the step, and a picture that was handled is the step."""
        if self._showing == "lesson":
            return
        if picture := self._preview.handled_picture():
            with self._changing():
                step = self.editing.step
                if hides_controls(picture_in(step.call)):
                    picture = picture.but(show_controls=False)
                self._change_step(with_picture(step, picture), "picture")
        elif self._preview.lesson.step != self.editing.place:
            with self._changing():
                self.editing.place = self._preview.lesson.step

    # Intents.

    def handle(self, message: Message, viewer: Viewer) -> UserCall | None:
        with self._changing():
            return super().handle(message, viewer)
        return None

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Say what was refused or saved elsewhere, and keep the preview up to date."""
        editing = self.editing
        draft, place, path = editing.draft, editing.place, editing.file.path
        notice = self._notice
        try:
            yield
        except changes.Refused as refusal:
            self._notice = refusal.why
        if editing.file.path != path:
            self._notice = phrase("editor.savedApart", old=path.name, new=editing.file.path.name)
        if editing.draft is not draft or editing.place != place:
            self._refresh_preview()
            # That the work now has another name stays on show until it is closed.
            if self._notice is notice and notice and notice["key"] != "editor.savedApart":
                self._notice = None

    def _place_of(self, key: str) -> int:
        keys = [step.key for step in self.editing.draft.steps]
        if key not in keys:
            raise Stale
        return keys.index(key)

    def _change_step(self, step: Step, field: object = None) -> None:
        self.editing.change(self.editing.draft.with_step(step), field=field and (step.key, field))

    def on_hello(self) -> None:
        if self.editing.look():
            self._notice = phrase("editor.readAgain", file=self.editing.file.path.name)

    def on_noted(self) -> None:
        self._notice = None

    def on_select(self, key: str) -> None:
        self.editing.place = self._place_of(key)

    def on_edit(self, form: StepForm) -> None:
        step = self.editing.draft.steps[self._place_of(form["key"])]
        fields = [one["path"] for one in patch(form_of_step(step, self.language), form)]
        self._change_step(step_from(step, form, self.language), fields)
        # The picture alone always has its controls, so it would not show what that tick does.
        if any(not one.startswith("/switches") or "show_controls" in one for one in fields):
            self._showing = "step"

    def on_add_step(self, kind: str, upload: str | None = None) -> None:
        step, place = new_step(kind, self.language), self.editing.place + 1
        if upload is not None:
            step = step.swapping(step.words[0], Words(upload=upload_of(upload)))
        self.editing.change(changes.inserted(self.editing.draft, place, [step]), place)

    def on_add_facts(self, facts: list[tuple[int, int]]) -> None:
        """Add a question for each. If the lesson has only had words so far, it becomes a quiz."""
        draft, place = self.editing.draft, self.editing.place + 1
        if chosen := checked_facts(facts):
            added = changes.inserted(draft, place, fact_steps(chosen, self.language))
            is_blank = not any(step.shown or step.has_own_widget for step in draft.steps)
            self.editing.change(changes.as_quiz(added, True) if is_blank else added, place)

    def on_copy_step(self, key: str) -> None:
        place = self._place_of(key)
        self.editing.change(changes.copied(self.editing.draft, place), place + 1)

    def on_move_step(self, key: str, to: int) -> None:
        draft = self.editing.draft
        to = int_between(to, "The place", 0, len(draft.steps) - 1)
        self.editing.change(changes.moved(draft, self._place_of(key), to), to)

    def on_delete_step(self, key: str) -> None:
        draft, place = self.editing.draft, self._place_of(key)
        self.editing.change(changes.deleted(draft, place), min(place, len(draft.steps) - 2))

    def on_set_picture(self, key: str, kind: str | None) -> None:
        step = self.editing.draft.steps[self._place_of(key)]
        if step.has_own_widget:
            raise Stale
        prompt = picture = None
        if step.call and step.call.kind == "question":
            prompt = str(step.call.arguments.get("prompt") or "")
        if kind is not None:
            picture = new_picture(one_of(kind, "kind", kinds_on("explore")), prompt)
        self._change_step(with_picture(step, picture))
        if prompt is not None:
            self._showing = "picture"

    def on_set_upload(self, key: str, text: int, content: str | None) -> None:
        """Put a picture, in base 64, under one of a step's texts, or with None take it away."""
        step = self.editing.draft.steps[self._place_of(key)]
        words = step.words[int_between(text, "The text", 0, len(step.words) - 1)]
        upload = None if content is None else upload_of(content)
        self._change_step(step.swapping(words, replace(words, upload=upload)))

    def on_set_quiz(self, is_quiz: bool) -> None:
        self.editing.change(changes.as_quiz(self.editing.draft, flag(is_quiz, "is_quiz")))

    def on_undo(self) -> None:
        self.editing.undo()

    def on_redo(self) -> None:
        self.editing.redo()

    def on_close_editor(self, is_sent: bool) -> None:
        """It is the editor's own intent, so that it comes after the last thing that was typed."""
        if not self.container_actions:
            raise Stale
        if not flag(is_sent, "is_sent"):
            return self.container_actions.close()
        if failure := self.editing.failure:
            raise ValueError(f"The lesson is not saved, so it was not sent: {failure}.")
        if (place := first_unfinished(self.editing.draft, self.language)) is not None:
            self.editing.place = place
            raise changes.Refused(phrase("editor.notSent", n=place + 1))
        self.container_actions.send(self.editing.file.path)

    def on_preview(self, showing: Showing) -> None:
        """The "lesson" is the saved notebook, run as it would be for a class."""
        if one_of(showing, "showing", get_args(Showing)) == "lesson":
            lesson = lesson_maker(self.editing.file.path, self.language)()
            lesson.configure(step=min(self.editing.place, len(lesson.slides) - 1))
            lesson.rename([""])
            self._show(lesson)
            self._showing = showing
        else:
            self._showing = self._showing if self._showing == "lesson" else showing
            self._refresh_preview()
