"""What happens after an exception that nothing expected: a save, a log file and a calm message."""

import platform
import sys
import time
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer, qVersion

from app import __version__
from app.storage.disk import files_in, write_whole
from ui.features.campaigns.autosave import Autosave
from ui.features.campaigns.files import show_path

MOST_LOGS = 20


def write_log(data_folder: Path, error: BaseException) -> Path | None:
    """Returns the log's place, or None if it could not be written."""
    versions = f"Gloamsheet {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
    text = f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
    if sys.stderr:  # a frozen Windows app has none
        with suppress(OSError, UnicodeError):
            sys.stderr.write(text)
    folder = data_folder / "logs"
    path = folder / f"fault_{time.strftime('%Y-%m-%d_%H%M%S')}_{time.time_ns() % 10**9:09}.log"
    try:
        for old in files_in(folder, ".log")[: 1 - MOST_LOGS]:
            old.unlink()
        write_whole(path, text.encode("utf-8", "backslashreplace"))
    except OSError:
        return None
    return path


def where_logged(log: Path | None) -> str:
    return f"The details, for a bug report, are in {log}" if log else "No log file could be written."


class FaultCatcher:
    """A `sys.excepthook`."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._logs: dict[tuple[object, ...], Path | None] = {}
        self._shown_for: object = None

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        while trace and trace.tb_next:
            trace = trace.tb_next
        fault = (kind, trace.tb_frame.f_code, trace.tb_lineno) if trace else (kind,)
        context = self._autosave.context
        # A fault in painting comes back with every repaint, such as the one that its own banner causes.
        occasion = (fault, context.controller.campaign)
        if occasion == self._shown_for:
            return
        self._shown_for = occasion
        self._autosave.save()
        if fault not in self._logs:
            self._logs[fault] = write_log(self._autosave.folder.path, error)
        QTimer.singleShot(0, context, partial(self._tell, self._logs[fault]))

    def _tell(self, log: Path | None) -> None:
        autosave = self._autosave
        state = "Your campaign is saved, and you can carry on." if autosave.flush() else "You can carry on."
        autosave.context.banners.post(
            "fault",
            f"Something went wrong inside Gloamsheet, so your last step may not have worked. {state} "
            f"{where_logged(log)}",
            offers=[("Show the log", partial(show_path, autosave.context, log))] if log else [],
        )
