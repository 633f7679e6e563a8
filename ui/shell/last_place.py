"""Where the user left off: the campaign, the character, the view and the window's place on screen."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize

from app.storage.folder import DataFolder
from app.storage.opening import Opened
from ui.features.campaigns.sample_banner import create_sample
from ui.shell.window import MainWindow
from ui.widgets.settings import text_setting

_FRAME = QSize(4, 32)  # the title bar and the borders


def last_campaign(folder: DataFolder, settings: QSettings) -> tuple[Opened, list[str]]:
    """The last campaign, else the newest that opens, else the sample. Also, why others would not open."""
    last = folder.campaigns / Path(text_setting(settings, "campaign")).name
    opened, refusals = folder.first_that_opens([last, *folder.files()])
    return opened or create_sample(folder, settings), refusals


def remember_place(window: MainWindow) -> None:
    settings = window.context.settings
    settings.setValue("character", window.controller.selected or "")
    settings.setValue("view", window.controller.view.page)
    settings.setValue("geometry", window.saveGeometry())
    settings.sync()


def recall_place(window: MainWindow) -> None:
    settings = window.context.settings
    geometry = settings.value("geometry")
    # Qt moves a window whose screen has gone onto one that exists.
    if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
        window.resize(window.size().boundedTo(window.screen().availableSize() - _FRAME))
    at_table = settings.value("view") == "table" and len(window.controller.campaign.characters) > 1
    window.show_page("table" if at_table else "sheet")
