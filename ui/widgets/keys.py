"""One rule for every key in every window: a held key acts once."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

_NEVER_REPEATED = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class _KeyGuard(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._pressed: tuple[int, QWidget | None] | None = None  # the last key, and where it went

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        popup = QApplication.activePopupWidget()
        receiver = (popup.focusWidget() or popup) if popup else QApplication.focusWidget()
        if event.type() == QEvent.Type.ShortcutOverride:
            if not event.isAutoRepeat():
                self._pressed = (event.key(), receiver)
            # An open list takes Enter at this stage already.
            return event.isAutoRepeat() and event.key() in _NEVER_REPEATED
        # A repeat must not spill into whatever the first press opened or uncovered.
        return event.isAutoRepeat() and (
            event.key() in _NEVER_REPEATED or self._pressed != (event.key(), receiver)
        )


def guard_keys(window: QWidget) -> None:
    """Call this for each window, menu and list. It watches the native window, which gets few events."""
    window.winId()  # makes that window, if it is not there yet
    window.windowHandle().installEventFilter(_guard())


@cache
def _guard() -> _KeyGuard:
    return _KeyGuard()
