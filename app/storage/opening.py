"""Opening a campaign, whatever has happened to its file."""

from pathlib import Path
from typing import NamedTuple

from app.basics.errors import UserError
from app.basics.words import counted, sentence
from app.formats.campaign import Damaged, TooNew
from app.model.campaign import Campaign
from app.storage.campaign_file import CampaignFile
from app.storage.disk import cause
from app.storage.reading import NAMELESS, LoadedFile, read_campaign, scavenge

_FAULTS_SHOWN = 3
_KEPT = "The file as it was is kept in the data folder, under set-aside."


class Opened(NamedTuple):
    file: CampaignFile
    campaign: Campaign
    news: str = ""  # what had to be done to open it


def open_campaign(path: Path) -> Opened:
    """Read a file in `campaigns`. Nothing replaces it until `file.save`, which first keeps what was wrong."""
    file = CampaignFile(path)
    try:
        data = path.read_bytes()
        loaded = read_campaign(data)
    except FileNotFoundError as error:
        if opened := _from_backup(file, "was missing", ""):
            return opened
        raise not_opened(path, error) from error
    except (OSError, TooNew) as error:
        raise not_opened(path, error) from error
    except Damaged as error:
        file.adopt(data, None)
        trouble = f"was damaged ({error})"
        return _from_backup(file, trouble, _KEPT) or _from_scraps(file, trouble, data)
    file.adopt(data, loaded)
    return Opened(file, loaded.campaign, news_of(loaded))


def not_opened(path: Path, error: Exception) -> UserError:
    return UserError(f"“{path.name}” was not opened: {cause(error)}. Nothing has been changed.")


def news_of(loaded: LoadedFile) -> str:
    return " ".join(filter(None, [loaded.remark, _quarantine_news(loaded.faults)]))


def _quarantine_news(faults: list[str]) -> str:
    if not faults:
        return ""
    more = len(faults) - _FAULTS_SHOWN
    shown = " ".join(map(sentence, faults[:_FAULTS_SHOWN])) + (f" And {more} more." if more > 0 else "")
    return (
        f"{counted(len(faults), 'part')} of this campaign could not be read. {shown} "
        "Everything else is here. What was left out is kept in the file's quarantine, "
        "and an earlier backup may have it whole."
    )


def _from_backup(file: CampaignFile, trouble: str, kept: str) -> Opened | None:
    for backup in file.backups.newest_first():
        if campaign := backup.campaign():
            news = (
                f"The file of “{campaign.name}” {trouble}, so its newest good backup is open, "
                f"from {backup.day} at {backup.time}. {kept}"
            )
            return Opened(file, campaign, news.strip())
    return None


def _from_scraps(file: CampaignFile, trouble: str, data: bytes) -> Opened:
    characters = scavenge(data)
    rescued = counted(len(characters), "character") if characters else "No character"
    news = f"“{file.path.name}” {trouble}, and has no good backup. {rescued} could be rescued. {_KEPT}"
    return Opened(file, Campaign(NAMELESS).with_characters(characters), news)
