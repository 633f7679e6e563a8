"""Text that was typed for one character, and not yet entered."""

from ui.core.context import Context
from ui.widgets.fields import TextField


class Draft:
    """It waits on that character's sheet, so that Enter never gives it to the next one."""

    def __init__(self, context: Context, field: TextField) -> None:
        self._drafts, self._field = context.drafts, field
        self._key = (field.accessibleName(), "")
        field.textChanged.connect(self._keep)

    def show_for(self, character_id: str) -> None:
        if character_id != self._key[1]:
            self._key = (self._key[0], character_id)
            self._field.setText(self._drafts.get(self._key, ""))

    def _keep(self, text: str) -> None:
        self._drafts[self._key] = text
