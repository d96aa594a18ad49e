"""Variants: subclasses of the package's games that change a rule.

Their states carry the variant, so that whatever is asked of a state follows its rules. The hooks
themselves are handed states without it, and so can build on the usual rules.
"""

from typing import Any, TypeVar

S = TypeVar("S")

BARRED = "The rules of this game do not allow that move now."
# Whatever can change how a game goes, or who wins it.
_RULES = (
    *("start", "moves_in", "after", "to_move", "ends_turn"),
    *("legal_moves", "play", "bot_move", "is_over", "scores", "winners"),
)


class Variant:
    """The rules of one game of a variant. Two are equal if their games are of one class."""

    def __init__(self, game: Any) -> None:
        self._game = game

    def moves_in(self, state: Any) -> tuple[Any, ...]:
        return tuple(self._game._legal_in(unmarked(state), "after"))

    def to_move(self, state: Any) -> int:
        seat: int = self._game.to_move(unmarked(state))
        return seat

    def marked(self, state: Any, *, is_over: bool) -> Any:
        """Return a state that follows these rules, unless it is of a type of the user's own."""
        fields = getattr(state, "_fields", ())
        marks = {"variant": self, "is_over": is_over}
        known = {name: mark for name, mark in marks.items() if name in fields}
        return state._replace(**known) if "variant" in known else state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and type(self._game) is type(other._game)

    def __hash__(self) -> int:
        return hash(type(self._game))

    def __repr__(self) -> str:
        return type(self._game).__name__


def variant_of(state: object) -> Variant | None:
    variant = getattr(state, "variant", None)
    return variant if isinstance(variant, Variant) else None


def unmarked(state: S) -> S:
    """Return the same position under the usual rules."""
    return state._replace(variant=None) if variant_of(state) else state  # type: ignore[attr-defined]


def usual_class(kind: type[Any]) -> type[Any]:
    """Return the package's class that a game's class is, or derives from."""
    return next(one for one in kind.__mro__ if not getattr(one, "_is_own", True))


def overrides(kind: type[Any], hook: str) -> bool:
    """Say whether a user's class has its own version of a hook."""
    return getattr(kind, hook) is not getattr(usual_class(kind), hook)


def changes_a_rule(kind: type[Any]) -> bool:
    return any(overrides(kind, rule) for rule in _RULES)


def made_like(game: S, players: Any, **keywords: Any) -> S:
    """Return a new game of the same class, from the keywords of the package's own class.

    A subclass's constructor may take other keywords, so its attributes are copied instead.
    """
    clone = object.__new__(type(game))
    vars(clone).update(game.__getstate__())  # type: ignore[call-overload]
    usual_class(type(game)).__init__(clone, players, **keywords)
    return clone
