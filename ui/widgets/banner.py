"""Messages that stay in the window without stopping play."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from app.present.ink import Ink
from ui.widgets.button import Button
from ui.widgets.layouts import Card, column, discard, row
from ui.widgets.text import Label

Offer = tuple[str, Callable[[], object]]


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say it."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class Banner(Card):
    def __init__(
        self, text: str, ink: Ink, offers: Iterable[Offer], on_dismiss: Callable[[], object]
    ) -> None:
        super().__init__()
        self.edge = ink
        self.label = Label(text, wrap=True)
        buttons = [Button(words, on_click) for words, on_click in offers]
        layout = row(self.label, *buttons, Button("", on_dismiss, look="flat", glyph="cross", name="Dismiss"))
        layout.setStretch(0, 1)
        self.hold(layout)
        layout.setContentsMargins(12, 4, 6, 4)


class Banners(QWidget):
    """A stack of banners, each under a key. Posting under a key again replaces that banner."""

    dismissed = Signal(str)  # by the user

    def __init__(self) -> None:
        super().__init__()
        self._layout = column(gap=4)
        self._banners: dict[str, Banner] = {}
        self.setLayout(self._layout)
        self.hide()

    def post(self, key: str, text: str, ink: Ink = "notice", offers: Iterable[Offer] = ()) -> None:
        self.withdraw(key)
        banner = self._banners[key] = Banner(text, ink, offers, partial(self._dismiss, key))
        self._layout.addWidget(banner)
        banner.show()
        self.show()
        announce(banner, text)

    def withdraw(self, key: str) -> None:
        if banner := self._banners.pop(key, None):
            discard(self._layout, banner)
            self.setVisible(bool(self._banners))

    def _dismiss(self, key: str) -> None:
        self.withdraw(key)
        self.dismissed.emit(key)

    def text(self) -> str:
        return "\n".join(banner.label.text().replace("\u200b", "") for banner in self._banners.values())
