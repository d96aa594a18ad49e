"""What every game's screen shares: turns, bots, undo, hints and new games."""

import io
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from typing import Any, NamedTuple, NotRequired, TypedDict

from multiwidgets.common.checks import flag, float_between, int_between
from multiwidgets.engine import records
from multiwidgets.engine.bots import StrategyError, built_in_move
from multiwidgets.engine.game import reseat
from multiwidgets.engine.luck import Luck
from multiwidgets.engine.moves import IllegalMove
from multiwidgets.engine.variants import overrides, variant_of
from multiwidgets.learning.logbook import new_id

from .demonstration import Gesture
from .game_notes import QuestionLog, StoredNotes, game_in, notes_of, restore_notes, stored_notes
from .game_review import GameReview
from .game_specs import G, Record, dealt_again, game_from, record_of
from .game_view import GameView, Hint, Seat, shown_score
from .screen import AnswersById, Message, ScreenProgress, Stale, State, UserCall
from .settings import PerPlayer, Setting
from .specs import digest
from .text import Phrase, names_on_screen, phrase, short_names
from .viewer import AUTHOR, Viewer

HINT_STEPS = 3
_MOST_PRINTED = 4000
_SALT = new_id()
# These mean the same whatever has happened since the view was drawn.
_TIMELESS = ("chances", "demonstrate", "hello", "more", "names", "open", "pause", "pace", "review")


class StoredGame(TypedDict):
    """`beganAt` counts the moves that the game had when it was first shown."""

    game: Record
    notes: StoredNotes
    settings: dict[str, Any]
    beganAt: int


class GameState(State, StoredGame):
    """`reviewing` has the step of each seat that reviews from its own device.

    Undo can bring back the game `before`. `feedback` is whatever this game says about a last try.
    """

    reviewing: list[tuple[int, int]]
    before: StoredGame | None
    hinted: NotRequired[int | None]
    feedback: NotRequired[dict[str, Any]]


class _SetAside(NamedTuple):
    """A game that undo can bring back, as its screen had it."""

    game: Any
    stored: StoredGame
    earlier: "_SetAside | None"


def checked_hints(value: Any, name: str) -> int:
    """Always a number of steps, since True would pass for 1."""
    if type(value).__name__.startswith("bool"):  # numpy's too
        return HINT_STEPS if value else 0
    return int_between(value, f"{name} (True, False or a number of steps)", 0, HINT_STEPS)


def _pace(value: Any, name: str) -> float:
    return float_between(value, f"{name}, in seconds,", 0, 60)


class GameScreen(GameReview[G]):
    """The screen of one game. A subclass also fills in the three hooks of `GameReview`."""

    teachers_only = ("branch", "chances", "open", "pace", "pause")

    hints = PerPlayer[int](True, checked_hints)
    pace = Setting[float](1.5, _pace)
    paused = Setting[bool](False, flag)

    def __init__(self, game: G, **settings: Any) -> None:
        super().__init__(game, **settings)
        self._handling = False
        self._demonstration: list[Gesture] | None = None  # sent until the next message
        self.open_question = QuestionLog(game, "", self.record)
        self._hinted: int | None = None
        self.trouble = self._printed = ""
        self._set_aside: _SetAside | None = None
        self._began_at = 0  # the moves that the game had when it was first shown
        self._take_in()

    def show(self, game: G) -> None:
        super().show(game)
        self.settings["review_step"] = self._set_aside = None
        self._printed, self._reviewing = "", {}
        self._take_in()
        self.revision += 1

    def _replace_game(self, game: G) -> None:
        """Show another game, in a way that undo can take back."""
        before = _SetAside(self.game, self._stored_game(), self._set_aside)
        self.show(game)
        self.work_number += 1
        self.log.next_round()
        self._set_aside = before if before.game.history else before.earlier

    @property
    def replaced_a_game(self) -> bool:
        return self._set_aside is not None

    @property
    def untouched(self) -> bool:
        """Whether no person has moved since the game was first shown."""
        target = self._undo_target()
        return target is None or target < self._began_at

    def close(self) -> None:
        self.open_question.close()
        super().close()

    # What each game fills in.

    def position(self, step: int, reviewing: bool) -> object:
        """The board after `step` moves."""
        raise NotImplementedError

    def turn(self, viewer: Viewer) -> object:
        """What may be done now, and the feedback on what was just done."""
        raise NotImplementedError

    def advice(self, seat: int, step: int) -> Hint:
        """A hint: 1 is a nudge, 2 one card, 3 the move and its reason."""
        raise NotImplementedError

    # What a game may fill in.

    def begin(self) -> None:
        """Take in a game that this screen has not shown before."""

    def demonstration(self) -> list[Gesture]:
        """A turn by this game's rules, for "Show me". With none, the written rules are shown."""
        return []

    def forget(self) -> None:
        """Drop the feedback that belonged to the last position."""

    def feedback(self) -> dict[str, Any]:
        """Return that feedback as JSON, for the state."""
        return {}

    def restore_feedback(self, feedback: dict[str, Any]) -> None:
        """Take back what `feedback` returned."""

    def question(self) -> Hashable:
        """What tells the question in hand from the game's others, by its `repr`."""
        return self.game.history

    def is_over(self, state: Any) -> bool:
        return bool(state.is_over)

    def people_deciding(self, state: Any) -> tuple[int, ...]:
        if self.is_over(state):
            return ()
        seat = self.game.to_move(state)
        return () if self.is_bot(seat) else (seat,)

    def own_status(self) -> str | None:
        """The status line of a subclass that writes its own."""
        game = self.game
        return str(game.status(game.state)) if overrides(type(game), "status") else None

    def bot_wait(self) -> float | None:
        """The seconds until a bot moves, or None if none will."""
        return None if self.game.is_over or self.people_deciding(self.game.state) else self.pace

    def undo_stops_at(self, state: Any) -> bool:
        return bool(self.people_deciding(state))

    def rematch_first(self) -> int:
        """The seat that is offered the start of a rematch."""
        return (self.game.first + 1) % len(self.names)

    # The view.

    def view(self, viewer: Viewer = AUTHOR) -> GameView[object, object]:
        game, (step, reviewing), own = self.game, self._step_shown(viewer), self.seat_of(viewer)
        state, forecast = game.states[step], self._forecast_shown()
        is_over = self.is_over(state)
        chances = forecast.view(step, reviewing) if forecast else None
        deciding = () if reviewing else self.deciding(viewer)
        names = names_on_screen(game.players)
        seats = [
            Seat(
                name=names[seat],
                shortName=short,
                bot=self.is_bot(seat),
                score=shown_score(state.scores[seat]),
                mayHint=seat in deciding and self.open_question.hints(seat) < self.hints[seat],
            )
            for seat, short in enumerate(short_names(names))
        ]
        hint = self.reviewer().better(step) if reviewing else None
        if self._hinted is not None and self._hinted in deciding:
            hint = self.advice(self._hinted, self.open_question.hints(self._hinted))
        return GameView(
            kind=self.kind,
            revision=self.revision,
            # With the seed itself, a pupil could foresee the cards.
            seed=digest(f"{_SALT}{game.seed}") if viewer.is_pupil else str(game.seed),
            step=step,
            seats=seats,
            people=self.people(),
            player=state.player,
            over=is_over,
            winners=game.winners if step == len(game.history) else (),
            status=None if reviewing or is_over else self.own_status(),
            variant=variant_of(state) is not None,
            position=self.position(step, reviewing),
            turn=None if reviewing or is_over else self.turn(viewer),
            botWait=None if reviewing or self.trouble else self.bot_wait(),
            paused=self.paused,
            pace=self.pace,
            mayUndo=own is None and self._may_undo and not reviewing,
            rematchFirst=self.rematch_first(),
            hint=hint,
            trouble=self.trouble,
            printed=self._printed,
            review=self.reviewer().view(step, chances, own) if reviewing else None,
            chances=chances,
            unfinished=(reviewing and self.reviewer().unfinished)
            or bool(forecast and forecast.unfinished(step, reviewing)),
            praise=self._praise() if is_over else [],
            demonstration=self._demonstration,
        )

    def _praise(self) -> list[Phrase | None]:
        from .praise import praise

        return praise(self.game, self.log.answers)

    def progress(self, viewer: Viewer = AUTHOR) -> ScreenProgress:
        where, is_due = phrase("where.moves", n=len(self.game.history)), self.deciding(viewer)
        return ScreenProgress(where, self.game.is_over, bool(is_due))

    @property
    def _may_undo(self) -> bool:
        return self._undo_target() is not None or bool(self._set_aside)

    def deciding(self, viewer: Viewer) -> tuple[int, ...]:
        """Return the seats of the people who have a decision to make at the viewer's device."""
        seats, own = self.people_deciding(self.game.state), self.seat_of(viewer)
        return seats if own is None else tuple(one for one in seats if one == own)

    # The state.

    def _stored_game(self) -> StoredGame:
        return StoredGame(
            game=record_of(self.game),
            notes=stored_notes(self.game),
            settings={name: self.settings[name] for name in self.per_player()},
            beganAt=self._began_at,
        )

    def state(self) -> GameState:
        return {
            **self._stored_game(),
            **super().state(),
            "reviewing": list(self._reviewing.items()),
            "before": self._set_aside.stored if self._set_aside else None,
            "hinted": self._hinted,
            "feedback": self.feedback(),
        }

    def restore(self, state: GameState, answers: AnswersById) -> None:
        before, game = state["before"], self._game_in(state, answers)
        self.show(game)
        super().restore(state, answers)
        self._began_at = int_between(state["beganAt"], "beganAt", 0, records.MAX_MOVES)
        self._reviewing = {int(seat): int(step) for seat, step in state["reviewing"]}
        self._set_aside = (
            _SetAside(self._game_in(before, answers), before, None) if before else None
        )
        self._hinted = state.get("hinted", self._hinted)
        if "feedback" in state:
            self.restore_feedback(state["feedback"])

    def _game_in(self, stored: StoredGame, answers: AnswersById) -> G:
        classes: list[Any] = [type(self.game), *self.game_classes()]
        game = self.checked_game(game_from(stored["game"], classes, like=self.game))
        restore_notes(game, stored["notes"], answers)
        return game

    # Intents.

    def forbids(self, intent: str, viewer: Viewer) -> bool:
        # A review shows answers, and a group's game is not one pupil's to take back or give up.
        is_shared = viewer.seat is not None
        if (intent == "review" and viewer.is_pupil) or (intent == "new" and is_shared):
            return not self.game.is_over
        return (intent == "undo" and is_shared) or super().forbids(intent, viewer)

    def needs_revision(self, intent: str) -> bool:
        return intent not in _TIMELESS

    def handle(self, message: Message, viewer: Viewer) -> UserCall | None:
        with self._handling_intent():
            return super().handle(message, viewer)

    @contextmanager
    def _handling_intent(self) -> Iterator[None]:
        """The host hears of an intent's moves when it is over, and not one by one."""
        self._handling, self._demonstration = True, None
        try:
            yield
        finally:
            self._handling = False

    def on_bot(self, viewer: Viewer) -> UserCall | None:
        if self.bot_wait() is None or self.paused:
            raise Stale

        def play(move: Any) -> None:
            if self.bot_wait() is None:
                raise Stale
            self.play(move)

        def failed(error: BaseException) -> None:
            if viewer.role != "author":  # The class plays on, and the teacher is told.
                return play(self.with_stand_ins(self.game.copy()).bot_move())
            if not isinstance(error, StrategyError):
                raise error
            self.trouble = str(error)

        return self.apart("A bot", viewer, lambda game: game.bot_move(), play, failed)

    def with_stand_ins(self, game: G) -> G:
        """Put a simple bot in the place of each of a game's bots, and return that game."""
        reseat(game, [one if isinstance(one, str) else self.stand_in for one in game.players])
        return game

    def apart(
        self,
        what: str,
        viewer: Viewer,
        function: Callable[[G], Any],
        done: Callable[[Any], object],
        failed: Callable[[BaseException], None],
    ) -> UserCall:
        """Have the host call a student's code with a copy of the game, and show what it prints.

        Neither `done` nor `failed` is called if the game has moved on meanwhile.
        """
        game, state, printed = self.game.copy(), self.game.state, io.StringIO()

        def call() -> Any:
            if viewer.role != "author":  # On a server, a running cell's prints would be caught too.
                return function(game)
            with redirect_stdout(printed), redirect_stderr(printed):
                return function(game)

        def finish(action: Callable[[Any], object], value: Any) -> None:
            if self.game.state is not state:
                raise Stale
            self._printed = (self._printed + printed.getvalue())[-_MOST_PRINTED:]
            with self._handling_intent():
                action(value)

        what = f"{what} in {self.title}"
        return UserCall(what, call, partial(finish, done), partial(finish, failed))

    def on_retry(self) -> None:
        self.trouble = self._printed = ""

    def on_pause(self, paused: bool) -> None:
        self.configure(paused=paused)

    def on_pace(self, pace: float) -> None:
        self.configure(pace=pace)

    def on_branch(self, step: int) -> None:
        """Play on from a step of the review, in a copy. Undo leads back to the whole game."""
        game, moves = self.game.copy(), len(self.game.history)
        for _ in range(int_between(step, "step", 0, moves), moves):
            game.undo()
        self._replace_game(game)
        self.configure(paused=False)

    def on_demonstrate(self) -> None:
        try:
            self._demonstration = self.demonstration()
        except ValueError:
            if not variant_of(self.game.state):
                raise
            self._demonstration = []  # Its rules do not allow the turn that would be shown.

    def on_undo(self) -> None:
        target = self._undo_target()
        if self._set_aside and self.untouched:
            game, stored, earlier = self._set_aside
            self.show(game)
            self.work_number += 1
            self._began_at, self._set_aside = stored["beganAt"], earlier
            return self.configure(**stored["settings"])
        if target is None:
            raise IllegalMove("There is no move to take back.")
        for _ in self.game.history[target:]:
            self.game.undo()
        if not self.people_deciding(self.game.state):
            self.configure(paused=True)  # or the bot would make its move again at once

    def on_new(self, first: int | None = None) -> UserCall | None:
        self._replace_game(self.next_game(self.game, first))
        return None

    def next_game(self, game: G, first: int | None) -> G:
        """Shuffle again. The seed follows from the last, so a class that shares one stays level."""
        seed = Luck(game.seed, "next game").below(10**9)
        return dealt_again(game, seed, game.first if first is None else first, self.prepared)

    def on_open(self, text: str) -> None:
        classes: list[Any] = [*self.game_classes(), type(self.game)]
        self._replace_game(self.checked_game(game_in(text, classes)))

    def on_hint(self, seat: int, viewer: Viewer) -> UserCall | None:
        seat = self.person(viewer, seat)
        if self.open_question.hints(seat) >= self.hints[seat]:
            raise ValueError(f"There are no more hints for {self.names[seat]}.")
        self.open_question.add_hint(seat)
        self._hinted = seat
        return None

    # For the games' own intents.

    @property
    def chooser(self) -> int:
        """The seat that chooses the next move."""
        return self.game.to_move(self.game.state)

    def play(self, move: object) -> None:
        self.game.play(move)

    def person(self, viewer: Viewer, seat: Any = None) -> int:
        """The seat that an intent speaks for, if a person there has a decision to make."""
        deciding = self.deciding(viewer)
        if not deciding or (seat is not None and seat not in deciding):
            raise IllegalMove("The game is over." if self.game.is_over else "It is not your turn.")
        return deciding[0] if seat is None else int(seat)

    def log_try(self, seat: int, seconds: float | None, **fields: Any) -> None:
        """Log an answer, with the thinking time that the front end measured."""
        if seconds is not None:
            seconds = round(float_between(seconds, "seconds", 0, 10**8), 1)
        self.open_question.add_try(seat, seconds=seconds, **fields)

    def best_move(self) -> Any:
        return built_in_move(self.game, "expert", Luck(self.game.seed, "hint"))

    def _undo_target(self) -> int | None:
        """How many moves remain after going back to the last human decision."""
        states = self.game.states
        steps = range(len(states) - 2, -1, -1)
        if all(map(self.is_bot, range(len(self.names)))):
            return next(iter(steps), None)
        return next((step for step in steps if self.undo_stops_at(states[step])), None)

    def _take_in(self) -> None:
        self.log.restore([*self.log.own, *notes_of(self.game).saved_answers])
        self._began_at = len(self.game.history)
        self._forecast = None
        self._reset()
        self.begin()

    def _reset(self) -> None:
        self._reviewer, self.trouble = None, ""
        self.forget()
        key = digest(repr(self.question()))
        if key != self.open_question.key or self.game is not self.open_question.game:
            self.open_question.close()
            self.open_question = QuestionLog(self.game, key, self.record)
            self._hinted = next(filter(self.open_question.hints, range(len(self.names))), None)

    def _game_changed(self) -> None:
        self._reset()
        self.revision += 1
        if not self._handling:
            self.watchers.tell()

    def _players_changed(self) -> None:
        self._reviewer = None
