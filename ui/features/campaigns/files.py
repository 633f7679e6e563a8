"""Saving a copy of the campaign elsewhere, and showing where its files are."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from app.basics.errors import UserError
from app.storage.folder import DataFolder
from ui.core.context import Context
from ui.widgets.files import ask_for_file, safe_name

KINDS = "Gloamsheet campaigns (*.json)"


def save_copy(context: Context, folder: DataFolder, then: Callable[[], object] | None = None) -> None:

    def save(path: Path) -> None:
        try:
            folder.save_copy(context.controller.campaign, path)
        except UserError as error:
            context.notify(str(error), "bad")
            return
        context.notify(f"Saved a copy as {path}", "good")
        if then:
            then()

    suggestion = safe_name(context.controller.campaign.name, "json")
    ask_for_file(context.window, context.settings, "Save a copy of this campaign", KINDS, save, suggestion)


def show_path(context: Context, path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    context.notify(f"You will find it at {path}")
