"""The Building widget."""

from typing import Any

from multiwidgets.hosts.notebook.traits import Live
from multiwidgets.hosts.notebook.widget import Widget

from .screen import BuildingScreen


class Building(Widget, screen=BuildingScreen):
    """Two striped cards to drag and turn. Windows light up where their stripes cross.

    The cards have `a` and `b` stripes, from 0 to 12. `crossed=False` lays them apart, for a
    prediction. The `show_` traits hide and reveal the factors, the windows, the product and the
    controls. `show_controls` may also list those to keep: "stripes", "turn", "count", "scenes" or
    "eyes".

    >>> building = Building(3, 4)
    >>> building.a = 5
    >>> building.product
    20

    `angle` and `offset` are the second card's place on the first, and `crossings` counts the places
    where their stripes overlap. The angle between the stripes is in degrees, clockwise. The offset
    is in hundredths of a card's side, along the first card's stripes and across them: right and
    down, while those lie level. The cards are `crossed` at 90 and (0, 0).

    >>> building.offset = (37, 0)
    >>> building.crossings, building.crossed
    (10, False)

    `theme="outfits"` crosses up to 6 hats with up to 6 coats. `copies` makes up to 10 like
    buildings, whose `grouping` is a "street", a "tower" or a "terrace".

    >>> Building(3, 4, copies=2, grouping="terrace").product  # 3 × (4 × 2)
    24
    """

    product: Any = Live(lambda screen: screen.product)
    crossings: Any = Live(lambda screen: screen.crossings)

    def __repr__(self) -> str:
        named = {"theme": "windows", "copies": 1, "grouping": "street"}
        changed = [name for name, usual in named.items() if getattr(self, name) != usual]
        if not self.crossed and self.crossings:
            changed += ["angle", "offset"]
        keywords = "".join(f", {name}={getattr(self, name)!r}" for name in changed)
        return f"Building({self.a}, {self.b}{keywords})"
