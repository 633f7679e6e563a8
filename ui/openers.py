"""Opens each dialog. The imports are inside the functions, so that start-up pays for none of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from app.basics.errors import UserError
from app.model.character import Character
from app.model.conditions import Condition
from app.play.attacks import Strike
from ui.controller import Controller

if TYPE_CHECKING:
    from ui.window import MainWindow

ForOne = Callable[[QWidget, Controller, str], None]
ForMany = Callable[[QWidget, Controller, list[str]], None]


def editor(parent: QWidget, controller: Controller, character: Character) -> None:
    from ui.editor.dialog import CharacterEditor

    CharacterEditor(parent, controller, character).open()


def rename(parent: QWidget, controller: Controller, character_id: str) -> None:
    from ui.dialogs.naming import RenamePopover

    RenamePopover(parent, controller, character_id).pop()


def duplicate(parent: QWidget, controller: Controller, ids: list[str]) -> None:
    from ui.dialogs.naming import DuplicatePopover

    DuplicatePopover(parent, controller, ids).pop()


def attack(parent: QWidget, controller: Controller, strike: Strike) -> None:
    from ui.dialogs.attack import AttackPopover

    AttackPopover(parent, controller, strike).pop()


def plain_roll(parent: QWidget, controller: Controller, character_id: str) -> None:
    from ui.dialogs.plain_roll import PlainRollPopover

    PlainRollPopover(parent, controller, character_id).pop()


def damage(parent: QWidget, controller: Controller, ids: list[str]) -> None:
    from ui.dialogs.wounds import DamagePopover

    DamagePopover(parent, controller, ids).pop()


def heal(parent: QWidget, controller: Controller, ids: list[str]) -> None:
    from ui.dialogs.wounds import HealPopover

    HealPopover(parent, controller, ids).pop()


def add_condition(parent: QWidget, controller: Controller, ids: list[str]) -> None:
    from ui.dialogs.finder import ConditionFinder

    ConditionFinder(parent, controller, ids).pop()


def time_left(parent: QWidget, controller: Controller, character_id: str, condition_id: str) -> None:
    from ui.dialogs.spans import TimeLeftPopover

    try:
        TimeLeftPopover(parent, controller, character_id, condition_id).pop()
    except UserError as error:  # the running clock ended it while its menu was open
        controller.refused.emit(str(error))


def skip_time(parent: QWidget, controller: Controller) -> None:
    from ui.dialogs.spans import SkipPopover

    SkipPopover(parent, controller).pop()


def rest(parent: QWidget, controller: Controller, ids: list[str]) -> None:
    from ui.dialogs.rest import RestPopover

    RestPopover(parent, controller, ids).pop()


def torch(parent: QWidget, controller: Controller, index: int | None = None) -> None:
    from ui.dialogs.spans import TorchPopover

    TorchPopover(parent, controller, index).pop()


def initiative(parent: QWidget, controller: Controller) -> None:
    from ui.dialogs.initiative import InitiativePopover

    InitiativePopover(parent, controller).pop()


def finder(window: "MainWindow") -> None:
    from ui.dialogs.finder import EverythingFinder

    EverythingFinder(window).pop()


def reference(parent: QWidget, controller: Controller, condition: Condition | None = None) -> None:
    from ui.dialogs.reader import open_reference

    open_reference(parent, controller.campaign.book, condition)


def manual(parent: QWidget) -> None:
    from ui.dialogs.reader import open_manual

    open_manual(parent)


def shortcuts(window: "MainWindow") -> None:
    from ui.dialogs.shortcuts import ShortcutsDialog

    ShortcutsDialog(window, window.commands).show()


def about(parent: QWidget) -> None:
    from ui.dialogs.about import AboutDialog

    AboutDialog(parent).show()
