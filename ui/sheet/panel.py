"""What the parts of the sheet share."""

from collections.abc import Callable

from ui.controller import Controller
from ui.widgets.roll_control import RollControl


def shown_id(controller: Controller) -> str:
    """The character on the sheet. The sheet's controls are out of reach when there is none."""
    return controller.selected or ""


def roll_control(controller: Controller, name: str, on_roll: Callable[[int | None], bool]) -> RollControl:
    control = RollControl(on_roll, controller.refused.emit)
    control.setObjectName(name)
    return control
