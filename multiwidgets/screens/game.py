"""What every game's screen shares: turns, bots, undo, hints, new games and review."""

import io
import time
from collections.abc import Hashable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, Any, NamedTuple

from multiwidgets.common.checks import flag, float_between, int_between
from multiwidgets.engine import records
from multiwidgets.engine.bots import StrategyError
from multiwidgets.engine.luck import Luck
from multiwidgets.engine.moves import IllegalMove
from multiwidgets.learning.logbook import Logbook, new_id

from . import keeping
from .demonstration import Gesture
from .game_in_hand import G, GameInHand, dealt_again
from .game_view import GameView, Hint, Marks, Seat
from .game_work import game_in, saved_with
from .screen import Message, Stale, field_of
from .settings import PerPlayer, Setting, between, optional
from .text import Phrase, names_on_screen

if TYPE_CHECKING:
    from multiwidgets.analysis.review import Judge

    from .chances import Forecast
    from .review import Reviewer

HINT_STEPS = 3
_MOST_PRINTED = 4000
_SALT = new_id()
# These mean the same whatever has happened since the view was drawn.
_TIMELESS = ("chances", "demonstrate", "hello", "more", "names", "open", "pause", "pace", "review")
_SLICE = 0.08  # seconds of work for one `more`, and so the longest that a press waits behind it


class _SetAside(NamedTuple):
    """A game that undo can bring back, as its screen had it."""

    game: Any
    settings: dict[str, Any]
    began_at: int
    earlier: "_SetAside | None"


def _hints(value: Any, name: str) -> int:
    """Always a number of steps, since True would pass for 1."""
    if type(value).__name__.startswith("bool"):  # numpy's too
        return HINT_STEPS if value else 0
    return int_between(value, f"{name} (True, False or a number of steps)", 0, HINT_STEPS)


def _pace(value: Any, name: str) -> float:
    return float_between(value, f"{name}, in seconds,", 0, 60)


class GameScreen(GameInHand[G]):
    teachers_only = ("branch", "chances", "open", "pace", "pause")

    hints = PerPlayer[int](True, _hints)
    pace = Setting[float](1.5, _pace)
    paused = Setting[bool](False, flag)
    chances = Setting[bool](False, flag)
    review_step = Setting[int | None](None, optional(between(0, records.MAX_MOVES)))

    def __init__(self, game: G, **settings: Any) -> None:
        super().__init__(game, **settings)
        self.revision = 0
        self._handling = False
        self._demonstration: list[Gesture] | None = None  # sent until the next message
        self._reviewer: Reviewer | None = None
        self._forecast: Forecast | None = None
        self._question: str | None = None
        self._hinted: int | None = None
        self._trouble = self._printed = ""
        self._set_aside: _SetAside | None = None
        self._began_at = 0  # the moves that the game had when it was first shown
        self._take_in()

    def show(self, game: G) -> None:
        super().show(game)
        self.settings["review_step"] = self._question = self._set_aside = None
        self._printed = ""
        self._take_in()
        self.revision += 1

    def _replace_game(self, game: G) -> None:
        """Show another game, in a way that undo can take back."""
        settings = {name: self.settings[name] for name in self.per_player()}
        before = _SetAside(self.game, settings, self._began_at, self._set_aside)
        self.show(game)
        self._set_aside = before if before.game.history else before.earlier

    @property
    def replaced_a_game(self) -> bool:
        return self._set_aside is not None

    @property
    def untouched(self) -> bool:
        """Whether no person has moved since the game was first shown."""
        target = self._undo_target()
        return target is None or target < self._began_at

    def use_log(self, log: Logbook) -> None:
        """Write in a log that other games share."""
        log.merge(self.log.answers)
        self.log, self._question = log, None
        self._reset()

    # What each game fills in.

    def position(self, step: int) -> object:
        """The board after `step` moves."""
        raise NotImplementedError

    def turn(self) -> object:
        """What may be done now, and the feedback on what was just done."""
        raise NotImplementedError

    def advice(self, seat: int, step: int) -> Hint:
        """A hint: 1 is a nudge, 2 one card, 3 the move and its reason."""
        raise NotImplementedError

    def written(self, state: Any, move: Any) -> Phrase:
        """A move as a phrase, for the review."""
        raise NotImplementedError

    def marks(self, move: Any) -> Marks:
        """The parts of the board that a move uses."""
        raise NotImplementedError

    def judge(self) -> "Judge":
        """What judges its moves. Import it in here: a game starts sooner without its review."""
        raise NotImplementedError

    # What a game may fill in.

    def begin(self) -> None:
        """Take in a game that this screen has not shown before."""

    def demonstration(self) -> list[Gesture]:
        """A turn by this game's rules, for "Show me". With none, the written rules are shown."""
        return []

    def forget(self) -> None:
        """Drop the feedback that belonged to the last position."""

    def question(self) -> Hashable:
        """What tells the question in hand from the game's others, by its `repr`."""
        return self.game.history

    def people_deciding(self, state: Any) -> tuple[int, ...]:
        return () if state.is_over or self.is_bot(state.player) else (state.player,)

    def bot_wait(self) -> float | None:
        """The seconds until a bot moves, or None if none will."""
        return None if self.game.is_over or self.people_deciding(self.game.state) else self.pace

    def undo_stops_at(self, state: Any) -> bool:
        return bool(self.people_deciding(state))

    def rematch_first(self) -> int:
        """The seat that is offered the start of a rematch."""
        return (self.game.first + 1) % len(self.names)

    # The view.

    def view(self) -> GameView[object, object]:
        game, step, reviewing = self.game, self._step_shown(), self.review_step is not None
        state, forecast = game.states[step], self._forecast_shown()
        chances = forecast.view(step, reviewing) if forecast else None
        deciding = () if reviewing else self.deciding()
        seats = [
            Seat(
                name=name,
                bot=self.is_bot(seat),
                score=state.scores[seat],
                mayHint=seat in deciding and self.log.hints(seat) < self.hints[seat],
            )
            for seat, name in enumerate(names_on_screen(game.players))
        ]
        hint = self.reviewer().better(step) if reviewing else None
        if self._hinted is not None and self._hinted in deciding:
            hint = self.advice(self._hinted, self.log.hints(self._hinted))
        return GameView(
            kind=self.kind,
            revision=self.revision,
            seed=self.deal_key,
            step=step,
            seats=seats,
            people=self.people(),
            player=state.player,
            over=state.is_over,
            winners=state.winners,
            position=self.position(step),
            turn=None if reviewing or state.is_over else self.turn(),
            botWait=None if reviewing or self._trouble else self.bot_wait(),
            paused=self.paused,
            pace=self.pace,
            mayUndo=self._may_undo and not reviewing,
            rematchFirst=self.rematch_first(),
            hint=hint,
            trouble=self._trouble,
            printed=self._printed,
            review=self.reviewer().view(step, chances, self.sender) if reviewing else None,
            chances=chances,
            unfinished=(reviewing and self.reviewer().unfinished)
            or bool(forecast and forecast.unfinished(step, reviewing)),
            praise=self._praise() if state.is_over else [],
            demonstration=self._demonstration,
        )

    def _praise(self) -> list[Phrase | None]:
        from .praise import praise

        return praise(self.game, self.log.answers)

    def _step_shown(self) -> int:
        last = len(self.game.history)
        return last if self.review_step is None else min(self.review_step, last)

    def _forecast_shown(self) -> "Forecast | None":
        if not self.chances or len(self.names) == 1:
            return None
        if self._forecast is None:
            from .chances import Forecast

            self._forecast = Forecast(self.game)
        return self._forecast

    def _work_left(self) -> Iterator[None]:
        reviewing = self.review_step is not None
        if reviewing:
            yield from self.reviewer().work()
        if forecast := self._forecast_shown():
            yield from forecast.work(self._step_shown(), reviewing)

    @property
    def deal_key(self) -> str:
        """It tells one deal from another. With the seed itself, a pupil could foresee the cards."""
        return keeping.digest(f"{_SALT}{self.game.seed}") if self.in_class else str(self.game.seed)

    @property
    def _may_undo(self) -> bool:
        return self.sender is None and (self._undo_target() is not None or bool(self._set_aside))

    def reviewer(self) -> "Reviewer":
        if self._reviewer is None:
            from .review import Reviewer

            self._reviewer = Reviewer(self.game, self.judge(), self.written, self.marks)
        return self._reviewer

    # For a live class.

    def forbids(self, intent: str) -> bool:
        # A review shows answers, and a group's game is not one pupil's to take back or give up.
        if intent == "review" or (intent == "new" and self.sender is not None):
            return not self.game.is_over
        return (intent == "undo" and self.sender is not None) or super().forbids(intent)

    def deciding(self) -> tuple[int, ...]:
        """The people who have a decision to make now, at the device that is looking."""
        seats = self.people_deciding(self.game.state)
        return seats if self.sender is None else tuple(one for one in seats if one == self.sender)

    # Intents.

    def handle(self, intent: object, message: Message) -> None:
        timeless = intent in _TIMELESS
        if not timeless and field_of(message, "revision") != self.revision:
            raise Stale
        self._handling, self._demonstration = True, None
        try:
            super().handle(intent, message)
        finally:
            self._handling = False
        if not timeless:
            self.revision += 1

    def on_bot(self) -> None:
        if self.bot_wait() is None or self.paused:
            raise Stale
        if self.in_class:  # on a server's thread, where a running cell's prints would be caught too
            return self.play(self.game.bot_move())
        printed = io.StringIO()
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                move = self.game.bot_move()
        except StrategyError as error:
            self._trouble = str(error)
        else:
            self.play(move)
        self._printed = (self._printed + printed.getvalue())[-_MOST_PRINTED:]

    def on_retry(self) -> None:
        self._trouble = self._printed = ""

    def on_pause(self, paused: bool) -> None:
        self.configure(paused=paused)

    def on_pace(self, pace: float) -> None:
        self.configure(pace=pace)

    def on_review(self, step: int | None) -> None:
        self.configure(review_step=step)

    def on_chances(self, shown: bool) -> None:
        self.configure(chances=shown)

    def on_more(self) -> None:
        """Work on for a moment. The front end asks again, so that no host needs a thread."""
        until = time.monotonic() + _SLICE / (10 if self.in_class else 1)  # there, everyone waits
        for _ in self._work_left():
            if time.monotonic() > until:
                break

    def on_branch(self, step: int) -> None:
        """Play on from a step of the review, in a copy. Undo leads back to the whole game."""
        game, moves = self.game.copy(), len(self.game.history)
        for _ in range(int_between(step, "step", 0, moves), moves):
            game.undo()
        self._replace_game(game)
        self.configure(paused=False)

    def on_demonstrate(self) -> None:
        self._demonstration = self.demonstration()

    def on_undo(self) -> None:
        target = self._undo_target()
        if self._set_aside and self.untouched:
            game, settings, began_at, earlier = self._set_aside
            self.show(game)
            self._began_at, self._set_aside = began_at, earlier
            return self.configure(**settings)
        if target is None:
            raise IllegalMove("There is no move to take back.")
        for _ in self.game.history[target:]:
            self.game.undo()
        if not self.people_deciding(self.game.state):
            self.configure(paused=True)  # or the bot would make its move again at once

    def on_new(self, first: int | None = None) -> None:
        """Shuffle again. The seed follows from the last, so a class that shares one stays level."""
        game = self.game
        seed = Luck(game.seed, "next game").below(10**9)
        first = game.first if first is None else first
        self._replace_game(dealt_again(game, seed, first, self.prepared))

    def on_open(self, text: str) -> None:
        self._replace_game(self.checked_game(game_in(text, [self.game_type, type(self.game)])))

    def on_hint(self, seat: int) -> None:
        seat = self.person(seat)
        if self.log.hints(seat) >= self.hints[seat]:
            raise ValueError(f"There are no more hints for {self.names[seat]}.")
        self.log.note_hint(self.game, seat)
        self._hinted = seat

    # For the games' own intents.

    def play(self, move: object) -> None:
        self.game.play(move)

    def person(self, seat: Any = None) -> int:
        """The seat that an intent speaks for, if a person there has a decision to make."""
        deciding = self.deciding()
        if not deciding or (seat is not None and seat not in deciding):
            raise IllegalMove("The game is over." if self.game.is_over else "It is not your turn.")
        return deciding[0] if seat is None else int(seat)

    def note(self, seat: int, seconds: float | None, **fields: Any) -> None:
        """Log an answer, with the thinking time that the front end measured."""
        if seconds is not None:
            seconds = round(float_between(seconds, "seconds", 0, 10**8), 1)
        self.log.note(self.game, seat, seconds=seconds, **fields)

    def best_move(self) -> Any:
        game = self.game
        return game.strategies["expert"](game.state, game.legal_moves(), Luck(game.seed, "hint"))

    def _undo_target(self) -> int | None:
        """How many moves remain after going back to the last human decision."""
        states = self.game.states
        steps = range(len(states) - 2, -1, -1)
        if all(map(self.is_bot, range(len(self.names)))):
            return next(iter(steps), None)
        return next((step for step in steps if self.undo_stops_at(states[step])), None)

    def _take_in(self) -> None:
        if self.game in saved_with:
            self.log.merge(saved_with[self.game].answers)
        self._began_at = len(self.game.history)
        self._forecast = None
        self._reset()
        self.begin()

    def _reset(self) -> None:
        self._reviewer, self._trouble = None, ""
        self.forget()
        question = keeping.digest(repr(self.question()))
        if question != self._question:
            self._question = question
            self.log.open_question(self.game, question)
            self._hinted = next(filter(self.log.hints, range(len(self.names))), None)

    def _game_changed(self) -> None:
        self._reset()
        self.revision += 1
        if not self._handling:
            self.notify()
