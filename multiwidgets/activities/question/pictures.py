"""A question as a still, which never shows its answer."""

from multiwidgets.figures.parts import HEIGHT, WIDTH, backdrop, paragraph, rays
from multiwidgets.figures.scene import Area, Scene


def question_scene(prompt: str, choices: list[str], picture: Scene | None, host: int) -> Scene:
    """With no picture, the `host` performer asks."""
    scene = backdrop()
    heading, body = Area(0, 0, WIDTH, HEIGHT).inset(8).cut_top(52 if len(prompt) < 46 else 96, 4)
    paragraph(scene, heading.inset(4), prompt, 28, align="left")
    shown, side = body.cut_left(560 if picture else 300, 10)
    if picture:
        scene.rect(scene.insert(picture, shown), None, 10, 1.5, "sand")
    else:
        scene.rect(shown, "glow", 12)
        rays(scene, shown.inset(3), complex(shown.centre[0], shown.bottom - 3), "pink", 24)
        scene.art(f"performer-{host}", shown.centre[0], shown.bottom - 160, 270)
    if not choices:
        x, y = side.centre
        scene.rect(Area(x - 60, y - 34, 120, 68), "glow", 12, 2)
        scene.text("?", x, y, 36, "dusk")
    cells = side.packed(len(choices), 76 / side.width, side.width)
    for words, cell in zip(choices, cells, strict=True):
        scene.rect(cell.inset(4), "white", 14, 2)
        paragraph(scene, cell.inset(cell.height * 0.15), words, 26)
    return scene
