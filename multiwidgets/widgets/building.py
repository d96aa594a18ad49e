"""The Building widget."""

import traitlets

from ..screens.building import BuildingScreen
from .base import Setting, Widget


class Building(Widget):
    """Two striped cards to drag and turn. Windows light up where their stripes cross.

    `crossed=False` lays the cards apart, for a prediction. The `show_` traits hide and reveal
    the factors, the windows and the product.

    >>> building = Building(3, 4)
    >>> building.a = 5
    >>> building.product
    20
    """

    a = Setting[int]()
    b = Setting[int]()
    crossed = Setting[bool]()
    show_factors = Setting[bool]()
    show_windows = Setting[bool]()
    show_product = Setting[bool]()
    product = traitlets.Int(read_only=True)

    def __init__(
        self,
        a: int = 3,
        b: int = 4,
        *,
        crossed: bool = True,
        show_factors: bool = True,
        show_windows: bool = True,
        show_product: bool = True,
        language: str = "en",
    ) -> None:
        screen = BuildingScreen(
            a=a,
            b=b,
            crossed=crossed,
            show_factors=show_factors,
            show_windows=show_windows,
            show_product=show_product,
            language=language,
        )
        super().__init__(screen)

    def _publish(self) -> None:
        self.set_trait("product", self.a * self.b)

    def __repr__(self) -> str:
        return f"Building({self.a}, {self.b})"
