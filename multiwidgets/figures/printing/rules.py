"""Each kit's page of rules, for the components that the kit holds."""

from collections.abc import Iterable

from ...circus.board import PERFORMERS, Board
from ...circus.cards import BIG_HAND, HAND, deck_of, rings_in_play
from ...circus.game import CircusGame
from ...engine.checks import listed
from ...engine.luck import Cards
from ...multimany.builds import Matching
from ..lettering import wrapped
from ..scene import Area, Scene
from ..scenes.circus import performer, playing_card
from ..scenes.houses import building, building_card, number_card
from .pages import HEIGHT, WIDTH

OURS = "*"
_TOP, _BOTTOM, _INDENT, _LEADING = 56, HEIGHT - 16, 13, 1.36

# A heading, the art beside it, and its paragraphs.
Section = tuple[str, str, list[str]]


def circus_rules(board: Board, ranks: Cards) -> Scene:
    deck = deck_of(ranks)
    most = min(len(deck) // (BIG_HAND if board.four_cards else HAND), CircusGame._most_players)
    players = f"1 to {most} players" if most > 1 else "1 player"
    turn = [
        f"Deal three cards to each player, face up{OURS}, and put a piece each on the triangle.",
        "On your turn pick two of your cards and multiply them. Find the product in the circus "
        "rings: its performer says how many spaces to move. Then discard your whole hand and draw "
        f"three new cards. When the pile runs out, shuffle the discards{OURS}.",
    ]
    star = [
        "Land on a star and you may move again with a different pair from the same hand. A card "
        "may be used again; a pair may not. Two cards with one number are different cards, and a "
        f"turn has three moves at most{OURS}."
    ]
    four = [
        "Land here and your next hand has four cards. You still move with one pair, and stars "
        f"work as usual{OURS}. The hand after that has three cards again."
    ]
    finish = [
        f"Reach or pass the circle to finish{OURS}. Play out the round, so that everyone has had "
        "as many turns. All who have finished by then win."
    ]
    advanced = [
        "Take three pieces each; all three must finish. Every move, a star's extra move too, may "
        "go to any of your unfinished pieces.",
        "Land on another player's piece and it goes back as many spaces as you just moved. Stars "
        "and four-card spaces do nothing for it. It stops at the triangle and bumps nobody; every "
        "opposing piece on the space goes back; your own pieces share; the triangle and the "
        f"circle are safe{OURS}.",
    ]
    found = rings_in_play(board, ranks)
    sections: list[Section] = [("Playing", "triangle", turn)]
    sections += [("Star spaces", "star", star)] * bool(board.stars)
    sections += [("Four-card spaces", "four-cards", four)] * bool(board.four_cards)
    sections += [("Winning", "circle", finish)]
    # With one length of move, players could bump each other for ever.
    sections += [("The advanced game", "piece-0", advanced)] * (len(found) > 1)
    scene = _rules_page(
        "Multi Circus",
        "big-top",
        f"For {players}{OURS}. {len(deck)} cards, numbered {_runs(ranks)}.",
        sections,
        "This kit restates the published game Multi Circus. The art, the board and most of the "
        "rings are ours.",
    )
    a, b = ranks[len(ranks) // 2], ranks[-1]
    spaces = board.spaces(a * b)
    playing_card(scene, Area(24, 27, 15, 21), a, 0)
    scene.text("×", 45, 37.5, 8)
    playing_card(scene, Area(51, 27, 15, 21), b, 1)
    scene.text(f"= {a * b}", 83, 37.5, 9, fit=27)
    performer(scene, spaces, 113, 37.5, 24)
    scene.text(PERFORMERS[spaces], 129, 33.5, 5.5, align="left")
    scene.text(f"Move {spaces}", 129, 42, 5.5, "red", align="left")
    return scene


def multimany_rules(buildings: Cards, numbers: Cards, matching: Matching) -> Scene:
    cards = [
        "Lay one building card across another, edges together, and count the windows where the "
        "stripes cross. Match a number card with one, two or three buildings whose windows add "
        "up to it. No card serves twice. The windows show best on a white or yellow "
        "surface."
    ]
    isee = [
        "Lay six building cards face up. Take turns to turn over a number card. Without touching "
        'the cards, look for a match and call "I see!". The first to call has three seconds to '
        "show it, and wins the number card. Discard the building cards used and refill to six"
        f"{OURS}; shuffle the discards when the pile runs out.",
        f"A caller who is too slow, or wrong{OURS}, cannot call again on this number. If nobody "
        f"wins it, discard it and keep the table{OURS}. When the number cards run out, most "
        f"cards wins (or agree to add up their numbers); ties share the win{OURS}.",
        "Easier: use only cards with 1 to 3 stripes and numbers up to 9. Or take turns to answer, "
        f"with no clock and another try after a mistake{OURS}.",
    ]
    sizes = [(a, b) for a, b in ((5, 5), (5, 6), (4, 4), (4, 5)) if a * b <= len(buildings)]
    grids = listed((f"{a}×{b}" for a, b in sizes), "or") if sizes else "any that they fill"
    unmatched = set(numbers) - set(matching.matchable(numbers, buildings))
    left_out = f"Leave out the numbers that cannot be matched: {_runs(unmatched, 8)}. "
    construction = [
        f"Shuffle the building cards and lay them face up in a grid ({grids}): the warehouse. Put "
        f"the chip on a central card, which stays. {left_out if unmatched else ''}Deal three "
        "number cards each, face up.",
        "On your turn move the chip up, down, left or right to the nearest card, skipping gaps. "
        "Only if there is none, first slide it along its row or column to an empty place. The "
        "card goes to the construction site, which everyone shares, and the chip takes its place. "
        "You may now match one of your numbers from the site, and keep those cards for good. "
        f"Draw back up to three. With the warehouse empty, just match or pass{OURS}.",
        "The game ends when the cards left can match nobody's number, or when everyone in a row "
        f"passes with the warehouse empty{OURS}. Add up your matched numbers: the highest total "
        f"wins, and ties share the win{OURS}.",
        _construction_match(matching),
    ]
    scene = _rules_page(
        "Multimany",
        "crane",
        f"Two games, with {len(buildings)} building cards and {len(numbers)} number cards{OURS}.",
        [
            ("Buildings", "", cards),
            ("I See! (2 to 5 players)", "", isee),
            ("Major Construction (2 or 3 players)", "", construction),
        ],
        "This kit restates Multimany, a game by The Brainy Band. The art and the make-up of the "
        "decks are ours.",
    )
    a, b = buildings[len(buildings) // 2], buildings[-1]
    for x, count in (38.0, a), (72.0, b):
        building_card(scene, x, 40, 21, count)
    building(scene, 108, 40, 21, a, b)
    number_card(scene, Area(134, 28, 18, 23), a * b)
    for x, sign in (55.0, "×"), (90.0, "→"), (126.5, "="):
        scene.text(sign, x, 40, 8)
    return scene


def _construction_match(matching: Matching) -> str:
    if matching == Matching():
        return (
            "The published text can also be read as two or three buildings, multiplied. "
            f"We add one to three, as in the first game{OURS}."
        )
    counts = listed(range(matching.min_buildings, 4), "or")
    verb = "added" if matching.combine == "sum" else "multiplied"
    return f"In this game a match is {counts} buildings, with their windows {verb}{OURS}."


def _runs(numbers: Iterable[int], most: int = 12) -> str:
    """Numbers in short: "2 to 5, 7 and 9"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    words = [w for run in runs for w in (run if len(run) < 3 else [f"{run[0]} to {run[-1]}"])]
    return listed(words if len(words) <= most else [*words[:most], "others"])


def _rules_page(title: str, art: str, summary: str, sections: list[Section], credit: str) -> Scene:
    scene = Scene(WIDTH, HEIGHT)
    scene.text(title, 0, 6, 11, "red", align="left")
    scene.text(summary, 0, 17, 4, align="left", bold=False, fit=WIDTH - 36)
    scene.art(art, WIDTH - 17, 10.5, 21)
    scene.rect(Area(0, 23, WIDTH, 30), "cream", 4)
    size = 4.4
    while _write(Scene(WIDTH, HEIGHT), sections, size) > _BOTTOM:
        size -= 0.1
    _write(scene, sections, size)
    notes = (
        f"{OURS} marks what we decided where the published rules are silent or unclear.",
        credit,
        "Made with multiwidgets, which is not affiliated with the game's publisher.",
    )
    for n, note in enumerate(notes):
        scene.text(note, 0, HEIGHT - 11 + 4.5 * n, 3, "dusk", align="left", bold=False, fit=WIDTH)
    return scene


def _write(scene: Scene, sections: list[Section], size: float) -> float:
    """Write the sections, and say how far down the page they reach."""
    y = float(_TOP)
    for heading, art, paragraphs in sections:
        left = _INDENT if art else 0
        y += size * 1.1
        if art:
            scene.art(art, 5, y + 2.5, 10)
        scene.text(heading, left, y, size * 1.2, "wine", align="left")
        y += size * 0.2
        for paragraph in paragraphs:
            for line in wrapped(paragraph, (WIDTH - left - 2) / size):
                y += size * _LEADING
                scene.text(line, left, y, size, align="left", bold=False)
            y += size * 0.4
        y += size * 0.6
    return y
