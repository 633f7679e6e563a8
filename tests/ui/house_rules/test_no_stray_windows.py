import pytest
from PySide6.QtWidgets import QApplication

from app.basics.record import replace
from app.model.items import Gear
from app.model.rulebook import BUILT_IN
from app.play.house_rules import save_conditions, save_entries
from tests.ui.driver import WindowsShown, campaign_of, hero
from tests.ui.house_rules.steps import run


@pytest.mark.parametrize(
    "command",
    [
        "edit-conditions",
        "campaign-rules",
        "quick-effect",
        "export-pack",
        "pack-entries",
        "export-characters",
        "paste-characters",
        "print",
    ],
)
def test_no_part_of_a_dialog_flashes_as_a_window_of_its_own(open_window, qapp, command):
    copy = replace(BUILT_IN["claustrophobia"], id="copy", group="home")
    window = open_window(
        save_entries(save_conditions(campaign_of(hero(), hero("Bo")), [copy]), [Gear("Rope")])
    )
    QApplication.clipboard().setText("Ada ST 9 DX 9 IQ 9")
    shown = WindowsShown()
    qapp.installEventFilter(shown)
    try:
        dialog = run(window, command)
    finally:
        qapp.removeEventFilter(shown)
    assert shown.seen == [dialog]
    dialog.reject()
