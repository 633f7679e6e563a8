"""The list of keyboard shortcuts, read from the commands themselves."""

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from ui.core.actions import keys_of
from ui.core.context import Context
from ui.widgets.dialog import Dialog
from ui.widgets.text import Label

_ADVICE = "Tab moves between controls, and Space presses one. In the table, Shift and an arrow select more."


class ShortcutsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, "Keyboard shortcuts")
        tree = QTreeWidget()
        tree.setRootIsDecorated(False)
        tree.setAlternatingRowColors(True)
        tree.setAccessibleName("Shortcuts")
        tree.setHeaderLabels(["Keys", "Command", "Menu"])
        tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for command, menu in context.actions.menu_of.items():
            if keys := " or ".join(keys_of(context.actions[command])):
                tree.addTopLevelItem(QTreeWidgetItem([keys, command.words, menu]))
        self.body.addWidget(tree)
        self.body.addWidget(Label(_ADVICE, "muted", wrap=True))
        self.prefer_size(40, 36)
