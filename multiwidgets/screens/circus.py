"""The screen of Multi Circus, where the child does the multiplying."""

from collections.abc import Mapping
from typing import Any, ClassVar

from ..circus.board import MAX_PRODUCT
from ..circus.cards import rings_in_play
from ..circus.game import CircusGame
from ..circus.rules import MOVES_A_TURN, CircusState, Move, Pair
from ..engine.checks import flag, whole, wholes
from ..engine.moves import IllegalMove, Pass
from .game import GameScreen
from .per_player import per_player
from .screen import Check, Intent, Plain
from .suits import SuitBook
from .text import phrase

TRIES = 2


class CircusScreen(GameScreen[CircusState]):
    kind = "circus"
    sections = ("game", "review", "rings", "circus")
    game_type = CircusGame
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **GameScreen.options,
        "ask": (True, per_player(flag)),
    }

    def _start(self) -> None:
        self._suits = SuitBook()
        self._as_picked: tuple[int, ...] = ()  # the last pair, in the order that the child chose
        super()._start()

    def forget(self) -> None:
        self._misses: dict[Pair, list[int]] = {}
        self._solved: set[Pair] = set()

    def position(self, step: int) -> Plain:
        state = self.game._states[step]
        board = state.board
        return {
            "board": {"length": board.length, "stars": board.stars, "fours": board.four_cards},
            "rings": rings_in_play(board, state.ranks),
            "advanced": state.advanced,
            "pieces": state.positions,
            "hands": state.hands,
            "suits": self._suits.at(self.game._states, step),
            "played": state.played,
            "finished": state.finished,
            "last": self._last(step) if step else None,
        }

    def _last(self, step: int) -> Plain:
        """What the move that led to this position did."""
        before, after = self.game._states[step - 1 : step + 1]
        move, seat = self.game._moves[step - 1], before.player
        if not isinstance(move, Move):
            return {"seat": seat, "move": None}
        start, end = before.positions[seat][move.piece], before.landing(move)
        bumps = [
            {"seat": other, "piece": piece, "to": after.positions[other][piece]}
            for other, piece in before.bumped(move)
        ]
        made = {
            "cards": move.cards[::-1] if move.cards[::-1] == self._as_picked else move.cards,
            "product": move.product,
            "spaces": before.board.spaces(move.product),
            "piece": move.piece,
            "from": start,
            "to": end,
            "bumps": bumps,
            "again": bool(after.played),
            "four": end in before.board.four_cards,
        }
        return {"seat": seat, "move": made}

    def turn(self) -> Plain | None:
        state = self.game.state
        if not self.people_deciding(state):
            return None
        moves = [move for move in self.game.legal_moves() if isinstance(move, Move)]
        pairs = []
        for cards in dict.fromkeys(move.cards for move in moves):
            # The product is sent only once it is no longer the question.
            told = [move for move in moves if move.cards == cards and self._told(move)]
            pairs.append(
                {
                    "cards": cards,
                    "misses": self._misses.get(cards, []),
                    "solved": cards in self._solved,
                    "product": told[0].product if told else None,
                    "landings": [state.landing(move) for move in told],
                }
            )
        return {
            "pairs": pairs,
            "pieces": sorted({move.piece for move in moves}),
            "choosePiece": self._only_piece() is None,
            "mayPass": bool(state.played),
        }

    def _told(self, move: Move) -> bool:
        asked = self.own("ask", self.game.state.player) and move.cards not in self._solved
        return not asked or len(self._misses.get(move.cards, [])) >= TRIES

    def _only_piece(self) -> int | None:
        """The piece to move, if all that may move stand on one space."""
        state = self.game.state
        places = state.positions[state.player]
        same = {place for place in places if place < state.board.length} == {min(places)}
        return places.index(min(places)) if same else None

    def on_move(self, intent: Intent) -> None:
        """Two cards, their product and a piece. With no piece, a right product waits for one."""
        seat = self.person()
        cards = wholes(intent["cards"], "cards", 1, MAX_PRODUCT, 2)
        if len(cards) != 2:
            raise IllegalMove("Pick two cards.")
        piece = self._only_piece() if intent["piece"] is None else intent["piece"]
        places = self.game.state.positions[seat]
        move = Move(cards[0], cards[1], places.index(min(places)) if piece is None else piece)
        if move not in self.game.legal_moves():
            raise IllegalMove(self.game._refusal(move))
        if not self._told(move):
            given = whole(intent["product"], "product", 1, MAX_PRODUCT)
            misses, right = self._misses.get(move.cards, []), given == move.product
            fact = {"a": cards[0], "b": cards[1], "answer": given, "correct": right}
            self.note(seat, intent, kind="product", attempt=len(misses) + 1, **fact)
            if not right:
                self._misses[move.cards] = [*misses, given]
                return
            self._solved.add(move.cards)
        if piece is not None:
            self._as_picked = cards
            self.play(move)

    def on_pass(self, intent: Intent) -> None:
        self.person()
        self.play(Pass())

    def advice(self, seat: int, step: int) -> Plain:
        move = self.best_move()
        if not isinstance(move, Move):
            return {"text": phrase("hint.stop.nudge" if step == 1 else "hint.stop"), "cards": []}
        reason, (a, b) = self._reason(move), move.cards
        if step == 1:
            return {"text": phrase(f"hint.{reason}.nudge"), "cards": []}
        if step == 2:
            return {"text": phrase("hint.card", card=a), "cards": [a]}
        return {"text": phrase(f"hint.{reason}", a=a, b=b), "cards": [a, b], "piece": move.piece}

    def _reason(self, move: Move) -> str:
        state = self.game.state
        board, space = state.board, state.landing(move)
        if space == board.length:
            return "finish"
        if state.bumped(move):
            return "bump"
        if space in board.stars and len(state.played) + 1 < MOVES_A_TURN:
            return "star"
        if space in board.four_cards:
            return "four"
        moves = [other for other in self.game.legal_moves() if isinstance(other, Move)]
        longest = max(board.spaces(other.product) for other in moves)
        return "longest" if board.spaces(move.product) == longest else "plan"

    def written(self, state: CircusState, move: Any) -> Plain:
        if not isinstance(move, Move):
            return phrase("move.stop")
        key = "move.piece" if state.advanced else "move.pair"
        return phrase(key, a=move.cards[0], b=move.cards[1], piece=move.piece + 1)
