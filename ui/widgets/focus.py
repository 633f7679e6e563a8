"""Keeping the keyboard's place while cards and controls come and go."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QLayout, QScrollArea, QTabWidget, QWidget

from ui.widgets.layouts import Card
from ui.widgets.numbers import NumberField

_HAVENS = (Card, QAbstractScrollArea)


@contextmanager
def focus_kept(root: QWidget) -> Iterator[None]:
    """If the focused control goes, Qt picks any other, and the next Enter would press it."""
    focused = root.focusWidget()
    yield
    if focused is None or _usable(focused, root):
        return
    around = focused.parentWidget()
    while around and around is not root and not (isinstance(around, _HAVENS) and _usable(around, root)):
        around = around.parentWidget()
    # Someone typing totals on a card goes on with its next box.
    boxes = (
        around.findChildren(NumberField)
        if isinstance(around, Card) and isinstance(focused, NumberField)
        else []
    )
    next((box for box in boxes if _usable(box, root)), around or root).setFocus()


def _usable(widget: QWidget, root: QWidget) -> bool:
    return widget.isVisibleTo(root) and widget.isEnabled()


def order_tabs(root: QWidget) -> None:
    """Follow the layout. Qt's own order is that of creation."""
    for first, second in pairwise(list(_stops(root))):
        QWidget.setTabOrder(first, second)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.isHidden():
        return
    if isinstance(widget, QTabWidget):
        yield widget.tabBar()
        yield from _stops(widget.currentWidget())
    elif isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _stops(content)
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    elif layout := widget.layout():
        yield from _stops_in(layout)


def _stops_in(layout: QLayout) -> Iterator[QWidget]:
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if item and (widget := item.widget()):
            yield from _stops(widget)
        elif item and (inner := item.layout()):
            yield from _stops_in(inner)
