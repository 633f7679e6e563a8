"""Working the house-rule dialogs as a user does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMenu

from tests.ui.driver import action


def showing(window, kind=QDialog):
    return next((widget for widget in reversed(window.findChildren(kind)) if widget.isVisible()), None)


def run(window, command):
    action(window, command).trigger()
    return showing(window)


def click(button):
    assert button.isVisible()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def type_in(field, text):
    assert field.isVisible()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClicks(field, str(text))


def pick(choice, words):
    assert choice.isVisible()
    assert choice.findText(words) >= 0
    choice.setCurrentIndex(choice.findText(words))


def from_menu(button, words):
    click(button)
    menu = showing(button, QMenu)
    item = next(item for item in menu.actions() if item.text() == words)
    menu.close()
    item.trigger()


def add_to(rows):
    click(rows.add)
    return rows.rows[-1]


def tab(form, title):
    form.tabs.setCurrentIndex([form.tabs.tabText(index) for index in range(form.tabs.count())].index(title))


def choose_file(window, path):
    """Answer the file dialog, and return the name that it suggested."""
    dialog = showing(window, QFileDialog)
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    suggested = field.text()
    field.setText(str(path))
    dialog.accept()
    QApplication.processEvents()
    return suggested
