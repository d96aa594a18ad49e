"""Takes luck and midnight out of every test, and warns of encodings in every process."""

import gc
import os
import sys
import time

import pytest

from tests.seeding import seed_new_games

FLAG = "PYTHONWARNDEFAULTENCODING"

# jsonschema would spend seconds on this optional grammar of addresses, which no notebook needs.
sys.modules.setdefault("rfc3987_syntax", None)
gc.set_threshold(50_000)  # At the usual 700, a tenth of the time goes on looking for garbage.


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        os.environ.pop(FLAG, None)  # a kernel would print its libraries' warnings into notebooks
        return
    if sys.flags.warn_default_encoding and config.getoption("numprocesses", None):
        os.environ[FLAG] = "1"
    keep_clear_of_midnight()


def keep_clear_of_midnight():
    """A new day ends a round of practice, so a late run takes a time zone two hours to the west."""
    now = time.localtime()
    if now.tm_hour == 23 and hasattr(time, "tzset"):
        os.environ["TZ"] = f"WEST{2 - now.tm_gmtoff // 3600:+}"
        time.tzset()


@pytest.fixture(autouse=True, scope="module")
def _survivors_set_aside():
    """Jupyter keeps the widgets of earlier tests, and every collection would visit them all."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _seeded(request):
    seed_new_games(request.node.nodeid)
