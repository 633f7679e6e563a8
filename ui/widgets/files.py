"""Asking where a file goes, and writing it whole or not at all."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileInfo, QIODevice, QSaveFile, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from app.basics.errors import UserError
from ui.widgets.settings import text_setting

_LONGEST_STEM = 50  # four bytes a letter still fits any file system
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def safe_name(title: str, suffix: str) -> str:
    """A file name that every system accepts."""
    stem = " ".join(_FORBIDDEN.sub(" ", title).split())[:_LONGEST_STEM].strip(". ") or "Gloamsheet"
    return f"{'_' if _DEVICES.match(stem) else ''}{stem}.{suffix}"


def ask_for_file(
    parent: QWidget,
    settings: QSettings,
    title: str,
    kinds: str,
    on_choice: Callable[[Path], object],
    save_as: str = "",
    *,
    several: bool = False,
) -> None:
    """Ask for a file to open or, given a suggested name, for one to save."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (text_setting(settings, "last_folder"), documents)
    folder = next((place for place in folders if QFileInfo(place).isDir()), str(Path.home()))
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    suffix = Path(save_as).suffix
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(save_as)
    else:
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if several else modes.ExistingFile)

    def take() -> None:
        for path in map(Path, dialog.selectedFiles()):
            settings.setValue("last_folder", str(path.parent))
            # To Qt, a name such as "St. John" has its suffix already.
            whole = path if path.name.lower().endswith(suffix) else path.with_name(path.name + suffix)
            if whole != path and whole.exists():  # the dialog has not asked about replacing this one
                ask_for_file(parent, settings, title, kinds, on_choice, whole.name)
            else:
                on_choice(whole)

    dialog.accepted.connect(take)
    dialog.open()


def write_file(path: Path, data: bytes) -> None:
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise UserError(
            f"“{path.name}” could not be saved: {file.errorString().rstrip('.')}. "
            "Close it if it is open in another program, or choose another folder."
        )
