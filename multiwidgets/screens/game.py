"""What the three games' screens share: turns, bots, undo, hints, new games and review."""

import io
from collections.abc import Hashable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, ClassVar, Generic, Self

from ..engine import records
from ..engine.bots import StrategyError, decide
from ..engine.checks import brief, flag, real, whole
from ..engine.game import Game, S
from ..engine.luck import Luck
from ..engine.moves import AnyMove, IllegalMove
from ..engine.players import Bot
from ..games import from_text
from . import keeping
from .logbook import Logbook, new_id
from .per_player import check_players, for_seat, per_player, refitted
from .review import Reviewer
from .screen import Check, Intent, Plain, Screen, Stale

HINT_STEPS = 3
_MOST_PRINTED = 4000
# These mean the same whatever has happened since the view was drawn.
_TIMELESS = ("hello", "pause", "pace", "review")


def _hints(value: Any, name: str) -> int:
    """Always a number of steps, since True would pass for 1."""
    if type(value).__name__.startswith("bool"):  # numpy's too
        return HINT_STEPS if value else 0
    return whole(value, f"{name} (True, False or a number of steps)", 0, HINT_STEPS)


def _step(value: Any, name: str) -> int | None:
    return None if value is None else whole(value, name, 0, records.MAX_MOVES)


class GameScreen(Screen, Generic[S]):
    game_type: ClassVar[type[Game[Any]]]
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **Screen.options,
        "hints": (HINT_STEPS, per_player(_hints)),
        "pace": (1.5, lambda value, name: real(value, f"{name}, in seconds,", 0, 60)),
        "paused": (False, flag),
        "review_step": (None, _step),
    }

    def __init__(self, game: Game[S], **settings: Any) -> None:
        self.game = self.checked_game(game)
        super().__init__(**settings)
        self.log = Logbook()
        self.id = new_id()
        self.key = keeping.key_for(game._kind, game.names, game._plain_setup())
        self.revision = 0
        self._handling = False
        self._reviewer: Reviewer | None = None
        self._question: Hashable = None
        self._hinted: int | None = None
        self._trouble = self._printed = ""
        self._set_aside: Game[S] | None = None  # by a new game, which undo can take back
        game._watch(self._game_changed)
        self._start()

    @classmethod
    def checked_game(cls, game: Any) -> Game[S]:
        if not isinstance(game, cls.game_type):
            raise TypeError(f"This widget shows a {cls.game_type.__name__}, not {brief(game)}.")
        return game

    def checked(self, name: str, value: Any) -> Any:
        value = super().checked(name, value)
        check_players(value, name, self.game.names)
        return value

    def own(self, name: str, seat: int) -> Any:
        """One player's value of a setting."""
        return for_seat(self.settings[name], self.options[name][0], seat, self.game.names)

    def is_bot(self, seat: int) -> bool:
        return isinstance(self.game.players[seat], Bot)

    def show(self, game: Game[S]) -> None:
        """Move on to another game. The answers so far stay."""
        self.checked_game(game)
        self.game._unwatch(self._game_changed)
        self.game = game
        game._watch(self._game_changed)
        self.settings["review_step"] = self._question = self._set_aside = None
        for name, value in self.settings.items():
            self.settings[name] = refitted(value, self.options[name][0], game.names)
        self._printed = ""
        self._start()
        self.revision += 1

    # What each game fills in.

    def position(self, step: int) -> Plain:
        """The board after `step` moves."""
        raise NotImplementedError

    def turn(self) -> Plain | None:
        """What may be done now, and the feedback on what was just done."""
        raise NotImplementedError

    def advice(self, seat: int, step: int) -> Plain:
        """A hint: 1 is a nudge, 2 one card, 3 the move and its reason."""
        raise NotImplementedError

    def written(self, state: S, move: Any) -> Plain:
        """A move as a phrase, for the review."""
        raise NotImplementedError

    def forget(self) -> None:
        """Drop the feedback that belonged to the last position."""

    def question(self) -> Hashable:
        """What identifies the question in hand; hints start again when it changes."""
        return len(self.game._moves)

    def people_deciding(self, state: S) -> tuple[int, ...]:
        return () if state.is_over or self.is_bot(state.player) else (state.player,)

    def bot_wait(self) -> float | None:
        """The seconds until a bot moves, or None if none will."""
        state = self.game.state
        return None if state.is_over or self.people_deciding(state) else self.settings["pace"]

    def undo_stops_at(self, state: S) -> bool:
        return bool(self.people_deciding(state))

    # The view.

    def view(self) -> Plain:
        game, settings = self.game, self.settings
        reviewing = settings["review_step"] is not None
        step = min(settings["review_step"], len(game._moves)) if reviewing else len(game._moves)
        state = game._states[step]
        deciding = () if reviewing else self.people_deciding(state)
        seats = [
            {
                "name": name,
                "bot": self.is_bot(seat),
                "score": score,
                "mayHint": seat in deciding and self.log.hints(seat) < self.own("hints", seat),
            }
            for seat, (name, score) in enumerate(zip(game.names, state.scores, strict=True))
        ]
        hint = self.reviewer().better(step) if reviewing else None
        if self._hinted is not None and self._hinted in deciding:
            hint = self.advice(self._hinted, self.log.hints(self._hinted))
        return {
            "kind": self.kind,
            "revision": self.revision,
            "seed": str(game.seed),
            "step": step,
            "seats": seats,
            "player": state.player,
            "over": state.is_over,
            "winners": state.winners,
            "position": self.position(step),
            "turn": None if reviewing or state.is_over else self.turn(),
            "botWait": None if reviewing or self._trouble else self.bot_wait(),
            "paused": settings["paused"],
            "pace": settings["pace"],
            "mayUndo": not reviewing and (self._undo_target(), self._set_aside) != (None, None),
            "rematchFirst": game._rematch_first(),
            "hint": hint,
            "trouble": self._trouble,
            "printed": self._printed,
            "review": self.reviewer().view(step, self.written) if reviewing else None,
        }

    def reviewer(self) -> Reviewer:
        if self._reviewer is None:
            self._reviewer = Reviewer(self.game)
        return self._reviewer

    def kept(self) -> Plain:
        return keeping.entry(self.key, self.id, self.game, self.log.answers)

    def picture(self) -> Plain:
        return self.game._position()

    def snapshot(self) -> Plain:
        return {**super().snapshot(), "game": records.to_text(self.game)}

    @classmethod
    def restored(cls, snapshot: Plain) -> Self:
        return cls(from_text(snapshot["game"]), **snapshot["settings"])

    def close(self) -> None:
        self.game._unwatch(self._game_changed)
        super().close()

    # Intents.

    def handle(self, intent: Intent) -> None:
        timeless = intent["type"] in _TIMELESS
        if not timeless and intent["revision"] != self.revision:
            raise Stale
        self._handling = True
        try:
            super().handle(intent)
        finally:
            self._handling = False
        if not timeless:
            self.revision += 1

    def on_bot(self, intent: Intent) -> None:
        if self.bot_wait() is None or self.settings["paused"]:
            raise Stale
        printed = io.StringIO()
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                move = self.game._bot_move()
        except StrategyError as error:
            self._trouble = str(error)
        else:
            self.play(move)
        self._printed = (self._printed + printed.getvalue())[-_MOST_PRINTED:]

    def on_retry(self, intent: Intent) -> None:
        self._trouble = self._printed = ""

    def on_pause(self, intent: Intent) -> None:
        self.configure(paused=intent["paused"])

    def on_pace(self, intent: Intent) -> None:
        self.configure(pace=intent["pace"])

    def on_review(self, intent: Intent) -> None:
        self.configure(review_step=intent["step"])

    def on_undo(self, intent: Intent) -> None:
        target = self._undo_target()
        if target is None and self._set_aside:
            return self.show(self._set_aside)
        if target is None:
            raise IllegalMove("There is no move to take back.")
        while len(self.game._moves) > target:
            self.game.undo()
        if not self.people_deciding(self.game.state):
            self.configure(paused=True)  # or the bot would make its move again at once

    def on_new(self, intent: Intent) -> None:
        """Shuffle again. The seed follows from the last, so a class that shares one stays level."""
        game = self.game
        seed = Luck(game.seed, "next game").below(10**9)
        self.show(game._again(seed, intent.get("first", game._first)))
        self._set_aside = game if game._moves else None

    def on_hint(self, intent: Intent) -> None:
        seat = self.person(intent["seat"])
        if self.log.hints(seat) >= self.own("hints", seat):
            raise ValueError(f"There are no more hints for {self.game.names[seat]}.")
        self.log.note_hint(self.game, seat)
        self._hinted = seat

    def on_resume(self, intent: Intent) -> None:
        game, answers = keeping.opened(intent["kept"], like=self.game)
        self.show(game)
        self.log.merge(answers)
        self.id = intent["kept"]["id"]  # so that it takes the place of what was kept

    # For the games' own intents.

    def play(self, move: AnyMove) -> None:
        self.game.play(move)

    def person(self, seat: Any = None) -> int:
        """The seat that an intent speaks for, if a person there has a decision to make."""
        deciding = self.people_deciding(self.game.state)
        if not deciding or (seat is not None and seat not in deciding):
            raise IllegalMove("The game is over." if self.game.is_over else "It is not your turn.")
        return deciding[0] if seat is None else int(seat)

    def note(self, seat: int, intent: Intent, **fields: Any) -> None:
        """Log an answer, with the thinking time that the front end measured."""
        seconds = intent.get("seconds")
        if seconds is not None:
            seconds = round(real(seconds, "seconds", 0, 10**8), 1)
        self.log.note(self.game, seat, seconds=seconds, **fields)

    def best_move(self) -> Any:
        return decide(self.game, self.game.state.player, Bot("expert"))

    def _undo_target(self) -> int | None:
        """How many moves remain after going back to the last human decision."""
        states = self.game._states
        steps = range(len(states) - 2, -1, -1)
        if all(map(self.is_bot, range(len(self.game.players)))):
            return next(iter(steps), None)
        return next((step for step in steps if self.undo_stops_at(states[step])), None)

    def _start(self) -> None:
        """Take in a game that this screen has not shown before."""
        self._reset()

    def _reset(self) -> None:
        self._reviewer, self._trouble = None, ""
        self.forget()
        if self._question != self.question():
            self._question, self._hinted = self.question(), None
            self.log.close_question()

    def _game_changed(self) -> None:
        self._reset()
        self.revision += 1
        if not self._handling:
            self.notify()
