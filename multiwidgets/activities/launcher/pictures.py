"""The title page as a still. Like the page, it shows children no code and no seed."""

from collections.abc import Callable

from multiwidgets.figures.houses import house
from multiwidgets.figures.lettering import clipped
from multiwidgets.figures.parts import BODY, backdrop, panel, paragraph
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.games.definition import Chosen
from multiwidgets.games.registry import GAMES
from multiwidgets.screens.pictures.faces import faces_of
from multiwidgets.screens.pictures.words import Words

from .view import TitleView

_POSTER = Area(0, 0, 186, 112)  # what a game draws its poster in
_TOWERS = ((4, 2, "orange"), (6, 4, "teal"), (5, 3, "purple"))


def title_scene(view: TitleView, words: Words) -> Scene:
    choices, problem = view["choices"], view["problem"]
    scene = backdrop(words("launcher.pick"), note=words(problem or "launcher.then"))
    posters, below = BODY.cut_top(176, 10)
    *cells, last = posters.grid(len(GAMES) + 1, 1, 9)
    for (kind, game), cell in zip(GAMES.items(), cells, strict=True):
        lines = words(f"launcher.{kind}"), words(f"launcher.{kind}.about")
        _poster(scene, cell, game.pictures().poster, *lines, kind == choices["game"])
    _poster(scene, last, _town_poster, words("practice.title"), words("practice.about"), False)
    players, rules = below.grid(2, 1, 9)
    _players(scene, players, choices, words)
    _rules(scene, rules, choices, words)
    return scene


def _poster(
    scene: Scene,
    area: Area,
    draw: Callable[[Scene, Area], None],
    title: str,
    about: str,
    chosen: bool,
) -> None:
    scene.rect(area, "gold" if chosen else "white", 14, 3.5 if chosen else 1.5)
    with scene.placed(area.x + 3, area.y + 3, (area.width - 6) / _POSTER.width):
        draw(scene, _POSTER)
    x, room = area.centre[0], area.width - 14
    scene.text(title, x, area.bottom - 43, 18, fit=room)
    scene.text(about, x, area.bottom - 19, 13, fit=room)
    if chosen:
        _tick_box(scene, area.x + 21, area.y + 21, True)


def _town_poster(scene: Scene, area: Area) -> None:
    scene.rect(area, "night", 12)
    left, unit = area.centre[0] - 72, 12
    for rows, columns, wall in _TOWERS:
        front = Area(left, area.bottom - 8 - rows * unit, columns * unit, rows * unit)
        house(scene, front, rows, columns, wall)
        left = front.right + 18


def _players(scene: Scene, area: Area, choices: Chosen, words: Words) -> None:
    panel(scene, area)
    heading, room = area.inset(8).cut_top(28, 2)
    scene.text(words("launcher.players"), heading.x + 2, heading.centre[1], 17, align="left")
    players = choices["players"]
    faces = faces_of(["" if player["bot"] else player["name"] for player in players])
    rows = room.grid(1, max(len(players), 5), 4)
    for seat, (player, face, row) in enumerate(zip(players, faces, rows, strict=False)):
        name = words.name(player["name"]) or words("numbered", name=words("player"), n=seat + 1)
        if player["bot"]:
            name = words(f"bot.{player['bot']}")
        scene.art(face.art, row.x + 19, row.centre[1], row.height * 0.9)
        field, rest = row.cut_left(42)[1].cut_left(156, 10)
        scene.rect(field.inset(1), "white", 8, 1.5, face.colour)
        scene.text(clipped(name, 140 / 15), field.x + 9, row.centre[1], 15, align="left")
        paragraph(scene, rest, " · ".join(_options(seat, choices, words)), 13, "dusk", "left")


def _options(seat: int, choices: Chosen, words: Words) -> list[str]:
    game, player = GAMES[choices["game"]], choices["players"][seat]
    if player["bot"]:
        said = [words(f"launcher.bot.{player['bot']}")]
        if player["level"] and game.options.bots_have_levels:
            said.append(words(f"launcher.level.{player['level']}"))
    else:
        unchosen = {name: usual(choices) for name, usual in game.options.defaults.items()}
        player = player | {name: unchosen[name] for name in unchosen if player[name] is None}
        hints = game.screen.hints.check_one(player["hints"], "hints")
        said = [words(f"launcher.hints.{hints}"), *game.pictures().options(player, choices, words)]
    return said + [words("launcher.starts")] * (0 < seat == choices["first"])


def _rules(scene: Scene, area: Area, choices: Chosen, words: Words) -> None:
    panel(scene, area)
    kind, tables = choices["game"], ", ".join(map(str, choices["tables"]))
    options = GAMES[kind].options
    abouts = {
        "short": words(f"launcher.short.{kind}"),
        "tables": tables or words("launcher.tables.about"),
        **{rule: words(f"launcher.{rule}.about") for rule in options.ticks},
    }
    for menu in options.menus:
        usual = abouts["short"] if choices["short"] else words(f"launcher.{menu}.usual")
        abouts[menu] = choices[menu] or usual
    cells = area.inset(7).grid(2, -(-len(abouts) // 2), 6)
    for (rule, about), cell in zip(abouts.items(), cells, strict=False):
        is_on, y = bool(choices[rule]), cell.centre[1]
        scene.rect(cell, "mint" if is_on else "cream", 10, 1.5, "green" if is_on else "sand")
        if rule not in options.menus:
            _tick_box(scene, cell.x + 20, y, is_on)
        text = Area(cell.x + 38, y, cell.width - 43, 32)
        scene.text(words(f"launcher.{rule}"), text.x, y - 12, 15, align="left", fit=text.width)
        paragraph(scene, text, about, 12, "dusk", "left")


def _tick_box(scene: Scene, x: float, y: float, ticked: bool) -> None:
    scene.rect(Area(x - 11, y - 11, 22, 22), "green" if ticked else "white", 6, 1.5)
    if ticked:
        scene.line([complex(x, y) + point for point in (-5.5, -1.5 + 4.5j, 5.5 - 4.5j)], "white", 3)
