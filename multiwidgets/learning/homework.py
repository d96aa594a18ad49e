"""What a child's own link to her homework carries. docs/formats.md has the format.

>>> town = town_of("Ada", [Answer("Ada", 7, 8, 56)] * 3)
>>> town_in(packed(town)).standings[7, 8].level
'secure'
"""

import os
import re
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32, crc_hqx
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from .answer_csv import Answer, Fact, fact_of
from .dates import moment_of
from .growth import Growth, grown, growth_at, growth_of, snapshot_in, standings_and_growth
from .mastery import KNOWN_POINTS, Standing, standings
from .names import name_key
from .packed_growth import as_seconds, growth_in, packed_growth
from .schedule import CHECK_QUESTIONS

VERSION = 2
FIELD = "child"  # of the address's fragment

_RUN = re.compile(r"h[0-9a-f]{6}(?P<of_class>[0-9a-f]{6})(-\d+)?")
_HEAD = struct.Struct(">BI10s")  # the version, the time, and a bit for each fact that was met
_FACTS = [(a, b) for a in range(1, 13) for b in range(a, 13)]
# Times are rounded up to one of these, so a slow fact stays slow and a quick one quick.
_SECONDS = (None, 1.5, 2, 3, 4, 6, 8, 12)
_MISSES, _TRIES = (0, 1, 3, 5), 8
_LONGEST_RUN, _OLDEST = 7, 31
_MOST_MARKS = 4
_DAMAGED = "it is cut short or damaged"


def is_homework(run: str) -> bool:
    """Say whether a run, or a round of one, was set as homework by a class."""
    return bool(_RUN.fullmatch(run))


def new_run(earlier: str = "") -> str:
    """Return a run for homework. It ends as the `earlier` one of its class does."""
    digits = os.urandom(6).hex()
    return f"h{digits[:6]}{_class_of(earlier) or digits[6:]}"


def _class_of(run: str) -> str | None:
    return found["of_class"] if (found := _RUN.fullmatch(run)) else None


def set_by_class_of(run: str, answers: Iterable[Answer]) -> list[Answer]:
    """Return the answers to all the homework of one class, but for checks that are unfinished.

    What else a browser has under a name may be a namesake's.
    """
    own = [one for one in answers if is_homework(run) and _class_of(one.run) == _class_of(run)]
    checks = Counter(one.run for one in own if one.game == "check")
    return [one for one in own if one.game != "check" or checks[one.run] >= CHECK_QUESTIONS]


def mark_of(name: str) -> int:
    """Return what recognises a name without spelling it out."""
    return crc32(name_key(name).encode())


class Town(NamedTuple):
    """How a child stands, and what she has earned and chosen. It holds no answers to hand in.

    In a town from a link, `handed_in` of the rounds were homework. The link has the `marks` of
    names that she has had, and her `other_names` are those of them that the browser knows.
    """

    name: str
    standings: Mapping[Fact, Standing]
    growth: Growth
    handed_in: int = 0
    marks: Sequence[int] = ()
    other_names: Sequence[str] = ()

    def names_of(self, name: str) -> list[str]:
        """Return this name, and if it is one of hers, her others."""
        own, key = [self.name, *self.other_names], name_key(name)
        others = [one for one in own if name_key(one) != key]
        return [name, *others] if len(others) < len(own) else [name]

    @property
    def latest(self) -> datetime | None:
        return max(filter(None, (one.last_asked for one in self.standings.values())), default=None)

    def grown_by(self, answers: Sequence[Answer]) -> "Town":
        """Add her answers from home, but for those that the class may have counted already."""
        latest, at_home = self.latest or datetime.min, growth_of(answers)
        later = [one for one in answers if (moment_of(one.time) or latest) > latest]
        unmet = [one for one in answers if fact_of(one) not in self.standings]
        growth = replace(deepcopy(self.growth), standings=dict(self.standings))
        growth.take_rises(at_home)
        grown(growth, later)
        for fact, choice in at_home.choices.items():
            growth.choose(fact, choice)
        # Of her earlier rounds here, the class has counted only those that were handed in.
        earlier = {one.id for one in set(answers).difference(later)} & {*at_home.tallies}
        growth.unlisted -= min(self.handed_in, len(earlier), growth.unlisted)
        growth.unlisted = max([growth.unlisted, *(snapshot_in(one).unlisted for one in answers)])
        growth.tallies = at_home.tallies
        new = {*later, *unmet}
        found = standings((one for one in answers if one in new), self.standings)
        return self._replace(standings=found, growth=replace(growth, standings=dict(found)))


def town_of(name: str, answers: Sequence[Answer]) -> Town:
    return Town(name, *standings_and_growth(answers))


def packed(town: Town) -> str:
    """Return a town as text for a link, with three to five bytes for each fact that was met."""
    met = [fact for fact in _FACTS if fact in town.standings]
    bits, latest = sum(1 << _FACTS.index(fact) for fact in met), town.latest
    content = _HEAD.pack(VERSION, as_seconds(latest), bits.to_bytes(10))
    content += b"".join(_code_of(town.standings[fact], latest).to_bytes(2) for fact in met)
    handed_in = sum(is_homework(one.run) for one in town.growth.tallies.values())
    content += packed_growth(town.growth, handed_in, met) + town.name.encode()
    if marks := town.marks[-_MOST_MARKS:]:
        content += b"\0" + struct.pack(f">{len(marks)}I", *marks)
    return urlsafe_b64encode(content + crc_hqx(content, 0).to_bytes(2)).decode().rstrip("=")


def town_in(text: str) -> Town:
    """Read what `packed` wrote. A link that has lost a letter raises ValueError."""
    try:
        whole = urlsafe_b64decode(f"{text}==")
        version, seconds, bits = _HEAD.unpack_from(whole)
    except (ValueError, struct.error):
        raise ValueError(_DAMAGED) from None
    content = whole[:-2]
    if crc_hqx(content, 0).to_bytes(2) != whole[-2:] or not version:
        raise ValueError(_DAMAGED)
    if version > VERSION:
        raise ValueError("it was made for a newer page than this one")
    met = [fact for n, fact in enumerate(_FACTS) if int.from_bytes(bits) >> n & 1]
    latest, rest = datetime.fromtimestamp(seconds) if seconds else None, _HEAD.size + 2 * len(met)
    try:
        codes = struct.unpack_from(f">{len(met)}H", content, _HEAD.size)
        found = {fact: _standing_of(code, latest) for fact, code in zip(met, codes, strict=True)}
        growth, handed_in, size = (
            growth_in(content[rest:], met) if version > 1 else (growth_at(found), 0, 0)
        )
        spelling, _, tail = content[rest + size :].partition(b"\0")
        marks = [mark for (mark,) in struct.iter_unpack(">I", tail)]
    except (ValueError, struct.error):
        raise ValueError(_DAMAGED) from None
    if not (name := spelling.decode(errors="replace").strip()):
        raise ValueError(_DAMAGED)
    return Town(name, found, growth, handed_in, marks)


def _code_of(standing: Standing, latest: datetime | None) -> int:
    seconds, asked = standing.seconds, standing.last_asked
    speed = 0 if seconds is None else 1 + sum(seconds > (most or 0) for most in _SECONDS[1:-1])
    share = standing.misses / max(standing.tries, 1)
    missed = sum(share > least for least in (0, 0.25, 0.5))
    days = min((latest.date() - asked.date()).days, _OLDEST) if latest and asked else _OLDEST
    run = min(standing.run, _LONGEST_RUN)
    return standing.points << 13 | run << 10 | speed << 7 | missed << 5 | days


def _standing_of(code: int, latest: datetime | None) -> Standing:
    run, seconds = code >> 10 & 7, _SECONDS[code >> 7 & 7]
    return Standing(
        points=min(code >> 13, KNOWN_POINTS),
        run=run,
        tries=_TRIES,
        misses=_MISSES[code >> 5 & 3],
        last_asked=latest - timedelta(days=code & 31) if latest else None,
        times=(seconds,) * min(max(run, 1), 3),
    )
