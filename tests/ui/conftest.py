from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QApplication, QDialog

from app.play.sample import sample_campaign
from app.storage.folder import DataFolder
from tests.ui.driver import campaign_of, hero, settle
from ui.main import start


@pytest.fixture(autouse=True)
def file_dialogs_that_can_be_driven(qapp):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


@pytest.fixture
def start_app(qtbot):
    """Starts the real app on a data folder, and ends it after the test."""
    started = []

    def start_on(path, file=None):
        started.append(start(path, file))
        settle()
        return started[-1]

    yield start_on
    for app in started:
        app.finish()
        for dialog in app.window.findChildren(QDialog):
            dialog.done(0)
        app.window.close()
        app.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "données 墓")


@pytest.fixture
def launch(start_app, folder):
    return partial(start_app, folder.path)


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def open_window(start_app, qtbot, tmp_path_factory):
    """Opens the app on a campaign, with seeded dice."""

    def open_on(campaign, size=(1366, 740)):
        folder = DataFolder(tmp_path_factory.mktemp("data"))
        folder.create(campaign).file.save(campaign)
        window = start_app(folder.path).window
        window.controller.rng.seed(7)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.activateWindow()
        settle()
        return window

    return open_on


@pytest.fixture
def window(open_window):
    return open_window(sample_campaign(Random(1)))


@pytest.fixture
def open_sheet(open_window):
    """Opens the window on one character (ST 12, DX 12, IQ 10, pool 7) with a companion beside them."""
    return lambda **fields: open_window(campaign_of(hero(**fields), hero("Bo")))
