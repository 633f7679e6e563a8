from PySide6.QtWidgets import QLineEdit

from app.storage.reading import read_campaign
from tests.ui.driver import dialog, settle


def on_disk(app):
    return read_campaign(app.autosave.file.path.read_bytes()).campaign


def state(app):
    return app.window.top_bar.save_state.text()


def answer_file_dialog(window, path):
    chooser = dialog(window)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    settle()


def rows(chooser):
    items = map(chooser.rows.topLevelItem, range(chooser.rows.topLevelItemCount()))
    return [" | ".join(map(item.text, range(item.columnCount()))) for item in items]


def choose_row(chooser, words):
    index = next(index for index, row in enumerate(rows(chooser)) if words in row)
    chooser.rows.setCurrentItem(chooser.rows.topLevelItem(index))
    chooser.confirm.click()
    settle()
