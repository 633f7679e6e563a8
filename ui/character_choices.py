"""Menu items that the sheet and the table both offer for one character."""

from functools import partial

from PySide6.QtWidgets import QMenu

from app.model.character import Character
from app.model.state import Active
from app.play import conditions, roster
from ui.controller import Controller
from ui.widgets.button import add_choice


def list_weapons(menu: QMenu, controller: Controller, character: Character) -> None:
    for weapon in character.arsenal:
        ready = partial(controller.do, f"Ready {weapon.name}", roster.ready_weapon, [character.id], weapon.id)
        add_choice(menu, weapon.name, ready, weapon.id == character.weapon.id)


def offer_secrecy(menu: QMenu, controller: Controller, character_id: str, active: Active) -> None:
    label = f"{'Reveal' if active.secret else 'Hide'} {controller.campaign.book.definition(active).name}"
    flip = partial(controller.do, label, conditions.set_secret, character_id, active.id, not active.secret)
    add_choice(menu, "Secret from the players", flip, active.secret)
