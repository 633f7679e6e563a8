"""Switching conditions on and off, for one character or several."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QMenu

from app.model.conditions import Condition
from app.play import conditions
from ui.controller import Controller
from ui.widgets.button import add_choice
from ui.widgets.text import tip


def switch_condition(
    controller: Controller, ids: list[str], condition: Condition, on: bool, secret: bool = False
) -> None:
    if on:
        controller.do(
            f"Add {condition.name}",
            conditions.add_condition,
            ids,
            condition.id,
            controller.rng,
            secret=secret,
        )
    else:
        controller.do(f"End {condition.name}", conditions.remove_condition, ids, condition.id)


def all_have(controller: Controller, ids: list[str], condition: Condition) -> bool:
    return all(controller.campaign.character(each).active(condition.id) for each in ids)


def list_conditions(
    menu: QMenu, controller: Controller, ids: list[str], offered: Iterable[Condition]
) -> None:
    """Add an item for each condition. One that everybody has is ticked, and choosing it ends it."""
    group = None
    for condition in offered:
        if group not in (None, condition.group):
            menu.addSeparator()
        group = condition.group
        had = all_have(controller, ids, condition)
        item = add_choice(
            menu, condition.name, partial(switch_condition, controller, ids, condition, not had), had
        )
        item.setToolTip(tip(condition.effect_text))
