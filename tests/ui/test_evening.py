"""A player's evening, from the first start to a restart, with the GM on a data folder of their own."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.ui import driver as ui
from tests.ui.campaigns.steps import answer_file_dialog
from tests.ui.driver import dialog, enter, field, figures, item_row, keys, named, opened, pick, press, trigger


@pytest.fixture
def activate(qtbot):
    """Gives a window the keys, as a window manager does when a dialog closes."""

    def give_keys_to(window):
        window.activateWindow()
        qtbot.waitUntil(lambda: QApplication.activeWindow() is window)

    return give_keys_to


def wren(window):
    return window.controller.sheet.character


def counts(window):
    return {item.name: item.count for item in wren(window).items}


def shown(window, tab, object_name):
    trigger(window, tab)
    return named(window, object_name).text()


def buy(window, words):
    ui.type_in(named(window, "add-item"), words)
    press(window, "Buy")


def write_note(window, text):
    trigger(window, "show-notes")
    ui.type_in(named(window, "notes"), text)


def export_to(window, path):
    ui.click(opened(window, "export-characters").confirm)
    answer_file_dialog(window, path)


def preview_of(window, path):
    trigger(window, "import-characters")
    answer_file_dialog(window, path)
    return dialog(window)


def test_a_players_evening(start_app, activate, tmp_path):
    player = start_app(tmp_path / "player")
    window = player.window

    # Make a character.
    press(window, "Make my own character")
    page = dialog(window)
    for name, text in {"Name": "Wren", "ST": "11", "DX": "13", "IQ": "8"}.items():
        ui.type_in(field(page, name), text)
    pick(field(page, "Weapon"), "Longbow")
    press(page, "Create")
    activate(window)
    window.controller.rng.seed(7)
    assert (figures(window), counts(window)) == ((13, 13, 0), {"Longbow": 1, "Arrow": 20})

    # Shop.
    trigger(window, "show-gear")
    enter(window, "money", "+500 from her aunt")
    for words in ("leather", "2 healing potions", "10 arrows", "3 torches"):
        buy(window, words)
    assert counts(window) == {"Longbow": 1, "Arrow": 30, "Leather armour": 1, "Healing potion": 2, "Torch": 3}
    assert (named(window, "money-total").text(), named(window, "load").text()) == ("$87", "23 lb")
    assert figures(window) == (11, 11, 0)

    # Shoot.
    trigger(window, "show-play")
    keys(window, "A", "Return")
    assert counts(window)["Arrow"] == 29
    assert "Arrow × 29" in ui.words(window)

    # Be hurt, and drink a potion.
    ui.deal(window, 5)
    assert wren(window).state.hits == 3  # the leather stops 2
    press(item_row(window, "healing_potion"), "Drink one")
    assert (wren(window).state.hits, counts(window)["Healing potion"]) == (2, 1)

    # Earn experience, and spend it.
    trigger(window, "show-experience")
    enter(window, "award-experience", "250 for the barrow")
    press(window, "DX 14 for 100")
    assert (named(window, "experience").text(), figures(window)) == ("150", (12, 12, 0))

    # Hand over, and go on playing.
    export_to(window, tmp_path / "to the GM.gloam")
    press(item_row(window, "torch"), "Light one")
    enter(window, "money", "-7 for the ferry")
    write_note(window, "Ask about the barrow.")
    assert window.close()

    # The GM changes their copy, and sends it back.
    table = start_app(tmp_path / "gm").window
    ui.click(preview_of(table, tmp_path / "to the GM.gloam").confirm)
    activate(table)
    assert (wren(table).name, figures(table), counts(table)["Torch"]) == ("Wren", (12, 12, 0), 3)
    trigger(table, "show-gear")
    enter(table, "money", "+40 as a reward")
    enter(table, "add-item", "Ring (+1 DX)")
    trigger(table, "show-experience")
    enter(table, "award-experience", "75")
    trigger(table, "show-notes")
    ui.type_in(named(table, "gm-notes"), "The ring is cursed.")
    export_to(table, tmp_path / "from the GM.gloam")
    assert table.close()
    assert "cursed" not in (tmp_path / "from the GM.gloam").read_text(encoding="utf-8")

    # Take it back. Only the money was changed on both sides.
    window = start_app(tmp_path / "player").window
    preview = preview_of(window, tmp_path / "from the GM.gloam")
    assert field(preview.conflicts, "Money").currentText() == "Add both changes: 120"
    ui.click(preview.confirm)
    assert window.close()

    # Restart.
    window = start_app(tmp_path / "player").window
    assert [character.name for character in window.controller.campaign.characters.values()] == ["Wren"]
    assert (figures(window), wren(window).state.hits) == ((13, 13, 0), 2)
    assert counts(window) == {
        "Longbow": 1,
        "Arrow": 29,
        "Leather armour": 1,
        "Healing potion": 1,
        "Torch": 2,
        "Ring (+1 DX)": 1,
    }
    assert shown(window, "show-gear", "money-total") == "$120"
    assert shown(window, "show-experience", "experience") == "225"
    assert [entry.amount for entry in wren(window).ledger if entry.kind == "experience"] == [250, -100, 75]
    trigger(window, "show-notes")
    assert (named(window, "notes").toPlainText(), wren(window).profile.gm_notes) == (
        "Ask about the barrow.",
        "",
    )
