"""Makes the manual's pictures from the real widgets: `python -m tests.pictures [NAME ...]`."""

import io
import sys
import tempfile
from doctest import DocTestParser
from pathlib import Path

from PIL import Image

import multiwidgets as mw
from multiwidgets.figures.raster import png_of
from multiwidgets.games.circus.pictures.values import board_scene
from tests.browser.checks import settle
from tests.browser.chromium import chromium
from tests.browser.classroom import ON_LOOPBACK
from tests.browser.kept import clear_storage
from tests.browser.lab import Lab
from tests.browser.players import Mouse, button
from tests.browser.servers import jupyterlab
from tests.course.course import EXAMPLES, LESSONS

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PLAY = """
def play(count):
    for _ in range(count):
        w.game.play(w.game.legal_moves()[0])
"""
CLASS = f"""
import sys
sys.path.append({str(Path(__file__).parents[1])!r})
from tests.benchmarks.learning import simulated_class
from tests.games.manual_games import Pig
simulated = simulated_class("Ada Ben Cy Dora Eli Flo Gus Hana Ivo".split(), days=9)
"""
ROOM = """
import tempfile
from tests.classroom.simulated import SimulatedClass
from tests.classroom.tablets import Tablet

names = "Ada Ben Cy Dora Eli Flo Gus Hana Ivo Jun Kit Lena Max Nia Omar".split()

def open_room():
    return mw.Classroom(names, tempfile.mkdtemp(dir="."), host="127.0.0.1", port=0)

def made_up_class():
    room = open_room()
    room.show(mw.Practice(tables=[6, 7, 8], seed=1))
    for n, name in enumerate(names[:-1]):
        tablets.append(Tablet(room.url, name))
        for answer in range(4 + n * 5 % 9):
            tablets[-1].look().practise(right=name != "Dora" and (answer + n) % 7 > 0)
    return room

tablets = []
"""

# A picture's name, its widget, and then each button to press, selector to click,
# address to type or line to run.
SCENES = {
    "circus": [
        'mw.Circus(["Ada", mw.Bot("expert", name="Robo")], seed=5, first=1,'
        " deal=[7, 8, 4, 9, 6, 3], positions=[[9], [20]], paused=True)",
        "w.game.play(mw.Move(9, 6)); w.paused = False",
        ".mw-pick >> nth=0",
        ".mw-pick >> nth=1",
    ],
    "isee": [
        'mw.ISee(["Ada", "Ben", "Cy"], deal=[3, 2, 4, 1, 3, 5], targets=[22], seconds=9)',
        ".mw-buzzer >> nth=1",
        *(f".mw-on-table >> nth={place}" for place in (0, 2, 1, 5)),
        "Build",
    ],
    "construction": [
        'mw.Construction(["Ada", "Ben"], seed=8)',
        "play(11)",
        ".mw-active .mw-order >> nth=2",
        ".mw-stack >> nth=0",
        ".mw-stack >> nth=-1",
    ],
    "review": [
        'mw.Circus(["Ada", "Ben"], seed=7)',
        "play(16); w.review_step = 0",
        "Chances",
        *["wait"] * 4,
        "Next thing to learn from",
    ],
    "practice-town": ['mw.Practice("Cy", [6, 7, 8], answers=simulated)'],
    "practice": [
        'mw.Practice("Cy", [6, 7, 8], answers=simulated, seed=1)',
        "Play",
        "wait",
        "Show me",
    ],
    "progress": ["mw.Progress(simulated)"],
    "building": ["mw.Building(4, 5)", "wait", *["Count a row"] * 3],
    "crossing": ["mw.Building(3, 4, angle=68, offset=(14, 4))", "wait"],
    "windows": ["mw.Windows(24, rows=4, split=3)"],
    "times-table": ["mw.TimesTable()", "setattr(w, 'product', 24)"],
    "move-lengths": ["mw.MoveLengths(predict=False, seed=1)", ".mw-odds-deal button >> nth=2"],
    "board-designer": ["mw.BoardDesigner(mw.Board(jumps={6: 15, 27: 20}))"],
    "launcher": ["mw.Launcher()"],
    "division": ["mw.Division(29, 4, floors=[4, 4])"],
    "area-model": ["mw.AreaModel(23, 14)"],
    "hops": ["mw.Hops([4, 6], hopped=[7, 4])"],
    "fraction-cards": ['mw.FractionCards("2/3", "3/4")'],
    "puzzle": [
        'mw.Puzzle(mw.ISeeGame(["Ada"], deal=[1, 2, 3, 4, 5, 5], targets=[10]), "every")',
        ".mw-buzzer",
        *(f".mw-on-table >> nth={place}" for place in (0, 3, 1, 2)),
        "Build",
        "wait",
    ],
    "question": [
        'mw.Question("How many windows?", 12, show=mw.Building(3, 4, show_product=False))'
    ],
    "lesson": [f"mw.Lesson.from_notebook({str(LESSONS[2])!r})", "setattr(w, 'step', 2)", "wait"],
    "course": [f"mw.Course({list(map(str, LESSONS))})"],
    "editor": [
        f"mw.Editor(shutil.copy({str(LESSONS[0])!r}, '.'))",
        ".mw-edit-tile >> nth=1",
        "wait",
    ],
    "play": ['mw.Play(Pig(["Ada", mw.Bot("expert")], seed=4))', *["roll"] * 3],
    "classroom": ["made_up_class()", "Pupils"],
    "teach-join": ["open_room()", "pupils = SimulatedClass(w, 9)"],
    "teach-send": [
        "open_room()",
        "pupils = SimulatedClass(w, 15)",
        "Activities",
        "1. Cross two cards",
        "pupils.wake()",
    ],
    "teach-ways": [
        "open_room()",
        "pupils = SimulatedClass(w, 15); pupils.cut_a_building([5, 4, 5, 2, 4, 5, 1, 3, 0])",
        "Ways",
        ".mw-gallery-piece >> nth=0",
        ".mw-gallery-piece >> nth=1",
        "pupils.wake()",
    ],
    "teach-results": [
        "open_room()",
        "pupils = SimulatedClass(w, 15); pupils.sit_the_quiz()",
        "Results",
        "pupils.wake()",
    ],
    "teach-homework": [
        "open_room()",
        "Activities",
        "3. Two buildings",
        "Homework",
        "https://school.example/homework/",
    ],
}


def take(lab, widget, *steps):
    root, press = lab.show(widget), Mouse()
    for step in steps:
        if step == "wait":
            lab.page.wait_for_timeout(1500)
        elif step.startswith("https:"):
            root.get_by_role("textbox").fill(step)
        elif "(" in step:
            lab.execute(step)
        else:
            press(root.locator(step) if step.startswith(".") else button(root, step))
    lab.page.mouse.move(0, 0)
    lab.page.wait_for_timeout(900)
    settle(root)
    return Image.open(io.BytesIO(root.locator(".mw-stage").first.screenshot())).convert("RGB")


def own_data():
    """The tour's own figure."""
    tour = (FOLDER.parent / "tour.md").read_text(encoding="utf-8")
    source = next(one.source for one in DocTestParser().get_examples(tour) if "def " in one.source)
    exec(source, names := {"mw": mw})
    values = mw.landing_chances(strategy=names["star_seeker"])
    return Image.open(io.BytesIO(png_of(board_scene(mw.Board(), values)))).convert("RGB")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    own_data().save(FOLDER / "own-data.webp", quality=80)
    with chromium() as browser, tempfile.TemporaryDirectory() as home, jupyterlab(home) as server:
        lab = Lab(browser, server)
        lab.execute(f"import shutil\n{PLAY}{CLASS}{ROOM}")
        lab.execute(f"{ON_LOOPBACK}\nshutil.copytree({str(EXAMPLES)!r}, '.', dirs_exist_ok=True)")
        for name in sys.argv[1:] or SCENES:
            take(lab, *SCENES[name]).save(FOLDER / f"{name}.webp", quality=80)
            clear_storage(lab.page)
