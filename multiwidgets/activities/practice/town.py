"""A child's town as she sees it: its streets, its news, and what she may choose."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from math import ceil

from multiwidgets.common.checks import one_of
from multiwidgets.learning.answer_csv import Fact
from multiwidgets.learning.growth import LIT, STREETS, Growth, lit_share, paint_of
from multiwidgets.learning.looks import PAINTS, PRESENTS, ROOFS, Look, Resident
from multiwidgets.learning.mastery import Standing
from multiwidgets.learning.schedule import EASIEST_FIRST, overdue

from .view import BigTop, TownHouse, TownNews, TownStreet, TownView

_MOST_VISITS = 3  # More would look like a debt.
_LIGHTS_EACH = 10
_ENOUGH = 0.8  # of the class's lights, so that nobody is the one whom all are waiting for


def town_view(growth: Growth, tables: Collection[int], visits: Collection[Fact]) -> TownView:
    """Return all that she has built, whichever `tables` are set today."""
    residents, parades, lit = growth.residents(), growth.parades, growth.lit
    named = frozenset([*tables, *parades])
    houses = [
        _house(fact, stage, growth.look(fact), residents.get(fact), named, fact in visits)
        for fact, stage in sorted(growth.stages.items())
    ]
    on_show = {*parades, *(house["street"] for house in houses)}
    return TownView(
        houses=houses,
        streets=[
            TownStreet(table=table, lit=len(lit.intersection(facts)), total=len(facts))
            for table in EASIEST_FIRST
            if table in on_show
            for facts in [STREETS[table]]
        ],
        planned=len(set(growth.rises).union(*(STREETS[table] for table in tables))),
        rounds=growth.rounds,
        presents=list(growth.presents),
        guests=list(growth.guests),
        hasMorePresents=growth.rounds < len(PRESENTS),
        best=growth.best,
        paints=list(PAINTS),
        roofs=list(ROOFS),
    )


@lru_cache(maxsize=4096)  # An answer changes one house at most.
def _house(
    fact: Fact,
    stage: int,
    look: Look,
    resident: Resident | None,
    streets: frozenset[int],
    is_asking: bool,
) -> TownHouse:
    """It stands in the easier of its two streets, or in the one that is among these `streets`."""
    a, b = fact
    return TownHouse(
        a=a,
        b=b,
        street=min(streets.intersection(fact) or fact, key=EASIEST_FIRST.index),
        lit=lit_share(stage),
        resident=resident,
        paint=paint_of(fact, look),
        roof=look.roof or ROOFS[(a + b) % len(ROOFS)],
        garden=look.garden,
        isAsking=is_asking,
    )


def visits(growth: Growth, found: Mapping[Fact, Standing], facts: Iterable[Fact]) -> list[Fact]:
    """Return the lit buildings that ask for a visit: those forgotten, and then the longest due."""
    now = datetime.now()
    lit = {fact: found[fact] for fact in facts if fact in found and growth.stage(fact) >= LIT}
    due = [fact for fact, one in lit.items() if not one.is_known or overdue(one, now) >= 1]
    due.sort(key=lambda fact: (lit[fact].is_known, -overdue(lit[fact], now)))
    return due[:_MOST_VISITS]


def news(before: Growth, now: Growth) -> TownNews:
    risen = [
        f for f in sorted(now.rises) if f not in before.rises or before.stage(f) < now.stage(f)
    ]
    return TownNews(
        risen=risen,
        lit=[fact for fact in risen if before.stage(fact) < LIT <= now.stage(fact)],
        movedIn=sorted({*now.homes} - {*before.homes}),
        present=next(iter(now.presents[before.rounds :]), None),
        guest=next(iter(now.guests[len(before.guests) :]), None),
        parades=[table for table in now.parades if table not in before.parades],
        isBest=now.best > before.best > 0,
    )


def changes(
    growth: Growth, fact: Fact, look: Look, at_first: Mapping[Fact, Resident]
) -> dict[Fact, Look]:
    """Return the looks that change with a choice. A resident swaps homes with the one there.

    The swap is made from where they lived `at_first`, so those whom she only tried go home again.
    """
    if fact not in growth.rises:
        raise ValueError(f"{fact[0]} × {fact[1]} has no building yet.")
    residents = growth.residents()
    old = growth.look(fact)._replace(resident=residents.get(fact))
    earned: list[Sequence[str]] = [
        list(dict.fromkeys(residents.values())) if old.resident else [],
        PAINTS,
        ROOFS,
        growth.presents,
    ]
    for name, wanted, had, options in zip(Look._fields, look, old, earned, strict=True):
        if wanted not in (None, had):
            if not options:
                raise ValueError(f"This building cannot have a {name} yet.")
            one_of(wanted, name, options)
    if look.resident is None or look.resident == old.resident:
        look = look._replace(resident=old.resident)
        return {} if look == old else {fact: look}
    homes = dict(at_first if at_first.keys() == residents.keys() else residents)
    if homes[fact] != look.resident:
        # Of twins, the one whom she has only just placed stays.
        other = min((at for at, one in homes.items() if one == look.resident), key=growth.chosen_at)
        homes[fact], homes[other] = homes[other], homes[fact]
    moved = (home for home in homes if homes[home] != residents[home])
    return {home: growth.look(home)._replace(resident=homes[home]) for home in moved} | {fact: look}


def big_top(tries: Sequence[int], length: int, before: BigTop | None = None) -> BigTop:
    """Each child can light the same number of lights, by trying a round's questions.

    Latecomers do not put out a tent that was lit `before`, unless they are most of the class.
    """
    total = ceil(_ENOUGH * _LIGHTS_EACH * max(len(tries), 1))
    lit = sum(ceil(_LIGHTS_EACH * min(one, length) / length) for one in tries)
    if before and before["lit"] == before["total"] and 2 * lit >= total:
        lit = total
    return BigTop(lit=min(lit, total), total=total, finished=sum(one >= length for one in tries))
