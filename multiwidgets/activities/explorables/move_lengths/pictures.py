"""The chances of each length of move, as a still."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from multiwidgets.figures.palette import mixed, ring_colour
from multiwidgets.figures.parts import BODY, backdrop, tag
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.figures.scenery import tent
from multiwidgets.games.circus.board import PERFORMERS
from multiwidgets.screens.pictures.sketches import SKETCH
from multiwidgets.screens.pictures.still import Traits
from multiwidgets.screens.pictures.words import Words

from .keys import key_of, written_ranks
from .totals import totals_of

if TYPE_CHECKING:
    from .bars import Bars

_COLOURS = {"exact": "gold", "guess": "white", "dealt": "ink", "pinned": "grey"}
_AXIS, _ROW, _PERFORMER = 96, 24, 54


class _Series(NamedTuple):
    kind: str
    shares: list[float]
    labels: list[str]


def still(traits: Traits, words: Words) -> Scene:
    """Each performer stands on its exact bar, or on the guess while that is hidden."""
    if traits["moves"] > 1:
        return _bell(traits, words)
    exact, pinned = _exact(traits, traits), _exact(traits, traits["pinned"])
    named = _named(traits, words)
    if exact:
        status, note = named, words("mean", mean=exact["mean"])
    else:
        status, note = words(_next_step(traits)), named
    if pinned and traits["pinned"]:
        note += f" · {words('pinned')} ({_named(traits['pinned'], words)})"
    scene = backdrop(status, note=note)
    series = _series(traits, words, exact, pinned)
    tent(scene, BODY)
    chart, table = BODY.inset(8).cut_top(BODY.height - 16 - _ROW * len(series))
    plot = Area(chart.x + _AXIS, chart.y + _PERFORMER, chart.width - _AXIS, chart.height - 104)
    lanes = plot.grid(len(PERFORMERS), 1)
    if exact and traits["bar"]:
        opened = lanes[traits["bar"] - 1]._replace(y=chart.y, height=BODY.height - 14)
        scene.rect(opened, "white", 10, 2)
    tenths = max(math.ceil(10 * max(max(one.shares) for one in series)), 3)
    for tenth in range(0, tenths + 1, 1 if tenths < 6 else 2):
        y = plot.bottom - plot.height * tenth / tenths
        scene.line([complex(plot.x, y), complex(plot.right, y)], "sand" if tenth else "ink", 1.5)
        scene.text(words.percent(tenth / 10), plot.x - 8, y, 13, "dusk", align="right")
    for spaces, lane in zip(PERFORMERS, lanes, strict=True):
        _bars(scene, lane, spaces, series, tenths / 10)
        x, name = lane.centre[0], words(f"performer.{spaces}")
        tag(scene, f"+{spaces}", x, lane.bottom + 15, 16, "ink", "white")
        scene.text(name, x, lane.bottom + 36, 11, "dusk", fit=lane.width - 4)
    for one, row in zip(series, table.grid(1, len(series)), strict=True):
        y = row.centre[1]
        scene.rect(Area(row.x, y - 6, 12, 12), _COLOURS[one.kind], 0, 1.5)
        scene.text(words(one.kind), row.x + 18, y, 13, align="left", fit=_AXIS - 20)
        for label, lane in zip(one.labels, lanes, strict=True):
            scene.text(label, lane.centre[0], y, 15, fit=lane.width - 6)
    return scene


def _next_step(traits: Traits) -> str:
    if not traits["prediction"]:
        return "predict" if traits["moves"] == 1 else "predictTotals"
    return "dealMore" if traits["tally"] else "nowDeal"


def _bell(traits: Traits, words: Words) -> Scene:
    """The total of several moves has a bar for each exact chance, and a mark for each other."""
    moves, totals = traits["moves"], totals_of(traits["moves"])
    series = _total_shares(traits)
    status = f"{words('totalOf', moves=moves)} · {_named(traits, words)}"
    if traits["predict"]:
        status, note = words(_next_step(traits)), status
    else:
        note = words("mean", mean=traits["_view"]["totals"][f"{key_of(traits)}/{moves}"]["mean"])
    if "pinned" in series:
        note += f" · {words('pinned')} ({_named(traits['pinned'], words)})"
    scene = backdrop(status, note=note)
    tent(scene, BODY)
    key, chart = BODY.inset(16).cut_top(40)
    plot = Area(chart.x + 48, chart.y, chart.width - 60, chart.height - 22)
    tallest = max([0.05, *(share for shares in series.values() for share in shares)])
    step = next(step for step in (0.02, 0.05, 0.1, 0.2) if tallest <= 5 * step)
    lines = math.ceil(tallest / step)
    for line in range(lines + 1):
        y = plot.bottom - plot.height * line / lines
        scene.line([complex(plot.x, y), complex(plot.right, y)], "sand" if line else "ink", 1.5)
        scene.text(words.percent(line * step), plot.x - 8, y, 13, "dusk", align="right")
    lanes = plot.grid(len(totals), 1)
    for total, lane in zip(totals, lanes, strict=True):
        if total % (1 if moves < 3 else 5) == 0:
            scene.text(total, lane.centre[0], lane.bottom + 14, 14)
    for (kind, shares), place in zip(series.items(), key.grid(4, 1), strict=False):
        scene.rect(Area(place.x + 48, place.y + 4, 12, 12), _COLOURS[kind], 0, 1.5)
        scene.text(words(kind), place.x + 66, place.y + 10, 13, align="left")
        for share, lane in zip(shares, lanes, strict=True):
            if (height := lane.height * share / (lines * step)) >= 0.5:
                bar = Area(lane.x, lane.bottom - height, lane.width, height)
                if kind == "dealt":
                    bar = bar._replace(x=bar.x + bar.width * 0.35, width=bar.width * 0.3)
                elif kind != "exact":
                    bar = bar._replace(y=bar.y - 2, height=4)
                scene.rect(bar, _COLOURS[kind], 0, 1)
    return scene


def _total_shares(traits: Traits) -> dict[str, list[float]]:
    """List the share of each total, for each series that is on show."""
    moves, series = traits["moves"], {}
    for kind, setup in ("exact", traits), ("pinned", traits["pinned"]):
        if _exact(traits, setup):
            series[kind] = traits["_view"]["totals"][f"{key_of(setup)}/{moves}"]["shares"][
                moves - 1 :
            ]
    if any(counts := _by_spaces(traits["tally"], moves)):
        series["dealt"] = [count / sum(counts) for count in counts]
    if any(guesses := _by_spaces(traits["prediction"], moves)):
        series["guess"] = guesses
    return series


def _exact(traits: Traits, setup: Mapping[str, Any] | None) -> "Bars | None":
    """Return the exact bars of a set-up, unless they are the ones that are still to be guessed."""
    if setup is None or (traits["predict"] and key_of(setup) == key_of(traits)):
        return None
    bars: Bars = traits["_view"]["bars"][key_of(setup)]
    return bars


def _by_spaces(amounts: Mapping[Any, Any], moves: int = 1) -> list[Any]:
    """List an amount for each length of move. The lengths are text once they have been in JSON."""
    return [amounts.get(spaces, amounts.get(str(spaces), 0)) for spaces in totals_of(moves)]


def _named(setup: Mapping[str, Any], words: Words) -> str:
    hand = words("setup", pick=words(f"pick.{setup['pick']}"), cards=setup["cards"])
    ranks = setup["ranks"]
    deck = ", ".join(written_ranks(ranks)) if isinstance(ranks, Mapping) else words.runs(ranks)
    return words("setupRanks", setup=hand, ranks=deck)


def _series(
    traits: Traits, words: Words, exact: "Bars | None", pinned: "Bars | None"
) -> list[_Series]:
    """The one that the performers stand on comes first."""

    def counted(kind: str, ways: list[int], fractions: list[str]) -> _Series:
        shares = [count / sum(ways) for count in ways]
        written = {
            "counts": [words.number(count) for count in ways],
            "fractions": fractions,
            "percentages": [words.percent(share, 1) for share in shares],
        }
        return _Series(kind, shares, written[traits["show"]])

    series = [counted("exact", exact["ways"], exact["fractions"])] if exact else []
    guesses = _by_spaces(traits["prediction"])
    if any(guesses) or not exact:
        series.append(_Series("guess", guesses, [words.percent(guess) for guess in guesses]))
    counts = _by_spaces(traits["tally"])
    if any(counts):
        series.append(counted("dealt", counts, [f"{count}/{sum(counts)}" for count in counts]))
    if pinned:
        series.append(counted("pinned", pinned["ways"], pinned["fractions"]))
    return series


def _bars(scene: Scene, lane: Area, spaces: int, series: list[_Series], top: float) -> None:
    thin = lane.width * 0.13
    wide = min(lane.width * 0.56, lane.width * 0.82 - thin * (len(series) - 1))
    x = lane.centre[0] - (wide + thin * (len(series) - 1)) / 2
    own = mixed(ring_colour(spaces), "white", 0 if series[0].kind == "exact" else 0.5)
    for n, one in enumerate(series):
        height = lane.height * one.shares[spaces - 1] / top
        bar = Area(x, lane.bottom - height, thin if n else wide, height)
        if height:
            scene.rect(bar, _COLOURS[one.kind] if n else own, 0, 1.5)
        if not n:
            stands = bar.centre[0], bar.y - _PERFORMER / 2
        x = bar.right
    scene.art(f"performer-{spaces}", *stands, _PERFORMER)


def sketch(settings: Traits) -> Scene:
    """Draw a guess as bars, in the colours of the rings if it is about one move."""
    scene, guess = Scene(SKETCH.width, SKETCH.height), settings["prediction"] or {}
    scene.rect(SKETCH, "cream", 12)
    if (moves := settings.get("moves", 1)) > 1:
        shares, totals = _by_spaces(guess, moves), totals_of(moves)
        plot = SKETCH.inset(10).cut_top(184)[0]
        for share, lane in zip(shares, plot.grid(len(totals), 1), strict=True):
            height = 2 + (lane.height - 2) * share / max(0.1, *shares)
            scene.rect(lane.cut_top(lane.height - height)[1], "wine")
        scene.text(totals[0], plot.x, plot.bottom + 22, 28, align="left")
        scene.text(totals[-1], plot.right, plot.bottom + 22, 28, align="right")
        return scene
    lanes, tallest = SKETCH.inset(10).cut_top(184)[0].grid(9, 1, 4), max([0.3, *guess.values()])
    for spaces, lane in enumerate(lanes, 1):
        height = 2 + (lane.height - 2) * guess.get(spaces, 0) / tallest
        scene.rect(lane.cut_top(lane.height - height)[1], ring_colour(spaces), 0, 2)
        scene.text(spaces, lane.centre[0], lane.bottom + 22, 28)
    return scene
