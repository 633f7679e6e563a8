"""Keeping what was typed, but not yet entered, when the app has to end."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from app.basics.errors import UserError
from app.basics.text import read_text
from app.storage.disk import files_in, write_whole
from app.storage.folder import DataFolder
from ui.core.context import Context
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextArea
from ui.widgets.settings import text_setting

_SETTING = "unfinished_typing"


def dialogs_with_unkept_work(context: Context) -> list[Dialog]:
    return [
        dialog for dialog in context.window.findChildren(Dialog) if dialog.isVisible() and dialog.unkept()
    ]


def keep_unfinished(context: Context, folder: DataFolder) -> None:
    """Write it to a text file, since it may be half done and the user has not agreed to it."""
    parts = [
        "\n".join([dialog.windowTitle(), *(f"{name}: {text}" for name, text in dialog.typing())])
        for dialog in dialogs_with_unkept_work(context)
    ]
    parts += [f"{name}: {text}" for (name, _), text in context.drafts.items() if text.strip()]
    if parts:
        path = folder.set_aside / f"typing_{time.strftime('%Y-%m-%d_%H%M%S')}.txt"
        with suppress(OSError):  # the app is ending, and there is nobody left to tell
            write_whole(path, "\n\n".join(parts).encode("utf-8", "replace"))
            context.settings.setValue(_SETTING, path.name)
            context.settings.sync()


def tell_of_unfinished(context: Context, folder: DataFolder) -> None:
    name = text_setting(context.settings, _SETTING)
    context.settings.remove(_SETTING)
    for path in files_in(folder.set_aside, ".txt"):
        if path.name == name:
            context.banners.post(
                "typing",
                "Gloamsheet closed before you had entered something that you typed. "
                "It is kept in the data folder, under set-aside.",
                offers=[("Show what I typed", partial(_show, context, path))],
            )


def _show(context: Context, path: Path) -> None:
    try:
        text = TextArea("What you typed", read_text(path).text)
    except UserError as error:
        context.notify(str(error), "bad")
        return
    text.setReadOnly(True)
    dialog = Dialog(context.window, "What you typed")
    dialog.body.addWidget(text)
    dialog.prefer_size(36, 20)
    dialog.show()
