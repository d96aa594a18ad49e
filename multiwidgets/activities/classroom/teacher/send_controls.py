"""The intents by which a teacher chooses children, picks an activity and sends it."""

from contextlib import suppress
from typing import get_args

from multiwidgets.activities.classroom.library import picker
from multiwidgets.activities.classroom.pupils.class_list import MOST_PUPILS
from multiwidgets.activities.classroom.pupils.partners import Pairing, Partners, chosen_pairs
from multiwidgets.activities.classroom.pupils.roster import Pupil
from multiwidgets.activities.classroom.sendings.parcel import Parcel, parcel_of
from multiwidgets.activities.classroom.view import EarlierWork, QuickQuestion, Tab, Tile
from multiwidgets.activities.editor.question_form import (
    LIMITS,
    FormReading,
    checked_form,
    form_of,
    read_form,
)
from multiwidgets.common.checks import flag, items, one_of
from multiwidgets.registry import kinds_on, screen_class

from .homework_controls import HomeworkControls
from .plans_view import Plans, PupilSet, Waiting
from .tab_part import DrawnAhead


def _names(pupils: list[Pupil]) -> list[str]:
    return [pupil.name for pupil in pupils]


def _some(pupils: list[str] | None) -> list[str] | None:
    if pupils is None:
        return None
    if not (names := items(pupils, "pupils", MOST_PUPILS)):
        raise ValueError("Nobody on the class list is chosen: choose someone first.")
    return list(names)


class SendControls(HomeworkControls):
    """The part of the teacher's screen that gives out work."""

    _chosen: list[str] | None = None  # the pupils who get what is picked next
    _picked: tuple[picker.Picked, Parcel] | None = None  # what the picker's dialog has
    _earlier: EarlierWork | None = None
    _reading: FormReading | None = None
    _kept_in: str | None = None
    _picture: DrawnAhead | None = None  # which she handles in its options

    def _open_picker(self) -> None:
        raise NotImplementedError

    def _after_sending(self, tab: Tab | None) -> None:
        """Show what was sent on this tab, or with None stay on the same one."""
        raise NotImplementedError

    # The view, which is read on the room's queue.

    def _plans(self, tiles: list[Tile]) -> Plans:
        room, roster = self.room, self.room.roster
        found = {name: roster.called(name) for name in self._chosen or ()}
        chosen = [pupil for pupil in roster.listed if pupil in found.values()]
        return Plans(
            chosen=None if self._chosen is None else _names(chosen),
            offList=[name for name, pupil in found.items() if pupil not in chosen],
            sets=[one for one in self._sets(tiles) if one["pupils"]],
            queue=[
                Waiting(run=run, title=queued.title, pupils=_names(waiting))
                for run, (queued, _) in room.up_next.entries.items()
                if (waiting := room.up_next.waiting_for(run))
            ],
            pairs=list(map(_names, chosen_pairs(roster.listed))),
            undo=room.dispatcher.undoable,
            stranded=sum(bool(one.run) and not room.work.sending_of(one) for one in roster.listed),
            homework=self._homework_view(),
        )

    def _sets(self, tiles: list[Tile]) -> list[PupilSet]:
        dispatcher = self.room.dispatcher

        def whose_state(state: str) -> list[str]:
            return [tile["name"] for tile in tiles if tile["state"] == state]

        return [
            *(
                PupilSet(kind="saved", title=title, pupils=_names(pupils))
                for title, pupils in dispatcher.saved_groups().items()
            ),
            PupilSet(kind="else", title="", pupils=_names(dispatcher.everyone_else())),
            PupilSet(kind="stuck", title="", pupils=whose_state("stuck")),
            PupilSet(kind="done", title="", pupils=whose_state("done")),
        ]

    def _question_view(self) -> QuickQuestion:
        reading = self._reading
        return QuickQuestion(
            blank=form_of({}, self.language),
            limits=LIMITS,
            reading=reading.how if reading else None,
            problem=reading.problem if reading else None,
            keptIn=self._kept_in,
        )

    # Who.

    def on_choose(self, pupils: list[str] | None) -> None:
        """Open the picker for these pupils, or with null for everyone."""
        chosen = None if pupils is None else list(map(str, items(pupils, "pupils", MOST_PUPILS)))
        self._open_picker()
        self._chosen = chosen

    def on_save_group(self, title: str, pupils: list[str]) -> None:
        """Keep these pupils under a name. With none, the group of that name is deleted."""
        names = items(pupils, "pupils", MOST_PUPILS)
        self.room.change(lambda: self.room.dispatcher.save_group(str(title), names))

    # What.

    def on_consider(self, picked: picker.Picked, pupils: list[str] | None = None) -> None:
        """Find out whether there is work to go on with. Sending it says what else is wrong."""
        self._picked = self._earlier = self._reading = self._kept_in = None
        with suppress(TypeError, ValueError):
            if picked["what"] == "question":
                self._reading = read_form(checked_form(picked["question"]), self.language)
            elif picker.is_slow(picked):
                return
            self._picked = picked, self._new_parcel(picked)
            self._earlier = self._earlier_work(*self._picked, pupils)

    def on_set_up_picture(self, kind: str | None) -> None:
        """Give the teacher a picture to handle before she sends it, or with null put it away."""
        self._picture = self._picked = None
        if kind is not None:
            explorable = screen_class(one_of(kind, "kind", kinds_on("explore")))
            self._picture = DrawnAhead(explorable(language=self.language))

    def _new_parcel(self, picked: picker.Picked) -> Parcel:
        set_up = self._picture.screen if self._picture else None
        screen = picker.screen_for(picked, self.language, set_up)
        return parcel_of(screen, picked["together"], self.language)

    def _parcel_of(self, picked: picker.Picked) -> Parcel:
        is_made = self._picked and self._picked[0] == picked
        return self._picked[1] if self._picked and is_made else self._new_parcel(picked)

    def _earlier_work(
        self, picked: picker.Picked, parcel: Parcel, pupils: list[str] | None
    ) -> EarlierWork | None:
        """Work that they have all finished, such as a check, is picked in order to do it again."""
        room = self.room
        runs = room.queue.call(room.work.earlier, parcel.key)
        if not (runs and runs[0].is_begun):
            return None
        ids = room.queue.call(lambda: {room.roster.find(name).id for name in pupils or ()})
        last = [next((run for run in runs if id in run.pupils), None) for id in ids]
        have_finished = [run and id in run.finishers for id, run in zip(ids, last, strict=True)]
        is_finished = all(have_finished) if any(last) else runs[0].is_finished
        return EarlierWork(what=picked["what"], goesOn=runs[0].is_recent and not is_finished)

    # Sending.

    def send(
        self,
        parcel: Parcel | None,
        pupils: list[str] | None,
        fresh: bool | None,
        partners: Partners | None = None,
    ) -> None:
        self.room.change(lambda: self.room.dispatcher.send(parcel, pupils, fresh, partners))
        self._done_with(parcel)
        is_for_board = parcel and parcel.together == "class"
        self._after_sending(
            ("board" if is_for_board else "pupils") if parcel and self.url else None
        )

    def _done_with(self, parcel: Parcel | None) -> None:
        if parcel and parcel.omissions:
            self.room.news.report("omissions", items=parcel.omissions, title=parcel.title)
        self._picked = self._earlier = self._chosen = None

    def on_send(
        self,
        picked: picker.Picked | None,
        pupils: list[str] | None,
        fresh: bool | None = None,
        pairing: Pairing | None = None,
        pairs: list[list[str]] | None = None,
    ) -> None:
        """Send what was picked, or with null take the pupils' screens back."""
        pupils = _some(pupils)
        if picked is None:
            return self.send(None, pupils, None)
        parcel, partners = self._parcel_of(picked), None
        if pairing is not None:
            one_of(pairing, "pairing", get_args(Pairing))
            partners = Partners(pairing, picked["tables"], pairs)
        if fresh is None and (earlier := self._earlier_work(picked, parcel, pupils)):
            fresh = not earlier["goesOn"]
        self.send(parcel, pupils, fresh, partners)
        if picked["what"] == "question" and pupils is None:
            self._after_sending("board")

    def on_queue(
        self, picked: picker.Picked, pupils: list[str] | None, fresh: bool | None = None
    ) -> None:
        """Have each of the pupils get what was picked when they finish what they have."""
        parcel, names = self._parcel_of(picked), _some(pupils)
        fresh = None if fresh is None else flag(fresh, "fresh")
        self.room.change(lambda: self.room.dispatcher.queue(parcel, names, fresh))
        self._done_with(parcel)

    def on_homework(
        self, picked: picker.Picked, pupils: list[str] | None, fresh: bool = False
    ) -> None:
        """Make ready what was picked as homework, which each child does alone."""
        parcel = self._parcel_of({**picked, "together": 1})
        self._open_homework(parcel, _some(pupils), flag(fresh, "fresh"))
        if parcel.omissions:
            self.room.news.report("omissions", items=parcel.omissions, title=parcel.title)

    def on_hurry(self, run: str) -> None:
        self.room.change(lambda: self.room.dispatcher.hurry(str(run)))

    def on_unqueue(self, run: str) -> None:
        self.room.change(lambda: self.room.dispatcher.cancel(str(run)))

    def on_undo(self) -> None:
        self.room.change(self.room.dispatcher.undo)
