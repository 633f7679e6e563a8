"""Actions on the conditions that characters have."""

from collections.abc import Iterable
from itertools import count
from random import Random

from app.basics.errors import UserError
from app.basics.gametime import LONGEST_SPAN, checked_span, left_text
from app.basics.record import SCORE_LIMIT, checked, replace
from app.basics.words import sentence
from app.model.campaign import Campaign, check_key
from app.model.character import MOST_ITEMS, Active, Character
from app.model.conditions import Condition, Remedy, Result
from app.rules import drinking


def add_condition(
    campaign: Campaign, ids: Iterable[str], condition_id: str, rng: Random, *, secret: bool = False
) -> Campaign:
    """Switch a condition on. Each character rolls their own duration."""
    condition = campaign.book.condition(condition_id)
    for character_id in ids:
        campaign = _begin(campaign, character_id, condition, _roll_length(campaign, condition, rng), secret)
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
        character = campaign.character(character_id)
        if active := character.active(condition_id):
            name = campaign.book.definition(active).name
            campaign = campaign.with_character(character.without(condition_id))
            campaign = campaign.with_entry(f"{character.name} · {name} ends", "Ended by hand.", "good")
    return campaign


def expire(campaign: Campaign, character_id: str, active: Active, rng: Random) -> Campaign:
    """End a condition whose time is up, and begin what follows it."""
    character, condition = campaign.character(character_id), campaign.book.definition(active)
    campaign = campaign.with_character(character.without(active.id))
    campaign = campaign.with_entry(f"{character.name} · {condition.name} ends", "Its time is up.", "good")
    return _bring_on(campaign, character_id, condition.follows, rng, active.secret)


def set_time_left(campaign: Campaign, character_id: str, condition_id: str, seconds: int | None) -> Campaign:
    ends = None if seconds is None else campaign.clock + checked_span(seconds)
    return change_active(campaign, character_id, condition_id, ends=ends)


def set_situation(
    campaign: Campaign, character_id: str, condition_id: str, situation: str, on: bool
) -> Campaign:
    active = active_on(campaign.character(character_id), condition_id)
    wanted = {*active.situations, situation} if on else set(active.situations) - {situation}
    known = (each.id for each in campaign.book.definition(active).situations)
    return change_active(
        campaign, character_id, condition_id, situations=tuple(sorted(wanted.intersection(known)))
    )


def set_secret(campaign: Campaign, character_id: str, condition_id: str, secret: bool) -> Campaign:
    return change_active(campaign, character_id, condition_id, secret=secret)


def resume(campaign: Campaign, character_id: str, condition_id: str) -> Campaign:
    return change_active(campaign, character_id, condition_id, suspended="no")


def use_remedy(
    campaign: Campaign, character_id: str, condition_id: str, remedy: Remedy, rng: Random
) -> Campaign:
    character = campaign.character(character_id)
    condition = campaign.book.definition(active_on(character, condition_id))
    words = "" if condition.group == "state" else sentence(remedy.words)
    campaign = campaign.with_entry(
        f"{character.name} · {condition.name}", f"{remedy.name}. {words}".strip(), "good"
    )
    return apply_results(campaign, character_id, condition_id, remedy.results, remedy.adds, rng)


def apply_results(
    campaign: Campaign,
    character_id: str,
    condition_id: str,
    results: tuple[Result, ...],
    adds: str,
    rng: Random,
) -> Campaign:
    """Carry out what a check or a remedy brings. Results that are only role-play change nothing."""
    character = campaign.character(character_id)
    active = active_on(character, condition_id)
    brought = [adds]
    for result in results:
        match result:
            case "suspended":
                active = replace(active, suspended="encounter")
            case "held_off":
                active = replace(active, suspended="until_resumed")
            case "sleepless":
                active = replace(active, sleep="sleepless")
            case "sleeps":
                active = replace(active, sleep="sound")
            case "drops_weapons":
                brought.append("weapon_dropped")
            case "first_drink" | "another_drink" | "stops_drinking":
                drinks = min(drinking.drinks_after(active.drinks, result), SCORE_LIMIT)
                if drinks and drinking.chances_left(character, drinks) <= 0:
                    drinks = 0
                    brought.append("drunk")
                active = replace(active, drinks=drinks)
    cured = "cured" in results
    campaign = campaign.with_character(
        character.without(active.id) if cured else character.with_active(active)
    )
    for each in brought:
        # What a secret condition leads to is secret too, but a dropped weapon is there for all to see.
        campaign = _bring_on(campaign, character_id, each, rng, active.secret and each != "weapon_dropped")
    return campaign


def active_on(character: Character, condition_id: str) -> Active:
    if active := character.active(condition_id):
        return active
    raise UserError(f"{character.name} no longer has that condition.")


def change_active(campaign: Campaign, character_id: str, condition_id: str, **changes: object) -> Campaign:
    character = campaign.character(character_id)
    return campaign.with_character(
        character.with_active(replace(active_on(character, condition_id), **changes))
    )


def _roll_length(campaign: Campaign, condition: Condition, rng: Random) -> int | None:
    if condition.duration is None:
        return None
    return min(condition.duration.roll(rng, campaign.round_seconds), LONGEST_SPAN)


def _bring_on(
    campaign: Campaign, character_id: str, condition_id: str, rng: Random, secret: bool
) -> Campaign:
    """Begin a condition that another leads to, unless it has left the rulebook or there is no room."""
    if not campaign.book.find(condition_id) or len(campaign.character(character_id).conditions) >= MOST_ITEMS:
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
        active, verb = replace(already, ends=ends, secret=already.secret or secret), "goes on"
    elif len(character.conditions) >= MOST_ITEMS:
        raise UserError(
            f"{character.name} already has {MOST_ITEMS} conditions, which is the most there can be."
        )
    else:
        own = None if campaign.book.find(condition.id) else condition
        active, verb = Active(condition.id, campaign.clock, ends, secret=secret, own=own), "begins"
        old = {check_key(character_id, condition.id, check.id) for check in condition.checks}
        campaign = campaign.with_round(
            checks={k: v for k, v in campaign.round.checks.items() if k not in old}
        )
        if condition.out_of_action and campaign.encounter:
            character = replace(character, exerting=False)
    lasts = "" if ends is None else f"Lasts {left_text(ends - campaign.clock, campaign.round_seconds)}."
    text = f"{sentence(condition.effect_text)} {lasts}".strip()
    campaign = campaign.with_character(character.with_active(active))
    mishap = (
        condition.group == "state" and not condition.duration
    )  # such as Knocked down, which needs no verb
    return campaign.with_entry(
        f"{character.name} · {condition.name}" + f" {verb}" * (not mishap), text, "notice"
    )
