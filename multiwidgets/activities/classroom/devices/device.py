"""What the server sends to any device in a room, whether a pupil's or the projector."""

from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.sendings.group import Group
from multiwidgets.screens.controller import Controller, Traits
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.viewer import Viewer


def device_traits(room: Room, controller: Controller, viewer: Viewer) -> Traits:
    """Return the traits of a device's own screen, in the class's language."""
    room.commit()
    controller.screen.settings["language"] = room.roster.settings.language
    traits = controller.traits(viewer)
    del traits["_ack"]  # The server adds the one for the message that it answers.
    return traits


def device_text(screen: Screen, group: Group | None) -> dict[str, str]:
    """Return a device's own sentences, and under its number those of the group that it shows."""
    if group is None:
        return screen.text()
    lines = group.screen.text().items()
    return screen.text() | {f"{group.number}/{key}": line for key, line in lines}
