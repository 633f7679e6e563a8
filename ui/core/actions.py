"""The QAction of each command, kept true to the controller."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ui.core.command import Command
from ui.core.controller import Controller
from ui.widgets.text import no_mnemonic, tip, without_mnemonic


class Actions:
    def __init__(self, window: QMainWindow, controller: Controller) -> None:
        self._window = window
        self._controller = controller
        self._actions: dict[Command, QAction] = {}
        self._groups: dict[str, QActionGroup] = {}
        self._refreshing = False
        self.menu_of: dict[Command, str] = {}  # in the order of the menus

    def __getitem__(self, command: Command) -> QAction:
        if command not in self._actions:
            self._actions[command] = self._make(command)
        return self._actions[command]

    def add(self, menu: QMenu, command: Command, run: Callable[[], object]) -> None:
        action = self[command]
        menu.addAction(action)
        self.menu_of[command] = without_mnemonic(menu.title())

        def toggled(on: bool) -> None:
            if not self._refreshing and (on or not command.group):
                run()

        # A screen reader toggles a button without triggering it.
        if command.checked:
            action.toggled.connect(toggled)
        else:
            action.triggered.connect(lambda: run())

    def refresh(self) -> None:
        self._refreshing = True
        for command, action in self._actions.items():
            if command.enabled:
                action.setEnabled(command.enabled(self._controller))
            if command.checked:
                action.setChecked(command.checked(self._controller))
            if command.live_text and (text := command.live_text(self._controller)) != action.text():
                _show(action, command, text)
        self._refreshing = False

    def _make(self, command: Command) -> QAction:
        action = QAction(self._window)
        action.setObjectName(command.name)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setCheckable(command.checked is not None)
        action.setAutoRepeat(command.repeats)
        action.setShortcuts([QKeySequence(keys) for keys in command.keys])
        _show(action, command, command.text)
        if command.group:
            if command.group not in self._groups:
                self._groups[command.group] = QActionGroup(self._window)
            self._groups[command.group].addAction(action)
        return action


def keys_of(action: QAction) -> list[str]:
    return [keys.toString(QKeySequence.SequenceFormat.NativeText) for keys in action.shortcuts()]


def _show(action: QAction, command: Command, text: str) -> None:
    """A button takes the icon text, and its tooltip teaches the key."""
    words = without_mnemonic(text)
    action.setText(text)
    action.setIconText(command.button or no_mnemonic(words))
    action.setToolTip(tip("  ".join([words, *(f"({keys})" for keys in keys_of(action)[:1])])))
