"""The rest of what can be done to the characters selected in the table."""

from functools import partial

from PySide6.QtWidgets import QMenu

from app.model.character import LIGHTS, SIDES
from app.play import conditions, roster
from app.rules.sheet import sheet_of
from ui import openers
from ui.character_choices import list_weapons, offer_secrecy
from ui.commands import Commands
from ui.controller import Controller
from ui.widgets.button import add_choice
from ui.widgets.text import no_mnemonic

_FLAGS = {"in_scene": "In the scene", "fights": "In the encounter", "hidden": "Hidden from the players"}


def list_selection_choices(menu: QMenu, controller: Controller, commands: Commands, ids: list[str]) -> None:
    characters = [controller.campaign.character(each) for each in ids]
    menu.addActions(
        [commands[name] for name in ("edit-character", "quick-effect", "plain-roll", "act-now", "rest")]
    )
    menu.addSeparator()
    for flag, words in _FLAGS.items():
        on = all(getattr(each.place, flag) for each in characters)
        flip = partial(
            controller.do, f"{words}: {'no' if on else 'yes'}", roster.change_places, ids, **{flag: not on}
        )
        add_choice(menu, words, flip, on)
    sides = menu.addMenu("Side")
    for side, words in SIDES.items():
        move = partial(controller.do, f"Side: {words}", roster.change_places, ids, side=side)
        add_choice(sides, words, move, all(each.place.side == side for each in characters))
    lights = menu.addMenu("Own light")
    for light in (None, *LIGHTS):
        give = partial(
            controller.do, f"Own light: {light or 'none'}", roster.change_characters, ids, own_light=light
        )
        add_choice(
            lights,
            light.title() if light else "As the scene",
            give,
            all(each.own_light == light for each in characters),
        )
    if len(ids) == 1:
        _list_one_character(menu, controller, ids[0])
    menu.addSeparator()
    menu.addAction(commands["delete-character"])


def _list_one_character(menu: QMenu, controller: Controller, character_id: str) -> None:
    sheet = sheet_of(controller.campaign, character_id)
    list_weapons(menu.addMenu("Weapon"), controller, sheet.character)
    menu.addSeparator()
    for active, condition in sheet.effects.conditions:
        items, where, name = (
            menu.addMenu(no_mnemonic(condition.name)),
            (character_id, active.id),
            condition.name,
        )
        add_choice(
            items,
            "End",
            partial(controller.do, f"End {name}", conditions.remove_condition, [character_id], active.id),
        )
        if parent := menu.parentWidget():
            add_choice(items, "Time left…", partial(openers.time_left, parent, controller, *where))
        offer_secrecy(items, controller, character_id, active)
        for situation in condition.situations:
            on = situation.id in active.situations
            flip = partial(
                controller.do, situation.name, conditions.set_situation, *where, situation.id, not on
            )
            add_choice(items, situation.name, flip, on)
