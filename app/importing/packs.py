"""Fitting a pack's conditions into a campaign."""

from collections.abc import Mapping
from typing import Literal

from app.basics.errors import UserError
from app.basics.naming import free_id, free_name
from app.basics.record import replace
from app.formats.packs import Pack
from app.model.campaign import Campaign
from app.model.conditions import Condition
from app.model.links import ids_in_use, relinked
from app.model.rulebook import MOST_CONDITIONS, Rulebook
from app.play.house_rules import save_conditions

Match = Literal["new", "same", "clash", "built_in_clash"]


Answer = Literal["both", "mine", "theirs"]


def match_in(book: Rulebook, condition: Condition) -> Match:
    mine = book.find(condition.id)
    if mine is None:
        return "new"
    if replace(mine, group="home") == condition:
        return "same"
    return "clash" if mine in book.home_made else "built_in_clash"


def import_pack(campaign: Campaign, pack: Pack, answers: Mapping[str, Answer]) -> Campaign:
    """Add a pack's conditions. `answers` says, for each id that clashes, which to keep."""
    book, taken = campaign.book, ids_in_use(campaign) | {condition.id for condition in pack.conditions}
    arriving, new_ids = [], {}
    for condition in pack.conditions:
        state = match_in(book, condition)
        if state == "new" or (state != "same" and answers[condition.id] != "mine"):
            arriving.append(condition)
            if state != "new" and answers[condition.id] == "both":
                new_ids[condition.id] = free_id(condition.id, taken)
                taken.add(new_ids[condition.id])
    arriving = [relinked(condition, lambda old: new_ids.get(old, old)) for condition in arriving]
    arriving_ids = {condition.id for condition in arriving}
    if len(arriving_ids | {condition.id for condition in book.home_made}) > MOST_CONDITIONS:
        raise UserError(f"A campaign can have {MOST_CONDITIONS} home-made conditions at most.")
    names = [condition.name for condition in book.conditions if condition.id not in arriving_ids]
    for index, condition in enumerate(arriving):
        names.append(free_name(condition.name, names))
        arriving[index] = replace(condition, name=names[-1])
    return save_conditions(campaign, arriving)
