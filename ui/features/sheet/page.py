"""The sheet view: the roster, and the chosen character beside it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui.core import commands
from ui.core.context import Context
from ui.features.sheet.conditions_panel import ConditionsPanel
from ui.features.sheet.details import Details
from ui.features.sheet.figures import Figures
from ui.features.sheet.header import Header
from ui.features.sheet.light_panel import LightPanel
from ui.features.sheet.roster import Roster
from ui.widgets.layouts import STRETCH, column, holder, row, scrolling, set_shown
from ui.widgets.numbers import NumberField, Spin
from ui.widgets.text import Label


class SheetPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._controller = context.controller
        self.roster = Roster(context)
        self._header = Header(context)
        self._figures = Figures(context.controller)
        self._light = LightPanel(context)
        self._conditions = ConditionsPanel(context)
        self._details = Details(context)
        content = column(self._header, self._figures, self._light, self._conditions, self._details, STRETCH)
        self._sheet = scrolling(holder(content), "Character sheet")
        # A bar that came and went would shift every control under the mouse.
        self._sheet.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._shown_id = ""
        self._welcome = _welcome(context)
        self.setLayout(row(self.roster, self._sheet, self._welcome))

    def refresh(self, in_view: bool) -> None:
        """Out of view, only the controls with public names are kept true, for programs that read them."""
        sheet = self._controller.sheet
        set_shown(self._sheet, sheet is not None)
        set_shown(self.roster, len(self._controller.campaign.characters) > 1)
        set_shown(self._welcome, sheet is None)
        if in_view:
            self.roster.refresh()
        if sheet is None:
            return
        if sheet.character.id != self._shown_id:
            self._shown_id = sheet.character.id
            self._start_afresh()
        self._figures.refresh(sheet)
        self._light.refresh(sheet)
        self._conditions.refresh(sheet)
        if in_view:
            self._header.refresh(sheet)
            self._details.refresh(sheet)

    def _start_afresh(self) -> None:
        """Nothing half typed for one character may reach the next."""
        self._sheet.ensureVisible(0, 0)
        for box in self._sheet.findChildren(NumberField):
            box.clear()
        for spin in self._sheet.findChildren(Spin):
            spin.drop_typing()


def _welcome(context: Context) -> QWidget:
    title = Label("Nobody here yet", size=1.5, bold=True)
    advice = Label(
        "A character needs only a name, ST, DX and IQ. You can also drop a character file here.", "muted"
    )
    for label in (title, advice):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    buttons = [
        context.button(commands.NEW_CHARACTER, "primary"),
        context.button(commands.IMPORT_CHARACTERS),
        context.button(commands.PASTE_CHARACTERS),
    ]
    return holder(column(STRETCH, title, advice, row(STRETCH, *buttons, STRETCH), STRETCH, STRETCH, gap=12))
