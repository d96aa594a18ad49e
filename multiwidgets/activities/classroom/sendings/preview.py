"""A group's screen as a pupil has it, and as the teacher sees it."""

from copy import deepcopy
from typing import NamedTuple

from multiwidgets.activities.classroom.pupils.roster import Pupil, Roster
from multiwidgets.activities.classroom.storage.notes import renamed
from multiwidgets.screens.controller import Traits
from multiwidgets.screens.viewer import TEACHER

from .group import Group
from .sending import Sending


def pupil_traits(sending: Sending, group: Group, pupil: Pupil) -> Traits:
    """Return a pupil's screen, on which they and their partners have their own pictures."""
    pictures = {one.name: one.picture for one in ([pupil] if sending.in_teams else group.pupils)}
    return group.controller.traits(sending.viewer_of(pupil)) | {"_pictures": pictures}


def front_traits(sending: Sending) -> Traits:
    """Return the teacher's own screen, with whatever it pools from the pupils' screens."""
    sending.front.screen.pool([one.screen for one in sending.groups], sending.record.is_led)
    return sending.front.controller.traits(TEACHER)


class PupilPreview(NamedTuple):
    """A `pupil`'s screen, which the teacher only sees, or with None her own, which she works."""

    sending: Sending
    group: Group
    pupil: Pupil | None

    def traits(self, roster: Roster, alias: str | None) -> Traits:
        """Return a copy that may leave the room's thread. An `alias` takes the place of names."""
        sending, group, pupil = self
        if pupil is None:
            return deepcopy(front_traits(sending))
        traits = pupil_traits(sending, group, pupil)
        if not alias:
            return deepcopy(traits)
        aliases = {one.name: f"{alias} {n}" for n, one in enumerate(group.pupils, 1)}
        # They get pictures that nobody has, or the class would take the work for that child's.
        pictures = zip(aliases.values(), roster.spare_pictures(), strict=False)
        return {**renamed(traits, aliases), "_pictures": dict(pictures)}
