"""The screen of a question: its tries, a hint or a reply between them, and then the explanation."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from multiwidgets.common.checks import float_between, short_repr
from multiwidgets.screens.screen import Asked, Screen, ScreenProgress, Stale, UserCall
from multiwidgets.screens.specs import picture_json
from multiwidgets.screens.viewer import AUTHOR, Viewer

from .key import FailedOnWords, Mark
from .prompts import fact_in
from .showing import typeset_of, view_of
from .stored import checked_draft, checked_given
from .turns import Try
from .view import Draft, QuestionView
from .work import QuestionWork


class QuestionScreen(QuestionWork):
    """Partners at one screen each answer before any is marked, so that none can copy."""

    kind = "question"
    sections = ("aloud", "keypad", "question")
    has_work = True
    minor = ("hello", "draft")

    def view(self, viewer: Viewer = AUTHOR) -> QuestionView:
        return view_of(self)

    def progress(self, viewer: Viewer = AUTHOR) -> ScreenProgress:
        return ScreenProgress(is_done=self.done, are_marks_secret=self.quiz == "underWay")

    def asked(self) -> Asked:
        choices = self.marking.offered(self.language)
        solution = self.marking.solution(self.language)
        question, typeset = self.log.place_of("")["question"], typeset_of(self, is_told=True)
        return Asked(question, self.prompt, choices, solution, typeset=typeset)

    def pictures(self) -> list[Screen]:
        return drawings_first(super().pictures())

    def route(self, part: Screen, intent: str) -> Screen | None:
        return None if part is self.paper and self.quiz == "over" else part

    # Intents.

    def on_draft(self, draft: Draft, tries: int) -> None:
        """Keep what has not been handed in yet. It is dropped if a try has come between."""
        if not self.done and tries == len(self.turns.tries):
            self.draft = checked_draft(draft)

    def on_drawn(self) -> None:
        """Hand in the drawing, for all who share the paper. They may add to it and do so again."""
        if self.paper and self.has_drawing_to_hand_in:
            self.paper.hand_ins += 1
            attempt = len(self.turns.tries) + self.paper.hand_ins
            for name in self.people():
                self._record(name, kind="question", attempt=attempt)

    def on_answer(
        self, viewer: Viewer, given: list[str], tries: int, seconds: float | None = None
    ) -> UserCall | None:
        """`tries` is how many the view had seen, so that a double press is one answer."""
        if self.done or self.is_drawing or tries != len(self.turns.tries):
            raise Stale
        given = checked_given(given, self.marking.takes_several)
        if seconds is not None:
            seconds = round(float_between(seconds, "seconds", 0, 10**8), 1)
        what = f"The function that marks {short_repr(self.prompt)}"

        def take(mark: Mark) -> None:
            if self.done or tries != len(self.turns.tries):
                raise Stale
            self._take(given, mark, seconds)

        def failed(error: BaseException) -> None:
            is_words = isinstance(error, FailedOnWords)
            self.remark = "notNumber" if is_words else "notMarked"
            if viewer.role != "author":  # In a class, the controller tells the teacher.
                return
            if not is_words:
                raise error
            # A child may be at the notebook, so this goes to its log and not on the screen.
            logging.getLogger("multiwidgets").warning("%s: %r", what, error.__cause__)

        marking = partial(self.marking.mark, given, self.language)
        if callable(self.marking.wanted):
            return UserCall(what, marking, take, failed)
        take(marking())
        return None

    def unsent_try(self) -> Try | None:
        """Return what is in the box, if it would count. No teacher's function is run."""
        given = list(filter(str.strip, [*self.draft["picked"], self.draft["typed"]]))
        if given and not (self.done or self.is_drawing or callable(self.marking.wanted)):
            with suppress(ValueError):  # A draft that names no choice is no answer.
                given = checked_given(given, self.marking.takes_several)
                mark = self._as_counted(given, self.marking.mark(given, self.language))
                return Try(given, mark) if mark.counts else None
        return None

    def has_unsent(self) -> bool:
        return self.has_drawing_to_hand_in or self.unsent_try() is not None

    def take_unsent(self) -> None:
        """Take what is on the paper or in the box, as a lesson ends or homework is handed in."""
        self.on_drawn()
        if unsent := self.unsent_try():
            self._take(*unsent, None)
        self.remark = ""

    def _as_counted(self, given: list[str], mark: Mark) -> Mark:
        """In a quiz a near miss is wrong, since to say "close" would be a hint."""
        return Mark(given[0], False) if self.quiz and mark.remark in ("rounded", "noSign") else mark

    def _take(self, given: list[str], mark: Mark, seconds: float | None) -> None:
        if mark.correct is False and self._fits_changed_picture(mark.value):
            self._put_picture_back()
            mark = Mark(None, None, "otherPicture", counts=False)
        mark = self._as_counted(given, mark)
        self.remark = "" if mark.counts else mark.remark
        if not mark.counts:
            return
        self._record_try(given, mark, seconds)
        self.turns.tries.append(Try(given, mark))
        # After a miss, whoever is next goes on from their own set.
        goes_on = self.marking.takes_several and not self.done
        self.draft = Draft(typed="", picked=self.turns.last(self.turns.seat).given * goes_on)

    def _fits_changed_picture(self, value: object) -> bool:
        """Say whether a child has read off the very thing asked for, but after changing it."""
        wanted = self.marking.number(self.language) or self.marking.wanted
        now = self.show.quantities() if self.show else {}
        return any(n == wanted and now[name] == value for name, n in self._first_quantities.items())

    def _put_picture_back(self) -> None:
        if self.show:
            self.show.restore(self._first_picture, {})
            self.tell_about(self.show)

    def _record_try(self, given: list[str], mark: Mark, seconds: float | None) -> None:
        seat = self.turns.seat
        before, is_whole = self.turns.of(seat), type(mark.value) is int and abs(mark.value) < 10**9
        had_help = bool(before and (self.hint or self.replies.to(*before[-1], self.language)))
        fields: dict[str, Any] = {"kind": "question"}
        # With a picture or paper to count it on, it does not show that a fact is known.
        if is_whole and not self.parts and (fact := fact_in(self.marking, self.language)):
            fields = {"kind": "product" if self.marking.choices else "typed", **fact}
        self._record(
            self.people()[seat],
            response=self.marking.response(given, self.language),
            answer=mark.value if is_whole else None,
            correct=mark.correct,
            attempt=len(before) + 1,
            hints=int(had_help),
            seconds=seconds,
            **fields,
        )

    def _record(self, name: str, **fields: Any) -> None:
        pictures = [one for screen in (self, *self.neighbours) for one in screen.pictures()]
        picture = picture_json(pictures[0]) if pictures else ""
        if self.paper:
            self.paper.note_kept()
        fields |= {"prompt": self.prompt, "picture": picture, "move": self.log.step}
        self.record(name, game=self.kind, **fields)


def drawings_first(pictures: Iterable[Screen]) -> list[Screen]:
    """Put what a child drew before what they only handled."""
    return sorted(pictures, key=lambda picture: not picture.is_freehand)
