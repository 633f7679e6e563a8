"""The thread that owns a campaign's file, and writes only the newest snapshot."""

import threading
import time
from collections.abc import Callable

from app.model.campaign import Campaign
from app.storage.backups import Reason
from app.storage.campaign_file import CampaignFile

BREATHER = 0.1  # seconds between writes during steady editing
HEAD_START = 0.03  # for the window to paint a change, before this thread competes with it
FIRST_PAUSE = 0.2  # for the window to appear
FIRST_RETRY = 0.25
SLOWEST_RETRY = 4.0
BACKUP_EVERY = 600.0


class Saver:
    def __init__(self, file: CampaignFile, on_attempt: Callable[[], object]) -> None:
        """`on_attempt` is called on the saver's thread after each write, whether it worked or not."""
        self.file = file
        self.error: Exception | None = None  # why the last attempt failed
        self._on_attempt = on_attempt
        self._turn = threading.Condition()
        self._wanted: Campaign | None = None
        self._backup: Reason | None = None
        self._asked = self._tried = self._done = 0  # requests are numbered
        self._hurried = self._stopped = self._begun = False
        self._backed_up_at = time.monotonic()
        self._thread = threading.Thread(target=self._run, name="saver", daemon=True)
        self._thread.start()

    @property
    def settled(self) -> bool:
        """Whether everything asked for is on disk."""
        return self._done == self._asked

    def save(self, campaign: Campaign, backup: Reason | None = None) -> None:
        """Returns at once. With `backup`, the file is backed up once it is written."""
        with self._turn:
            self._wanted, self._backup = campaign, backup or self._backup
            self._asked += 1
            self._turn.notify_all()

    def wait(self, seconds: float = 10) -> bool:
        """Have what is waiting tried now, and return whether it is on disk."""
        with self._turn:
            if not self.settled:
                self._asked += 1
                asked, self._hurried = self._asked, True
                self._turn.notify_all()
                self._turn.wait_for(lambda: self._tried >= asked, seconds)
            return self.settled

    def stop(self) -> None:
        """Drop whatever is still waiting."""
        with self._turn:
            self._stopped = True
            self._turn.notify_all()
        self._thread.join(2)

    def _run(self) -> None:
        pause = FIRST_PAUSE
        while True:
            with self._turn:
                self._turn.wait_for(lambda: self._hurried or self._stopped, pause)
                self._turn.wait_for(lambda: not self.settled or self._stopped)
                self._turn.wait_for(lambda: self._hurried or self._stopped, HEAD_START)
                if self._stopped or self._wanted is None:
                    return
                request, campaign, backup = self._asked, self._wanted, self._backup
                self._hurried, self._backup = False, None
            error = self._write(campaign, backup)
            pause = min(max(FIRST_RETRY, pause * 2), SLOWEST_RETRY) if error else BREATHER
            with self._turn:
                self._tried, self.error = request, error
                if error:
                    self._backup = self._backup or backup
                else:
                    self._done = request
                self._turn.notify_all()
            if not self._stopped:
                self._on_attempt()

    def _write(self, campaign: Campaign, backup: Reason | None) -> Exception | None:
        try:
            if not self._begun and self.file.saved is not None:
                # The file as it was opened, whatever has been changed since.
                self.file.back_up("opened")
                backup = None if backup == "opened" else backup
            self._begun = True
            self.file.save(campaign)
            if backup or time.monotonic() - self._backed_up_at >= BACKUP_EVERY:
                self.file.back_up(backup or "playing")
                self._backed_up_at = time.monotonic()
        except Exception as error:  # whatever it is, the thread must live to try again
            return error
        return None
