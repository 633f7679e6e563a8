import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from app.model.campaign import Campaign
from tests.storage.harm import full_disk
from tests.ui.campaigns.steps import answer_file_dialog, choose_row, on_disk, rows
from tests.ui.driver import dialog, opened, press, trigger, type_in

SAMPLE = "The Sunken Stair"


def name_it(window, command, name):
    type_in(opened(window, command).name, name, enter=True)


def names(folder):
    return sorted(listing.name for listing in folder.listings())


def test_a_new_campaign_is_empty_saved_and_reopened(launch, app, folder):
    name_it(app.window, "new-campaign", "../CON")
    assert (on_disk(app).characters, names(folder)) == ({}, ["../CON", SAMPLE])
    app.window.close()
    assert launch().window.controller.campaign.name == "../CON"


def test_a_blank_name_is_explained_in_place(app, folder):
    name_it(app.window, "new-campaign", "  ")
    assert (dialog(app.window).problem.text(), names(folder)) == ("Give the campaign a name.", [SAMPLE])


def test_renaming_is_saved_and_can_be_undone(app, folder):
    name_it(app.window, "rename-campaign", "墓 a/b")
    assert app.wait_for_saves()
    assert names(folder) == ["墓 a/b"]
    trigger(app.window, "undo")
    assert app.window.controller.campaign.name == SAMPLE


def test_a_duplicate_goes_its_own_way(app):
    window, original = app.window, app.window.controller.campaign
    name_it(window, "duplicate-campaign", "What if")
    assert on_disk(app).characters == original.characters
    trigger(window, "advance-hour")
    choose_row(opened(window, "open-campaign"), SAMPLE)
    assert window.controller.campaign == original
    choose_row(opened(window, "open-campaign"), "What if")
    assert window.controller.campaign.clock == original.clock + 3600


def test_the_sample_can_be_had_again(app, folder):
    trigger(app.window, "sample-campaign")
    assert names(folder) == [SAMPLE, f"{SAMPLE} 2"]


def test_deleting_can_be_taken_back_at_once(app, folder):
    trigger(app.window, "advance-hour")
    campaign = app.window.controller.campaign
    trigger(app.window, "delete-campaign")
    assert names(folder) == ["My campaign"]
    press(app.window.context.banners, "Bring it back")
    assert on_disk(app) == app.window.controller.campaign == campaign


def test_a_deleted_campaign_waits_in_the_list(launch, app):
    trigger(app.window, "delete-campaign")
    app.window.close()
    window = launch().window
    assert window.controller.campaign.name == "My campaign"
    choose_row(opened(window, "open-campaign"), "deleted")
    assert window.controller.campaign.name == SAMPLE


def test_a_saved_copy_opens_from_the_chooser(app, tmp_path):
    window, copied = app.window, app.window.controller.campaign
    trigger(window, "save-copy")
    answer_file_dialog(window, tmp_path / "copy.json")
    trigger(window, "advance-hour")
    press(opened(window, "open-campaign"), "From a file")
    answer_file_dialog(window, tmp_path / "copy.json")
    assert (on_disk(app).name, on_disk(app).clock) == (f"{SAMPLE} 2", copied.clock)


def test_a_dropped_campaign_that_is_cut_short_changes_nothing(app, folder, tmp_path):
    (tmp_path / "cut.json").write_bytes(app.autosave.file.path.read_bytes()[:500])
    app.window.context.file_offered.emit(tmp_path / "cut.json")
    assert "“cut.json” was not opened: it is cut short" in app.window.context.banners.text()
    assert names(folder) == [SAMPLE]


@pytest.mark.parametrize(
    ("name", "importer"),
    [
        ("pack.TOML", "ui.features.house_rules.packs.import_pack_file"),
        ("orc.gloam", "ui.features.sharing.importing.import_file"),
        ("orc.json", "ui.features.sharing.importing.import_file"),
    ],
)
def test_other_files_go_to_their_importers(app, tmp_path, monkeypatch, name, importer):
    (tmp_path / name).write_text("{}")
    taken = []
    monkeypatch.setattr(importer, lambda context, path: taken.append((context, path)))
    app.window.context.file_offered.emit(tmp_path / name)
    assert taken == [(app.context, tmp_path / name)]


def test_a_file_that_arrives_during_a_dialog_waits_for_it(qtbot, app, folder, tmp_path):
    folder.save_copy(Campaign("Sent"), tmp_path / "sent.json")
    renaming = opened(app.window, "rename-campaign")
    app.offer(tmp_path / "sent.json")
    type_in(renaming.name, "Renamed", enter=True)
    qtbot.waitUntil(lambda: names(folder) == ["Renamed", "Sent"])


@pytest.mark.parametrize("way_back", ["undo", "backup"])
def test_a_backup_is_restored_and_the_restore_reversed(app, way_back):
    window, first = app.window, app.window.controller.campaign
    trigger(window, "delete-character")
    latest = window.controller.campaign
    chooser = opened(window, "restore-backup")
    assert app.autosave.file.backups.newest_first()[0].day in rows(chooser)[0]
    choose_row(chooser, "6 characters: Brenna Vale, Osric")
    assert app.wait_for_saves()
    assert on_disk(app) == first
    if way_back == "undo":
        trigger(window, "undo")
    else:
        choose_row(opened(window, "restore-backup"), "before a restore")
    assert window.controller.campaign == latest


def test_nothing_is_restored_over_work_that_cannot_be_kept(app):
    with full_disk():
        trigger(app.window, "delete-character")
        choose_row(opened(app.window, "restore-backup"), "Brenna")
        assert "Nothing was restored" in dialog(app.window).problem.text()
    assert len(app.window.controller.campaign.characters) == 5


def test_the_save_key_reassures_only_when_it_is_true(app):
    trigger(app.window, "save-now")
    assert "Everything is saved" in app.window.context.notices.text()
    with full_disk():
        trigger(app.window, "advance-hour")
        trigger(app.window, "save-now")
    assert "the disk is full" in app.window.context.notices.text()


def test_the_data_folder_is_shown(app, folder, monkeypatch):
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    trigger(app.window, "show-data-folder")
    assert shown == [QUrl.fromLocalFile(folder.path)]
