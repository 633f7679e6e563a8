"""Short ways to set a campaign up and read it."""

from random import Random

from app.model.campaign import Campaign
from app.play.rolls import roll_check
from app.play.roster import save_characters
from tests.rules.builders import hero


def table(*characters, **fields):
    return save_characters(Campaign("Test", **fields), characters or [hero()])


def rolled(campaign, check, *totals, who="hero"):
    for total in totals:
        campaign = roll_check(campaign, who, *check.split("."), Random(0), total)
    return campaign


def condition_ids(campaign, who="hero"):
    return sorted(active.id for active in campaign.character(who).state.conditions)


def left(campaign, condition_id, who="hero"):
    return campaign.character(who).active(condition_id).ends - campaign.clock


def titles(campaign, since):
    return [entry.title for entry in campaign.events_since(since)]
