"""Installs every command, and keeps their words and states true."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from app.model.state import LIGHTS
from ui import appearance, character_commands, openers, play_commands
from ui.theme import SCHEMES, TEXT_SIZES, THEME
from ui.widgets.text import no_mnemonic

if TYPE_CHECKING:
    from ui.window import MainWindow


def install(window: "MainWindow") -> None:
    _general(window)
    _view(window)
    character_commands.install(window)
    play_commands.install(window)


def install_the_rest(window: "MainWindow") -> None:
    """The commands that have no button on the first sheet."""
    from ui.house_rules import commands as house_rules
    from ui.printing import commands as printing
    from ui.sharing import commands as sharing

    for feature in (sharing, printing, house_rules):
        feature.install(window)


def refresh(window: "MainWindow") -> None:
    controller, commands = window.controller, window.commands
    campaign, sheet = controller.campaign, controller.sheet
    for name, label in (("undo", controller.history.undo_label), ("redo", controller.history.redo_label)):
        commands[name].setText(f"&{name.title()}" + (f" {no_mnemonic(label[:60])}" if label else ""))
        commands[name].setEnabled(label is not None)
    commands.set_has_character(sheet is not None)
    commands["roll-blindfighting"].setEnabled(bool(sheet and sheet.blindfighting.round_checks))
    commands["act-now"].setEnabled(bool(sheet and campaign.encounter))
    commands["encounter"].setText("End &encounter" if campaign.encounter else "Start &encounter")
    commands["text-larger"].setEnabled(THEME.text_size < TEXT_SIZES[-1])
    commands["text-smaller"].setEnabled(THEME.text_size > TEXT_SIZES[0])
    ticked = {
        "encounter": bool(campaign.encounter),
        "real-time": controller.running,
        "show-sheet": not window.showing_table,
        "show-table": window.showing_table,
        "show-log": window.showing_log,
        "player-screen": window.player_screen is not None,
        "in-scene": bool(sheet and sheet.character.place.in_scene),
        **{f"light-{light}": campaign.scene.light == light for light in LIGHTS},
        **{f"theme-{scheme}": THEME.scheme == scheme for scheme in SCHEMES},
    }
    for name, checked in ticked.items():
        commands[name].setChecked(checked)


def _general(window: "MainWindow") -> None:
    controller, add = window.controller, window.commands.add

    def undo() -> None:
        label = controller.history.undo_label
        controller.undo()
        window.notify(f"Undone: {label}.", "muted")

    def redo() -> None:
        label = controller.history.redo_label
        controller.redo()
        window.notify(f"Done again: {label}.", "muted")

    add("File", 90, "quit", "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
    add("Edit", 10, "undo", "&Undo", undo, "Ctrl+Z")
    add("Edit", 10, "redo", "&Redo", redo, "Ctrl+Shift+Z", "Ctrl+Y")
    add("Edit", 90, "find", "&Find anything…", partial(openers.finder, window), "Ctrl+K")
    add(
        "Rules", 0, "reference", "&Read the rules…", lambda: openers.reference(window, controller), "Shift+F1"
    )
    add("Help", 10, "manual", "&Manual", partial(openers.manual, window), "F1")
    add("Help", 10, "shortcuts", "&Keyboard shortcuts", partial(openers.shortcuts, window), "Ctrl+/")
    about = add("Help", 20, "about", "&About Gloamsheet", partial(openers.about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)


def _view(window: "MainWindow") -> None:
    settings = window.settings
    add = partial(window.commands.add, "View")
    add(0, "show-sheet", "&Sheet", partial(window.show_table, False), "Ctrl+1", checkable=True)
    add(0, "show-table", "&Table", partial(window.show_table, True), "Ctrl+2", checkable=True)
    add(0, "player-screen", "&Player screen", window.toggle_player_screen, "Ctrl+3", checkable=True)
    add(0, "show-log", "L&og", window.toggle_log, "Ctrl+L", checkable=True)
    for scheme, words in zip(
        SCHEMES, ("Theme follows the system", "&Light theme", "&Dark theme"), strict=True
    ):
        add(10, f"theme-{scheme}", words, partial(appearance.choose_scheme, settings, scheme), checkable=True)
    add(20, "text-larger", "Larger text", partial(appearance.step_text_size, settings, 1), "Ctrl++", "Ctrl+=")
    add(20, "text-smaller", "Smaller text", partial(appearance.step_text_size, settings, -1), "Ctrl+-")
