"""A year's class in a real JupyterLab: what the teacher does with it, while pupils answer."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from random import Random
from threading import Event

from multiwidgets.activities.classroom.storage.class_file import ClassFile, packed
from multiwidgets.learning.answers import Answer, with_register
from multiwidgets.learning.register import Column, Register, RunNote
from tests.benchmarks.classroom import CLASS, answer, names, opened, p95, practising, timed
from tests.benchmarks.figures import ratio, row
from tests.benchmarks.memory import BINDER_MB, megabytes
from tests.benchmarks.notebook import new_lab
from tests.browser.players import button

DAYS = 190
PUPILS = names(CLASS)
PATIENCE = 300_000  # milliseconds
REOPEN = """
import time, multiwidgets as mw
start = time.perf_counter()
w = mw.Classroom(folder="class", host="127.0.0.1")
took = time.perf_counter() - start
w
"""


def a_simulated_year():
    """Each day has a lesson of six questions and some practice, and every fifth day a check."""
    luck, answers, notes = Random(0), [], []
    for day in range(DAYS):
        start = datetime(2025, 9, 1, 9, tzinfo=UTC) + timedelta(day)
        for game, count in ("question", 6), ("practice", 12), ("check", 0 if day % 5 else 25):
            run, title = f"k{game}{day:04}", f"{game} {day}"
            facts = [(luck.randint(2, 12), luck.randint(2, 12)) for _ in range(count)]
            asked = [Column(f"q{n}", f"{a} × {b}") for n, (a, b) in enumerate(facts, 1)]
            if count:
                tables = list(range(2, 13)) if game == "check" else None
                noted = asked if game == "question" else []
                notes.append(RunNote(run, title, start.timestamp(), PUPILS, noted, tables))
            answers += [
                Answer(name, a, b, given, given == a * b, game, "typed")._replace(
                    time=start.isoformat(),
                    id=f"{run}{column.id}-{seat}",
                    activity=title,
                    run=run,
                    question=column.id,
                    prompt=column.prompt,
                    response=str(given),
                )
                for seat, name in enumerate(PUPILS)
                for column, (a, b) in zip(asked, facts, strict=True)
                for given in [a * b - a * (luck.random() < 0.2)]
            ]
    return with_register(answers, Register(PUPILS, notes))


def meanwhile(tablets, server, work):
    """Do some work while each pupil answers about once a second.

    Return its seconds, the times of the replies, and the most memory that was in use.
    """
    is_over = Event()

    def pupil(tablet):
        luck, times = Random(tablet.name), []
        while not is_over.wait(1.2 * luck.random()):
            if not tablet.shown["question"]:  # The round is over.
                tablet.do("begin")
            times.append(answer(tablet))
        return times

    def peak():
        most = megabytes(server)
        while not is_over.wait(0.1):
            most = max(most, megabytes(server))
        return most

    with ThreadPoolExecutor(len(tablets) + 1) as pool:
        memory, replies = pool.submit(peak), pool.map(pupil, tablets)
        start = time.perf_counter()
        try:
            work()
            seconds = time.perf_counter() - start
            time.sleep(1)  # Whatever it has left for the pupils' next presses counts too.
        finally:
            is_over.set()
        return seconds, [one for times in replies for one in times], memory.result()


def restart(lab):
    """Open the class in a new kernel. Return the seconds that opening took."""
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    lab.wait_until_ready()
    lab.run(REOPEN)
    return lab.value("took")


def come_back(tablet):
    tablet.connect()
    return tablet.traits["_ack"]


def year():
    answers = a_simulated_year()
    print(f"A class with {len(answers):,} answers, while each pupil answers about once a second")
    with new_lab() as (lab, server), ExitStack() as stack:
        lab.context.set_default_timeout(PATIENCE)
        file, root = lab.path.with_name("year.zip"), lab.page.locator(".multiwidgets").first
        file.write_bytes(packed(ClassFile(dict.fromkeys(PUPILS, 0), answers, {})))
        tablets = practising(stack, opened(lab, CLASS, "class"), CLASS)
        _, usual, _ = meanwhile(tablets, server, lambda: time.sleep(5))
        row("Otherwise", "", f"p95 {p95(usual):.1f} ms; worst {max(usual):.0f} ms")

        def report(title, seconds, times, memory):
            replies = f"p95 {p95(times):.1f} ms; worst {max(times):.0f} ms"
            compared = f"{ratio(p95(times) / p95(usual))}; {memory:.0f} MB of {BINDER_MB}"
            row(title, f"{seconds:.1f} s", replies, compared)

        def measure(title, work):
            report(title, *meanwhile(tablets, server, work))

        def press(name, shows):
            button(root, name).dispatch_event("click")
            root.locator(shows).first.wait_for()

        def upload():
            root.locator(".mw-room-list input[type=file]").set_input_files(file)
            root.locator(".mw-room-list").wait_for(state="detached")

        def download():
            with lab.page.expect_download():
                button(root, "Download the class").dispatch_event("click")

        press("Class list", ".mw-room-list")
        measure("Upload", upload)
        stored = lab.value("len(w.answers)")
        seconds = restart(lab)
        assert lab.value("len(w.answers)") == stored > len(answers)
        returns = [timed(come_back, tablet) for tablet in tablets]
        _, times, memory = meanwhile(tablets, server, lambda: time.sleep(1))
        report("Opening, and pupils' return", seconds, returns + times, memory)
        measure("Results", lambda: press("Results", ".mw-results tbody"))
        measure("Progress", lambda: press("Progress", ".mw-progress-bar"))
        press("Pupils", ".mw-room-tile")
        press("Class list", ".mw-room-list")
        measure("Download", download)
        measure("The same upload again", upload)
        lab.execute("w.close()")
