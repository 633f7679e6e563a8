"""What each campaign command does."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from app.basics.errors import UserError
from app.model.campaign import Campaign
from app.play.sample import sample_campaign
from app.storage.backups import Backup
from app.storage.folder import looks_like_campaign, named
from app.storage.opening import Opened
from ui.files import ask_for_file, safe_name
from ui.keeping import place
from ui.keeping.choosers import BackupChooser, CampaignChooser
from ui.keeping.keeper import Keeper
from ui.keeping.naming import NameDialog

_KINDS = "Gloamsheet campaigns (*.json)"
_FIRST_NAME = "My campaign"


def new(keeper: Keeper) -> None:
    NameDialog(
        keeper.window,
        "New campaign",
        "Create",
        keeper.folder.unused_name(_FIRST_NAME),
        lambda name: _create(keeper, named(Campaign(_FIRST_NAME), name)),
        "It starts empty, for a whole table or for one character of your own. "
        "The campaign that is open now stays as it is.",
    ).open()


def sample(keeper: Keeper) -> None:
    campaign = sample_campaign(Random())
    _create(keeper, named(campaign, keeper.folder.unused_name(campaign.name)))


def rename(keeper: Keeper) -> None:
    controller = keeper.window.controller
    NameDialog(
        keeper.window,
        "Rename this campaign",
        "Rename",
        controller.campaign.name,
        lambda name: controller.apply("Rename the campaign", named, name),
    ).open()


def duplicate(keeper: Keeper) -> None:
    controller = keeper.window.controller
    NameDialog(
        keeper.window,
        "Duplicate this campaign",
        "Duplicate",
        keeper.folder.unused_name(controller.campaign.name),
        lambda name: _create(keeper, named(controller.campaign, name)),
        "The duplicate opens, and the original stays as it is.",
    ).open()


def delete(keeper: Keeper) -> None:
    folder, name = keeper.folder, keeper.window.controller.campaign.name

    def delete_and_move_on() -> None:
        gone = folder.delete(keeper.file.path)
        following, _ = place.first_that_opens(folder, folder.files())
        keeper.switch_to(following or folder.create(Campaign(_FIRST_NAME)))
        keeper.window.banners.post(
            "campaign",
            f"Deleted “{name}”. It is kept in the list of campaigns, in case you want it back.",
            offers=[("Bring it back", lambda: bring_back(keeper, gone))],
        )

    _leave(keeper, "Delete", delete_and_move_on)


def bring_back(keeper: Keeper, path: Path) -> None:
    _switch(keeper, lambda: keeper.folder.open(keeper.folder.bring_back(path)))


def choose(keeper: Keeper) -> None:
    window = keeper.window
    keeper.flush()
    CampaignChooser(
        window,
        keeper.folder,
        keeper.file.path,
        on_open=lambda path: open_file(keeper, path),
        on_bring_back=lambda path: bring_back(keeper, path),
        on_new=lambda: new(keeper),
        on_browse=lambda: ask_for_file(
            window, window.settings, "Open a campaign file", _KINDS, lambda path: take_file(keeper, path)
        ),
    ).open()


def open_file(keeper: Keeper, path: Path) -> None:
    folder, window = keeper.folder, keeper.window

    def open_it() -> None:
        opened = folder.open(path)
        if opened.file.path != keeper.file.path:
            keeper.switch_to(opened)
        if not folder.holds(path):
            window.notify(
                f"“{path.name}” is now among your campaigns, as “{opened.campaign.name}”. "
                "Changes are saved there, and the file that you opened stays as it is."
            )

    if not (folder.holds(path) and path.name == keeper.file.path.name):
        _leave(keeper, "Leave", open_it)


def take_file(keeper: Keeper, path: Path) -> None:
    """A file from the command line, another launch or a drop."""
    suffix = path.suffix.lower()
    if keeper.folder.holds(path) or (suffix == ".json" and looks_like_campaign(path)):
        open_file(keeper, path)
    elif suffix == ".toml":
        from ui.house_rules.packs import import_pack_file

        import_pack_file(keeper.window, path)
    else:
        from ui.sharing.importing import import_file

        import_file(keeper.window, path)


def confirm_saved(keeper: Keeper) -> None:
    if keeper.flush():
        keeper.window.notify("Everything is saved. Gloamsheet saves each change as you make it.", "good")
    else:
        keeper.window.notify(f"Your latest changes are not saved: {keeper.problem()}.", "bad")


def save_copy(keeper: Keeper, then: Callable[[], object] | None = None) -> None:
    window = keeper.window

    def save(path: Path) -> None:
        try:
            keeper.folder.save_copy(window.controller.campaign, path)
        except UserError as error:
            window.notify(str(error), "bad")
            return
        window.notify(f"Saved a copy as {path}", "good")
        if then:
            then()

    suggestion = safe_name(window.controller.campaign.name, "json")
    ask_for_file(window, window.settings, "Save a copy of this campaign", _KINDS, save, suggestion)


def choose_backup(keeper: Keeper) -> None:
    def restore(backup: Backup, campaign: Campaign) -> None:
        window = keeper.window
        window.controller.set_running(False)
        if not keeper.flush("before-restore") or keeper.file.backup_problem:
            problem = keeper.file.backup_problem or keeper.problem()
            raise UserError(f"Nothing was restored. The campaign as it is now cannot be kept: {problem}.")
        window.controller.apply("Restore a backup", lambda _: campaign)
        window.banners.withdraw("recovered")
        window.notify(
            f"Restored the backup from {backup.day} at {backup.time}. "
            "Undo takes that back, and what you had before is now the newest backup."
        )

    keeper.flush()
    BackupChooser(keeper.window, keeper.file.backups.newest_first(), restore).open()


def show_folder(keeper: Keeper) -> None:
    show_path(keeper, keeper.folder.path)


def show_path(keeper: Keeper, path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    keeper.window.notify(f"You will find it at {path}")


def _create(keeper: Keeper, campaign: Campaign) -> None:
    _switch(keeper, lambda: keeper.folder.create(campaign))


def _switch(keeper: Keeper, open_other: Callable[[], Opened]) -> None:
    _leave(keeper, "Leave", lambda: keeper.switch_to(open_other()))


def _leave(keeper: Keeper, verb: str, step: Callable[[], None]) -> None:
    def attempt() -> None:
        try:
            step()
        except UserError as error:
            keeper.window.banners.post("campaign", str(error), "bad")

    keeper.when_safe(verb, attempt)
