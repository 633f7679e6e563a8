"""The word in the top bar that says whether the campaign is on disk."""

from typing import Literal

from PySide6.QtCore import QObject, Qt

from app.present.ink import Ink
from ui.core.controller import TICKS_PER_SAVE
from ui.theme import THEME, em, metrics
from ui.widgets.text import Label, tip

State = Literal["saved", "saving", "ticking", "failed"]

_LOOKS: dict[State, tuple[str, Ink, str]] = {
    "saved": ("Saved", "muted", "Everything is saved. Gloamsheet saves each change as you make it."),
    "saving": ("Saving…", "muted", "Your latest change is being written."),
    "ticking": (
        "Clock on",
        "muted",
        f"Your changes are saved. The running clock is saved every {TICKS_PER_SAVE} seconds, "
        "and when you pause it or quit.",
    ),
    "failed": ("Not saved", "bad", "Your latest changes are only in this window. Gloamsheet keeps trying."),
}


class Indicator(QObject):
    def __init__(self, label: Label) -> None:
        super().__init__(label)
        self._label = label
        self._shown: tuple[State, str] | None = None
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._fix_size()
        THEME.changed.connect(self._fix_size)

    def show(self, state: State, detail: str) -> None:
        if (state, detail) != self._shown:
            self._shown = (state, detail)
            words, ink, meaning = _LOOKS[state]
            self._label.show_text(words, ink)
            self._label.setToolTip(tip(f"{meaning}\n{detail}"))
            self._label.setAccessibleDescription(meaning)

    def _fix_size(self) -> None:
        # At a fixed size, a new word costs no layout and moves no button.
        widest = max(metrics().horizontalAdvance(words) for words, _, _ in _LOOKS.values())
        self._label.setFixedSize(widest + 4, em(1.2))
