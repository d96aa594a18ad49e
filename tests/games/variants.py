"""Subclasses of our games, each with another kind of change to the rules."""

import multiwidgets as mw


class NoSquares(mw.CircusGame):
    def moves_in(self, state):
        moves = super().moves_in(state)
        return [m for m in moves if m == mw.Pass() or len(set(m.cards)) == 2] or moves


class SmallProducts(mw.CircusGame):
    """It builds on the state's own methods, and has words of its own."""

    def moves_in(self, state):
        moves = state.legal_moves()
        allowed = [move for move in moves if move == mw.Pass() or move.product <= 40]
        return allowed or ([] if state.is_over else [mw.Pass()])

    def refusal(self, state, move):
        if move in state.legal_moves():
            return "Products over 40 are too heavy."
        return super().refusal(state, move)

    def status(self, state):
        return f"{self.names[state.player]}, keep it to 40"


class OddGoesBack(mw.CircusGame):
    def after(self, state, move, dealer):
        after = super().after(state, move, dealer)
        if move == mw.Pass() or move.product % 2 == 0 or after.is_over:
            return after
        positions = [list(places) for places in state.positions]
        positions[state.player][move.piece] = max(positions[state.player][move.piece] - 2, 0)
        return after._replace(positions=tuple(map(tuple, positions)))


class FirstTo10(mw.CircusGame):
    def moves_in(self, state):
        return [] if max(state.scores) >= 10 else super().moves_in(state)


class RivalChooses(mw.CircusGame):
    def to_move(self, state):
        return (state.player + 1) % len(state.hands)


def in_twos(moves):
    return [move for move in moves if not isinstance(move, mw.Build) or len(move.buildings) > 1]


class SeeTwo(mw.ISeeGame):
    def moves_in(self, state):
        return in_twos(super().moves_in(state))

    def refusal(self, state, move):
        return "Show two buildings." if move in state.matches else super().refusal(state, move)

    def status(self, state):
        return f"Two buildings for {state.target}"


class CardABuilding(mw.ISeeGame):
    """A match wins a card for each of its buildings."""

    def after(self, state, move, dealer):
        after = super().after(state, move, dealer)
        if not isinstance(move, mw.Build):
            return after
        won = list(after.won)
        won[state.claimant] += (state.target,) * (len(move.buildings) - 1)
        return after._replace(won=tuple(won))


class MustCall(mw.ISeeGame):
    def moves_in(self, state):
        return [move for move in super().moves_in(state) if move != mw.GiveUp()]


class BuildTwo(mw.ConstructionGame):
    def moves_in(self, state):
        return in_twos(super().moves_in(state))


class MustBuild(mw.ConstructionGame):
    def moves_in(self, state):
        moves = state.legal_moves()
        return {move for move in moves if move != mw.Pass()} or moves


class TakeAny(mw.ConstructionGame):
    def moves_in(self, state):
        moves = super().moves_in(state)
        if not any(isinstance(move, mw.Take) for move in moves):
            return moves
        rows = enumerate(state.warehouse)
        return [mw.Take(r, c) for r, row in rows for c, card in enumerate(row) if card]


class OddIsLost(mw.ConstructionGame):
    """An odd number counts against whoever matches it."""

    def after(self, state, move, dealer):
        after = super().after(state, move, dealer)
        won = tuple(tuple(-abs(n) if n % 2 else n for n in cards) for cards in after.won)
        return after._replace(won=won)


SHORT = {"board": mw.Board(16)}
SMALL = {"layout": (3, 3)}
FEW = {"number_deck": [4, 6, 7, 10, 12, 25]}
VARIANTS = [
    (NoSquares, {**SHORT, "fresh_deck": True}),
    (SmallProducts, {**SHORT, "fresh_deck": True}),
    (SmallProducts, {"advanced": True, "board": mw.Board(10)}),
    (SmallProducts, {**SHORT, "tables": [6, 7]}),
    (OddGoesBack, {"board": mw.Board(20, jumps={6: 15})}),
    (FirstTo10, {"fresh_deck": True}),
    (RivalChooses, SHORT),
    (SeeTwo, FEW),
    (CardABuilding, {**FEW, "take_turns": True}),
    (MustCall, FEW),
    (BuildTwo, SMALL),
    (MustBuild, SMALL),
    (TakeAny, SMALL),
    (OddIsLost, SMALL),
]
