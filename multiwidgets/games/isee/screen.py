"""The screen of I See!. The front end runs the clock and orders the buzzers."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

from multiwidgets.common.checks import float_between
from multiwidgets.engine.game import check_legal
from multiwidgets.engine.moves import IllegalMove, Pass
from multiwidgets.engine.variants import unmarked
from multiwidgets.games.multimany.builds import Build
from multiwidgets.games.multimany.screen import (
    Buildings,
    MultimanyScreen,
    as_sum,
    build_advice,
    checked_buildings,
    shown,
    target_fields,
)
from multiwidgets.screens.demonstration import Gesture
from multiwidgets.screens.game_view import Hint
from multiwidgets.screens.screen import Stale, UserCall
from multiwidgets.screens.settings import PerPlayer
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.viewer import Viewer

from .demonstration import demonstrate
from .game import ISeeGame
from .reactions import Call, calls
from .rules import MATCHING, Claim, GiveUp, ISeeMove, ISeeState
from .teams.screen import TeamsScreen
from .view import ISeeLast, ISeePosition, ISeeTurn, Waiting

if TYPE_CHECKING:
    from multiwidgets.analysis.review import Judge


def _seconds(value: Any, name: str) -> float | None:
    return (
        None if value is None else float_between(value, f"{name} (or None for no clock)", 0.5, 600)
    )


class ISeeScreen(MultimanyScreen[ISeeGame]):
    kind = "isee"
    sections = ("game", "review", "multimany", "isee")
    game_type = ISeeGame

    seconds = PerPlayer[float | None](3, _seconds)

    _waiting: Waiting | None

    def begin(self) -> None:
        # Bots must not race through the deck before anyone has looked at the widget.
        state = self.game.state
        racing = not state.take_turns and any(map(self.is_bot, state.callers))
        if racing and self.people_deciding(state) and state.claimant is None:
            self._waiting = "start"

    def forget(self) -> None:
        super().forget()
        self._waiting = None

    def feedback(self) -> dict[str, Any]:
        return super().feedback() | {"waiting": self._waiting}

    def restore_feedback(self, feedback: dict[str, Any]) -> None:
        super().restore_feedback(feedback)
        self._waiting = feedback["waiting"]

    def question(self) -> Hashable:
        return len(self.game.state.number_pile), self.game.is_over

    def people_deciding(self, state: ISeeState) -> tuple[int, ...]:
        seats = state.callers if state.claimant is None else (state.claimant,)
        return () if state.is_over else tuple(seat for seat in seats if not self.is_bot(seat))

    def undo_stops_at(self, state: ISeeState) -> bool:
        return state.claimant is None and super().undo_stops_at(state)

    def bot_wait(self) -> float | None:
        state, pace = self.game.state, self.pace
        if self._waiting:
            turns = self._waiting == "result" and self.is_bot(state.player) and not state.is_over
            return 2.5 * pace if turns else None
        if state.claimant is None and self.people_deciding(state):
            return next((call.seconds for call in self._calls()), None)
        return super().bot_wait()

    def for_whole_class(self) -> TeamsScreen:
        return TeamsScreen(self.game, language=self.language)

    def _calls(self) -> list[Call]:
        return calls(self.game.state, self.game.players, self.game.seed)

    def position(self, step: int, reviewing: bool) -> ISeePosition:
        state = self.game.states[step]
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

    def _last(self, step: int) -> ISeeLast | None:
        """How the move that led here settled a number card, if it did."""
        before, after = self.game.states[step - 1 : step + 1]
        move = self.game.history[step - 1]
        if isinstance(move, Claim) or after.locked:
            return None
        won = isinstance(move, Build)
        build = move if won else next(iter(before._best_matches()), None)
        return {
            "winner": before.claimant if won else None,
            "table": before.table,
            "target": before.target,
            "match": shown(build.buildings, MATCHING, before.target) if build else None,
        }

    def turn(self, viewer: Viewer) -> ISeeTurn:
        state, own = self.game.state, self.seat_of(viewer)
        people, mistake = () if self._waiting else self.deciding(viewer), self.mistake
        return {
            "people": people,
            "seconds": [None if state.take_turns else seconds for seconds in self.seconds],
            "mistake": mistake if mistake and own in (None, mistake["seat"]) else None,
        }

    def own_status(self) -> str | None:
        """It could name a number card that is still face down."""
        return None if self._waiting else super().own_status()

    def play(self, move: object) -> None:
        card = self.question()
        super().play(move)
        if card != self.question():
            self._waiting = "result"

    def person(self, viewer: Viewer, seat: Any = None) -> int:
        if self._waiting:
            raise IllegalMove("Turn the number card first.")
        return super().person(viewer, seat)

    def on_turn(self) -> None:
        self._waiting = self.mistake = None

    def on_bot(self, viewer: Viewer) -> UserCall | None:
        if self._waiting and self.bot_wait() is not None and not self.paused:
            self.on_turn()
            return None
        return super().on_bot(viewer)

    def on_claim(self, viewer: Viewer, seat: int, card: int | None = None) -> None:
        self._check_card(card)
        move = Claim(seat)
        if self.game.state.claimant is not None:
            raise Stale
        check_legal(self.game, move)
        self.person(viewer, move.seat)
        self.play(move)

    def on_build(
        self,
        viewer: Viewer,
        seat: int,
        buildings: Buildings,
        card: int | None = None,
        late: bool = False,
        seconds: float | None = None,
    ) -> None:
        seat, state = self._caller(viewer, seat, card), self.game.state
        laid = checked_buildings(buildings)
        # When the clock runs out, a match counts; anything else was unfinished, not miscounted.
        if late and Build(*laid) not in state.matches:
            return self.on_timeout(viewer, seat, card, seconds)
        tried = shown(laid, MATCHING, state.target)
        right = Build(*laid) in self.game.legal_moves()
        tried = self.attempt(seat, tried, state.table, MATCHING, seconds, right=right)
        if right:
            self.play(Build(*laid))
            return
        if not state.take_turns and Pass() in self.game.legal_moves():
            self.play(Pass())
        self.mistake = tried

    def on_timeout(
        self, viewer: Viewer, seat: int, card: int | None = None, seconds: float | None = None
    ) -> None:
        seat, target = self._caller(viewer, seat, card), self.game.state.target
        check_legal(self.game, Pass())
        self.log_try(seat, seconds, kind="timeout", correct=False, **target_fields(target))
        self.play(Pass())
        self.mistake = {"seat": seat, "buildings": [], "total": 0, "target": target}

    def on_give_up(
        self,
        viewer: Viewer,
        seat: int | None = None,
        card: int | None = None,
        seconds: float | None = None,
    ) -> None:
        """The people who may call see no match, or the caller takes it back."""
        self._check_card(card)
        state = self.game.state
        seat = self.person(viewer, seat)
        check_legal(self.game, GiveUp() if state.claimant is None else Pass())
        for one in self.deciding(viewer):
            fields = target_fields(state.target)
            self.log_try(
                one, seconds, kind="gave up", correct=not state._best_matches(one), **fields
            )
        if state.claimant is not None:
            self.play(Pass())
        elif self.deciding(viewer) != self.people_deciding(state):
            # Others, elsewhere, are still looking.
            self.play(Claim(seat))
            self.play(Pass())
        else:
            # People cannot give up a card for a bot that has seen its match.
            self.play(next((Claim(call.seat) for call in self._calls()), GiveUp()))

    def _check_card(self, card: int | None) -> None:
        """A call is sent behind the view's earlier messages, so it names its number card."""
        if card not in (None, len(self.game.state.number_pile)):
            raise Stale

    def _caller(self, viewer: Viewer, seat: int, card: int | None) -> int:
        self._check_card(card)
        claimant = self.game.state.claimant
        if claimant is None:
            check_legal(self.game, Pass())
        if seat != claimant:  # beaten to the call
            raise Stale
        return self.person(viewer, claimant)

    def advice(self, seat: int, step: int) -> Hint:
        state = self.game.state
        if matches := state._best_matches(seat):
            return build_advice(matches[0], MATCHING, step)
        reason = "barred" if unmarked(state).matches else "none"
        return {"text": phrase(f"hint.{reason}{'.nudge' if step == 1 else ''}"), "cards": ()}

    def written(self, state: ISeeState, move: ISeeMove) -> Phrase:
        if isinstance(move, Build):
            return phrase("move.build", sum=as_sum(move, MATCHING), target=state.target)
        return phrase({Claim: "move.claim", GiveUp: "move.giveUp", Pass: "move.fail"}[type(move)])

    def demonstration(self) -> list[Gesture]:
        return demonstrate(self)

    def judge(self) -> "Judge":
        from .judge import JUDGE

        return JUDGE
