"""How pupils' work keeps a kernel alive.

A Jupyter server may stop a kernel that has sent nothing for a while, as Binder's does after ten
minutes. Pupils' sockets do not count, but a change in the teacher's view does, even if no page
shows it. So that view has a number which changes while pupils work, and only then.
"""

import time

from multiwidgets.activities.classroom.room import Room

from .listener import JUPYTER

BEAT = 60.0  # seconds


def pulse_of(room: Room) -> int | None:
    """Return None while the class is at rest, or if pupils do not come through Jupyter."""
    latest = max(room.attendance.acted.values(), default=0)
    is_beating = room.listener.address.way == JUPYTER and time.time() - latest < BEAT
    return int(latest // BEAT) if is_beating else None
