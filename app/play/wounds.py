"""Actions that hurt, tire and heal."""

from collections.abc import Iterable

from app.basics.errors import UserError
from app.basics.record import replace
from app.basics.words import counted
from app.model.campaign import Campaign, Tone
from app.model.character import MOST_WOUNDS, Character
from app.play.conditions import add_condition_for
from app.rules.injury import KNOCKDOWN_HITS, SHOCK_HITS, Blow, hits_from
from app.rules.sheet import sheet_for, sheet_of


def take_damage(campaign: Campaign, ids: Iterable[str], blow: Blow) -> Campaign:
    _check_amount(blow.damage)
    for character_id in ids:
        sheet = sheet_of(campaign, character_id)
        character = sheet.character
        through = hits_from(blow, character, sheet.effects)
        hits = through.value
        if character.dice == "d20":
            hurt = replace(character, hit_points_lost=min(character.hit_points_lost + hits, MOST_WOUNDS))
            title = f"loses {counted(hits, 'hit point')}"
        else:
            hurt = replace(character, hits=min(character.hits + hits, MOST_WOUNDS))
            title = f"takes {counted(hits, 'hit')}"
        reasons = ", ".join(str(line) for line in through.lines if line.counts)
        campaign = _change(campaign, hurt, title, f"{reasons}. ", "bad" if hits else "plain")
        if character.dice == "3d6":
            campaign = _count_heavy_hits(campaign, character_id, hits)
    return campaign


def add_fatigue(campaign: Campaign, ids: Iterable[str], amount: int) -> Campaign:
    _check_amount(amount)
    for character in map(campaign.character, ids):
        if character.dice == "3d6":
            tired = replace(character, fatigue=min(character.fatigue + amount, MOST_WOUNDS))
            campaign = _change(campaign, tired, f"takes {amount} fatigue", "", "plain")
    return campaign


def heal(campaign: Campaign, ids: Iterable[str], hits: int = 0, fatigue: int = 0) -> Campaign:
    """Take away hits, or lost hit points, and fatigue."""
    _check_amount(hits)
    _check_amount(fatigue)
    for character in map(campaign.character, ids):
        if character.dice == "d20":
            healed = replace(character, hit_points_lost=max(0, character.hit_points_lost - hits))
        else:
            healed = replace(
                character, hits=max(0, character.hits - hits), fatigue=max(0, character.fatigue - fatigue)
            )
        if healed != character:
            regained = (
                sheet_for(campaign, healed).health.left.value
                - sheet_for(campaign, character).health.left.value
            )
            campaign = _change(campaign, healed, f"recovers {regained}", "", "good")
    return campaign


def _check_amount(amount: int) -> None:
    if not 0 <= amount <= MOST_WOUNDS:
        raise UserError(f"The amount must be from 0 to {MOST_WOUNDS}.")


def _change(campaign: Campaign, character: Character, title: str, reasons: str, tone: Tone) -> Campaign:
    before, health = sheet_of(campaign, character.id).health, sheet_for(campaign, character).health
    news = ""
    if health.state != before.state:
        news = " Back up." if health.state == "up" else f" {health.state.capitalize()}."
        fighting = bool(campaign.encounter) and character.place.takes_part
        character = replace(character, exerting=fighting and health.state == "up")
        tone = "good" if health.state == "up" else "bad"
    return campaign.with_character(character).with_entry(
        f"{character.name} {title}", f"{reasons}{health}.{news}", tone
    )


def _count_heavy_hits(campaign: Campaign, character_id: str, hits: int) -> Campaign:
    """Count hits toward this round's shock and knockdown."""
    before = campaign.round.hits.get(character_id, 0)
    campaign = campaign.with_round(hits=campaign.round.hits | {character_id: before + hits})
    if before < SHOCK_HITS <= before + hits:
        into_round = (campaign.clock - campaign.round.began) % campaign.round_seconds
        campaign = add_condition_for(campaign, character_id, "shock", 2 * campaign.round_seconds - into_round)
    if before < KNOCKDOWN_HITS <= before + hits:
        campaign = add_condition_for(campaign, character_id, "knocked_down", None)
    return campaign
