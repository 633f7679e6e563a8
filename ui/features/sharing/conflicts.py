"""The conflicts of a merge, each with both sides and a choice."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.basics.words import clipped, counted
from app.importing.three_way import Pick, Point
from ui.theme import em
from ui.widgets.choice import Choice
from ui.widgets.layouts import STRETCH, Card, column, holder, keep_count, row, scrolling
from ui.widgets.text import Label, tip

_LONGEST_CELL = 200
_MOST_LINES = 5


def _columns(*cells: QWidget) -> QHBoxLayout:
    layout = row(gap=10)
    for cell in cells[:-1]:
        layout.addWidget(cell, 1)
    cells[-1].setFixedWidth(em(13))
    layout.addWidget(cells[-1], 0, Qt.AlignmentFlag.AlignTop)
    return layout


class _Row(Card):
    def __init__(self) -> None:
        super().__init__()
        self.label = ""
        self.choice: Choice[Pick] = Choice("Conflict")
        self._cells = [Label(bold=True, wrap=True), Label(wrap=True), Label(wrap=True)]
        self._options: tuple[tuple[Pick, str], ...] = ()
        layout = _columns(*self._cells, self.choice)
        self.hold(layout)
        layout.setContentsMargins(10, 4, 10, 4)

    def show_point(self, point: Point) -> None:
        self.label = point.label
        for cell, text in zip(self._cells, (point.label, point.here, point.arriving), strict=True):
            lines = text.split("\n")
            short = "\n".join(lines[:_MOST_LINES]) + ("…" if lines[_MOST_LINES:] else "")
            cell.show_text(clipped(short, _LONGEST_CELL))
            cell.setToolTip(tip(clipped(text, 10 * _LONGEST_CELL)))
        self.choice.setAccessibleName(point.label)
        self.choice.setAccessibleDescription(f"Here: {point.here}. Arriving: {point.arriving}.")
        if point.options != self._options:  # so that typing in the list goes on
            self._options = point.options
            self.choice.set_options(point.options)
        with QSignalBlocker(self.choice):
            self.choice.choose(point.pick)


class Conflicts(QWidget):
    picked = Signal(str, str)  # a conflict's label, and the pick

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[_Row] = []
        self._list = column(gap=3)
        self._title = Label("", "notice", bold=True, wrap=True)
        titles = _columns(
            self._title, *(Label(title, "muted", wrap=True) for title in ("Here", "Arriving", ""))
        )
        titles.setContentsMargins(10, 0, 10, 0)
        self._content = holder(column(titles, self._list, STRETCH, gap=3))
        self.setLayout(column(scrolling(self._content, "Conflicts")))

    def show_points(self, conflicts: list[Point]) -> None:
        self.setVisible(bool(conflicts))
        self._title.show_text(f"{counted(len(conflicts), 'choice')} to make")
        keep_count(self._list, self._rows, len(conflicts), self._new_row)
        for shown, point in zip(self._rows, conflicts, strict=True):
            shown.show_point(point)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Leave to the preview whatever room a few conflicts do not need."""
        self.setMaximumHeight(max(0, self._content.heightForWidth(self.width() - em(1))))

    def _new_row(self, _: int) -> _Row:
        made = _Row()
        made.choice.currentIndexChanged.connect(lambda: self.picked.emit(made.label, made.choice.value))
        return made
