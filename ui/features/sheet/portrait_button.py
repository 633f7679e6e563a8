"""The portrait at the head of the sheet. A click offers to choose or remove the picture."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent

from app.present.face import Face, face_of
from app.rules.sheet import Sheet
from ui.core import commands
from ui.core.context import Context
from ui.theme import Token, em
from ui.widgets.button import Button
from ui.widgets.paint import draw_box
from ui.widgets.portrait import CORNER, draw_portrait
from ui.widgets.text import tip

_SIDE = 2.9  # lines of text
_MENU = (commands.CHOOSE_PORTRAIT, commands.REMOVE_PORTRAIT)


class PortraitButton(Button):
    def __init__(self, context: Context) -> None:
        super().__init__("", name="Portrait")
        self._controller = context.controller
        self._face: Face | None = None
        self.setObjectName("portrait")
        self.setToolTip(tip("Click to choose a portrait, or drop a PNG or JPEG on the window."))
        self.keep_whole()
        self.offer_menu(lambda menu: menu.addActions([context.actions[command] for command in _MENU]))

    def refresh(self, sheet: Sheet) -> None:
        face = face_of(self._controller.campaign, sheet.character)
        if face != self._face:
            self._face = face
            self.setAccessibleDescription(f"A picture of {face.name}" if face.picture else "None chosen")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(_SIDE), em(_SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            # The focus ring stands clear of the picture, which may be of any colour.
            inset = 4 * self.hasFocus()
            if self._face:
                draw_portrait(painter, self.rect().adjusted(inset, inset, -inset, -inset), self._face)
            if self.hasFocus() or self.underMouse():
                edge: Token = "text" if self.hasFocus() else "muted"
                draw_box(painter, self.rect(), None, edge, self.width() * CORNER, 2)
