"""The screen of Major Construction."""

from typing import Any

from ..engine.checks import integer
from ..engine.moves import IllegalMove, Pass
from ..multimany.builds import Build
from ..multimany.construction import ConstructionState, Take
from ..multimany.construction_game import ConstructionGame
from ..multimany.warehouse import routes
from .multimany import MultimanyScreen, as_sum, build_advice, shown
from .screen import Intent, Plain
from .text import phrase


class ConstructionScreen(MultimanyScreen[ConstructionState]):
    kind = "construction"
    sections = ("game", "review", "multimany", "construction")
    game_type = ConstructionGame

    def position(self, step: int) -> Plain:
        state = self.game._states[step]
        takes = [move for move in state.legal_moves() if isinstance(move, Take)]
        corners = routes(state.warehouse, state.chip)
        return {
            "warehouse": state.warehouse,
            "chip": state.chip,
            "reach": [{"cell": t._arguments(), "via": corners[t.row, t.column]} for t in takes],
            "site": state.site,
            "hands": state.hands,
            "left": len(state.number_pile),
            "built": self._built(step),
            "minBuildings": state.matching.min_buildings,
            "multiply": state.matching.combine == "product",
            "last": self._last(step) if step else None,
        }

    def _built(self, step: int) -> list[Plain]:
        """Every building that has gone up, with the seat that built it."""
        return [
            {"seat": state.player, "cards": cards}
            for state, move in zip(self.game._states, self.game._moves[:step], strict=False)
            if isinstance(move, Build)
            for cards in move.buildings
        ]

    def _last(self, step: int) -> Plain:
        """What the move that led to this position did."""
        before, move = self.game._states[step - 1], self.game._moves[step - 1]
        last: Plain = {"seat": before.player, "take": None, "match": None}
        if isinstance(move, Take):
            last["take"] = {
                "from": before.chip,
                "via": routes(before.warehouse, before.chip)[move.row, move.column],
                "card": before.warehouse[move.row][move.column],
            }
        elif isinstance(move, Build):
            last["match"] = shown(move.buildings, before.matching, before.total(move))
        return last

    def turn(self) -> Plain | None:
        return {"mistake": self._mistake} if self.people_deciding(self.game.state) else None

    def on_take(self, intent: Intent) -> None:
        self.person()
        self.play(Take(intent["row"], intent["column"]))

    def on_pass(self, intent: Intent) -> None:
        self.person()
        self.play(Pass())

    def on_build(self, intent: Intent) -> None:
        seat, state = self.person(), self.game.state
        if Pass() not in self.game.legal_moves():
            raise IllegalMove(self.game._refusal(Pass()))
        target = integer(intent["target"], "target")
        if target not in state.hands[seat]:
            raise IllegalMove("Pick one of your own number cards.")
        build, tried = self.attempt(seat, intent, state.matching, state.site, target)
        if tried["total"] == target:
            self.play(build)
        else:
            self._mistake = tried

    def advice(self, seat: int, step: int) -> Plain:
        state, move = self.game.state, self.best_move()
        if isinstance(move, Build):
            return build_advice(move, state.matching, step)
        if not isinstance(move, Take):
            reason = "wait" if len(self.game.legal_moves()) > 1 else "none"
            return {"text": phrase(f"hint.{reason}{'.nudge' if step == 1 else ''}"), "cards": []}
        card = state.warehouse[move.row][move.column]
        numbers = state.matching._matchable(state.hands[seat], state._taken(move).site)
        reason, target = ("take", max(numbers)) if numbers else ("save", None)
        key = (f"hint.{reason}.nudge", "hint.stripes", f"hint.{reason}")[step - 1]
        cell = move._arguments() if step == 3 else None
        return {"text": phrase(key, n=card, target=target), "cards": [], "cell": cell}

    def written(self, state: ConstructionState, move: Any) -> Plain:
        if isinstance(move, Build):
            return phrase("move.build", sum=as_sum(move, state.matching), target=state.total(move))
        if isinstance(move, Take):
            card = state.warehouse[move.row][move.column]
            return phrase("move.take", n=card, row=move.row + 1, column=move.column + 1)
        return phrase("move.pass")
