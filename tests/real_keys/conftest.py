"""These tests run the app on the private X display that `dev.py test-keys` makes."""

import os

import pytest

from app.model.state import Place
from tests.real_keys.keyboard import Keyboard
from tests.ui.conftest import file_dialogs_that_can_be_driven, open_window, start_app  # noqa: F401
from tests.ui.driver import campaign_of, hero


@pytest.fixture(scope="session")
def qapp_args():
    # On a real desktop the keys would go to whichever program has the focus.
    if os.environ.get("DISPLAY", "") != os.environ.get("PRIVATE_DISPLAY"):
        pytest.exit("Run these tests with `python3 packaging/dev.py test-keys`.", pytest.ExitCode.USAGE_ERROR)
    return ["gloamsheet", "-style", "fusion"]


@pytest.fixture
def keyboard(qtbot):
    return Keyboard(qtbot)


@pytest.fixture
def window(open_window, keyboard):  # noqa: F811
    """Ada, who is selected and acts first, and three orcs who can take a beating."""
    orcs = (
        hero(f"Orc {number}", id=f"orc_{number}", st=40, dx=12 - number, place=Place(side="foes"))
        for number in (1, 2, 3)
    )
    window = open_window(campaign_of(hero(), *orcs), size=(1300, 700))
    keyboard.wait_for_window(window)
    return window
