"""The AreaModel widget."""

from typing import Any

from multiwidgets.hosts.notebook.traits import Live
from multiwidgets.hosts.notebook.widget import Widget

from .screen import AreaModelScreen


class AreaModel(Widget, screen=AreaModelScreen):
    """A building of `a` rows and `b` columns, up to 999×99, with lines to drag through it.

    `a_parts` and `b_parts` are up to three numbers that add up to each side: its hundreds, tens
    and ones, unless they are given. The written `method` beside it is "expanded", with a line for
    each part, or "compact", with carries. `blocks` draws ten windows as one block, and is the usual
    picture from 100 rows. The `show_` traits hide the partial products, their sum and the controls.
    `show_controls` may also list those to keep: "knobs", "sides", "times_ten", "blocks", "method"
    or "eyes".

    >>> area = AreaModel(23, 14, b_parts=[7, 7])
    >>> area.a = 45
    >>> area.a_parts, area.b_parts, area.product
    ((40, 5), (7, 7), 630)
    >>> AreaModel(346, 7, method="compact").a_parts
    (300, 40, 6)
    """

    product: Any = Live(lambda screen: screen.a * screen.b)

    def __repr__(self) -> str:
        return f"AreaModel({self.a}, {self.b})"
