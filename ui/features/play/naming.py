"""Renaming a character, and making numbered copies."""

from PySide6.QtWidgets import QWidget

from app.play import roster
from ui.core.controller import Controller
from ui.widgets.dialog import Popover, form
from ui.widgets.fields import TextField
from ui.widgets.numbers import AmountField


class RenamePopover(Popover):
    def __init__(self, parent: QWidget, controller: Controller, character_id: str) -> None:
        name = controller.campaign.character(character_id).name
        super().__init__(parent, f"Rename {name}", "Rename")
        self._controller, self._id = controller, character_id
        self.first_field = self._name = TextField("Name", name)
        self.body.addWidget(self._name)

    def submit(self) -> None:
        name = self._name.text().strip()
        self._controller.apply(f"Rename to {name}", roster.rename, self._id, name)


class DuplicatePopover(Popover):
    def __init__(self, parent: QWidget, controller: Controller, ids: list[str]) -> None:
        super().__init__(parent, f"Duplicate {controller.names(ids)}", "Duplicate")
        self._controller, self._ids = controller, ids
        self.first_field = self._copies = AmountField("Copies", "1")
        self.body.addLayout(form(("Numbered copies", self._copies)))

    def submit(self) -> None:
        controller = self._controller
        controller.apply(
            self.windowTitle(), roster.duplicate, self._ids, self._copies.roll(controller.rng), controller.rng
        )
