"""Editor fields that take their limits from the model, so that the two never disagree."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import inspect
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.basics.record import MOST_ITEMS, Record
from ui.widgets.button import Button
from ui.widgets.layouts import STRETCH, Card, column, discard, holder, row, scrolling
from ui.widgets.numbers import Spin
from ui.widgets.text import Label

R = TypeVar("R", bound=Record)


def captioned(caption: str, field: QWidget) -> QVBoxLayout:
    return column(Label(caption, "muted", size=0.9), field, gap=2)


class Numbers:
    """Spin boxes for whole-number fields, by name."""

    def __init__(self, *records: Record) -> None:
        """A field comes from the first of these records that has it."""
        self._records = records
        self.spins: dict[str, Spin] = {}

    def add(self, field: str, caption: str) -> QWidget:
        record = next(record for record in self._records if field in record.__struct_fields__)
        limits = _field_types(type(record))[field]
        self.spins[field] = Spin(caption, limits.ge, limits.le, getattr(record, field))
        return holder(captioned(caption, self.spins[field]))

    def show(self, record: Record) -> None:
        for field, spin in self.spins.items():
            spin.setValue(getattr(record, field))

    @property
    def values(self) -> dict[str, Any]:
        return {field: spin.value() for field, spin in self.spins.items()}


class Entry(Card, Generic[R]):
    """One weapon, skill or spell."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.remove = Button("", look="flat", glyph="cross", name=f"Remove this {kind}")
        self.remove.keep_whole()

    def read(self) -> R:
        raise NotImplementedError


class EntryList(QWidget, Generic[R]):
    def __init__(self, items: Iterable[R], make: Callable[[R], Entry[R]], add: Button, empty: str) -> None:
        super().__init__()
        self._make = make
        self._add = add
        self._entries: list[Entry[R]] = []
        self._list = column(gap=6)
        self._empty = Label(empty, "muted", wrap=True)
        self._area = scrolling(holder(column(self._empty, self._list, STRETCH)), add.text())
        layout = column(row(add, STRETCH), self._area)
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        for item in items:
            self._place(item)

    def append(self, item: R) -> None:
        entry = self._place(item)
        entry.setFocus()
        QTimer.singleShot(0, entry, lambda: self._area.ensureWidgetVisible(entry))

    def read(self) -> tuple[R, ...]:
        return tuple(entry.read() for entry in self._entries)

    def _place(self, item: R) -> Entry[R]:
        entry = self._make(item)
        entry.remove.clicked.connect(lambda: self._remove(entry))
        self._entries.append(entry)
        self._list.addWidget(entry)
        entry.show()
        self._recount()
        return entry

    def _remove(self, entry: Entry[R]) -> None:
        self._entries.remove(entry)
        discard(self._list, entry)
        self._recount()

    def _recount(self) -> None:
        self._empty.setVisible(not self._entries)
        self._add.setEnabled(len(self._entries) < MOST_ITEMS)


@cache
def _field_types(kind: type[Record]) -> dict[str, Any]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields}
