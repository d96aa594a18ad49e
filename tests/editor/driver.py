"""A simulated teacher at the editor, who has only its view and its intents."""

import json
import shutil
import warnings
from copy import deepcopy
from functools import cached_property

from multiwidgets.activities.editor.screen import EditorScreen
from multiwidgets.activities.lesson.widget import lesson_maker
from multiwidgets.screens.controller import Controller
from multiwidgets.screens.viewer import TEACHER
from tests.course.course import EXAMPLES, with_few_games


class Driver:
    def __init__(self, path, **options):
        self.path, self.screen = path, EditorScreen(path, **options)
        self.controller = Controller(self.screen)

    @cached_property
    def view(self):
        """It stays as it came until the next message, as a front end's does."""
        return json.loads(json.dumps(self.controller.traits(TEACHER)["_view"]))

    @property
    def form(self):
        return self.view["step"]["form"]

    @property
    def notice(self):
        return (self.view["notice"] or {}).get("key")

    def send(self, intent, **fields):
        self._deliver({"type": intent, **deepcopy(fields)})

    def _deliver(self, message):
        vars(self).pop("view", None)
        ack = self.controller.receive(message, TEACHER)
        assert ack == {"id": None}, ack

    def key(self, place):
        return self.view["tiles"][place]["key"]

    def select(self, place):
        self.send("select", key=self.key(place))

    def edit(self, **changes):
        self.send("edit", form=self.form | changes)

    def write(self, text):
        first, *rest = self.form["texts"]
        self.edit(texts=[first | {"text": text}, *rest])

    def ask(self, **fields):
        self.edit(question=self.form["question"] | fields)

    def add_question(self, prompt, answer="", **fields):
        self.send("add_step", kind="question")
        self.ask(prompt=prompt, answer=answer, **fields)

    def in_preview(self, intent, depth=1, **fields):
        """Send a message to the preview's lesson, or to a part that is deeper inside it."""
        numbers, view = [], self.view
        for _ in range(depth):
            numbers.append(view["parts"][0]["number"])
            view = view["parts"][0]["traits"]["_view"]
        message = {"type": intent, **fields}
        for number in reversed(numbers):
            message = {"type": "part", "number": number, "message": message}
        self._deliver(message)

    def cells(self):
        return json.loads(self.path.read_bytes())["cells"]

    def sources(self):
        return ["".join(cell["source"]) for cell in self.cells()]

    def lesson(self):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return lesson_maker(self.path)()


def supplied(name, folder):
    shutil.copy(EXAMPLES / "marking.py", folder)
    (file,) = EXAMPLES.glob(f"{name}-*.ipynb" if str(name).isdecimal() else f"{name}*.ipynb")
    (copy := folder / file.name).write_bytes(with_few_games(file.read_bytes().decode()).encode())
    return copy


def written(folder, *sources, **layout):
    """Write a notebook. A source that starts with ">" is code, and a pair has metadata too."""
    cells = []
    for source, metadata in (one if isinstance(one, tuple) else (one, {}) for one in sources):
        code = {"cell_type": "code", "execution_count": 3, "outputs": [], "source": source[1:]}
        text = {"cell_type": "markdown", "source": source}
        cells.append((code if source.startswith(">") else text) | {"metadata": metadata})
    notebook = {"cells": cells, "metadata": {"mine": "é"}, "nbformat": 4, "nbformat_minor": 4}
    (path := folder / "mine.ipynb").write_text(json.dumps(notebook, **layout), encoding="utf-8")
    return path


def shape_of(lesson, place):
    """Return what a pupil gets at a step, apart from luck."""
    slide = lesson.slides[place]
    parts = [lesson.parts[number] for number in slide["parts"]]
    specs = [one.spec() if one.kind in ("question", "building") else one.kind for one in parts]
    html = [slide["html"], slide.get("after", {}).get("html", "")]
    return slide["title"], slide["path"], [one.replace("<hr />\n", "") for one in html], specs


def assert_agree(driver):
    """Each step of the editor, in its preview, is that step of the notebook's lesson."""
    lesson, before = driver.lesson(), driver.view["place"]
    tiles = driver.view["tiles"]
    stops = [(one["title"], one["path"]) for one in lesson.slides]
    assert [(one["title"], one["path"]) for one in tiles] == stops, driver.sources()
    driver.send("preview", showing="step")
    for place, step in enumerate(driver.screen.editing.draft.steps):
        if all(one.role == "silent" for one in step.kept):
            driver.send("select", key=step.key)
            (preview,) = driver.screen.parts.values()
            shapes = shape_of(preview, place), shape_of(lesson, place)
            assert shapes[0] == shapes[1], shapes
    driver.select(before)
