"""Charts of plain data, for the results' `.plot()` methods."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.container import BarContainer
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import Affine2D, ScaledTranslation, offset_copy

from .axes import axes_for, ink_of, safe_text, set_title, text_style, width_in_points
from .palette import COLOURS, mixed, ring_colour, seat_colour
from .parts import performer
from .scene import Scene
from .vector import SceneArtist

_INK = COLOURS["ink"]
# Fills that tell compared bars apart in greyscale too.
_SERIES = (("blue", ""), ("gold", "//"), ("mint", ".."), ("red", "xx"), ("lilac", "\\\\"))
# The gids of what a second chart on the same axes must find again.
_BAR, _MEAN, _REDRAWN = "multiwidgets-bar", "multiwidgets-mean", "multiwidgets-redrawn"
_FEW = 16
_MOST_SLOTS = 300  # A narrower bar could not be seen.


def plot_bars(
    values: Mapping[Any, float],
    *,
    title: str,
    xlabel: str,
    ylabel: str,
    mean: float | None = None,
    performers: Mapping[int, str] | None = None,
    ax: Axes | None = None,
    **style: Any,
) -> Axes:
    """A bar for each number's or word's chance. Further charts on the axes stand beside it."""
    ax = axes_for(ax, (8, 4.8))
    are_words = any(isinstance(key, str) for key in values)
    keys = list(values) if are_words else sorted(values)
    colour, hatch = _SERIES[len(_series_on(ax)) % len(_SERIES)]
    label = style.pop("label", None)
    performers = None if "color" in style else performers
    style = {"color": COLOURS[colour], "hatch": hatch, "edgecolor": _INK, "zorder": 2} | style
    places = [safe_text(key) if are_words else float(key) for key in keys]
    bars = ax.bar(places, [float(values[key]) for key in keys], **style, gid=_BAR)  # type: ignore[arg-type]
    bars.set_label(safe_text(str(label or title), 70))
    for artist in [child for child in ax.get_children() if child.get_gid() == _REDRAWN]:
        artist.remove()
    for bar in bars:
        bar.set_label(f"_{bar.get_center()[0]}")  # A legend skips what begins with _.
    series = _series_on(ax)
    low, high, step = _extent(series)
    slots = round((high - low) / step) + 1
    _side_by_side(series, step, outlined=slots <= 60)
    if mean is not None:
        # A wedge under the axis, on which the bars would balance.
        under = offset_copy(ax.transData, ax.get_figure(), y=-6, units="points")  # type: ignore[arg-type]
        (mark,) = ax.plot(float(mean), 0, "^", ms=11, mfc=bars[0].get_facecolor(), mec=ink_of(ax))
        mark.set(label=f"mean {float(mean):.2f}", gid=_MEAN, transform=under, clip_on=False)
    if len(series) > 1:
        set_title(ax, f"{xlabel} compared")
    else:
        set_title(ax, title)
        for key, bar in zip(keys, bars, strict=True) if performers else ():
            bar.set_facecolor(ring_colour(key))
        if slots <= _FEW:
            size = min(11, width_in_points(ax) / slots / 4.2)
            for text in ax.bar_label(bars, fmt="{:.1%}", padding=3, fontsize=size):
                text.set(gid=_REDRAWN, color=ink_of(ax), fontweight="bold")
    _bar_legend(ax, series if label or len(series) > 1 else [])
    _dress(ax, "y")
    ax.tick_params(axis="x", pad=14)
    ax.set_xlabel(xlabel, **text_style(xlabel))
    ax.set_ylabel(ylabel, **text_style(ylabel))
    tallest = max((bar.get_height() for bars in series for bar in bars), default=0)
    ax.set_ylim(0, (tallest or 1) * (1.16 if len(series) < 2 else 1.15 + 0.12 * len(series)))
    ax.set_xlim(low - 0.7 * step, high + 0.7 * step)
    if are_words:
        for word in ax.get_xticklabels():
            word.set(**text_style(word.get_text()))
    elif step == 1 and low == int(low):
        _key_ticks(ax, range(int(low), int(high) + 1), performers)
    else:
        ax.xaxis.set(major_locator=MaxNLocator(steps=[1, 2, 5, 10]), major_formatter="{x:g}")
    return ax


def plot_rates(
    names: Sequence[str],
    rates: Sequence[float],
    intervals: Sequence[tuple[float, float]],
    *,
    title: str,
    ax: Axes | None = None,
) -> Axes:
    """A bar for each name's win rate, from 0 to 1, with its 95% interval."""
    ax = axes_for(ax, (8, 1.7 + 0.5 * len(names)))
    # Below any rates that are there already.
    first = sum(map(len, _series_on(ax)))
    rows = range(first, first + len(names))
    colours = [mixed(seat_colour(row), "white", 0.35) for row in range(len(names))]
    widths = [float(rate) for rate in rates]
    ax.barh(rows, widths, 0.66, color=colours, edgecolor=_INK, linewidth=1.2, gid=_BAR, zorder=2)
    words: dict[str, Any] = {"color": ink_of(ax), "fontweight": "bold", "va": "center"}
    for row, rate, (low, high) in zip(rows, rates, intervals, strict=True):
        ax.plot([low, high], [row, row], color=ink_of(ax), marker="|", markersize=10, zorder=3)
        place = max(high, rate), row
        ax.annotate(f"{float(rate):.1%}", place, (7, 0), textcoords="offset points", **words)
    earlier = [label.get_text() for label in ax.get_yticklabels()][:first]
    texts = earlier + [safe_text(name) for name in names]
    ax.set_yticks(range(rows.stop), texts, **text_style(*texts))
    ax.set_xticks([n / 4 for n in range(5)])
    ax.set(xlim=(0, 1.12), ylim=(max(rows.stop, 1) - 0.4, -0.6))
    ax.set_xlabel("Games won, with the 95% interval")
    _dress(ax, "x")
    set_title(ax, title)
    return ax


def plot_facts(
    values: Mapping[tuple[int, int], float],
    *,
    title: str,
    label: str = "Share of moves",
    color: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """A times table shaded by each fact's share. A key (a, b) has a <= b and stands for both."""
    ax = axes_for(ax, (6.6, 5.4))
    factors = sorted({factor for fact in values for factor in fact}) or [1]
    table = [
        [float(values.get((min(a, b), max(a, b)), math.nan)) for b in factors] for a in factors
    ]
    top = float(max(values.values(), default=0)) or 1
    shades = [COLOURS[name] for name in ("white", "gold", "orange", "wine", "night")]
    shades = shades if color is None else [shades[0], color, shades[-1]]
    image = ax.imshow(table, LinearSegmentedColormap.from_list("facts", shades), vmin=0, vmax=top)
    size = min(11, width_in_points(ax) / len(factors) / 4.6)
    for row, cells in enumerate(table):
        for column, value in enumerate(cells):
            if not math.isnan(value):
                colour = "white" if value > top * 0.62 else _INK
                ax.text(
                    column, row, f"{value:.1%}", color=colour, size=size, ha="center", va="center"
                )
    for axis in ax.xaxis, ax.yaxis:
        axis.set_ticks(range(len(factors)), [str(factor) for factor in factors])
        axis.set_ticks([n + 0.5 for n in range(len(factors) - 1)], minor=True)
    ax.xaxis.tick_top()
    ax.grid(False)
    ax.grid(which="minor", color=ax.get_facecolor(), linewidth=2)
    ax.tick_params(which="both", length=0)
    ax.spines[:].set_visible(False)
    scale = ax.figure.colorbar(image, ax=ax, shrink=0.8, format=_percent_ticks())
    scale.set_label(label, color=ink_of(ax), **text_style(label))
    scale.ax.tick_params(colors=ink_of(ax))
    set_title(ax, title)
    return ax


def _percent_ticks() -> FuncFormatter:
    return FuncFormatter(lambda value, _: f"{round(value * 100, 6):g}%")


def _dress(ax: Axes, along: Any) -> None:
    """Light rules along the axis that carries the values."""
    ax.spines[["top", "right", "left" if along == "y" else "bottom"]].set_visible(False)
    ax.tick_params(length=0)
    ax.grid(axis=along, color=COLOURS["grey"], alpha=0.3)
    ax.set_axisbelow(True)
    (ax.xaxis if along == "x" else ax.yaxis).set_major_formatter(_percent_ticks())


def _series_on(ax: Axes) -> list[BarContainer]:
    found = [bars for bars in ax.containers if isinstance(bars, BarContainer)]
    return [bars for bars in found if len(bars) and bars[0].get_gid() == _BAR]


def _key_of(bar: Any) -> float:
    """Return where a bar belongs. Its label remembers that, since the bar itself is moved aside."""
    return round(float(bar.get_label()[1:]), 12)


def _extent(series: list[BarContainer]) -> tuple[float, float, float]:
    """Return the first and last key to show, and a bar's room. A faint tail is left off."""
    keys = set()
    for bars in series:
        least = max(bar.get_height() for bar in bars) / 1000 if len(bars) > _FEW else 0
        keys |= {_key_of(bar) for bar in bars if bar.get_height() >= least}
    low, high = min(keys, default=0), max(keys, default=0)
    if all(key == int(key) for key in keys):
        return low, high, max(1, (high - low) // _MOST_SLOTS)
    gap = min((b - a for a, b in pairwise(sorted(keys))), default=1)
    return low, high, max(gap, (high - low) / _MOST_SLOTS)


def _side_by_side(series: list[BarContainer], step: float, outlined: bool) -> None:
    width = (0.8 if outlined else 1) * step / max(len(series), 1)
    for n, bars in enumerate(series):
        is_motley = len({str(bar.get_facecolor()) for bar in bars}) > 1  # a colour a performer
        for bar in bars:
            left = _key_of(bar) + (n - len(series) / 2) * width
            bar.set(x=left, width=width, linewidth=1.2 * outlined)
            if is_motley and len(series) > 1:
                bar.set_facecolor(COLOURS[_SERIES[n % len(_SERIES)][0]])


def _bar_legend(ax: Axes, series: list[BarContainer]) -> None:
    means = [line for line in ax.lines if line.get_gid() == _MEAN]
    handles: list[Any] = [*series, *means]
    texts = [str(handle.get_label()) for handle in handles]
    if handles:
        columns = 2 if len(means) == len(series) > 1 else 1
        legend = ax.legend(handles, texts, loc="upper right", ncols=columns, fontsize=10)
        legend.get_frame().set(facecolor=ax.get_facecolor(), edgecolor="none", alpha=1)
        for text in legend.get_texts():
            text.set(color=ink_of(ax), **text_style(*texts))


def _key_ticks(ax: Axes, keys: range, performers: Mapping[int, str] | None) -> None:
    if len(keys) > _FEW:
        ax.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        ax.xaxis.set_major_formatter("{x:.0f}")
        return
    if performers and not performers.keys() >= {*keys}:  # Another chart has widened the axis.
        performers = None
    slot = width_in_points(ax) / (len(keys) + 0.4)
    names = [performers[key].split() if performers and slot > 42 else [] for key in keys]
    texts = ["\n".join([str(key), *name]) for key, name in zip(keys, names, strict=True)]
    if performers:
        size = min(slot * 0.9, 40)
        ax.tick_params(axis="x", pad=size + 18, labelsize=9)
        for key in keys:
            _stand_performer(ax, key, size)
    ax.set_xticks(keys, texts, **text_style())


def _stand_performer(ax: Axes, spaces: int, size: float) -> None:
    """A performer under the axis, `size` points tall."""
    scene = Scene(size, size)
    performer(scene, spaces, 0, size / 2 + 14, size)
    under = ScaledTranslation(spaces, 0, ax.get_xaxis_transform())  # type: ignore[arg-type]
    points = Affine2D().scale(1 / 72, -1 / 72) + ax.figure.dpi_scale_trans
    ax.add_artist(SceneArtist(scene, points + under)).set_gid(_REDRAWN)
