"""One campaign's file. It never writes over bytes that it has not seen, or could not read whole."""

import time
from contextlib import suppress
from pathlib import Path

from app.formats.campaign import Damaged, version_of
from app.model.campaign import Campaign
from app.storage.backups import Backups, Reason
from app.storage.database import Database, parse
from app.storage.disk import cause, read_if_there, write_whole
from app.storage.reading import LoadedFile

SET_ASIDE = "set-aside"


class CampaignFile:
    def __init__(self, path: Path) -> None:
        """`path` is in a data folder's `campaigns`."""
        self.path = path
        self._data_folder = path.parent.parent
        self._stem = path.stem[:50].strip(". ") or "campaign"
        self.backups = Backups(self._data_folder / "backups" / (path.stem.strip(". ") or "campaign"), path)
        self.saved: Campaign | None = None  # what the file holds
        self.displaced: list[Path] = []  # other programs' versions, set aside by `save`
        self.backup_problem = ""
        self._database = Database()
        self._edited = False
        self._known: bytes | None = None
        self._unsound: bytes | None = None

    def adopt(self, data: bytes, loaded: LoadedFile | None) -> None:
        """Go on from these bytes, which are on disk. `loaded` is None if they are damaged."""
        if loaded:
            self._database = loaded.database
        if loaded and not (loaded.faults or loaded.migrated or loaded.remark):
            self._known, self.saved = data, loaded.campaign
        else:
            self._unsound = data
        if loaded and loaded.migrated:
            self._back_up(data, "before-update")

    def inherit(self, loaded: LoadedFile) -> None:
        """Start a new file from another's tables, so that its quarantine comes along."""
        self._database = loaded.database

    def save(self, campaign: Campaign) -> None:
        """Raises OSError, or `TooNew` if a newer Gloamsheet has taken the file over."""
        found = read_if_there(self.path)
        # Another program's version stands only if it displaces no work of this user's.
        if campaign is self.saved and found is not None and (found == self._known or not self._edited):
            return
        self._edited = self._edited or (self.saved is not None and campaign is not self.saved)
        data = self._database.encode(campaign)
        if found is not None and found not in (self._known, data):
            self.saved = None
            with suppress(Damaged):
                version_of(parse(found)[0])
            kept = self._set_aside(found)
            if found != self._unsound:
                self.displaced.append(kept)
            self._known = found  # so that a retry does not set it aside again
        write_whole(self.path, data)
        self._known, self._unsound, self.saved = data, None, campaign

    def back_up(self, reason: Reason) -> None:
        """Back up what was last read or written. A failure never stops play: see `backup_problem`."""
        if self._known is not None:
            self._back_up(self._known, reason)

    def _back_up(self, data: bytes, reason: Reason) -> None:
        try:
            self.backups.add(data, reason)
        except OSError as error:
            self.backup_problem = cause(error)
        else:
            self.backup_problem = ""

    def _set_aside(self, data: bytes) -> Path:
        name = f"{self._stem}_{time.strftime('%Y-%m-%d_%H%M%S')}"
        path = free_path(self._data_folder / SET_ASIDE, name)
        write_whole(path, data, like=self.path)
        return path


def free_path(folder: Path, stem: str) -> Path:
    path, number = folder / f"{stem}.json", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}.json"
    return path
