import subprocess
import sys

PROGRAM = """
import multiwidgets as mw
w = mw.Circus()
w._receive(w, {"type": "hint", "seat": 0, "id": "1", "revision": w._view["revision"]}, [])
assert w._view["hint"]
"""


def test_python_exits_in_silence_though_a_hint_is_not_yet_logged():
    ended = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, encoding="utf-8")
    assert (ended.returncode, ended.stderr) == (0, "")
