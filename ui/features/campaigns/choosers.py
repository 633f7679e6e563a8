"""Choosing a campaign to open, or a backup to restore."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.basics.errors import UserError
from app.basics.gametime import clock_text
from app.basics.words import counted
from app.model.campaign import Campaign
from app.storage.backups import Backup
from app.storage.folder import DataFolder
from ui.theme import em
from ui.widgets.button import Button
from ui.widgets.dialog import Dialog
from ui.widgets.text import Label, tip

_NAMES_SHOWN = 40
_REASONS = {
    "opened": "on opening",
    "closed": "on closing",
    "playing": "during play",
    "before-update": "before an update",
    "before-restore": "before a restore",
}


class Chooser(Dialog):
    """A list in which each row has its own thing to do."""

    def __init__(self, parent: QWidget, title: str, verb: str, note: str, *headings: str) -> None:
        super().__init__(parent, title, verb)
        self._verb = verb
        self._choices: list[tuple[Callable[[], object], str]] = []
        self.rows = QTreeWidget()
        self.rows.setAccessibleName(title)
        self.rows.setHeaderLabels(headings)
        self.rows.setRootIsDecorated(False)
        self.rows.setAllColumnsShowFocus(True)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.header().setSectionsMovable(False)
        self.rows.header().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.rows.itemDoubleClicked.connect(self.accept)
        self.rows.currentItemChanged.connect(self._follow)
        self.note = Label(note, "muted", wrap=True)
        self.body.addWidget(self.note)
        self.body.addWidget(self.rows, 1)
        self.confirm.setEnabled(False)
        self.prefer_size(50, 24)
        self.rows.setFocus()

    def add_row(self, cells: list[str], choose: Callable[[], object], verb: str = "") -> None:
        self._choices.append((choose, verb or self._verb))
        item = QTreeWidgetItem(self.rows, [cell.replace("\n", " ") for cell in cells])
        for column, cell in enumerate(cells):
            item.setToolTip(column, tip(cell))
        if len(self._choices) == 1:
            self.rows.setCurrentItem(item)

    def fit_columns(self) -> None:
        for column in range(self.rows.columnCount() - 1):
            self.rows.resizeColumnToContents(column)
            self.rows.setColumnWidth(column, min(self.rows.columnWidth(column) + em(1), em(16)))
        for row in range(self.rows.topLevelItemCount()):
            if item := self.rows.topLevelItem(row):
                item.setSizeHint(0, QSize(0, em(1.6)))

    def submit(self) -> None:
        if self._choices:
            self._choices[self.rows.currentIndex().row()][0]()

    def _follow(self) -> None:
        self.confirm.setEnabled(True)
        self.confirm.show_text(self._choices[self.rows.currentIndex().row()][1])
        self.show_problem("")


class CampaignChooser(Chooser):
    def __init__(
        self,
        parent: QWidget,
        folder: DataFolder,
        current: Path,
        *,
        on_open: Callable[[Path], object],
        on_bring_back: Callable[[Path], object],
        on_new: Callable[[], object],
        on_browse: Callable[[], object],
    ) -> None:
        note = "Your campaigns, with the latest first. Deleted ones come last, and can be brought back."
        super().__init__(
            parent, "Open a campaign", "Open", note, "Campaign", "State", "Changed", "Characters"
        )
        for deleted, choose in ((False, on_open), (True, on_bring_back)):
            for listing in folder.listings(deleted=deleted):
                state = "deleted" if deleted else "open now" if listing.path == current else ""
                changed = time.strftime("%Y-%m-%d %H:%M", time.localtime(max(0, listing.changed)))
                self.add_row(
                    [listing.name, state, changed, listing.problem or _cast(listing.characters)],
                    partial(choose, listing.path),
                    "Bring back" if deleted else "",
                )
        self.fit_columns()
        self.footer.addWidget(Button("New campaign…", partial(self._instead, on_new)))
        self.footer.addWidget(Button("From a file…", partial(self._instead, on_browse)))

    def _instead(self, other: Callable[[], object]) -> None:
        self.reject()
        other()


class BackupChooser(Chooser):
    def __init__(
        self, parent: QWidget, backups: list[Backup], on_restore: Callable[[Backup, Campaign], object]
    ) -> None:
        note = (
            "Restoring puts the whole campaign back as it was. What you have now is backed up first."
            if backups
            else "This campaign has no backups yet. One is made on opening, on closing and during long play."
        )
        super().__init__(
            parent, "Restore a backup", "Restore", note, "Date", "Made", "Game time", "Characters"
        )
        self._on_restore = on_restore
        for backup in backups:
            cells = [f"{backup.day} {backup.time}", _REASONS.get(backup.reason, "")]
            if campaign := backup.campaign():
                cells += [clock_text(campaign.clock), _cast([c.name for c in campaign.characters.values()])]
            else:
                cells += ["", "This backup cannot be read."]
            self.add_row(cells, partial(self._restore, backup))
        self.fit_columns()

    def _restore(self, backup: Backup) -> None:
        campaign = backup.campaign()
        if campaign is None:
            raise UserError("That backup cannot be read. Choose another.")
        self._on_restore(backup, campaign)


def _cast(names: list[str]) -> str:
    if not names:
        return "No characters"
    more = ", …" if len(names) > _NAMES_SHOWN else ""
    return f"{counted(len(names), 'character')}: {', '.join(names[:_NAMES_SHOWN])}{more}"
