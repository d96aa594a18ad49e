"""Keeping Python's garbage collector from going through a year's answers while pupils wait.

It stops every thread, and visits every answer although none can be part of a cycle.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

MANY = 20_000  # objects, which it takes some tens of milliseconds to visit


class Freezer:
    """Has the collector pass over all that exists, each time that `MANY` more objects are kept.

    What is frozen is still freed with its last reference. Only its cycles wait for the thaw.
    """

    def __init__(self) -> None:
        self._frozen = 0

    def keep(self, count: int, *, is_anyone_waiting: bool) -> None:
        if count >= self._frozen + MANY:
            if not is_anyone_waiting:
                gc.collect()  # or a class that has just been closed would be frozen too
            gc.freeze()
            self._frozen = count

    def thaw(self) -> None:
        if self._frozen:
            gc.unfreeze()
            self._frozen = 0


@contextmanager
def no_collections() -> Iterator[None]:
    """Put off collections during work that makes many objects and no cycles."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
