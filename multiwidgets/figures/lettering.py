"""Tidying and measuring text, without matplotlib."""

import unicodedata
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

# Fonts for Chinese, Japanese and Korean that come with Linux, Windows and macOS.
_WIDE_FONTS = ("NotoSansCJK-Regular.ttc", "wqy-zenhei.ttc", "msyh.ttc", "Hiragino Sans GB.ttc")
_MEASURED_AT = 100


def shortened(text: object, most: int) -> str:
    """One line of at most `most` letters, with no control characters."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in str(text))
    line = " ".join("".join(kept).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def font_for(text: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    """DejaVu Sans, unless the text needs an East Asian font and the computer has one."""
    wide = _wide_font() if any(map(_is_wide, text)) else None
    return _font(wide or _dejavu(bold), size)


@lru_cache(maxsize=2048)
def width_of(text: str, bold: bool = True) -> float:
    """The width of a line whose size is 1."""
    narrow = "".join(letter for letter in text if not _is_wide(letter))
    length = _font(_dejavu(bold), _MEASURED_AT).getlength(narrow)
    return length / _MEASURED_AT + len(text) - len(narrow)


def wrapped(text: str, width: float, bold: bool = False) -> list[str]:
    """The text in lines no wider than `width` at size 1."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


@lru_cache(maxsize=64)
def _font(path: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


@lru_cache(maxsize=2)
def _dejavu(bold: bool) -> str:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    spec = find_spec("matplotlib")
    assert spec is not None and spec.origin is not None
    bundled = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name
    # Linux distributions move it to the system's fonts, where Pillow finds it by name.
    return str(bundled) if bundled.exists() else name


@lru_cache(maxsize=1)
def _wide_font() -> str | None:
    for name in _WIDE_FONTS:
        try:
            return str(ImageFont.truetype(name).path)
        except OSError:
            continue
    return None
