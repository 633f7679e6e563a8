"""Finding things by typing: any command, character or condition."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.model.conditions import Condition
from app.model.state import SIDES
from ui import openers
from ui.condition_menu import all_have, switch_condition
from ui.controller import Controller
from ui.theme import colour, em
from ui.widgets.button import command_words
from ui.widgets.dialog import Popover
from ui.widgets.fields import TextField

if TYPE_CHECKING:
    from ui.window import MainWindow

_MOST_SHOWN = 60
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Find(NamedTuple):
    words: str
    aside: str
    run: Callable[[], object]
    keywords: str = ""


class Finder(Popover):
    def __init__(self, parent: QWidget, title: str, hint: str, finds: list[Find]) -> None:
        super().__init__(parent, title, "Choose", width=36)
        self._finds = finds
        self._matches: list[Find] = []
        self.first_field = self._query = TextField(title, hint=hint)
        self._list = QTreeWidget(columnCount=2)
        self._list.setRootIsDecorated(False)
        self._list.setHeaderHidden(True)
        self._list.setAccessibleName("Matches")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setFixedHeight(em(15))
        self._list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._list.itemClicked.connect(self.accept)
        self._query.textChanged.connect(self._search)
        self.body.addWidget(self._query)
        self.body.addWidget(self._list)
        self._search()

    def accept(self) -> None:
        """Closes first, since what was found may open a popover of its own."""
        if self._matches:
            found = self._matches[self._list.currentIndex().row()]
            super().accept()
            found.run()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            QCoreApplication.sendEvent(self._list, event)
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        typed = _plain(self._query.text()).split()
        matches = [
            each
            for each in self._finds
            if all(word in _plain(f"{each.words} {each.aside} {each.keywords}") for word in typed)
        ]
        self._matches = sorted(matches, key=lambda each: _distance(_plain(each.words), typed))[:_MOST_SHOWN]
        self._list.clear()
        for each in self._matches:
            item = QTreeWidgetItem(self._list, [each.words, each.aside])
            item.setSizeHint(0, QSize(0, em(1.5)))
            item.setForeground(1, colour("muted"))
        self._list.setCurrentIndex(self._list.model().index(0, 0))
        self.show_problem("" if self._matches else "Nothing matches. Try fewer letters.")


class ConditionFinder(Finder):
    def __init__(self, parent: QWidget, controller: Controller, ids: list[str]) -> None:
        finds = _condition_finds(controller, ids, lambda: self._secret.isChecked())
        super().__init__(parent, f"Conditions of {controller.names(ids)}", "Type a condition", finds)
        self._secret = QCheckBox("Secret from the players")
        self.buttons.insertWidget(0, self._secret)
        self._secret.setVisible(not controller.solo)


class EverythingFinder(Finder):
    def __init__(self, window: "MainWindow") -> None:
        controller, native = window.controller, QKeySequence.SequenceFormat.NativeText
        finds = [
            Find(
                command_words(action),
                f"{menu}   {action.shortcut().toString(native)}",
                action.trigger,
                action.objectName(),
            )
            for menu, _, action in window.commands
            if action.isEnabled() and action.objectName() != "find"
        ]
        finds += [
            Find(each.name, f"Character · {SIDES[each.place.side]}", partial(controller.select, each.id))
            for each in controller.campaign.characters.values()
        ]
        if ids := window.targets():
            finds += _condition_finds(controller, ids, lambda: False, controller.names(ids))
        finds += [
            Find(f"Read the rule: {each.name}", "Rules", partial(openers.reference, window, controller, each))
            for each in controller.campaign.book.conditions
        ]
        super().__init__(window, "Find anything", "Type an action, a character or a condition", finds)


def _condition_finds(
    controller: Controller, ids: list[str], secret: Callable[[], bool], whom: str = ""
) -> list[Find]:
    def find(condition: Condition) -> Find:
        on = not all_have(controller, ids, condition)
        aside = f"Condition of {whom}" if whom else condition.effect_text
        words = condition.name if on else f"End {condition.name}"
        return Find(words, aside, lambda: switch_condition(controller, ids, condition, on, secret()))

    own = [
        active.own
        for active in controller.campaign.character(ids[0]).state.conditions
        if active.own and len(ids) == 1
    ]
    return [find(condition) for condition in (*own, *controller.campaign.book.conditions)]


def _plain(text: str) -> str:
    """Without case or accents."""
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


def _distance(words: str, typed: list[str]) -> tuple[bool, int]:
    starts = words.split()
    return (
        not words.removeprefix("end ").startswith(" ".join(typed)) and not words.startswith(" ".join(typed)),
        sum(not any(start.startswith(word) for start in starts) for word in typed),
    )
