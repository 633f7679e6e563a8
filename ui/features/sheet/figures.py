"""The three large figures, each with its reasons under it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QMenu, QSizePolicy, QToolTip, QWidget

from app.present.figures import (
    ShownFigure,
    beside_dx,
    beside_pool,
    beside_to_hit,
    dx_captions,
    headline,
    pool_captions,
    to_hit_captions,
)
from app.present.ink import ink_for
from app.rules.figure import Figure
from app.rules.sheet import Sheet
from ui.core.choices import list_weapons
from ui.core.controller import Controller
from ui.theme import THEME, em
from ui.widgets.breakdown import Breakdown
from ui.widgets.button import Button
from ui.widgets.layouts import STRETCH, Card, Flow, column, row, set_shown
from ui.widgets.text import ElidedLabel, Label, heading, tip

_LEAST_LINES = 4


class MinorFigure(Button):
    """A lesser figure. Hovering or pressing it shows its lines."""

    def __init__(self) -> None:
        super().__init__("", self._explain, look="flat")

    def show_figure(self, text: str, figure: Figure) -> None:
        self.show_text(text)
        explained = figure.explain() or "Nothing changes it."
        if explained != self.accessibleDescription():
            self.setToolTip(tip(explained))
            self.setAccessibleDescription(explained)

    def _explain(self) -> None:
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)


class FigureCard(Card):
    def __init__(self, title: str, object_name: str, minors: int, *beside_title: QWidget) -> None:
        super().__init__()
        self._title = title
        self.number = Label(size=3.4, bold=True)
        self.number.setObjectName(object_name)
        self.number.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._captions = [ElidedLabel(ink="muted"), ElidedLabel(ink="muted")]
        self.lines = Breakdown(f"Why {title} is so", _LEAST_LINES)
        self.minors = [MinorFigure() for _ in range(minors)]
        self._head = heading(title)
        captions = column(STRETCH, *self._captions, STRETCH, gap=0)
        figure = row(self.number, captions, gap=12)
        figure.setStretch(1, 1)
        layout = column(row(self._head, *beside_title, STRETCH, gap=2), figure, self.lines, gap=0)
        layout.setStretch(2, 1)
        layout.addLayout(Flow(*self.minors, gap=0))
        self.hold(layout)
        layout.setContentsMargins(12, 4, 12, 4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._size_to_text()
        THEME.changed.connect(self._size_to_text)

    def show_figure(
        self, shown: ShownFigure, captions: Sequence[str], minors: list[tuple[str, Figure]]
    ) -> None:
        # A plain hyphen, so that a program can read the number back.
        self.number.show_text(shown.text.replace("−", "-"), ink_for(shown.change))
        self.lines.show_figure(shown.figure)
        self.number.setAccessibleName(f"{self._title} {shown.text}")
        self.number.setAccessibleDescription(self.lines.accessibleDescription())
        for label, caption in zip(self._captions, captions, strict=True):
            label.show_text(caption)
            set_shown(label, bool(caption))
        for button, minor in zip(self.minors, minors, strict=True):
            button.show_figure(*minor)

    def _size_to_text(self) -> None:
        self._head.setMinimumHeight(em(1.65))
        self.number.setFixedHeight(em(3.1))


class Figures(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._weapon = Button("", look="flat", name="Choose a weapon")
        self._weapon.setObjectName("weapon")
        self._weapon.offer_menu(self._list_weapons)
        self._dx = FigureCard("Effective DX", "effective-dx", 3)
        self._to_hit = FigureCard("To-hit", "to-hit", 2, self._weapon)
        self._pool = FigureCard("Defense Pool", "defense-pool", 2)
        layout = row(self._dx, self._to_hit, self._pool)
        for index in range(3):
            layout.setStretch(index, 1)
        self.setLayout(layout)

    def refresh(self, sheet: Sheet) -> None:
        shown = headline(sheet)
        self._weapon.show_text(sheet.character.weapon.name)
        self._dx.show_figure(shown.dx, dx_captions(sheet), beside_dx(sheet))
        self._to_hit.show_figure(shown.to_hit, to_hit_captions(sheet), beside_to_hit(sheet))
        self._pool.show_figure(shown.pool, pool_captions(sheet), beside_pool(sheet))

    def _list_weapons(self, menu: QMenu) -> None:
        if sheet := self._controller.sheet:
            list_weapons(menu, self._controller, sheet.character)
