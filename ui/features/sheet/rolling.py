"""A roll's button and its box for real dice, wired to the controller."""

from collections.abc import Callable

from ui.core.controller import Controller
from ui.widgets.roll_control import RollControl


def roll_control(controller: Controller, name: str, on_roll: Callable[[int | None], bool]) -> RollControl:
    control = RollControl(on_roll, controller.refused.emit)
    control.setObjectName(name)
    return control
