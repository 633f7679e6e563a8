"""Actions on the conditions that characters have."""

from collections.abc import Iterable
from itertools import count
from random import Random

from app.basics.errors import UserError
from app.basics.gametime import LONGEST_SPAN, checked_span, left_text
from app.basics.record import MOST_ITEMS, checked, replace
from app.basics.words import sentence
from app.model.campaign import Campaign, Tone, check_key
from app.model.character import Character
from app.model.conditions import Condition
from app.model.effects import Disable
from app.model.state import Active
from app.play.health import update
from app.rules.games import sheet_for


def add_condition(
    campaign: Campaign, ids: Iterable[str], condition_id: str, rng: Random, *, secret: bool = False
) -> Campaign:
    """Switch a condition on. Each character rolls their own duration."""
    condition = campaign.book.condition(condition_id)
    for character_id in ids:
        campaign = _begin(campaign, character_id, condition, roll_length(campaign, condition, rng), secret)
    return campaign


def add_condition_for(
    campaign: Campaign, character_id: str, condition_id: str, seconds: int | None
) -> Campaign:
    """Switch a condition on for a given time, or with no timer."""
    length = None if seconds is None else checked_span(seconds)
    return _begin(campaign, character_id, campaign.book.condition(condition_id), length, False)


def add_quick_effect(
    campaign: Campaign, ids: Iterable[str], effect: Condition, seconds: int | None, *, secret: bool = False
) -> Campaign:
    """Put on an effect that lives on the character alone. Each gets an id of its own, so two stack."""
    effect = checked(effect)
    length = None if seconds is None else checked_span(seconds)
    for character_id in ids:
        character = campaign.character(character_id)
        names = (f"quick_effect_{number}" for number in count(1))
        free = next(name for name in names if not character.active(name) and not campaign.book.find(name))
        campaign = _begin(campaign, character_id, replace(effect, id=free), length, secret)
    return campaign


def remove_condition(campaign: Campaign, ids: Iterable[str], condition_id: str) -> Campaign:
    """End a condition by hand. What would follow its timer does not begin."""
    for character_id in ids:
        campaign = end_condition(campaign, character_id, condition_id, "Ended by hand.")
    return campaign


def end_condition(campaign: Campaign, character_id: str, condition_id: str, reason: str = "") -> Campaign:
    character = campaign.character(character_id)
    active = character.active(condition_id)
    if active is None:
        return campaign
    title = f"{character.name} · {campaign.book.definition(active).name} ends"
    before, after = (sheet_for(campaign, state).health for state in (character, character.without(active.id)))
    tone: Tone = "notice" if after.left.value < before.left.value else "good"
    return update(campaign.with_entry(title, reason, tone, "condition"), character.without(active.id))


def expire(campaign: Campaign, character_id: str, active: Active, rng: Random) -> Campaign:
    """End a condition whose time is up, and begin what follows it."""
    campaign = end_condition(campaign, character_id, active.id, "Its time is up.")
    return bring_on(campaign, character_id, campaign.book.definition(active).follows, rng, active.secret)


def set_time_left(campaign: Campaign, character_id: str, condition_id: str, seconds: int | None) -> Campaign:
    ends = None if seconds is None else campaign.clock + checked_span(seconds)
    active = active_on(campaign.character(character_id), condition_id)
    return with_active(campaign, character_id, replace(active, ends=ends))


def set_situation(
    campaign: Campaign, character_id: str, condition_id: str, situation: str, on: bool
) -> Campaign:
    active = active_on(campaign.character(character_id), condition_id)
    wanted = {*active.situations, situation} if on else set(active.situations) - {situation}
    known = (situation.id for situation in campaign.book.definition(active).situations)
    return with_active(
        campaign, character_id, replace(active, situations=tuple(sorted(wanted.intersection(known))))
    )


def set_secret(campaign: Campaign, character_id: str, condition_id: str, secret: bool) -> Campaign:
    active = active_on(campaign.character(character_id), condition_id)
    return with_active(campaign, character_id, replace(active, secret=secret))


def resume(campaign: Campaign, character_id: str, condition_id: str) -> Campaign:
    active = active_on(campaign.character(character_id), condition_id)
    return with_active(campaign, character_id, replace(active, suspended="no"))


def active_on(character: Character, condition_id: str) -> Active:
    if active := character.active(condition_id):
        return active
    raise UserError(f"{character.name} no longer has that condition.")


def with_active(campaign: Campaign, character_id: str, active: Active) -> Campaign:
    return update(campaign, campaign.character(character_id).with_active(active))


def roll_length(campaign: Campaign, condition: Condition, rng: Random) -> int | None:
    if condition.duration is None:
        return None
    return min(condition.duration.roll(rng, campaign.round_seconds), LONGEST_SPAN)


def bring_on(campaign: Campaign, character_id: str, condition_id: str, rng: Random, secret: bool) -> Campaign:
    """Begin a condition that another leads to, unless it has left the rulebook or there is no room."""
    if (
        not campaign.book.find(condition_id)
        or len(campaign.character(character_id).state.conditions) >= MOST_ITEMS
    ):
        return campaign
    return add_condition(campaign, [character_id], condition_id, rng, secret=secret)


def _begin(
    campaign: Campaign, character_id: str, condition: Condition, length: int | None, secret: bool
) -> Campaign:
    character = campaign.character(character_id)
    if condition.replaces != condition.id:
        character = character.without(condition.replaces)
    ends = None if length is None else campaign.clock + length
    if already := character.active(condition.id):
        ends = None if ends is None or already.ends is None else max(ends, already.ends)
        # It stays as open or as secret as it was, since the players know what they know.
        active, verb = replace(already, ends=ends), "goes on"
    elif len(character.state.conditions) >= MOST_ITEMS:
        raise UserError(
            f"{character.name} already has {MOST_ITEMS} conditions, which is the most there can be."
        )
    else:
        own = None if campaign.book.find(condition.id) else condition
        active, verb = Active(condition.id, campaign.clock, ends, secret=secret, own=own), "begins"
        old = {check_key(character_id, condition.id, check.id) for check in condition.checks}
        campaign = campaign.with_round(
            checks={key: rolled for key, rolled in campaign.round.checks.items() if key not in old}
        )
        if Disable() in condition.effects and campaign.encounter:
            character = character.with_state(exerting=False)
    lasts = "" if ends is None else f"Lasts {left_text(ends - campaign.clock, campaign.round_seconds)}."
    parts = (sentence(condition.effect_text), lasts, "It is secret." * active.secret)
    text = " ".join(filter(None, parts))
    # A mishap, such as Knocked down, needs no verb.
    mishap = condition.group == "state" and not condition.duration
    title = f"{character.name} · {condition.name}" + ("" if mishap else f" {verb}")
    return update(campaign.with_entry(title, text, "notice", "condition"), character.with_active(active))
