"""The character's name and health, and what is done to or by them."""

from PySide6.QtWidgets import QWidget

from app.present.character import health_line, summary
from app.rules.sheet import Sheet
from ui.commands import Commands
from ui.widgets.button import ActionButton
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.text import ElidedLabel, Label, tip


class Header(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._name = ElidedLabel(size=1.5, bold=True)
        self._name.setObjectName("character-name")
        self._health = Label(size=1.1, bold=True)
        self._health.setObjectName("health")
        self._about = ElidedLabel(ink="muted")
        buttons = [
            ActionButton(commands[name], text)
            for name, text in (
                ("attack", "Attack…"),
                ("plain-roll", "Roll…"),
                ("take-damage", "Damage…"),
                ("heal", "Heal…"),
                ("edit-character", "Edit"),
            )
        ]
        for button in buttons:
            button.keep_whole()
        who = column(row(self._name, self._health, STRETCH, gap=12), self._about, gap=0)
        layout = row(who, *buttons, gap=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self, sheet: Sheet) -> None:
        self._name.show_text(sheet.character.name)
        self._health.show_text(*health_line(sheet))
        self._health.setToolTip(tip(f"{sheet.health.left.explain()}\n{sheet.health.note}".strip()))
        self._about.show_text(summary(sheet))
