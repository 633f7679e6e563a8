"""The File menu's campaign commands. What they run is imported on first use, to keep start-up quick."""

from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.keeping.keeper import Keeper

_COMMANDS = (
    (10, "new-campaign", "&New campaign…", "new", "Ctrl+Shift+N"),
    (10, "open-campaign", "&Open a campaign…", "choose", "Ctrl+O"),
    (10, "sample-campaign", "Open a fresh sa&mple campaign", "sample"),
    (15, "rename-campaign", "Rename this campaign…", "rename"),
    (15, "duplicate-campaign", "D&uplicate this campaign…", "duplicate"),
    (15, "delete-campaign", "De&lete this campaign", "delete"),
    (20, "save-now", "Check that all is &saved", "confirm_saved", "Ctrl+S"),
    (20, "save-copy", "Save a &copy…", "save_copy", "Ctrl+Shift+S"),
    (20, "restore-backup", "Restore a &backup…", "choose_backup"),
    (20, "show-data-folder", "Show the data &folder", "show_folder"),
)


def install(keeper: "Keeper") -> None:
    for group, name, text, action, *keys in _COMMANDS:
        keeper.window.commands.add("File", group, name, text, partial(run, keeper, action), *keys)


def run(keeper: "Keeper", action: str, *arguments: object) -> None:
    """Call a function of `actions` by its name."""
    from ui.keeping import actions

    getattr(actions, action)(keeper, *arguments)
