"""A text of the shown character's that is saved as it is typed."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QFocusEvent

from app.basics.errors import UserError
from app.basics.record import TEXT_LENGTH
from app.model.character import Character
from app.play.roster import save_characters
from ui.core.controller import Controller
from ui.widgets.fields import TextArea


class BoundText(TextArea):
    """One stretch of typing is one undo step."""

    def __init__(
        self, controller: Controller, name: str, hint: str, write: Callable[[Character, str], Character]
    ) -> None:
        super().__init__(name, hint=hint)
        self._controller, self._write = controller, write
        self._stored = ("", "")  # the character's id, and the text as last shown or saved
        self._stretch = object()
        self.textChanged.connect(self._save)

    def show_text(self, character_id: str, text: str) -> None:
        if (character_id, text) != self._stored:
            self._stored, self._stretch = (character_id, text), object()
            with QSignalBlocker(self):
                self.setPlainText(text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stretch = object()
        super().focusOutEvent(event)

    def _save(self) -> None:
        controller, (character_id, before) = self._controller, self._stored
        # The raw text keeps hard spaces, which toPlainText would change.
        text = self.document().toRawText().replace("\u2029", "\n")
        self._stored = (character_id, text)
        try:
            if len(text) > TEXT_LENGTH:
                raise UserError(
                    f"that is {len(text) - TEXT_LENGTH:,} characters past the limit of {TEXT_LENGTH:,}."
                )
            changed = self._write(controller.campaign.character(character_id), text)
            with controller.merging(self._stretch):
                controller.apply(f"Typing in {self.accessibleName()}", save_characters, [changed])
        except UserError as error:
            self._stored = (character_id, before)  # so the typing stays in the field, to be put right
            controller.refused.emit(f"{self.accessibleName()} is not saved: {error}")
