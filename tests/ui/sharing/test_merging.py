"""A player's computer and a GM's, each with a data folder of its own."""

from PySide6.QtWidgets import QApplication

from app.model.campaign import Campaign
from app.model.portraits import set_portrait
from app.storage.folder import DataFolder
from tests.characters import change_characters
from tests.importing.sides import ADA, parted
from tests.ui.driver import campaign_of, field, keys, pick, settle, trigger, words
from tests.ui.house_rules.steps import choose_file, run, showing
from ui.features.sharing.importing import import_file, import_text


def test_a_character_goes_to_the_gm_and_comes_back_with_both_sides_changes(start_app, qtbot, tmp_path):
    for name, campaign in (("player", campaign_of(ADA)), ("gm", Campaign("Table"))):
        DataFolder(tmp_path / name).create(campaign).file.save(campaign)

    player = start_app(tmp_path / "player")
    run(player.window, "export-characters").confirm.click()
    choose_file(player.window, tmp_path / "Ada")
    assert player.window.controller.history.undo_label is None
    player.window.controller.apply("Shop", change_characters, ["ada"], money=80, dx=13, race="Elf")
    player.finish()

    gm = start_app(tmp_path / "gm")
    import_file(gm.window.context, tmp_path / "Ada.gloam")
    showing(gm.window).confirm.click()
    gm.window.controller.apply("Play", change_characters, ["ada"], money=150, dx=11, experience=75)
    gm.window.controller.apply("Portrait", set_portrait, "ada", b"a picture")
    gm.finish()
    trigger(start_app(tmp_path / "gm").window, "copy-characters")

    player = start_app(tmp_path / "player")
    before = player.window.controller.campaign
    dialog = run(player.window, "paste-characters")
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    comes, stays = dialog.preview.toPlainText().split("Stays as it is here")
    assert "Experience\n0\n75" in comes
    assert "Race\nElf\nnone" in stays
    assert "Money\n80 (down 20)\n150 (up 50)" in words(dialog.conflicts)
    keys(dialog, "Tab", "Tab")
    assert QApplication.focusWidget().accessibleName() == "DX"
    keys(dialog, "Up", "Tab")
    assert QApplication.focusWidget().currentText() == "Add both changes: 130"
    keys(dialog, "Return")
    player.window.controller.undo()
    assert player.window.controller.campaign == before
    player.window.controller.redo()
    player.finish()

    campaign = start_app(tmp_path / "player").window.controller.campaign
    ada = campaign.character("ada")
    assert (ada.money, ada.dx, ada.profile.race, ada.build.experience) == (130, 13, "Elf", 75)
    assert campaign.portraits[ada.profile.portrait] == b"a picture"


def test_a_merge_that_cannot_be_is_explained_and_can_be_settled_by_hand(open_window):
    player, gm = parted()
    player.change(pool_from_shield=4)
    gm.change(pool=3)
    window = open_window(player.campaign)
    import_text(window.context, gm.send())
    dialog = showing(window)
    assert "do not fit together" in words(dialog)
    dialog.confirm.click()
    assert window.controller.campaign == player.campaign
    pick(dialog.resolution, "Choose for every")
    pick(field(dialog, "Pool from shield"), "Take")
    assert "do not fit together" not in words(dialog)
    dialog.confirm.click()
    assert window.controller.campaign.character("ada").build == gm.ada.build


def test_many_long_conflicts_fit_a_small_screen_and_tab_brings_each_into_view(open_window, qtbot):
    player, gm = parted()
    player.change(name="W" * 120, notes="<b>Mine</b> " * 500, items=())
    gm.change(name="M" * 120, notes="Theirs\n" * 500)
    window = open_window(player.campaign)
    import_text(window.context, gm.send())
    dialog = showing(window)
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    pick(dialog.resolution, "Choose for every")
    settle()
    assert dialog.width() <= 1366
    assert dialog.minimumSizeHint().height() <= 700
    keys(dialog, *["Tab"] * 11)
    assert QApplication.focusWidget().accessibleName() == "Arrow"
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
