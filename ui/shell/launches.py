"""One app to a data folder. A later launch leaves a note in the inbox, and the first one acts on it."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QFileSystemWatcher, QLockFile, QObject, Signal

from app.storage.disk import files_in, write_whole

_NOTE = ".note"
_PATIENCE = 5.0
_ANY_PROCESS = -1


class AlreadyRunning(Exception):
    """Another Gloamsheet has the data folder, and has been passed this launch."""


class Launches(QObject):
    arrived = Signal(object)  # the other launch's file, or None

    def __init__(self, data_folder: Path) -> None:
        super().__init__()
        self._inbox = data_folder / "inbox"
        self._lock = QLockFile(str(data_folder / "gloamsheet.lock"))
        self._lock.setStaleLockTime(0)  # age alone never makes it stale
        self._watcher: QFileSystemWatcher | None = None

    def claim(self, file: Path | None) -> None:
        """Take the data folder, or pass the file on and raise `AlreadyRunning`."""
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        if self._take_lock():
            return
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        note = self._inbox / f"{time.time_ns()}-{os.getpid()}{_NOTE}"
        with suppress(OSError):
            write_whole(note, os.fsencode(file or ""))
        deadline = time.monotonic() + _PATIENCE
        while note.exists() and time.monotonic() < deadline:
            if self._take_lock():  # the other one was on its way out
                note.unlink(missing_ok=True)
                return
            QCoreApplication.processEvents()
        raise AlreadyRunning

    def listen(self) -> None:
        if self._inbox.is_dir():
            self._watcher = QFileSystemWatcher([str(self._inbox)], self)
            self._watcher.directoryChanged.connect(self._read_notes)
            self._read_notes()

    def release(self) -> None:
        if self._watcher:
            self._watcher.blockSignals(True)
            self._watcher.deleteLater()
            self._watcher = None
        self._lock.unlock()

    def _take_lock(self) -> bool:
        lock = self._lock
        # Qt clears a dead process's lock by itself, but not one that is empty or names another computer.
        # Removing it fails while its owner lives, since the owner also holds the system's lock on the file.
        if lock.tryLock(100) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        # A folder that cannot be written has no lock to take. The app opens, and says that it cannot save.
        return lock.error() != QLockFile.LockError.LockFailedError or not os.access(
            self._inbox.parent, os.W_OK
        )

    def _read_notes(self) -> None:
        for note in files_in(self._inbox, _NOTE):
            try:
                file = os.fsdecode(note.read_bytes())
                note.unlink()
            except (OSError, UnicodeError):
                continue
            self.arrived.emit(Path(file) if file else None)
