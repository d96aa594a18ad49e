"""A lesson's step, and a course's shelf, as stills."""

from multiwidgets.figures.lettering import clipped, shortened, wrapped
from multiwidgets.figures.palette import mixed, ring_colour
from multiwidgets.figures.parts import BODY, WIDTH, backdrop, paragraph, rays
from multiwidgets.figures.scene import Scene
from multiwidgets.screens.pictures.words import Words

from .course import Cover
from .screen import LessonScreen

_MOST_DOTS = 14


def lesson_scene(lesson: LessonScreen) -> Scene:
    slide = lesson.slides[lesson.step]
    note = "" if slide["title"] == lesson.title else lesson.title
    scene = backdrop(clipped(shortened(slide["title"], 70), 26), note=shortened(note, 55))
    _dots(scene, [n <= lesson.step for n, one in enumerate(lesson.slides) if one["path"] == "main"])
    shown = [lesson.parts[n].scene() for n in lesson.parts_shown()]
    words, body = shortened(slide["words"], 500), BODY
    if not shown:
        paragraph(scene, body.inset(30), words, 34)
        return scene
    if words:
        lines = len(wrapped(words, (body.width - 12) / 20, bold=True))
        above, body = body.cut_top(min(lines, 4) * 26 + 12, 2)
        paragraph(scene, above.inset(6), words, 20, align="left")
    for part, cell in zip(shown, body.grid(len(shown), 1, 6), strict=True):
        scene.rect(scene.insert(part, cell), None, 10, 1.5, "sand")
    return scene


def _dots(scene: Scene, seen: list[bool]) -> None:
    if len(seen) > _MOST_DOTS:
        return scene.text(f"{sum(seen)} / {len(seen)}", WIDTH - 16, 31, 16, align="right")
    for n, is_seen in enumerate(reversed(seen)):
        scene.circle(WIDTH - 22 - 15 * n, 31, 5, "gold" if is_seen else "white", 1.2)


def course_scene(covers: list[Cover], words: Words) -> Scene:
    scene = backdrop(words("pick"))
    cells = BODY.inset(-4).packed(len(covers), 0.88, 264)
    for n, (cover, cell) in enumerate(zip(covers, cells, strict=True)):
        spaces, card = n % 9 + 1, cell.inset(4)
        scene.rect(card, "white", 12, 2)
        picture, below = card.inset(3).cut_top(card.height * 0.62)
        scene.rect(picture, ring_colour(spaces), 9)
        light = mixed(ring_colour(spaces), "white", 0.3)
        rays(scene, picture.inset(2), complex(picture.centre[0], picture.bottom - 2), light, 20)
        scene.art(f"performer-{spaces}", *picture.centre, picture.height * 0.88)
        title, about = below.inset(3).cut_top(below.height * 0.62)
        paragraph(scene, title, shortened(cover["title"], 80), 18)
        paragraph(scene, about, shortened(cover["about"], 40), 13, "dusk")
    return scene
