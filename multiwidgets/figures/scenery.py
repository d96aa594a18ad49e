"""What lies behind the screens' boards: a town, and the inside of a circus tent."""

from itertools import cycle

from .houses import gable
from .outlines import box, oval
from .palette import mixed
from .scene import Area, Scene

_SKY, _FAR = mixed("sky", "white", 0.25), mixed("sky", "blue", 0.1)
# The width and height of far-off houses. They have no windows, which a child might count.
_SKYLINE = ((34, 44), (26, 72), (40, 30), (30, 56), (24, 88), (44, 38), (28, 62))


def outdoors(scene: Scene, area: Area, ground: float, colour: str, clouds: bool = True) -> float:
    """Sky, roofs and a strip of ground so deep. Returns the level that things stand on."""
    level, scale = area.bottom - ground, min(area.height / 300, 1)
    scene.rect(area, _SKY, 12)
    if clouds:
        scene.circle(area.right - 50 * scale, area.y + 42 * scale, 22 * scale, "gold")
        for x in area.x + 50 * scale, area.x + 170 * scale, area.right - 76 * scale:
            puffs = (-17, 58, 13), (0, 50, 19), (19, 58, 13)
            outlines = [(x + a * scale, area.y + y * scale, r * scale) for a, y, r in puffs]
            scene.shape([oval(x, y, r, r) for x, y, r in outlines], "white")
    houses, left = [], area.x
    for n, (width, height) in enumerate(cycle(_SKYLINE)):
        if left >= area.right:
            break
        house = Area(left, level - height * scale, min(width, area.right - left), height * scale)
        houses += [box(*house), gable(house, 12 * scale, 0)][: 1 + n % 2]
        left += width
    scene.shape(houses, _FAR)
    scene.rect(Area(area.x, level, area.width, ground), colour, 12)
    scene.rect(Area(area.x, level, area.width, ground / 2), colour)
    return level


def tent(scene: Scene, area: Area) -> None:
    scene.rect(area, mixed("cream", "pink", 0.08), 10, 1.5, "sand")
