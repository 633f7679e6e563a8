"""The `gloamsheet` command. Qt is imported late, so that --version and --help need no screen."""

import gc
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from app import __version__

if TYPE_CHECKING:
    from ui.keeping.running import RunningApp

NAME = "Gloamsheet"


def main(argv: list[str] | None = None) -> int:
    # An app with no console has no streams, and some versions of argparse write to them regardless.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    arguments = sys.argv[1:] if argv is None else argv
    try:
        data_dir, file = _parse(arguments) if arguments else (None, None)
    except SystemExit as stop:
        return int(stop.code or 0)

    gc.disable()  # starting makes many lasting objects and little garbage
    from PySide6.QtCore import QStandardPaths
    from PySide6.QtWidgets import QApplication

    from ui.keeping import system
    from ui.keeping.faults import FaultCatcher
    from ui.keeping.launches import AlreadyRunning

    application = QApplication.instance() or system.make_application()
    QApplication.setApplicationName(NAME)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("gloamsheet")
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    data_dir = data_dir or Path(usual)
    try:
        running = start(data_dir, file)
    except AlreadyRunning:
        return 0
    except Exception as error:
        _apologise(data_dir, error)
        return 1
    finally:
        gc.freeze()  # so that no later collection walks them in mid-frame
        gc.enable()
    if isinstance(application, system.MacApplication):
        application.file_opened.connect(running.offer)
    earlier_hook, sys.excepthook = sys.excepthook, FaultCatcher(running.keeper)
    try:
        with system.leaving_on_signals():
            return application.exec()
    finally:
        sys.excepthook = earlier_hook
        running.finish()


def start(data_dir: Path | str, file: Path | str | None = None) -> "RunningApp":
    """Open the app inside an existing QApplication. Raises `AlreadyRunning` if another has the folder."""
    from app.storage.folder import DataFolder
    from ui.keeping.launches import Launches
    from ui.keeping.running import RunningApp

    folder = DataFolder(Path(data_dir))
    offered = Path(file).absolute() if file else None
    launches = Launches(folder.path)
    launches.claim(offered)
    try:
        return RunningApp(folder, launches, offered)
    except BaseException:
        launches.release()
        raise


def _parse(arguments: list[str]) -> tuple[Path | None, Path | None]:
    import argparse

    parser = argparse.ArgumentParser(
        prog="gloamsheet",
        description="A live character sheet for handicaps, darkness and blindfighting.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a campaign, characters or a condition pack"
    )
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep campaigns and settings in DIR")
    parser.add_argument("--version", action="version", version=f"{NAME} {__version__}")
    options = parser.parse_args(arguments)
    return options.data_dir, options.file


def _apologise(data_dir: Path, error: Exception) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    from ui.keeping.faults import where_logged, write_log

    log = write_log(data_dir, error)
    text = f"Gloamsheet could not start. Your campaigns are safe in {data_dir}\n\n{where_logged(log)}"
    box = QMessageBox(QMessageBox.Icon.Warning, NAME, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    if QApplication.platformName() != "offscreen":  # nobody could close it
        box.exec()
