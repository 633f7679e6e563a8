"""The line that says that a campaign is the sample, and offers the two ways out of it.

The mark is a setting, so a copy that someone builds their own campaign on does not carry it.
"""

from random import Random

from PySide6.QtCore import QSettings

from app.play.sample import sample_campaign
from app.storage.campaign_file import CampaignFile
from app.storage.folder import DataFolder, named
from app.storage.opening import Opened
from ui.core import commands
from ui.core.context import Context

BANNER = "sample"


def create_sample(folder: DataFolder, settings: QSettings) -> Opened:
    campaign = sample_campaign(Random())
    opened = folder.create(named(campaign, folder.unused_name(campaign.name)))
    settings.setValue(_setting(opened.file), True)
    return opened


def show_if_sample(context: Context, file: CampaignFile) -> None:
    if context.settings.contains(_setting(file)):
        offers = [
            ("Make my own character", context.actions[commands.OWN_CHARACTER].trigger),
            ("Start a campaign", context.actions[commands.NEW_CAMPAIGN].trigger),
        ]
        context.banners.post(BANNER, "This is a sample campaign, so try anything you like.", offers=offers)


def forget_sample(context: Context, file: CampaignFile) -> None:
    context.settings.remove(_setting(file))
    context.banners.withdraw(BANNER)


def _setting(file: CampaignFile) -> str:
    return f"samples/{file.path.stem}"
