"""What a child can choose for a building. Links hold places in these lists, so only add to them."""

from typing import Literal, NamedTuple, get_args

Resident = Literal[
    "penguin", "clown", "fox", "elephant", "panda", "juggler", "giraffe", "lion", "owl", "acrobat",
    "seal", "horse", "monkey", "strongman", "tortoise", "trapeze", "pig", "ringmaster", "bear",
    "flamingo", "hedgehog", "dragon",
]  # fmt: skip
Present = Literal[
    "balloons", "tree", "icecream", "swing", "flowers", "pond", "carousel", "kite", "slide",
    "fountain", "train", "snowman", "windmill", "wheel", "toadstool", "boat", "castle", "rainbow",
    "airship", "rocket", "tent",
]  # fmt: skip
Paint = Literal["red", "orange", "green", "teal", "blue", "purple", "pink"]
Roof = Literal["gable", "dome", "turrets", "stripes", "steps", "crown"]

RESIDENTS: tuple[Resident, ...] = get_args(Resident)
PRESENTS: tuple[Present, ...] = get_args(Present)  # in the order in which they come
PAINTS: tuple[Paint, ...] = get_args(Paint)
ROOFS: tuple[Roof, ...] = get_args(Roof)
OPTIONS = RESIDENTS, PAINTS, ROOFS, PRESENTS  # for each field of a look


class Look(NamedTuple):
    """A building as the child wants it. None leaves that part as it comes."""

    resident: Resident | None = None
    paint: Paint | None = None
    roof: Roof | None = None
    garden: Present | None = None

    @property
    def words(self) -> str:
        return " ".join(filter(None, self))


def look_in(words: str) -> Look:
    """Read a look's `words`, passing over any that are unknown.

    >>> look_in("fox dome spaceport")
    Look(resident='fox', paint=None, roof='dome', garden=None)
    """
    given = words.split()
    return Look._make(next((one for one in kind if one in given), None) for kind in OPTIONS)
