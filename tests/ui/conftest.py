from random import Random

import pytest
from PySide6.QtCore import QSettings

from app.play.sample import sample_campaign
from tests.ui.driver import campaign_of, hero
from ui.appearance import apply_appearance
from ui.controller import Controller
from ui.window import MainWindow


@pytest.fixture
def open_window(qtbot, tmp_path):
    """Opens the real window on a campaign, with seeded dice and nothing saved."""

    def open_on(campaign, size=(1366, 740)):
        settings = QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)
        apply_appearance(settings)
        window = MainWindow(Controller(campaign, Random(7)), settings)
        qtbot.addWidget(window)
        window.resize(*size)
        with qtbot.waitSignal(window.first_painted), qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return open_on


@pytest.fixture
def window(open_window):
    return open_window(sample_campaign(Random(1)))


@pytest.fixture
def open_sheet(open_window):
    """Opens the window on one character (ST 12, DX 12, IQ 10, pool 7) with a companion beside them."""
    return lambda **fields: open_window(campaign_of(hero(**fields), hero("Bo")))
