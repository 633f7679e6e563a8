"""Works the real widgets as a user would, and reads what they show."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTableView,
    QWidget,
)

from app.model.campaign import Campaign
from app.model.items import Weapon
from tests.characters import changed, new_character

_INSIDE = QPoint(8, 10)  # on the box of a check box, and within any button
SWORD = Weapon("Sword", "2d")
BOW = Weapon("Bow", "1d", missile=True)


class WindowsShown(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and watched.isWindow():
            self.seen.append(watched)
        return False


def hero(name="Ada", **fields):
    return changed(
        new_character(name.lower(), name, st=12, dx=12, iq=10, pool=7, weapons=(SWORD, BOW)), **fields
    )


def campaign_of(*characters, **fields):
    return Campaign("Test", **fields).with_characters(characters)


def settle():
    """Twice, since what an event handler posts waits for the next pass."""
    QApplication.processEvents()
    QApplication.processEvents()


def named(root, object_name):
    found = [widget for widget in root.findChildren(QWidget, object_name) if widget.isVisibleTo(root)]
    assert len(found) == 1, f"{len(found)} visible widgets are named {object_name}"
    return found[0]


def field(root, accessible_name, index=0):
    """A visible control, by the name that a screen reader gives it."""
    widgets = root.findChildren(QWidget)
    return [
        widget
        for widget in widgets
        if widget.accessibleName() == accessible_name and widget.isVisibleTo(root)
    ][index]


def press(root, words):
    click(button(root, words))


def button(root, words):
    """The visible button whose text, or failing that whose accessible name, starts so."""
    buttons = [button for button in root.findChildren(QAbstractButton) if button.isVisibleTo(root)]
    found = [button for button in buttons if button.text().startswith(words)]
    found = found or [button for button in buttons if button.accessibleName().startswith(words)]
    assert found, f"no button says {words!r}"
    return found[0]


def click(button):
    settle()
    assert button.isEnabled()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=button.rect().topLeft() + _INSIDE)
    settle()


def type_in(widget, text, enter=False):
    widget.setFocus()
    widget.selectAll()
    QTest.keyClick(widget, Qt.Key.Key_Delete)
    if text.isascii():
        QTest.keyClicks(widget, text)
    elif isinstance(widget, QPlainTextEdit):
        widget.insertPlainText(text)
    else:
        widget.insert(text)
    if isinstance(widget, QAbstractSpinBox) and not enter:
        widget.interpretText()
    if enter:
        QTest.keyClick(widget, Qt.Key.Key_Return)
    settle()


def pick(choice, words):
    index = choice.findText(words, Qt.MatchFlag.MatchStartsWith)
    assert index >= 0, f"no option says {words!r}"
    choice.setCurrentIndex(index)


def type_total(root, control_name, total):
    type_in(named(root, control_name).findChild(QLineEdit), str(total), enter=True)


def action(window, name):
    return window.findChild(QAction, name)


def trigger(window, name):
    assert action(window, name).isEnabled(), f"{name} is disabled"
    action(window, name).trigger()
    settle()


def keys(window, *sequences):
    """Press keys on whatever has the focus."""
    for sequence in sequences:
        popup = QApplication.activePopupWidget()
        target = (popup or window).focusWidget() or popup or window
        QTest.keySequence(target, QKeySequence(sequence))
        settle()


def dialog(window):
    return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()][-1]


def opened(window, name):
    trigger(window, name)
    return dialog(window)


def choose(*path):
    """Choose from the menu that is open, through any submenus."""
    root = menu = QApplication.activePopupWidget()
    for words in path:
        item = next(item for item in menu.actions() if item.text().replace("&", "").startswith(words))
        menu = next((submenu for submenu in menu.findChildren(QMenu) if submenu.title() == item.text()), menu)
    root.close()
    item.trigger()
    settle()


def figures(window):
    return tuple(
        int(window.findChild(QLabel, name).text()) for name in ("effective-dx", "to-hit", "defense-pool")
    )


def words(root):
    """Everything that the visible labels and buttons say."""
    widgets = [*root.findChildren(QLabel), *root.findChildren(QAbstractButton)]
    return "\n".join(widget.text().replace("\u200b", "") for widget in widgets if widget.isVisibleTo(root))


def log(window):
    return window.findChild(QPlainTextEdit, "log").toPlainText()


def table_rows(window, name="table"):
    model = window.findChild(QTableView, name).model()
    return [
        [model.index(row, column).data() for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def table(window):
    """The table's cells, by character name and column title."""
    model = window.findChild(QTableView, "table").model()
    titles = [model.headerData(column, Qt.Orientation.Horizontal) for column in range(model.columnCount())]
    return {row[titles.index("Name")]: dict(zip(titles, row, strict=True)) for row in table_rows(window)}


def click_cell(view, row, column, modifier=Qt.KeyboardModifier.NoModifier):
    index = view.model().index(row, column)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, view.visualRect(index).center())
    settle()


def select(window, *names):
    view = named(window, "table")
    for count, name in enumerate(names):
        modifier = Qt.KeyboardModifier.ControlModifier if count else Qt.KeyboardModifier.NoModifier
        click_cell(view, list(table(window)).index(name), 2, modifier)


def type_in_cell(view, row, column, text):
    view.setFocus()
    view.setCurrentIndex(view.model().index(row, column))
    QTest.keyClicks(view, text[0])
    editor = next(box for box in view.findChildren(QLineEdit) if box.isVisible())
    QTest.keyClicks(editor, text[1:])
    QTest.keyClick(editor, Qt.Key.Key_Return)
    settle()


def deal(window, damage, critical=False):
    popover = opened(window, "take-damage")
    type_in(field(popover, "Damage"), str(damage))
    if critical:
        press(popover, "A critical")
    press(popover, "Deal it")


def skip(window, span):
    type_in(field(opened(window, "skip-time"), "Length of time"), span, enter=True)


def set_time_left(window, condition_id, span):
    click(named(named(window, f"card-{condition_id}"), "time-left"))
    type_in(field(dialog(window), "Length of time"), span, enter=True)


def enter(window, object_name, *texts):
    for text in texts:
        type_in(named(window, object_name), text, enter=True)


def item_row(window, item_id):
    trigger(window, "show-gear")
    return named(window, f"item-{item_id}")


def edit_item(window, item_id):
    press(item_row(window, item_id), "More about")
    choose("Edit")
    return dialog(window)
