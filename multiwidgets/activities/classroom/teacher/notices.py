"""How the teacher hears of what happens in a room."""

import threading
import time
from collections.abc import Sequence

from multiwidgets.activities.classroom.view import Notice
from multiwidgets.engine.watching import Watchers
from multiwidgets.hosts.live.threads import start_thread
from multiwidgets.screens.text import Value, phrase

_REDRAW, _SLOW_REDRAW = 0.3, 1  # the least and the most seconds between two views for the teacher
_SHARE = 0.03  # of the time, that her views may take from a large class
_MOST_NOTICES, _LONGEST_DETAIL = 3, 400


class TeacherNews:
    """Redraws the teacher's screens on a thread of its own, since a notebook may keep it waiting.

    `notices` is replaced and never changed, so any thread may read it.
    """

    def __init__(self) -> None:
        self.watchers = Watchers()
        self.notices: list[Notice] = []
        self.changes = 0  # It counts the calls for a redraw.
        self._is_due, self._is_closed = threading.Event(), False
        start_thread("teacher", self._redraw)

    def redraw_soon(self) -> None:
        self.changes += 1
        self._is_due.set()

    def report(
        self, what: str, detail: str = "", items: Sequence[str] = (), **values: Value
    ) -> None:
        """Show a notice until the teacher closes it. The `detail` is in English."""
        detail = detail[:_LONGEST_DETAIL].encode(errors="replace").decode()
        text = phrase(f"class.notice.{what}", **values)
        notice = Notice(text=text, detail=detail, items=list(items))
        if notice not in self.notices:
            self.notices = [*self.notices, notice][-_MOST_NOTICES:]
            self.redraw_soon()

    def report_error(self, where: str, error: BaseException) -> None:
        self.report("fault", f"{where}: {type(error).__name__}: {error}")

    def _redraw(self) -> None:
        while self._is_due.wait() and not self._is_closed:
            self._is_due.clear()
            began = time.monotonic()
            try:
                self.watchers.tell()
            except (Exception, SystemExit) as error:
                self.report_error("A function that observes the class", error)
            time.sleep(min(max((time.monotonic() - began) / _SHARE, _REDRAW), _SLOW_REDRAW))

    def close(self) -> None:
        self._is_closed = True
        self._is_due.set()
