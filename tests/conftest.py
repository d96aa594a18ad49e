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
# Jupyter keeps every widget that is made, so Python would look through them all again and again.
gc.set_threshold(50_000)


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


def pytest_collection_finish():
    gc.freeze()  # The modules stay to the end, so `gc.collect()` need not visit them.


@pytest.fixture(autouse=True)
def _seeded(request):
    seed_new_games(request.node.nodeid)
