"""Not by a restore, a sync client, a deletion, a shutdown, a drop or a damaged setting."""

import os
import stat

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from app.model.campaign import Campaign
from app.play import roster
from app.storage.backups import RECENT
from tests.storage.harm import edit, full_disk
from tests.ui import driver as ui
from tests.ui.driver import field, hero, opened, trigger


class Logout:
    """Qt makes its own QSessionManager only during a real logout."""

    def __init__(self, may_ask):
        self.may_ask, self.held_up = may_ask, False

    def allowsInteraction(self):
        return self.may_ask

    def cancel(self):
        self.held_up = True


def test_restoring_prunes_nothing(folder):
    file = folder.create(Campaign("Day 0")).file
    for number in range(RECENT):
        file.save(Campaign(f"Day {number}"))
        file.back_up("playing")
    originals = file.backups.newest_first()
    for backup in originals:
        file.back_up("before-restore")
        file.save(backup.campaign())
    file.back_up("closed")
    assert [backup.path.exists() for backup in originals] == [True] * RECENT


def test_another_programs_version_is_mentioned_at_the_next_start_and_only_then(launch, app):
    trigger(app.window, "advance-hour")
    assert app.wait_for_saves()
    edit(app.autosave.file.path, lambda tables: tables["campaign"]["1"].update(name="Theirs"))
    app.finish()  # as a shutdown does, with no chance to read a banner
    again = launch()
    assert "another program changed" in again.context.banners.text()
    ui.press(again.window, "Open the other version")
    assert again.window.controller.campaign.name == "Theirs"
    again.finish()
    assert launch().context.banners.text() == ""


def test_a_deleted_character_can_be_brought_back_after_a_restart(launch, app):
    zed = hero("Zed", gm_notes="A spy")
    app.window.controller.apply("Create", roster.save_characters, [zed])
    app.window.controller.select(zed.id)
    trigger(app.window, "delete-character")
    assert app.window.close()
    window = launch().window
    ui.type_in(opened(window, "bring-back-character").first_field, "zed", enter=True)
    assert (window.controller.sheet.character, window.controller.campaign.deleted) == (zed, ())


def test_a_logout_is_held_up_by_an_open_editor(app):
    editor = opened(app.window, "edit-character")
    app.prepare_for_logout(untouched := Logout(may_ask=True))
    ui.type_in(field(editor, "Name"), "Brenna the Bold")
    app.prepare_for_logout(logout := Logout(may_ask=True))
    assert (untouched.held_up, logout.held_up) == (False, True)
    assert "held up" in editor.problem.text()


def test_a_logout_is_held_up_while_saves_fail(app):
    with full_disk():
        trigger(app.window, "advance-hour")
        app.prepare_for_logout(logout := Logout(may_ask=True))
        assert (logout.held_up, ui.dialog(app.window).windowTitle()) == (
            True,
            "Your latest changes are not saved",
        )


@pytest.mark.parametrize("end", [lambda app: app.finish(), lambda app: app.prepare_for_logout(Logout(False))])
def test_typing_outlives_a_shutdown_that_cannot_be_held_up(launch, app, end):
    editor = opened(app.window, "edit-character")
    ui.type_in(field(editor, "Name"), "Brenna the Bold")
    end(app)
    editor.done(0)
    app.finish()
    window = launch().window
    ui.press(window, "Show what I typed")
    assert "Name: Brenna the Bold" in field(ui.dialog(window), "What you typed", -1).toPlainText()


def test_a_file_dragged_with_shift_is_copied_and_never_moved(app, tmp_path):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(tmp_path / "missing.txt")])
    how = (
        Qt.DropAction.CopyAction | Qt.DropAction.MoveAction,
        content,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    for event in (
        QDragEnterEvent(QPoint(), *how),
        QDragMoveEvent(QPoint(), *how),
        QDropEvent(QPoint(), *how),
    ):
        event.setDropAction(Qt.DropAction.MoveAction)
        QApplication.sendEvent(app.window, event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)


@pytest.mark.parametrize("junk", ["a\0b.json", "a\\0b.json", "x" * 5000 + ".json", "@Variant(\\0)", "a, b"])
def test_a_damaged_setting_is_ignored(launch, folder, junk):
    folder.create(Campaign("Mine")).file.save(Campaign("Mine"))
    keys = ("campaign", "character", "view", "geometry", "theme", "text_size", "other_version", "last_folder")
    (folder.path / "settings.ini").write_text("[General]\n" + "".join(f"{key}={junk}\n" for key in keys))
    window = launch().window
    assert window.controller.campaign.name == "Mine"
    assert opened(window, "import-characters").directory().exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_campaign_and_its_backups_stay_private(app):
    file = app.autosave.file
    file.path.chmod(0o600)
    trigger(app.window, "advance-hour")
    assert app.autosave.flush("playing")
    assert [
        stat.S_IMODE(path.stat().st_mode) for path in (file.path, file.backups.newest_first()[0].path)
    ] == [0o600] * 2
