"""The rules of Multimany's two games, for the components that a kit holds."""

from collections.abc import Iterator

from ...engine.checks import listed
from ...engine.luck import Cards
from ...multimany.builds import Matching
from ...multimany.warehouse import routes
from ..scene import Area, Scene
from ..scenes.houses import building, building_card, number_card
from .pages import WIDTH
from .rules import OURS, Section, rules_page, runs

_CREDIT = (
    "This kit restates Multimany, a game by The Brainy Band. The art and the make-up of the "
    "decks are ours."
)
_BUILDINGS = [
    "Lay one building card across another, edges together, and count the windows where the "
    "stripes cross. They show best on a white or yellow surface.",
    "Match a number card with one, two or three buildings whose windows add up to it. No card "
    "serves twice.",
]
_ISEE = [
    "Lay six building cards face up. Take turns to turn over a number card.",
    'Without touching the cards, look for a match and call "I see!".',
    "The first to call has three seconds to show it, and wins the number card. A caller who is "
    f"too slow, or wrong{OURS}, cannot call again on this number.",
    f"Discard the building cards used and refill to six{OURS}. Shuffle the discards when the "
    "pile runs out.",
    f"If nobody wins the number card, discard it and keep the table{OURS}.",
]
_MOST_CARDS = [
    "When the number cards run out, most cards wins (or agree to add up their numbers). Ties "
    f"share the win{OURS}."
]
_EASIER = [
    "Use only cards with 1 to 3 stripes and numbers up to 9. Or take turns to answer, with no "
    f"clock and another try after a mistake{OURS}."
]
_TURN = [
    "Move the chip up, down, left or right to the nearest card, skipping gaps. Only if there is "
    "none, first slide it along its row or column to an empty place.",
    "That card goes to the construction site, which everyone shares. The chip takes its place.",
    "You may match one of your numbers from the site. Keep those cards for good.",
    f"Draw back up to three number cards. With the warehouse empty, just match or pass{OURS}.",
]
_HIGHEST_TOTAL = [
    "The game ends when the cards left can match nobody's number, or when everyone in a row "
    f"passes with the warehouse empty{OURS}. Add up your matched numbers: the highest total "
    f"wins, and ties share the win{OURS}."
]


def multimany_rules(buildings: Cards, numbers: Cards, matching: Matching) -> Iterator[Scene]:
    cards = f"with {len(buildings)} building cards and {len(numbers)} number cards{OURS}."
    sections = [
        Section("Buildings", "crane", _BUILDINGS),
        Section("Playing", "piece-0", _ISEE, numbered=True),
        Section("Winning", "trophy", _MOST_CARDS),
        Section("An easier game", "piece-2", _EASIER),
    ]
    summary, panel = f"For 2 to 5 players, {cards}", Area(0, 23, WIDTH, 38)
    scene = rules_page("Multimany: I See!", "crane", summary, panel, sections, _CREDIT)
    _show_a_building(scene, buildings[len(buildings) // 2], buildings[-1])
    yield scene

    sections = [
        Section("Setting up", "crane", _setting_up(buildings, numbers, matching)),
        Section("On your turn", "chip", _TURN, numbered=True),
        Section("Winning", "trophy", _HIGHEST_TOTAL),
    ]
    summary, panel = "Multimany's second game, for 2 or 3 players.", Area(0, 23, WIDTH, 54)
    scene = rules_page("Major Construction", "crane", summary, panel, sections, _CREDIT)
    _show_a_move(scene, buildings)
    yield scene


def _setting_up(buildings: Cards, numbers: Cards, matching: Matching) -> list[str]:
    sizes = [(a, b) for a, b in ((5, 5), (5, 6), (4, 4), (4, 5)) if a * b <= len(buildings)]
    grids = listed((f"{a}×{b}" for a, b in sizes), "or") if sizes else "any that they fill"
    unmatched = set(numbers) - set(matching._matchable(numbers, buildings))
    left_out = f"Leave out the numbers that cannot be matched: {runs(unmatched, 8)}. "
    if matching == Matching():
        match = (
            f"A match is one to three buildings, added, as in I See!{OURS} The published text can "
            "also be read as two or three buildings, multiplied."
        )
    else:
        counts = listed(range(matching.min_buildings, 4), "or")
        verb = "added" if matching.combine == "sum" else "multiplied"
        match = f"In this game a match is {counts} buildings, with their windows {verb}{OURS}."
    return [
        f"Shuffle the building cards and lay them face up in a grid ({grids}): the warehouse. Put "
        f"the chip on a central card, which stays. {left_out if unmatched else ''}Deal three "
        "number cards each, face up.",
        match,
    ]


def _show_a_building(scene: Scene, a: int, b: int) -> None:
    for x, count in (31.0, a), (74.0, b):
        building_card(scene, x, 44.5, 27, count)
    building(scene, 119, 44.5, 27, a, b)
    number_card(scene, Area(150, 28, 23, 30), a * b)
    for x, sign in (52.5, "×"), (96.5, "→"), (141.5, "="):
        scene.text(sign, x, 44.5, 9)


def _show_a_move(scene: Scene, buildings: Cards) -> None:
    """A corner of a warehouse, with the cards in the chip's reach marked."""
    chip, gaps = (1, 2), {(1, 2), (1, 3), (2, 0)}
    warehouse = tuple(
        tuple(
            None if (row, column) in gaps else buildings[(row * 5 + column) * 7 % len(buildings)]
            for column in range(5)
        )
        for row in range(3)
    )
    reach = routes(warehouse, chip)
    for n, cell in enumerate(Area(8, 25, 80, 50).grid(5, 3)):
        (row, column), (x, y) = divmod(n, 5), cell.centre
        if (row, column) in reach:
            scene.rect(cell.inset(0.3), "glow", 2, 0.5)
        if count := warehouse[row][column]:
            building_card(scene, x, y + 1, 11, count)
        elif (row, column) == chip:
            scene.art("chip", x, y, 13)
    scene.text("The chip can take any", 98, 42, 5.5, align="left")
    scene.text("of the four marked cards.", 98, 50, 5.5, align="left")
    scene.text("It skips gaps, and never goes diagonally.", 98, 59, 4, align="left", bold=False)
