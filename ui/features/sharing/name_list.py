"""A list of characters, each with a tick."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from ui.widgets.text import tip


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked


class NameList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, entries: list[tuple[str, bool]]) -> None:
        """Replace the entries without sounding like the user, and stay on the same row."""
        current = max(0, min(self.currentRow(), len(entries) - 1))
        self.blockSignals(True)
        self.clear()
        for words, ticked in entries:
            item = QListWidgetItem(words, self)
            item.setToolTip(tip(words))
            item.setCheckState(_state(ticked))
        self.setCurrentRow(current)
        self.blockSignals(False)

    def ticks(self) -> list[bool]:
        return [self.item(row).checkState() == Qt.CheckState.Checked for row in range(self.count())]

    def set_ticks(self, ticks: list[bool]) -> None:
        self.blockSignals(True)
        for row, ticked in enumerate(ticks):
            self.item(row).setCheckState(_state(ticked))
        self.blockSignals(False)
