"""The review and the chances on a game's screen, which are worked out a slice at a time."""

import time
from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING, Any

from multiwidgets.common.checks import flag
from multiwidgets.engine import records

from .game_specs import G
from .game_table import GameTable
from .game_view import Marks
from .screen import UserCall
from .settings import Setting, between, optional
from .text import Phrase
from .viewer import Viewer

if TYPE_CHECKING:
    from multiwidgets.analysis.review import Judge

    from .chances import Forecast
    from .review import Reviewer

_SLICE = 0.08  # seconds of work for one `more`, and so the longest that a press waits behind it


class GameReview(GameTable[G]):
    """The part of `GameScreen` that looks back at the moves and ahead to the winner."""

    chances = Setting[bool](False, flag)
    review_step = Setting[int | None](None, optional(between(0, records.MAX_MOVES)))

    def __init__(self, game: G, **settings: Any) -> None:
        super().__init__(game, **settings)
        self._reviewer: Reviewer | None = None
        self._forecast: Forecast | None = None
        self._reviewing: dict[int, int] = {}  # the step of each seat on a device of its own

    # What each game fills in.

    def written(self, state: Any, move: Any) -> Phrase:
        """A move as a phrase, for the review."""
        raise NotImplementedError

    def marks(self, move: Any) -> Marks:
        """The parts of the board that a move uses."""
        raise NotImplementedError

    def judge(self) -> "Judge":
        """Return the game's judge. Import it in this method, so that a game starts without it."""
        raise NotImplementedError

    # What a game may fill in.

    def new_reviewer(self) -> "Reviewer":
        from .review import Reviewer

        return Reviewer(self.game, self.judge(), self.written, self.marks)

    def new_forecast(self) -> "Forecast":
        from .chances import Forecast

        return Forecast(self.game)

    # What is shown.

    def reviewer(self) -> "Reviewer":
        if self._reviewer is None:
            self._reviewer = self.new_reviewer()
        return self._reviewer

    def _step_shown(self, viewer: Viewer) -> tuple[int, bool]:
        """Return how many moves led to the position on show, and whether that is in a review."""
        seat, last = self.seat_of(viewer), len(self.game.history)
        step = self.review_step if seat is None else self._reviewing.get(seat)
        return (last, False) if step is None else (min(step, last), True)

    def _forecast_shown(self) -> "Forecast | None":
        if not self.chances or len(self.names) == 1:
            return None
        if self._forecast is None:
            self._forecast = self.new_forecast()
        return self._forecast

    def slice_of_work(self, viewer: Viewer) -> Callable[[], None]:
        """Return a function that takes the review and the chances a little further."""
        (step, reviewing), forecast = self._step_shown(viewer), self._forecast_shown()
        left = chain(
            self.reviewer().work() if reviewing else (),
            forecast.work(step, reviewing) if forecast else (),
        )
        # In a class, every other pupil's press waits behind this too.
        seconds = _SLICE / (1 if viewer.role == "author" else 10)

        def work() -> None:
            until = time.monotonic() + seconds
            for _ in left:
                if time.monotonic() > until:
                    break

        return work

    def drop_work(self) -> None:
        """Have the review and the chances worked out afresh."""
        self._reviewer = self._forecast = None

    # Intents.

    def on_review(self, step: int | None, viewer: Viewer) -> None:
        if (seat := self.seat_of(viewer)) is None:
            self.configure(review_step=step)
        elif step is None:
            self._reviewing.pop(seat, None)
        else:
            self._reviewing[seat] = self.checked("review_step", step)

    def on_chances(self, shown: bool) -> None:
        self.configure(chances=shown)

    def on_more(self, viewer: Viewer) -> UserCall | None:
        """Work on for a moment. The front end asks again, so that no host needs a thread."""
        self.slice_of_work(viewer)()
        return None
