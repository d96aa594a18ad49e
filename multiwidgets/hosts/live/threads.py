"""How the package starts a thread, and how its threads take turns."""

import contextvars
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SHORT_TURN = 0.0002  # seconds

_usual_turns: list[float] = []  # one for each `short_turns` that is under way
_changing = threading.Lock()


def start_thread(name: str, job: Callable[[], object]) -> threading.Thread:
    """Start it in the caller's context, without which ipykernel 7.0 refuses a widget's message."""
    run = contextvars.copy_context().run
    thread = threading.Thread(target=run, args=[job], name=f"multiwidgets {name}", daemon=True)
    thread.start()
    return thread


@contextmanager
def short_turns() -> Iterator[None]:
    """Have a busy thread give way soon to one that is waiting.

    A reply waits for its turn after each use of the network or the disk, and Python's usual turn
    is 5 ms. Behind a running cell or an upload, that would be most of a room's time.
    """
    with _changing:
        _usual_turns.append(sys.getswitchinterval())
        sys.setswitchinterval(_SHORT_TURN)
    try:
        yield
    finally:
        with _changing:
            sys.setswitchinterval(_usual_turns.pop())
