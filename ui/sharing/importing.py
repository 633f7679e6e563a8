"""The ways in: a chosen or dropped file, a paste, and dropped text."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from app.basics.errors import UserError
from app.basics.text import read_text
from app.formats.gloam import is_gloam
from app.importing.limits import MOST_STATBLOCK_LETTERS
from app.importing.offer import read_offer
from ui.files import ask_for_file
from ui.sharing.import_dialog import ImportDialog

if TYPE_CHECKING:
    from ui.window import MainWindow

_FILTERS = "Characters and stat blocks (*.gloam *.txt *.csv *.tsv *.md);;All files (*)"


def choose_file(window: "MainWindow") -> None:
    take = partial(import_file, window)
    ask_for_file(window, window.settings, "Import characters", _FILTERS, take, several=True)


def import_file(window: "MainWindow", path: Path) -> None:
    try:
        decoded = read_text(path)
    except UserError as error:
        _refuse(window, str(error))
    else:
        _preview(window, decoded.text, path.name, decoded.remark)


def paste(window: "MainWindow") -> None:
    content = QApplication.clipboard().mimeData()
    files = [Path(url.toLocalFile()) for url in (content.urls() if content else []) if url.isLocalFile()]
    for path in files:
        window.file_offered.emit(path)  # as if dropped, since it may be a pack or a campaign
    if not files:
        import_text(window, QApplication.clipboard().text())


def import_text(window: "MainWindow", text: str) -> None:
    _preview(window, text, None)


def _preview(window: "MainWindow", text: str, file_name: str | None, remark: str = "") -> None:
    # Files that come together take turns, so that each is compared with what the last one left.
    if earlier := [each for each in window.findChildren(ImportDialog) if each.isVisible()]:
        earlier[0].finished.connect(lambda: _preview(window, text, file_name, remark))
        return
    # Pasted stat blocks open whatever is wrong with them, so that they can be typed or mended in place.
    if file_name or is_gloam(text) or len(text) > MOST_STATBLOCK_LETTERS:
        try:
            read_offer(text, window.controller.campaign)
        except UserError as error:
            _refuse(window, f"“{file_name}” was not imported. {error}" if file_name else str(error))
            return
    ImportDialog(window, text, file_name, remark).open()


def _refuse(window: "MainWindow", message: str) -> None:
    window.notify(f"{message} Nothing was changed.", "bad")
