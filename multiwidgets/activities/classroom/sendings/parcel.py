"""A screen made ready to be sent to a class. This is done before it joins the room's queue."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from multiwidgets.common.checks import int_between, short_repr
from multiwidgets.registry import screen_class
from multiwidgets.screens.screen import Note, Screen, Spec
from multiwidgets.screens.specs import key_of, screen_from

Together = int | Literal["class"] | None


class Parcel(NamedTuple):
    """The same work has the same `key`. `leads` are the settings that the teacher leads.

    `omissions` tell the teacher what a lesson could not take from her notebook. At `most` so many
    pupils can share one screen of it.
    """

    spec: Spec
    key: str
    together: Together
    leads: dict[str, Any]
    omissions: tuple[str, ...] = ()
    title: str = ""
    most: int = 1
    notes: Sequence[Note] = ()


def teaching_notes(stored: Any) -> list[Note]:
    """Read a parcel's notes from JSON. Damaged ones raise now, and not during a lesson."""
    return [
        Note(
            heading=str(one["heading"]),
            html=str(one["html"]),
            steps=list(one["steps"]),
            isGeneral=bool(one["isGeneral"]),
        )
        for one in stored
    ]


def parcel_of(screen: Screen, together: Any, language: str) -> Parcel:
    """Check what is to be sent. A screen in English takes the class's `language`."""
    for kind in screen.kind, *sorted(screen.kinds_inside(later=True)):
        if refusal := screen_class(kind).not_for_pupils:
            raise ValueError(refusal)
    together, spec = _checked_together(together, screen), screen.spec()
    copy = screen_from(spec)
    if copy.language == "en" != language:
        copy.configure(language=language)
    in_teams = together == "class" and copy.for_whole_class() is not None
    if not in_teams:  # Pupils take these places, and no child's name is stored in a spec.
        copy.rename(["" for _ in copy.people()])
    # A lesson is the same work at the pupils' pace as at the teacher's.
    sharing = together if in_teams or isinstance(together, int) else 1
    leads = {name: screen.settings[name] for name in screen.leads}
    sentences = tuple(screen.left_out(language))
    key = f"{key_of(spec)}/{sharing}"
    return Parcel(
        copy.spec(), key, together, leads, sentences, copy.title, copy.most_together, screen.notes
    )


def _checked_together(together: Any, screen: Screen) -> Together:
    title, most = screen.text()["title"], screen.most_together
    if isinstance(together, str):
        if together != "class":
            raise ValueError(
                f'together must be a number of pupils or "class", not {short_repr(together)}.'
            )
        if most > 1 and not screen.for_whole_class():
            raise ValueError(f"{title} has no game for a whole class: pass together=2 for pairs.")
        return "class"
    if together is None or together == 1:
        return None
    if most == 1:
        raise ValueError(
            f"Only a game is played in groups, and {title} is not one: leave together out."
        )
    return int_between(together, f"In {title}, together", 1, most)
