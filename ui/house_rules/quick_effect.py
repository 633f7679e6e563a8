"""The popover in which an effect is typed on one line."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox

from app.basics.errors import UserError
from app.play.quick_effect import EXAMPLE, LONGEST_LINE, put_on, read_effect
from ui.widgets.dialog import Popover
from ui.widgets.fields import TextField
from ui.widgets.text import Label

if TYPE_CHECKING:
    from ui.window import MainWindow

_HELP = "A name, what it changes, and for how long. “Limp, MA 6 at most, 1d6 days” works too."


class QuickEffectPopover(Popover):
    def __init__(self, window: "MainWindow") -> None:
        controller, ids = window.controller, window.targets()
        super().__init__(window, f"Quick effect on {controller.names(ids)}", "Add", width=30)
        self._controller, self._ids = controller, ids
        self.first_field = self.line = TextField("The effect", hint=EXAMPLE, longest=LONGEST_LINE)
        self.reading = Label(_HELP, "muted", wrap=True)
        self.secret = QCheckBox("Secret from the players")
        self.body.addWidget(self.line)
        self.body.addWidget(self.reading)
        self.buttons.insertWidget(0, self.secret)
        self.secret.setVisible(not controller.solo)
        self.line.textChanged.connect(self._read)

    def submit(self) -> None:
        controller = self._controller
        effect = read_effect(self.line.text(), controller.campaign.round_seconds)
        label = f"Add {effect.condition.name}"
        controller.apply(label, put_on, self._ids, effect, controller.rng, secret=self.secret.isChecked())

    def show_problem(self, message: str) -> None:
        self.reading.show_text(message, "bad")
        self.fit()

    def _read(self, typed: str) -> None:
        round_seconds = self._controller.campaign.round_seconds
        try:
            self.reading.show_text(read_effect(typed, round_seconds).reading(round_seconds), "good")
        except UserError as error:
            # Half a line is not yet a mistake.
            self.reading.show_text(str(error) if typed.strip() else _HELP, "muted")
        self.fit()
