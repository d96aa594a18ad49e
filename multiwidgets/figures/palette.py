"""The colours shared with the screen."""

import json
from importlib.resources import files

ART = files("multiwidgets") / "art"
_PALETTE = json.loads((ART / "palette.json").read_text(encoding="utf-8"))

COLOURS: dict[str, str] = _PALETTE["colours"]
SEATS: list[str] = _PALETTE["seats"]


def ring_colour(spaces: int) -> str:
    return COLOURS[_PALETTE["rings"][spaces - 1]]


def seat_colour(seat: int) -> str:
    return COLOURS[SEATS[seat % len(SEATS)]]


def stripes_colour(stripes: int) -> str:
    return COLOURS[_PALETTE["stripes"][(stripes - 1) % len(_PALETTE["stripes"])]]


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` in it; each is a palette name or "#rrggbb"."""
    first, second = (bytes.fromhex(COLOURS.get(name, name)[1:]) for name in (colour, other))
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(first, second, strict=True)).hex()
