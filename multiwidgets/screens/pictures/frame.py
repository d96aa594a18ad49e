"""What every game's still has round its board: the status line, the chances and the seats."""

from typing import TYPE_CHECKING, Any

from multiwidgets.figures.lettering import clipped, width_of
from multiwidgets.figures.palette import mixed
from multiwidgets.figures.parts import BODY, WIDTH, backdrop, panel
from multiwidgets.figures.scene import Area, Scene

from .faces import faces_of
from .words import Words

if TYPE_CHECKING:
    from multiwidgets.screens.game_view import ChancesView, GameView

_MOST_SHRUNK = 0.8  # of a name's letters, before it is cut short


class GameFrame:
    """It is drawn from the view, so that it can show nothing that the widget is not told."""

    def __init__(self, view: "GameView[Any, Any]", words: Words) -> None:
        self.view, self.words = view, words
        self.names = [words.name(seat["shortName"]) for seat in view["seats"]]
        self.faces = faces_of([seat["name"] for seat in view["seats"]])
        move = view["review"]["move"] if view["review"] else None
        self.cards_reviewed = move["marks"]["cards"] if move else ()

    def opened(self, seat: int | None, status: str, note: str = "") -> tuple[Scene, Area]:
        """A scene with the game's status line, unless another overrules it, and the room left."""
        view, words = self.view, self.words
        review, hint, winners = view["review"], view["hint"], view["winners"]
        if view["status"]:
            status, note = view["status"], f"{note} {status}".strip()
        if view["paused"] and view["botWait"] is not None:
            note = words("paused")
        if view["trouble"]:
            status = words("botFailed")
        if hint and "text" in hint:
            note = words(hint["text"])
        if view["over"]:
            names = words.listed([self.names[winner] for winner in winners] or [""])
            seat, note = next(iter(winners), None), ""
            status = words("sharedWin" if len(winners) > 1 else "win", names=names)
        if review:
            note = words("review.step", n=view["step"], total=len(review["race"]) - 1)
            if move := review["move"]:
                seat, status = move["seat"], words(move["text"])
                if seat is not None:
                    status = words("review.move", name=self.names[seat], move=move["text"])
        scene = backdrop(status, None if seat is None else self.faces[seat].art, note)
        if view["over"]:
            scene.art("trophy", WIDTH - 32, 31, 48)
        if not view["chances"]:
            return scene, BODY
        bar, body = BODY.cut_top(24, 6)
        self._chances(scene, bar, view["chances"])
        return scene, body

    def seat(self, scene: Scene, area: Area, seat: int, active: bool | None = None) -> Area:
        """A player's panel with their face, name and score. Returns the room under these."""
        view, face = self.view, self.faces[seat]
        if view["over"]:
            active = seat in view["winners"]
        elif active is None:
            active = seat == view["player"]
        scene.rect(area._replace(width=30), face.colour, 9)
        inner = area._replace(x=area.x + 4, width=area.width - 4)
        if active:
            scene.rect(inner, "glow", 8, 2, face.colour)
        else:
            panel(scene, inner)
        plate, room = inner.inset(4).cut_top(30 if area.width > 140 and area.height > 80 else 22)
        size, y = plate.height, plate.centre[1]
        scene.art(face.art, plate.x + size / 2, y, size)
        if view["seats"][seat]["bot"]:
            scene.art("bot", plate.x + size * 0.85, y + size * 0.28, size * 0.55)
        score, left = str(view["seats"][seat]["score"]), plate.x + size + 4
        scene.text(score, plate.right - 1, y, size * 0.66, align="right")
        letters = size * 0.48
        width = plate.right - left - width_of(score) * size * 0.66 - 4
        cuts = [clipped(name, width / letters / _MOST_SHRUNK) for name in self.names]
        name = cuts[seat] if cuts.count(cuts[seat]) == 1 else self.names[seat]
        scene.text(name, left, y, letters, align="left", fit=width)
        return room

    def _chances(self, scene: Scene, area: Area, chances: "ChancesView") -> None:
        """The shares are worked out only once a widget is on show, so they may not be known."""
        shares, least = chances["shares"], 74
        scene.text(self.words("chances"), area.x, area.centre[1], 13, align="left", fit=70)
        weights, x = shares or [1] * len(self.faces), area.x + 76
        spare = area.right - x - least * len(weights)
        for face, weight in zip(self.faces, weights, strict=True):
            part = area._replace(x=x, width=least + spare * weight / sum(weights))
            scene.rect(part.inset(1), mixed(face.colour, "white", 0.7), 6)
            middle, y = part.centre
            scene.art(face.art, middle - 24, y, 18)
            key = "chances.exact" if chances["exact"] else "chances.rough"
            share = self.words(key, n=weight) if shares else "…"
            scene.text(share, middle - 12, y, 13, align="left", fit=46)
            x = part.right
