"""The plain look that the table view's grids share."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPalette
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from ui.theme import colour, em
from ui.widgets.layouts import blend_in
from ui.widgets.paint import draw_text


class Titles(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName("Column titles")
        self.setMinimumSectionSize(1)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.fillRect(rect, colour("panel"))
        title = self.model().headerData(section, Qt.Orientation.Horizontal)
        draw_text(painter, rect.adjusted(em(0.35), 0, 0, 0), title.upper(), "muted", size=0.8, bold=True)


class Grid(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalHeader(Titles())
        blend_in(self, QPalette.ColorRole.AlternateBase)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(self.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter and Tab go on to the next blank in the column, so that dice can be typed in a run."""
        hints = QAbstractItemDelegate.EndEditHint
        onward = hint in (hints.SubmitModelCache, hints.EditNextItem)
        super().closeEditor(editor, hints.NoHint)
        model, current = self.model(), self.currentIndex()
        if onward and current.isValid():
            rows = [*range(current.row(), model.rowCount()), *range(current.row())]
            places = (model.index(row, current.column()) for row in rows)
            self.setCurrentIndex(next((place for place in places if not place.data()), current))
