"""Input fields. Each has an accessible name, and none takes the wheel unless it has the focus."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from app.basics.errors import UserError
from app.basics.record import NAME_LENGTH
from app.basics.words import tidy
from ui.theme import em, text_width
from ui.widgets.paint import draw_box

T = TypeVar("T")


if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object  # a class can have only one Qt base


class WheelGuard(_Widget):
    """Leaves the wheel to the page unless the control has the focus."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class _Outlined(_Widget):
    """Fusion's own edge all but vanishes on a dark panel."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        focused = self.hasFocus()
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), None, "notice" if focused else "border", 3, 1 + focused)


class Spin(WheelGuard, _Outlined, QSpinBox):
    def __init__(self, name: str, lowest: int, highest: int, value: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(lowest, highest)
        self.setValue(value)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: int) -> None:
        """Follow the model without sounding like the user."""
        if value != self.value():
            self.blockSignals(True)
            self.setValue(value)
            self.blockSignals(False)

    def drop_typing(self) -> None:
        self.blockSignals(True)
        self.setValue(self.value())
        self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        return not _is_letter_shortcut(event) and super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.65))


class Choice(WheelGuard, _Outlined, QComboBox, Generic[T]):
    """A drop-down list of values, each with its words."""

    def __init__(self, name: str, options: Iterable[tuple[T, str]] = (), value: T | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(20)
        self._values: list[T] = []
        self.set_options(options)
        if value in self._values:
            self.choose(value)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def set_options(self, options: Iterable[tuple[T, str]]) -> None:
        options = list(options)
        self._values = [value for value, _ in options]
        self.blockSignals(True)
        self.clear()
        self.addItems([words for _, words in options])
        self.blockSignals(False)

    def choose(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value))

    def sizeHint(self) -> QSize:
        return QSize(min(super().sizeHint().width(), em(20)), em(1.65))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(super().minimumSizeHint().width(), em(7)), em(1.65))


class TextField(_Outlined, QLineEdit):
    def __init__(self, name: str, text: str = "", hint: str = "", longest: int = NAME_LENGTH) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTextMargins(3, 0, 3, 0)
        # Qt counts an emoji as two, so the model's own limit is the one that speaks.
        self.setMaxLength(longest * 2)
        self.setText(text)
        self.setCursorPosition(0)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.65))


class SearchField(TextField):
    """Escape clears it. Undo belongs to the window."""

    cleared = Signal()

    def __init__(self, name: str, hint: str) -> None:
        super().__init__(name, hint=hint)
        self.setClearButtonEnabled(True)

    def event(self, event: QEvent) -> bool:
        undoes = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        return not (undoes and event.type() == QEvent.Type.ShortcutOverride) and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self.cleared.emit()
        else:
            super().keyPressEvent(event)


class NumberField(TextField):
    """A whole number that may be left blank, such as the total of real dice."""

    def __init__(self, name: str, hint: str = "total") -> None:
        super().__init__(name, hint=hint, longest=4)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    @property
    def value(self) -> int | None:
        return typed_number(self.text())

    def event(self, event: QEvent) -> bool:
        return not _is_letter_shortcut(event) and super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.placeholderText()) + em(1.2), em(1.65))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class TextArea(QPlainTextEdit):
    def __init__(self, name: str, text: str = "", hint: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)


def typed_number(typed: str) -> int | None:
    text = tidy(typed)
    try:
        return int(text) if text else None
    except ValueError:
        raise UserError(f"“{text}” is not a whole number.") from None


def _is_letter_shortcut(event: QEvent) -> bool:
    """A field for numbers leaves letters, and undo, to the window: they run the fight."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_K, Qt.Key.Key_E, Qt.Key.Key_D)
    return event.text().isalpha()
