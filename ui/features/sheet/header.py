"""The character's name and health, and what is done to or by them."""

from PySide6.QtWidgets import QWidget

from app.present.character import health_line, summary
from app.rules.sheet import Sheet
from ui.core import commands
from ui.core.context import Context
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.text import ElidedLabel, Label, tip

_COMMANDS = (
    commands.ATTACK,
    commands.PLAIN_ROLL,
    commands.TAKE_DAMAGE,
    commands.HEAL,
    commands.EDIT_CHARACTER,
)


class Header(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._name = ElidedLabel(size=1.5, bold=True)
        self._name.setObjectName("character-name")
        self._health = Label(size=1.1, bold=True)
        self._health.setObjectName("health")
        self._about = ElidedLabel(ink="muted")
        buttons = map(context.button, _COMMANDS)
        who = column(row(self._name, self._health, STRETCH, gap=12), self._about, gap=0)
        layout = row(who, *buttons, gap=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self, sheet: Sheet) -> None:
        self._name.show_text(sheet.character.name)
        self._health.show_text(*health_line(sheet))
        self._health.setToolTip(tip(f"{sheet.health.left.explain()}\n{sheet.health.note}".strip()))
        self._about.show_text(summary(sheet))
