"""The one type that the exact answers come in."""

import operator
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import fsum, isfinite, nan, prod, sqrt
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias, TypeVar, cast

from multiwidgets.common.checks import float_between, int_between, short_repr
from multiwidgets.common.summary import shown_as
from multiwidgets.engine.luck import Luck, checked_seed

from .distribution_table import is_number, table_of
from .independent import combined, summed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_SAMPLE = 1_000_000

K = TypeVar("K", bound=Hashable)
J = TypeVar("J", bound=Hashable)
V = TypeVar("V", Fraction, float)
Operand: TypeAlias = "Distribution[Any, Any] | Fraction | float"


# It is a dict because pandas takes any other mapping for a list of its keys.
@shown_as(table_of)
class Distribution(dict[K, V]):
    """A read-only mapping from each outcome to its chance, as the analysis functions return.

    `title` says what it is, `label` what an outcome counts, and `assumes` what it rests on.
    In arithmetic each distribution is an independent draw, and `10 @ d` is the total of ten.

    >>> from multiwidgets import move_lengths
    >>> lengths = move_lengths()
    >>> lengths[4], lengths.mean, round(lengths.spread, 2)
    (Fraction(9, 40), Fraction(2423, 620), 1.89)
    >>> round(float((10 @ lengths).chance(lambda total: total >= 40)), 6)
    0.465631
    """

    __array_ufunc__ = None  # NumPy's numbers then leave the arithmetic to us.

    def __init__(
        self,
        chances: Mapping[K, V],
        *,
        title: str = "Distribution",
        label: str = "Outcome",
        assumes: str = "",
    ) -> None:
        super().__init__(_in_order(_checked(chances)))
        self._performers: Mapping[int, str] = {}
        self._of_facts = bool(self) and all(map(_is_fact, self))
        self.title, self.label, self.assumes = title, label, assumes

    @staticmethod
    def of(
        samples: Iterable[J], *, title: str = "Samples", label: str = "Outcome"
    ) -> "Distribution[J, Fraction]":
        """Return each outcome's exact share of some samples, or of a Counter.

        >>> dict(Distribution.of([3, 3, 5]))
        {3: Fraction(2, 3), 5: Fraction(1, 3)}
        """
        counts: Counter[Any] = Counter()
        for outcome, count in Counter(samples).items():
            name = f"The count of {short_repr(outcome)}"
            counts[_outcome(outcome)] += int_between(count, name, 0, 10**100)
        if not (total := counts.total()):
            raise ValueError("There are no samples: pass at least one outcome.")
        shares = {outcome: Fraction(count, total) for outcome, count in counts.items()}
        return _made(shares, title, label, "")

    def __missing__(self, outcome: Any) -> V:
        if outcome in self:
            return self[outcome[::-1]]
        error = KeyError(outcome)
        error.add_note(f"For what cannot happen, .get({short_repr(outcome)}, 0) gives 0.")
        raise error

    def __contains__(self, outcome: Any) -> bool:
        # 8×7 is the fact 7×8, unless they were given apart.
        holds = super().__contains__
        return holds(outcome) or (self._of_facts and _is_fact(outcome) and holds(outcome[::-1]))

    def get(self, key: K, default: Any = None) -> Any:
        """The chance of an outcome, or `default` if it has none."""
        return self[key] if key in self else default  # noqa: SIM401

    def _refuse_change(self, *args: Any, **keywords: Any) -> NoReturn:
        raise TypeError("A Distribution cannot be changed. Change a copy: dict(distribution).")

    __setitem__ = __delitem__ = __ior__ = _refuse_change
    clear = pop = popitem = setdefault = update = _refuse_change

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),), vars(self)

    # Describing it. In all of these a fact counts as its product.

    @property
    def mean(self) -> V:
        """The average outcome, weighted by chance."""
        return self._average(lambda number: number)

    @property
    def variance(self) -> V:
        """The average square of an outcome's distance from the mean."""
        mean = self.mean
        return self._average(lambda number: (number - mean) ** 2)

    @property
    def spread(self) -> float:
        """The standard deviation."""
        return sqrt(self.variance)

    @property
    def median(self) -> Any:
        """The middle outcome. Where half the chance lies on each side of a gap, it is midway."""
        self._check_adds_up()
        numbers = {number: chance for number, chance in self._numbers().items() if chance}
        low, high = _halfway(numbers.items()), _halfway(reversed(numbers.items()))
        return low if low == high else _divided(low + high, 2)

    def chance(self, test: Callable[[K], object]) -> V:
        """Return the chance of an outcome that passes a test, such as `lambda n: n >= 4`."""
        self._check_adds_up()
        passes = _function(test, "chance")
        return _total([chance * bool(passes(outcome)) for outcome, chance in self.items()])

    def cdf(self, most: Fraction | float) -> V:
        """Return the chance of an outcome that is at most this number."""
        return self.chance(lambda outcome: self._number(outcome) <= most)

    def sample(self, n: int = 1, *, seed: int | None = None) -> list[K]:
        """A list of `n` outcomes drawn at random, the same for the same seed."""
        n, luck = int_between(n, "n", 0, MAX_SAMPLE), Luck(checked_seed(seed), "sample")
        outcomes, edges = list(self), list(accumulate(map(float, self.values())))
        if not any(edges):
            raise ValueError("There are no outcomes to draw from.")
        return [outcomes[bisect_right(edges, luck.fraction() * edges[-1])] for _ in range(n)]

    # Making others from it.

    def map(self, function: Callable[[K], J]) -> "Distribution[J, V]":
        """Return the distribution of a function of the outcome, such as `lambda n: min(n, 5)`."""
        self._check_adds_up()
        change = _function(function, "map")
        chances = _gathered((_outcome(change(k)), chance) for k, chance in self.items())
        return _made(chances, f"A function of: {self.title}", "Outcome", self.assumes)

    def given(self, test: Callable[[K], object]) -> "Distribution[K, V]":
        """Return the chances once it is known that the outcome passes a test."""
        if not (whole := self.chance(_function(test, "given"))):
            raise ValueError("No outcome that can happen passes this test, so nothing is left.")
        chances = {k: _divided(chance, whole) for k, chance in self.items() if test(k)}
        known = _made(chances, f"{self.title}, given a condition", self.label, self.assumes)
        known._of_facts, known._performers = self._of_facts, self._performers
        return known

    def __add__(self, other: Operand) -> "Distribution[Any, V]":
        return _arithmetic(self, other, operator.add, "Sum")

    def __sub__(self, other: Operand) -> "Distribution[Any, V]":
        return _arithmetic(self, other, operator.sub, "Difference")

    def __rsub__(self, other: Operand) -> "Distribution[Any, V]":
        return _arithmetic(other, self, operator.sub, "Difference")

    def __mul__(self, other: Operand) -> "Distribution[Any, V]":
        return _arithmetic(self, other, operator.mul, "Product")

    def __truediv__(self, other: Operand) -> "Distribution[Any, V]":
        return _arithmetic(self, other, _divided, "Quotient")

    def __neg__(self) -> "Distribution[Any, V]":
        return 0 - self

    def _refuse_order(self, other: object) -> NoReturn:
        raise TypeError(
            "Distributions have no order. For the chance that a draw of a is less than b, ask "
            "(a - b).chance(lambda n: n < 0). To compare averages, use a.mean."
        )

    __lt__ = __le__ = __gt__ = __ge__ = _refuse_order

    __radd__, __rmul__ = __add__, __mul__

    def __matmul__(self, count: object) -> NoReturn:
        raise TypeError("The number of draws comes first: 10 @ d is the total of ten.")

    def __rmatmul__(self, count: int) -> "Distribution[Any, V]":
        self._check_adds_up()
        count = int_between(count, "The number of draws", 0, MAX_SAMPLE)
        totals = summed(self._numbers(), count)
        return _made(totals, f"Total of {count}: {self.title}", self.label, self.assumes)

    # Showing it.

    def to_pandas(self) -> Any:
        """Return a pandas Series of the chances as floats, with the outcomes as its index."""
        import pandas  # type: ignore[import-untyped]

        index = pandas.Index(list(self), name=self.label, tupleize_cols=False)
        return pandas.Series(list(map(float, self.values())), index, float, self.title)

    def plot(self, ax: "Axes | None" = None, **style: Any) -> "Axes":
        """Draw the chances with matplotlib. `label`, `color` and the rest go to its `bar`."""
        from multiwidgets.figures.charts import plot_bars, plot_facts

        values: dict[Any, float] = {outcome: float(chance) for outcome, chance in self.items()}
        if self._of_facts:
            return plot_facts(values, title=self.title, ax=ax, **style)
        return plot_bars(
            values if self._of_numbers else {str(k): chance for k, chance in values.items()},
            title=self.title,
            xlabel=self.label,
            ylabel="Chance",
            mean=float(self.mean) if self._adds_up and self._of_numbers else None,
            performers=self._performers,
            ax=ax,
            **style,
        )

    def __repr__(self) -> str:
        mean = f", mean {float(self.mean):.4g}" if self._of_numbers or self._of_facts else ""
        return f"<Distribution: {self.title}; {len(self)} outcomes{mean}>"

    @property
    def _of_numbers(self) -> bool:
        return all(is_number(outcome) and not isinstance(outcome, bool) for outcome in self)

    @property
    def _adds_up(self) -> bool:
        """Whether exactly one outcome happens. A piece lands on many spaces in one game."""
        return abs(fsum(self.values()) - 1) < 1e-9

    def _check_adds_up(self) -> None:
        if not self._adds_up:
            raise ValueError(
                f"These chances add up to {fsum(self.values()):.10g}, not 1, so they are not those "
                "of one draw, and arithmetic on them would mean nothing."
            )

    def _number(self, outcome: Any) -> Any:
        if not (self._of_facts or is_number(outcome)):
            raise TypeError(
                f"The outcome {short_repr(outcome)} is not a number: turn it into one with .map."
            )
        return prod(outcome) if self._of_facts else outcome

    def _numbers(self) -> dict[Any, Any]:
        return _in_order(_gathered((self._number(k), chance) for k, chance in self.items()))

    def _average(self, function: Callable[[Any], Any]) -> V:
        total = _total(list(self.values()))
        weighted = _total([function(self._number(k)) * chance for k, chance in self.items()])
        return cast(V, _divided(weighted, total) if total else nan)


def with_performers(
    lengths: Distribution[int, V], performers: Mapping[int, str]
) -> Distribution[int, V]:
    """A distribution of lengths of move, shown with the performer who moves each."""
    lengths._performers = performers
    return lengths


def _made(chances: dict[Any, Any], title: str, label: str, assumes: str) -> Distribution[Any, Any]:
    """Return a distribution of chances that need no checking. Its pairs are not facts."""
    made: Distribution[Any, Any] = Distribution({}, title=title, label=label, assumes=assumes)
    dict.update(made, _in_order(chances))
    return made


def _arithmetic(
    a: Any, b: Any, operation: Callable[[Any, Any], Any], title: str
) -> Distribution[Any, Any]:
    drawn = [one for one in (a, b) if isinstance(one, Distribution)]
    for one in drawn:
        one._check_adds_up()
    if not all(isinstance(one, Distribution) or is_number(_outcome(one)) for one in (a, b)):
        return cast("Distribution[Any, Any]", NotImplemented)
    left, right = (
        one._numbers() if isinstance(one, Distribution) else {_outcome(one): 1} for one in (a, b)
    )
    labels = {one.label for one in drawn}
    label = labels.pop() if len(labels) == 1 and title in ("Sum", "Difference") else "Outcome"
    assumes = " ".join(dict.fromkeys(one.assumes for one in drawn if one.assumes))
    return _made(combined(left, right, operation), title, label, assumes)


def _checked(chances: Any) -> dict[Any, Any]:
    """The chances, of which fractions stay exact."""
    if not isinstance(chances, Mapping):
        raise TypeError(
            f"chances must be a dict, like {{1: 0.5, 2: 0.5}}, not {short_repr(chances)}. "
            "For samples, use Distribution.of."
        )
    found = {}
    for outcome, chance in chances.items():
        rounded = float_between(chance, f"The chance of {short_repr(outcome)}", 0, 1)
        found[_outcome(outcome)] = chance if isinstance(chance, Fraction | int) else rounded
    return found


def _outcome(given: Any) -> Any:
    """Return an outcome with Python's numbers in place of NumPy's, and 2 in place of 2.0."""
    if type(given) is tuple:
        return tuple(map(_outcome, given))
    outcome = given.item() if type(given).__module__ == "numpy" else given
    if isinstance(outcome, float) and not isfinite(outcome):
        raise ValueError(f"An outcome is {outcome}: leave out values that are missing or infinite.")
    is_whole = isinstance(outcome, float | Fraction) and outcome == int(outcome)
    return int(outcome) if is_whole else outcome


def _function(given: Any, method: str) -> Callable[[Any], Any]:
    if not callable(given):
        raise TypeError(
            f"{method} takes a function of the outcome, such as lambda n: n >= 4, "
            f"not {short_repr(given)}."
        )
    return given  # type: ignore[no-any-return]


def _is_fact(outcome: object) -> bool:
    return isinstance(outcome, tuple) and [isinstance(n, int) for n in outcome] == [True, True]


def _gathered(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    chances: dict[Any, Any] = {}
    for outcome, chance in pairs:
        chances[outcome] = chances[outcome] + chance if outcome in chances else chance
    return chances


def _in_order(chances: dict[Any, Any]) -> dict[Any, Any]:
    try:
        return {outcome: chances[outcome] for outcome in sorted(chances)}
    except TypeError:  # Outcomes that cannot be compared stay as they came.
        return chances


def _halfway(pairs: Iterable[tuple[Any, Any]]) -> Any:
    """Return the first outcome by which half the chance has been passed."""
    outcomes, chances = zip(*pairs, strict=True)
    half = 0.5 - 1e-12 if isinstance(chances[0], float) else 0.5
    return next(
        k for k, passed in zip(outcomes, accumulate(chances), strict=True) if passed >= half
    )


def _divided(a: Any, b: Any) -> Any:
    """Divide exactly, unless a float is involved."""
    return a / b if isinstance(a, float) or isinstance(b, float) else Fraction(a, b)


def _total(values: list[V]) -> V:
    """A sum that is exact for fractions, and for floats the same in every Python."""
    total: Any = fsum(values) if values and isinstance(values[0], float) else sum(values)
    return total  # type: ignore[no-any-return]
