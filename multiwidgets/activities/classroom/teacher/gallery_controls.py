"""The Ways tab's intents: picking from the class's work, and putting it on the wall."""

from multiwidgets.activities.classroom.board.gallery import Gallery, work_on
from multiwidgets.activities.classroom.board.gallery_view import GalleryView
from multiwidgets.common.checks import integer

from .wall_controls import WallControls


class GalleryControls(WallControls):
    _gallery: Gallery

    def gallery_view(self, is_named: bool) -> GalleryView:
        room = self.room
        work, tray, has_projector = room.queue.call(
            lambda: (work_on(room, self._gallery.step), room.wall.tray, bool(room.wall.projectors))
        )
        return self._gallery.view(
            work, list(tray), self.language, is_private=has_projector, is_named=is_named
        )

    def on_gallery_step(self, step: int) -> None:
        self._gallery.step = integer(step, "step")

    def on_uncover(self) -> None:
        self._gallery.is_uncovered = True

    def on_pick_exhibit(self, key: str) -> None:
        """Put a picture or a sentence in the tray, as the teacher saw it, or take it out again."""
        self.room.change_wall(lambda wall: wall.toggle(str(key), self._gallery.exhibits))

    def on_forward_exhibit(self, key: str) -> None:
        self.room.change_wall(lambda wall: wall.move_forward(str(key)))
