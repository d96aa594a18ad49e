"""A live class of simulated children, for pictures and for checks of the teacher's screens."""

import random

import multiwidgets as mw
from tests.classroom.tablets import Tablet, new_message
from tests.course.course import EXAMPLES

# Thirty names, many of them long or alike.
HARD_NAMES = [
    *("Alexander", "Alexandra Papadakis", "Alexandra Papadopoulou", "Ada", "Ben", "Cy"),
    *("Christopher A.", "Christopher B.", "Mohammed Al-Rashid", "Mohammed Al-Rashidi"),
    *("Maximiliane Schwarzenberger", "María José Fernández", "María José Hernández"),
    *("Oluwadamilola", "Oluwadamilare", "Анастасия Константинова", "Dora", "Eli", "Flo", "Gus"),
    *("Hana", "Ivo", "Jun", "Kit", "Lena", "Max", "Nia", "Omar", "Venkatanarasimha", "Zoe"),
]
# For each question of the supplied quiz, its answer and then some likely slips.
QUIZ = [
    (["24"], ["18"], ["10"]),
    (["7"], ["24"], ["6"]),
    (["2"], ["1"], ["1"], ["0"]),
    (["1", "2", "3", "6", "9", "18"], ["2", "3", "6", "9"]),
    (["56"], ["54"], ["48"]),
]


class SimulatedClass:
    """The first `here` pupils of an open room, each on a tablet."""

    def __init__(self, room, here):
        self.room, self.luck = room, random.Random(4)
        self.tablets = [Tablet(room.url, name) for name in room.pupils[:here]]

    def close(self):
        for tablet in self.tablets:
            tablet.close()
        self.room.close()

    def awake(self):
        """Yield each tablet on a new line, since a room drops one that has been silent."""
        for tablet in self.tablets:
            tablet.close()
            tablet.connect()
            yield tablet

    def wake(self):
        list(self.awake())

    def sit_the_quiz(self):
        self.room.show(mw.Lesson.from_notebook(EXAMPLES / "quiz.ipynb"))
        for tablet in self.awake():
            for number, (right, *slips) in enumerate(QUIZ):
                tablet.do("step", step=number + 1)
                given = self.luck.choice(slips) if self.luck.random() < 0.22 else right
                part = tablet.shown["parts"][0]["number"]
                tablet.do_in_part(part, "answer", given=given, tries=0)
            self._draw_a_cut(tablet)

    def _draw_a_cut(self, tablet):
        tablet.do("step", step=len(QUIZ) + 1)
        [question] = tablet.shown["parts"]
        [paper] = question["traits"]["_view"]["parts"]
        building = [120, 90, 240, 0, 0, 180, -240, 0, 0, -180]
        cut = [120, 90 + 30 * self.luck.choice([3, 5]), 240, 0]
        drawing = new_message("hello", {"strokes": [building, cut]})
        tablet.do_in_part(question["number"], "part", number=paper["number"], message=drawing)
        tablet.do_in_part(question["number"], "drawn")

    def sit_a_check(self):
        self.room.show(mw.Practice(check=True, seed=1), fresh=True)
        for tablet in self.awake():
            for _ in range(25):
                tablet.practise(right=self.luck.random() < 0.8)

    def cut_a_building(self, cuts):
        """Lead them to lesson 3's 8 × 7, which they cut after these numbers of rows in turn."""
        lesson = mw.Lesson.from_notebook(EXAMPLES / "3-two-buildings.ipynb")
        lesson.step = [step.title for step in lesson.steps].index("Explain")
        self.room.show(lesson, together="class")
        for n, tablet in enumerate(self.awake()):
            cut = new_message("hello", {"split": cuts[n % len(cuts)]})
            tablet.do("part", number=tablet.shown["parts"][0]["number"], message=cut)
