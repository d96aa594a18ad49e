"""What every matplotlib figure shares: its axes, the palette and safe text."""

import textwrap
from functools import lru_cache
from typing import Any

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.ft2font import FT2Font

from ..engine.checks import brief
from .lettering import shortened
from .palette import COLOURS as COLOURS

_FAMILY = "DejaVu Sans"


def axes_for(ax: Axes | None, size: tuple[float, float]) -> Axes:
    """The axes given, or those of a new figure of `size` inches."""
    if ax is None:
        # Through pyplot, so that a notebook shows the figure once, when the cell ends.
        from matplotlib import pyplot

        return pyplot.subplots(figsize=size, layout="constrained")[1]
    if not isinstance(ax, Axes):
        raise TypeError(
            f"ax must be one matplotlib Axes, as from `fig, ax = plt.subplots()`, not {brief(ax)}."
        )
    return ax


def safe_text(text: object, most: int = 24) -> str:
    """A user's text as one short line that can be drawn. Draw it with `**text_style(...)`."""
    return "".join(letter if _family_with(letter) else "□" for letter in shortened(text, most))


def text_style(*texts: str) -> dict[str, Any]:
    """Text keywords that keep `$` plain and name a font for every letter of these texts."""
    families = {_family_with(letter) for text in texts for letter in text}
    others = sorted(filter(None, families - {_FAMILY}), key=_preference)
    return {"fontfamily": [_FAMILY, *others], "parse_math": False, "usetex": False}


def set_title(ax: Axes, title: str) -> None:
    """Title the axes with text that may hold a user's name."""
    text = safe_text(title, 90)
    weight = "bold" if text_style(text)["fontfamily"] == [_FAMILY] else "normal"
    lines = textwrap.fill(text, max(int(width_in_points(ax) / 6.5), 20))
    ax.set_title(lines, fontweight=weight, pad=10, **text_style(text))


def width_in_points(ax: Axes) -> float:
    return float(ax.bbox.width * 72 / ax.figure.dpi)


def _preference(family: str) -> tuple[bool, bool, str]:
    # Last Resort has a placeholder for every letter, so it would hide any font after it.
    return family != _FAMILY, family.startswith("Last Resort"), family


@lru_cache(maxsize=4096)
def _family_with(letter: str) -> str | None:
    """The name of an installed font that has this letter."""
    if letter.isascii():
        return _FAMILY
    plain = [
        font
        for font in font_manager.fontManager.ttflist
        if font.style == "normal" and font.weight in (400, 500, "normal")
    ]
    for font in sorted(plain, key=lambda font: _preference(font.name)):
        try:
            if FT2Font(font.fname).get_char_index(ord(letter)):
                return font.name
        except (OSError, RuntimeError):  # matplotlib's list can outlive a font
            continue
    return None
