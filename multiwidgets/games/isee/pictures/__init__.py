"""I See! as stills, figures and a kit to print."""

from multiwidgets.games.multimany.pictures.kit import kit_sheets

from .position import position_scene, still
from .rules import rules_sheet
from .title_page import options, poster

__all__ = ["kit_sheets", "options", "position_scene", "poster", "rules_sheet", "still"]
