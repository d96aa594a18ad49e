"""The screen of I See!. The front end runs the clock and orders the buzzers."""

from collections.abc import Hashable, Mapping
from typing import Any, ClassVar

from ..engine.checks import real
from ..engine.moves import AnyMove, IllegalMove, Pass
from ..multimany.builds import Build
from ..multimany.isee import MATCHING, Claim, GiveUp, ISeeState
from ..multimany.isee_game import ISeeGame
from ..multimany.reactions import Call, calls
from .game import GameScreen
from .multimany import MultimanyScreen, as_sum, build_advice, laid_in, shown
from .per_player import per_player
from .screen import Check, Intent, Plain, Stale
from .text import phrase


def _seconds(value: Any, name: str) -> float | None:
    return None if value is None else real(value, f"{name} (or None for no clock)", 0.5, 600)


class ISeeScreen(MultimanyScreen[ISeeState]):
    kind = "isee"
    sections = ("game", "review", "multimany", "isee")
    game_type = ISeeGame
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **GameScreen.options,
        "seconds": (3.0, per_player(_seconds)),
    }

    # While the next number card is face down: "start", or "result" to look at the last one.
    _waiting: str | None

    def _start(self) -> None:
        super()._start()
        # Bots must not race through the deck before anyone has looked at the widget.
        state = self.game.state
        racing = not state.take_turns and any(map(self.is_bot, state.callers))
        if racing and self.people_deciding(state) and state.claimant is None:
            self._waiting = "start"

    def forget(self) -> None:
        super().forget()
        self._waiting = None

    def question(self) -> Hashable:
        return len(self.game.state.number_pile), self.game.is_over

    def people_deciding(self, state: ISeeState) -> tuple[int, ...]:
        seats = state.callers if state.claimant is None else (state.claimant,)
        return () if state.is_over else tuple(seat for seat in seats if not self.is_bot(seat))

    def undo_stops_at(self, state: ISeeState) -> bool:
        return state.claimant is None and super().undo_stops_at(state)

    def bot_wait(self) -> float | None:
        state, pace = self.game.state, self.settings["pace"]
        if self._waiting:
            turns = self._waiting == "result" and self.is_bot(state.player) and not state.is_over
            return 2.5 * pace if turns else None
        if state.claimant is None and self.people_deciding(state):
            return next((call.seconds for call in self._calls()), None)
        return super().bot_wait()

    def _calls(self) -> list[Call]:
        return calls(self.game.state, self.game.players, self.game.seed)

    def position(self, step: int) -> Plain:
        state = self.game._states[step]
        reviewing = self.settings["review_step"] is not None
        return {
            "table": state.table,
            "target": None if self._waiting and not reviewing else state.target,
            "claimant": state.claimant,
            "locked": sorted(state.locked),
            "left": len(state.number_pile),
            "takeTurns": state.take_turns,
            "bySum": state.score == "sum",
            "waiting": None if reviewing else self._waiting,
            "last": self._last(step) if step else None,
        }

    def _last(self, step: int) -> Plain | None:
        """How the move that led here settled a number card, if it did."""
        before, after = self.game._states[step - 1 : step + 1]
        move = self.game._moves[step - 1]
        if isinstance(move, Claim) or after.locked:
            return None
        won = isinstance(move, Build)
        build = move if won else next(iter(before.matches), None)
        return {
            "winner": before.claimant if won else None,
            "table": before.table,
            "target": before.target,
            "match": build and shown(build.buildings, MATCHING, before.target),
        }

    def turn(self) -> Plain:
        state = self.game.state
        people = () if self._waiting else self.people_deciding(state)
        clocks = [self.own("seconds", seat) for seat in range(len(state.won))]
        return {
            "people": people,
            "seconds": [None if state.take_turns else seconds for seconds in clocks],
            "mistake": self._mistake,
        }

    def play(self, move: AnyMove) -> None:
        card = self.question()
        super().play(move)
        if card != self.question():
            self._waiting = "result"

    def person(self, seat: Any = None) -> int:
        if self._waiting:
            raise IllegalMove("Turn the number card first.")
        return super().person(seat)

    def handle(self, intent: Intent) -> None:
        # A call is sent behind the view's earlier messages, so it names its number card.
        if intent.get("card", len(self.game.state.number_pile)) != len(self.game.state.number_pile):
            raise Stale
        super().handle(intent)

    def on_turn(self, intent: Intent) -> None:
        self._waiting = self._mistake = None

    def on_bot(self, intent: Intent) -> None:
        if self._waiting and self.bot_wait() is not None and not self.settings["paused"]:
            self.on_turn(intent)
        else:
            super().on_bot(intent)

    def on_claim(self, intent: Intent) -> None:
        move = Claim(intent["seat"])
        if self.game.state.claimant is not None:
            raise Stale
        if move not in self.game.legal_moves():
            raise IllegalMove(self.game._refusal(move))
        self.person(move.seat)
        self.play(move)

    def on_build(self, intent: Intent) -> None:
        seat, state = self._caller(intent), self.game.state
        assert state.target is not None
        # When the clock runs out, a match counts; anything else was unfinished, not miscounted.
        if intent.get("late") and Build(*laid_in(intent)) not in state.matches:
            return self.on_timeout(intent)
        build, tried = self.attempt(seat, intent, MATCHING, state.table, state.target)
        if build in self.game.legal_moves():
            self.play(build)
            return
        if not state.take_turns:
            self.play(Pass())
        self._mistake = tried

    def on_timeout(self, intent: Intent) -> None:
        seat, target = self._caller(intent), self.game.state.target
        self.note(seat, intent, kind="timeout", answer=target, correct=False)
        self.play(Pass())
        self._mistake = {"seat": seat, "buildings": [], "total": 0, "target": target}

    def on_give_up(self, intent: Intent) -> None:
        """The people who may call see no match, or the caller takes it back."""
        state = self.game.state
        self.person(intent.get("seat"))
        for seat in self.people_deciding(state):
            self.note(seat, intent, kind="gave up", answer=state.target, correct=not state.matches)
        if state.claimant is not None:
            self.play(Pass())
        else:
            # People cannot give up a card for a bot that has seen its match.
            self.play(next((Claim(call.seat) for call in self._calls()), GiveUp()))

    def _caller(self, intent: Intent) -> int:
        claimant = self.game.state.claimant
        if claimant is None:
            raise IllegalMove(self.game._refusal(Pass()))
        if intent["seat"] != claimant:  # beaten to the call
            raise Stale
        return self.person(claimant)

    def advice(self, seat: int, step: int) -> Plain:
        matches = self.game.state.matches
        if matches:
            return build_advice(matches[0], MATCHING, step)
        return {"text": phrase("hint.none.nudge" if step == 1 else "hint.none"), "cards": []}

    def written(self, state: ISeeState, move: Any) -> Plain:
        if isinstance(move, Build):
            return phrase("move.build", sum=as_sum(move, MATCHING), target=state.target)
        return phrase({Claim: "move.claim", GiveUp: "move.giveUp", Pass: "move.fail"}[type(move)])
