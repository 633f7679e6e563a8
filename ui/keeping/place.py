"""Where the user left off: the campaign, the character, the view and the window's place on screen."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings, QSize

from app.basics.errors import UserError
from app.storage.folder import DataFolder
from app.storage.opening import Opened

if TYPE_CHECKING:
    from ui.window import MainWindow


def last_campaign(folder: DataFolder, settings: QSettings) -> tuple[Opened, list[str]]:
    """The last campaign, else the newest that opens, else the sample. Also, why others would not open."""
    last = folder.campaigns / Path(str(settings.value("campaign"))).name
    opened, refusals = first_that_opens(folder, [last, *folder.files()])
    if opened is None:
        from app.play.sample import sample_campaign

        opened = folder.create(sample_campaign(Random()))
    return opened, refusals


def first_that_opens(folder: DataFolder, paths: list[Path]) -> tuple[Opened | None, list[str]]:
    refusals: list[str] = []
    for path in filter(folder.holds, dict.fromkeys(paths)):
        try:
            return folder.open(path), refusals
        except UserError as error:
            if path in folder.files():
                refusals.append(str(error))
    return None, refusals


def remember_campaign(settings: QSettings, path: Path) -> None:
    if settings.value("campaign") != path.name:
        settings.setValue("campaign", path.name)
        settings.sync()


def remember(window: "MainWindow") -> None:
    settings = window.settings
    settings.setValue("character", window.controller.selected or "")
    settings.setValue("view", "table" if window.showing_table else "sheet")
    settings.setValue("geometry", window.saveGeometry())
    settings.sync()


def recall(window: "MainWindow") -> None:
    geometry = window.settings.value("geometry")
    # Qt moves a window whose screen has gone onto one that exists.
    if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
        window.resize(window.size().boundedTo(window.screen().availableSize() - QSize(0, 32)))
    if window.settings.value("view") == "table" and len(window.controller.campaign.characters) > 1:
        window.show_table(True)
