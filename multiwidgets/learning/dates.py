"""When an answer was given, however the date was typed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

from multiwidgets.common.checks import short_repr

_PLAIN = ["%Y/%m/%d", "%Y-%m-%d", "%Y.%m.%d", "%d.%m.%Y", "%d.%m.%y", "%d-%b-%Y", "%d-%b-%y"]
_PLAIN += ["%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"]
_DAY_FIRST = ["%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y"]
_MONTH_FIRST = ["%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y"]
_CLOCK = re.compile(r",? ([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))? ?([AP]M)?.*", re.IGNORECASE)
_SPREADSHEETS_DAY_0 = date(1899, 12, 30)


def moment_of(time: str) -> datetime | None:
    """An ISO 8601 time as this computer's clock showed it, or None for any other text."""
    try:
        moment = datetime.fromisoformat(time)
        return datetime.fromtimestamp(moment.timestamp()) if moment.tzinfo else moment
    except (ValueError, OverflowError, OSError):
        return None


def checked_day(day: object, name: str) -> date:
    if isinstance(day, str) and (moment := moment_of(day.strip())):
        return moment.date()
    if isinstance(day, date):
        return day.date() if isinstance(day, datetime) else day
    error = ValueError if isinstance(day, str) else TypeError
    raise error(f"{name} must be a day written like '2026-03-02', not {short_repr(day)}.")


def in_iso(times: Iterable[str]) -> dict[str, str | None]:
    """One column's typed dates in ISO 8601. None for those that cannot be told for sure.

    >>> in_iso(["02/03/2026"]), in_iso(["02/03/2026", "13/03/2026"])["02/03/2026"]
    ({'02/03/2026': None}, '2026-03-02')
    """
    typed = [time for time in dict.fromkeys(times) if time and not moment_of(time)]
    readings = [
        {time: _read(time, (*_PLAIN, *order)) for time in typed}
        for order in (_DAY_FIRST, _MONTH_FIRST)
    ]
    first, second = readings
    dates = [time for time in typed if first[time] or second[time]]
    fitting = [reading for reading in readings if all(reading[time] for time in dates)]
    if len(fitting) == 1:
        return fitting[0]
    return {time: first[time] if first[time] == second[time] else None for time in typed}


def _read(time: str, formats: tuple[str, ...]) -> str | None:
    clock = _CLOCK.search(time)
    day = _day(time[: clock.start()] if clock else time, formats)
    if not day or not clock:
        return day.isoformat() if day else None
    hour, half = int(clock[1]), (clock[4] or "").upper()
    hour = hour % 12 + 12 * (half == "PM") if half else hour
    return f"{day}T{hour:02}:{clock[2]}:{clock[3] or '00'}"


@lru_cache(maxsize=4096)
def _day(text: str, formats: tuple[str, ...]) -> date | None:
    if re.fullmatch(r"[45]\d{4}", text):
        return _SPREADSHEETS_DAY_0 + timedelta(int(text))
    for pattern in formats:
        with suppress(ValueError):
            return datetime.strptime(text, pattern).date()
    return None
