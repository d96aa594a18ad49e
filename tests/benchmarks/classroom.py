"""A live class in a real JupyterLab, with scripted pupils on loopback."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import date, timedelta
from itertools import count
from random import Random
from statistics import median, quantiles
from threading import Event

import multiwidgets as mw
from tests.benchmarks.figures import ratio, row
from tests.benchmarks.memory import BINDER_MB, megabytes, run_all
from tests.benchmarks.notebook import new_lab
from tests.browser.chromium import chromium
from tests.browser.classroom import Pupil
from tests.browser.players import button
from tests.browser.servers import JUPYTER, serve
from tests.classroom.tablets import PICKED, Tablet, is_taken, new_message, press, upload

CLASS, SCHOOL = 35, 350
ROUNDS, SECONDS = 3, 10
EARLIER = 400  # answers that each pupil has given before, as after two weeks
YEAR = 150_000  # answers
MOST_TIMES, MOST_AFTER_A_YEAR = 3, 1.5
# Each is given a count, so that no two are alike and nothing is found in a cache.
COSTLIEST = {
    "mw.BoardDesigner()": lambda n: {"length": 200, "jumps": {100 + n % 97: 1 + n // 97}},
    "mw.MoveLengths(predict=False)": lambda n: {
        "cards": 6,
        "bar": 9,
        "ranks": [rank for rank in range(1, 13) if rank != n % 13],
    },
}
FIRST_SHOWN = {
    "Practice": "mw.Practice()",
    "Multi Circus": "mw.Circus()",
    "the launcher": "mw.Launcher()",
    "a lesson's game": "mw.Lesson('Play', [mw.Question('Who wins?', show=mw.Circus())])",
}

# On a thread of the same kernel, and as careful of the disk as a room is.
BARE = """
import asyncio, json, sqlite3, threading, time
from tornado import httpserver, netutil, web, websocket
db = sqlite3.connect(f"bare-{time.time()}.sqlite", check_same_thread=False)
db.executescript('''PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
                    PRAGMA synchronous = FULL; CREATE TABLE answers (json)''')
class Bare(websocket.WebSocketHandler):
    def open(self):
        self.set_nodelay(True)
    def on_message(self, text):
        with db:
            db.execute("INSERT INTO answers VALUES (?)", [text])
        self.write_message({"_ack": {"id": json.loads(text)["id"]}})
async def serve():
    httpserver.HTTPServer(web.Application([("/socket", Bare)])).add_sockets(sockets)
    await asyncio.Event().wait()
sockets = netutil.bind_sockets(0, "127.0.0.1")
threading.Thread(target=asyncio.run, args=[serve()], daemon=True).start()
"""


def names(pupils):
    return [f"Pupil {n}" for n in range(1, pupils + 1)]


def earlier_answers(each=EARLIER):
    rows = (
        f"{name},{a},{b},{a * b + (n % 7 == 0)},{date(2026, 3, 1) + timedelta(n // 40)}"
        for name in names(CLASS)
        for n in range(each)
        for a, b in [(6 + n % 3, 2 + n % 11)]
    )
    return "\n".join(["player,a,b,answer,date", *rows])


def timed(send, *arguments, **fields):
    start = time.perf_counter()
    reply = send(*arguments, **fields)
    assert list(reply) == ["id"], reply
    return (time.perf_counter() - start) * 1000


def answer(tablet):
    """One answer in Practice, and then the press that brings the next question."""
    question = tablet.shown["question"]
    a, b, product = question["a"], question["b"], question["product"]
    taken = timed(tablet.do, "answer", given=str(a * b if b else product // a), seconds=2)
    time.sleep(0.4)
    tablet.do("next")
    return taken


def commit(tablet):
    """The same two messages, to the bare server."""
    taken = timed(tablet.send, type="answer", given=56, seconds=2)
    time.sleep(0.4)
    tablet.send(type="next")
    return taken


def once_a_second(tablets, work, seed=0):
    """Each works at a moment of every second that is left to chance. Returns all the times."""
    start = time.monotonic() + 0.5

    def pupil(number):
        luck, times = Random(f"{seed}/{number}"), []
        for second in range(SECONDS):
            time.sleep(max(0, start + second + luck.random() - time.monotonic()))
            times.append(work(tablets[number]))
        return times

    with ThreadPoolExecutor(len(tablets)) as pool:
        return [one for times in pool.map(pupil, range(len(tablets))) for one in times]


def practising(stack, url, pupils):
    tablets = [stack.enter_context(closing(Tablet(url, name))) for name in names(pupils)]
    for tablet in tablets:
        tablet.look().do("begin")
    return tablets


def opened(lab, pupils, folder):
    """A room in which Practice has been sent, and the teacher watches the tiles.

    It is on no usual port, which another program could take while its kernel restarts.
    """
    lab.show(f"mw.Classroom({names(pupils)}, folder={folder!r}, host='127.0.0.1', port=0)")
    lab.execute("w.show(mw.Practice(questions=200))")
    return lab.value("w.url")


def p95(times):
    return quantiles(times, n=20)[-1]


def replies(lab, pupils):
    """The first 35 have a past. Afterwards the class is opened again, to count what it stored."""
    url = opened(lab, pupils, folder := f"class-{pupils}")
    lab.path.with_name("earlier.csv").write_text(earlier_answers(), encoding="utf-8")
    lab.execute("w._screen.room.add_answers(list(mw.read_answers('earlier.csv')))")
    port = lab.execute(BARE, "sockets[0].getsockname()[1]")
    ours, bare = [], []
    with ExitStack() as stack:
        others = [
            stack.enter_context(closing(Tablet(f"http://127.0.0.1:{port}/"))) for _ in range(pupils)
        ]
        tablets = practising(stack, url, pupils)
        for seed in range(2):
            ours += once_a_second(tablets, answer, seed)
            bare += once_a_second(others, commit, seed)
    for name, figure in ("median", median), ("p95", p95):
        beside = f"bare Tornado {figure(bare):.1f} ms"
        limit = f", limit {MOST_TIMES}×" if figure is p95 else ""
        times = ratio(figure(ours) / figure(bare)) + limit
        row(f"{pupils} pupils' answers, {name}", f"{figure(ours):.1f} ms", beside, times)
    lab.execute(f"w.close(); w = mw.Classroom(folder={folder!r})")
    row("On the disk", f"{lab.value('len(w.answers)') - CLASS * EARLIER} of {len(ours)}")
    lab.execute("w.close()")


def pupils():
    print("A live class, in which each pupil answers once a second")
    with new_lab() as (lab, _):
        for size in CLASS, SCHOOL:
            replies(lab, size)


def watching_ways(lab):
    """Each pupil drags a cut and answers, while the teacher has Ways and a projector open."""
    url = opened(lab, CLASS, "ways")
    steps = (
        "[(mw.Windows(56, rows=8), mw.Question(f'{n}. How many?', 56, tries=5)) for n in range(9)]"
    )
    lab.execute(f"w.show(mw.Lesson('Cuts', {steps}))")
    port = lab.execute(BARE, "sockets[0].getsockname()[1]")
    button(lab.page, "Ways").last.click()
    wall = Pupil(lab.context.browser, lab.value("w._screen.view()['projector']['url']"))
    ours, bare, luck = [], [], Random(1)

    def in_part(tablet, place, message):
        tablet.do("part", number=tablet.shown["parts"][place]["number"], message=message)
        return tablet.shown["parts"][place]["traits"]["_ack"]

    def drag_and_answer(tablet):
        if (tries := len(tablet.shown["parts"][1]["traits"]["_view"]["tries"])) == 4:
            return timed(tablet.do, "step", step=tablet.shown["step"] + 1)
        if luck.random() < 0.25:
            return timed(in_part, tablet, 1, new_message("answer", given=[str(tries)], tries=tries))
        return timed(in_part, tablet, 0, new_message("hello", {"split": luck.randrange(8)}))

    with ExitStack() as stack:
        tablets = [stack.enter_context(closing(Tablet(url, name))) for name in names(CLASS)]
        others = [
            stack.enter_context(closing(Tablet(f"http://127.0.0.1:{port}/"))) for _ in tablets
        ]
        for seed in range(ROUNDS):
            bare += once_a_second(others, lambda one: timed(one.send, type="answer"), seed)
            ours += once_a_second(tablets, drag_and_answer, seed)
    shown = lab.page.locator(".mw-gallery-piece > bdi").all_text_contents()
    assert len(", ".join(shown).split(", ")) == CLASS
    times = f"{ratio(p95(ours) / p95(bare))}, limit {MOST_TIMES}×"
    row(
        "p95 while the teacher watches Ways",
        f"{p95(ours):.1f} ms",
        f"bare Tornado {p95(bare):.1f} ms",
        times,
    )
    wall.context.close()
    lab.execute("w.close()")


def beside_a_hog(lab):
    """One pupil sends the costliest intents as fast as the room takes them."""
    url = opened(lab, CLASS, "hog")
    with ExitStack() as stack, ThreadPoolExecutor(1) as pool:
        tablets = practising(stack, url, CLASS)
        others = tablets[len(COSTLIEST) :]

        def keep_sending(hog, settings, is_over):
            for n in count(1):
                assert is_taken(hog.do("hello", settings(n)))
                if is_over.is_set():
                    return

        for hog, (activity, settings) in zip(tablets, COSTLIEST.items(), strict=False):
            lab.execute(f"w.show({activity}, {hog.name!r})")
            usual = [one for seed in range(2) for one in once_a_second(others, answer, seed)]
            hog.connect()  # He has been silent for too long.
            sent = pool.submit(keep_sending, hog, settings, is_over := Event())
            beside = [one for seed in range(6) for one in once_a_second(others, answer, seed)]
            is_over.set()
            row(
                f"p95 beside a hog, {activity[3:].partition('(')[0]}",
                f"{p95(beside):.1f} ms; worst {max(beside):.0f} ms",
                f"without him {p95(usual):.1f} ms",
                f"{ratio(p95(beside) / p95(usual))}, limit {MOST_TIMES}×",
            )
            while not sent.done():  # The others must not fall silent meanwhile.
                for tablet in others:
                    tablet.look()
                time.sleep(1)
            sent.result()
    lab.execute("w.close()")


def after_a_year():
    """How long each press holds the room: until a pupil who speaks next has had a reply."""

    def send(what):
        return lambda room, _: press(
            room, "send", picked=PICKED | {"what": what}, pupils=None, fresh=True
        )

    presses = {
        "Send a game": send("circus"),
        "Send Practice": send("practice"),
        "Lock": lambda room, _: [press(room, "lock", locked=one) for one in (True, False)],
        "Not Ada?": lambda _, ada: [ada.send(type="leave"), ada.pick("Pupil 1")],
    }
    with ExitStack() as stack:
        classes = []
        for each in 0, YEAR // CLASS + 1:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            room = stack.enter_context(closing(mw.Classroom(names(CLASS), folder, "127.0.0.1", 0)))
            assert not each or is_taken(upload(room, "year.csv", earlier_answers(each).encode()))
            tablets = [stack.enter_context(closing(Tablet(room.url, one))) for one in names(CLASS)]
            classes.append((room, tablets))
        for title, action in presses.items():
            times = [], []
            for _ in range(15):
                for (room, tablets), own in zip(classes, times, strict=True):
                    for tablet in tablets:
                        tablet.look()
                    start = time.perf_counter()
                    action(room, tablets[0])
                    tablets[1].look()
                    own.append((time.perf_counter() - start) * 1000)
            new, old = map(median, times)
            limit = f"{ratio(old / new)}, limit {MOST_AFTER_A_YEAR}×"
            row(f"{title}, {YEAR:,} answers", f"{old:.0f} ms", f"a new class {new:.0f} ms", limit)


def load(lab, url, name):
    """Return the KB that come to join, in all, and over the WebSocket."""
    pupil, frames = Pupil(lab.context.browser, "about:blank"), []
    pupil.page.on(
        "websocket",
        lambda line: line.on("framereceived", lambda text: frames.append(len(text.encode()))),
    )
    fetched = "performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"
    pupil.page.goto(url)
    button(pupil.desk, name).wait_for()
    to_join = pupil.page.evaluate(fetched) + sum(frames)
    button(pupil.desk, name).click()
    pupil.screen.locator(".mw-stage").first.wait_for()
    whole = pupil.page.evaluate(fetched) + sum(frames)
    pupil.context.close()
    return to_join / 1000, whole / 1000, sum(frames) / 1000


def first_load():
    print("A pupil's first load, with an empty cache: KB as sent, with the files compressed")
    with new_lab() as (lab, _):
        url = opened(lab, CLASS, "load")
        for name, (title, activity) in zip(names(CLASS), FIRST_SHOWN.items(), strict=False):
            lab.execute(f"w.show({activity})")
            to_join, whole, frames = load(lab, url, name)
            row(title, f"{whole:.0f}", f"{to_join:.0f} to join; {frames:.0f} by WebSocket")
        lab.execute("w.close()")


def memory(browser, home):
    """As on Binder: the teacher's page, and pupils who come through the Jupyter server."""
    command = (
        "multiwidgets",
        "lessons",
        ".",
        "--",
        *JUPYTER,
        "--LabApp.extension_manager=readonly",
    )
    with (
        serve(home, *command, variables={"JUPYTERHUB_SERVICE_PREFIX": "/"}) as server,
        ExitStack() as stack,
    ):
        lab, peak = run_all(browser, server, "teachers/index.ipynb")
        root, limit = lab.page.locator(".multiwidgets").first, f"limit {BINDER_MB} MB"

        def click(*labels):
            for label in labels:
                time.sleep(0.5)  # or it is taken for a double tap
                button(root, label).click()

        root.get_by_role("textbox").fill("\n".join(names(CLASS)))
        click("Save the list", "Open the room")
        url = root.locator(".mw-room-address a").get_attribute("href")
        click("Activities", "Practice", "Send")
        root.locator(".mw-room-tile").first.wait_for()
        tablets = practising(stack, url, CLASS)
        once_a_second(tablets, answer)
        peak = max(peak, megabytes(server))
        row(f"Server and kernel, {CLASS} practise", f"{peak:.0f} MB", "", limit)
        click("Activities", "5. Which facts do I know?", "Send")
        root.locator(".mw-room-tile").first.wait_for()
        assert {tablet.look().view["parts"][0]["kind"] for tablet in tablets} == {"lesson"}
        row(f"Server and kernel, {CLASS} in lesson 5", f"{megabytes(server):.0f} MB", "", limit)
        lab.close()


def classroom():
    print("A live class under strain, in which each pupil answers once a second")
    after_a_year()
    with new_lab() as (lab, _):
        watching_ways(lab)
        beside_a_hog(lab)
    with chromium() as browser, tempfile.TemporaryDirectory() as home:
        memory(browser, home)
