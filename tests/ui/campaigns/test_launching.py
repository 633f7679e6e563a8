import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from app import __version__
from app.model.campaign import Campaign
from tests.ui.campaigns.steps import on_disk
from tests.ui.driver import trigger
from ui.main import main, start
from ui.shell.launches import AlreadyRunning
from ui.shell.window import MainWindow

ROOT = Path(__file__).parents[3]
ENV = os.environ | {"PYTHONPATH": str(ROOT)}
COMMAND = [sys.executable, "-m", "ui"]


def test_the_version_needs_no_screen():
    said = subprocess.check_output([*COMMAND, "--version"], env=ENV | {"QT_QPA_PLATFORM": "none"}, text=True)
    assert said.strip() == f"Gloamsheet {__version__}"


@pytest.mark.parametrize(("argument", "code"), [("--version", 0), ("--nonsense", 2)])
def test_the_command_needs_no_console(monkeypatch, argument, code):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main([argument]) == code


def test_main_runs_inside_an_application_and_saves_however_it_ends(qtbot, folder):
    def play():
        (window,) = [w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()]
        qtbot.addWidget(window)
        window.controller.tick()
        QApplication.exit(0)

    QTimer.singleShot(0, play)
    assert main(["--data-dir", str(folder.path)]) == 0
    assert folder.open(folder.files()[0]).campaign.clock == Campaign("New").clock + 1


def test_a_second_launch_passes_its_file_to_the_first_and_raises_it(qtbot, app, folder, tmp_path):
    folder.save_copy(Campaign("Sent"), tmp_path / "été.json")
    app.window.showMinimized()
    with subprocess.Popen([*COMMAND, "été.json", "--data-dir", folder.path], cwd=tmp_path, env=ENV) as second:
        try:
            qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
        finally:
            second.kill()
    assert (second.returncode, on_disk(app).name, app.window.isMinimized()) == (0, "Sent", False)


def test_two_apps_never_share_a_folder(app, folder):
    with pytest.raises(AlreadyRunning):
        start(folder.path)
    assert len(folder.files()) == 1


@pytest.mark.parametrize("lock", [b"", bytes(40), b"1\npython\nanother-computer\n"])
def test_a_lock_that_nobody_holds_clears_itself(launch, folder, lock):
    folder.path.mkdir()
    (folder.path / "gloamsheet.lock").write_bytes(lock)
    app = launch()
    trigger(app.window, "advance-hour")
    assert app.wait_for_saves()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no polite signal")
def test_being_told_to_end_closes_in_good_order(qtbot, folder):
    with subprocess.Popen([*COMMAND, "--data-dir", folder.path], env=ENV) as app:
        try:
            qtbot.waitUntil(lambda: bool(folder.files()), timeout=60_000)
            note = folder.path / "inbox" / "hello.note"
            note.touch()
            qtbot.waitUntil(lambda: not note.exists(), timeout=60_000)  # so its event loop is running
            app.terminate()
            assert app.wait(60) == 0
        finally:
            app.kill()
    assert not (folder.path / "gloamsheet.lock").exists()


def test_a_kill_while_saving_loses_nothing():
    script = ROOT / "packaging" / "kill_test.py"
    said = subprocess.check_output([sys.executable, script, "--kills", "3"], env=ENV, text=True)
    assert "held all that was reported saved" in said
