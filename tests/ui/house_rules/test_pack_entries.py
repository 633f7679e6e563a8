"""A pack's entries on their way in and out, through the real window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget

from app.formats.pack_entries import entries_in
from app.model.conditions import Condition
from app.model.items import Gear, Weapon
from app.play.house_rules import save_conditions, save_entries
from tests.formats.test_pack_entries import HEAD, LIMP, PIKE, RAT, ROPE, read
from tests.play.builders import table
from tests.ui.driver import press, settle, words
from tests.ui.house_rules.steps import choose_file, click, run, showing
from tests.ui.sharing import test_dropping
from tests.ui.sharing.test_dropping import drop, files

pytestmark = test_dropping.pytestmark

OWN = [Weapon("Pike"), Gear("Rope", price=3)]


def rows(dialog):
    items = dialog.findChild(QTreeWidget).items
    return [[item.text(column) for column in range(item.columnCount())] for item in items]


def added(window):
    return list(entries_in(window.controller.campaign.catalogue))


def test_a_dropped_pack_is_previewed_and_comes_in_as_one_undo_step(open_window, tmp_path):
    window, file = open_window(save_entries(table(), OWN)), tmp_path / "fens.toml"
    before = window.controller.campaign
    file.write_text(HEAD + PIKE + ROPE + RAT + LIMP + PIKE.replace("Pike", "Dagger") + "[[armor]]\n")
    drop(window, files(file))
    settle()
    dialog = showing(window)
    assert rows(dialog) == [
        ["Replaces a built-in one", "Dagger", "Weapon", "1d"],
        ["Replaces an earlier one", "Rope", "Gear", ""],
        ["New", "Rat", "Creature", "ST 1 · DX 10 · IQ 3 · MA 10"],
        ["Same as one here", "Pike", "Weapon", "1d"],
    ]
    assert "1 condition and 4 entries can be read" in words(dialog)
    assert "Did you mean [[armour]]?" in words(dialog)
    assert window.controller.campaign == before
    click(dialog.confirm)
    assert window.context.notices.text().startswith("Imported Limp, Dagger, Rope and Rat from “fens.toml”.")
    window.controller.undo()
    assert window.controller.campaign == before


def test_imported_entries_are_there_after_a_restart(launch, tmp_path):
    app, file = launch(), tmp_path / "fens.toml"
    file.write_text(HEAD + PIKE + RAT)
    run(app.window, "import-pack")
    choose_file(app.window, file)
    click(showing(app.window).confirm)
    app.finish()
    assert added(launch().window) == list(read(HEAD + PIKE + RAT).entries)


def test_export_writes_what_is_ticked(open_window, tmp_path):
    window = open_window(save_conditions(save_entries(table(), OWN), [Condition("limp", "Limp")]))
    dialog = run(window, "export-pack")
    press(dialog, "Tick none")
    click(dialog.confirm)
    assert "Tick at least one" in words(dialog)
    press(dialog, "Tick all")
    dialog.list.items[1].setCheckState(0, Qt.CheckState.Unchecked)
    click(dialog.confirm)
    choose_file(window, tmp_path / "out")
    assert read((tmp_path / "out.toml").read_text("utf-8")) == read(HEAD + LIMP + ROPE + "price = 3")


def test_what_packs_have_added_can_be_seen_and_removed(open_window):
    window = open_window(save_entries(table(), OWN))
    dialog = run(window, "pack-entries")
    assert rows(dialog) == [["Pike", "Weapon", "1d"], ["Rope", "Gear", "$3"]]
    click(dialog.confirm)
    assert "Tick at least one" in words(dialog)
    dialog.list.items[0].setCheckState(0, Qt.CheckState.Checked)
    click(dialog.confirm)
    assert added(window) == OWN[1:]
    window.controller.undo()
    assert added(window) == OWN


def test_with_nothing_added_there_is_no_list(open_window):
    window = open_window(table())
    assert run(window, "pack-entries") is None
    assert "No pack has added" in window.context.notices.text()
