"""Starting and ending an encounter, and taking turns in it."""

from random import Random

from app.basics.dice import Dice
from app.basics.errors import UserError
from app.basics.record import replace
from app.basics.words import listed
from app.model.campaign import Campaign, Encounter, Round
from app.model.state import SIDES, Side
from app.play.clock import next_round
from app.play.conditions import resume
from app.play.order import next_to_act, with_turn_given
from app.rules.figure import Line, total
from app.rules.games import sheet_for

_INITIATIVE_DIE = Dice(1)


def start_encounter(campaign: Campaign, rng: Random) -> Campaign:
    if campaign.encounter:
        return campaign
    # Dice already rolled for this moment stand: the fight begins in the round that is under way.
    first_round = replace(campaign.round, began=campaign.clock, acted=(), acting=None)
    campaign = replace(campaign, encounter=Encounter(lot=rng.getrandbits(32)), round=first_round)
    campaign = campaign.with_characters(
        character.with_state(exerting=True)
        for character in campaign.fighters()
        if not sheet_for(campaign, character).out_of_action
    )
    return with_turn_given(campaign).with_entry(
        "The encounter begins", "Round 1. Fighting is exertion.", "notice", "encounter"
    )


def end_encounter(campaign: Campaign, reason: str = "") -> Campaign:
    if not campaign.encounter:
        return campaign
    campaign = campaign.with_characters(
        character.with_state(
            exerting=character.state.exerting and not character.place.takes_part,
            place=replace(character.place, initiative=None),
        )
        for character in campaign.characters.values()
        if character.place.takes_part or character.place.initiative is not None
    )
    calm = Round(campaign.round.began, campaign.round.blindfighting, campaign.round.hits)
    campaign = replace(campaign, encounter=None, round=calm)
    return lift_suspensions(
        campaign.with_entry("The encounter ends", f"{reason} Exertion stops.".strip(), "notice", "encounter")
    )


def lift_suspensions(campaign: Campaign) -> Campaign:
    """Bring back every condition that was suspended for one encounter."""
    for character in list(campaign.characters.values()):
        for active in character.state.conditions:
            if active.suspended == "encounter":
                title = f"{character.name} · {campaign.book.definition(active).name} is back"
                campaign = campaign.with_entry(title, "Its suspension is over.", "notice", "condition")
                campaign = resume(campaign, character.id, active.id)
    return campaign


def next_turn(campaign: Campaign, rng: Random) -> Campaign:
    """End the turn under way. The last turn ends the round. With no encounter running, start one."""
    if not campaign.encounter:
        return start_encounter(campaign, rng)
    following, acting = next_to_act(campaign), campaign.round.acting
    if following is None:
        return next_round(campaign, rng)
    return campaign.with_round(acted=campaign.round.acted + ((acting,) if acting else ()), acting=following)


def act_now(campaign: Campaign, character_id: str) -> Campaign:
    """Give the turn to this character. Whoever had it goes back among those waiting."""
    character = campaign.character(character_id)
    if not (campaign.encounter and character.place.takes_part):
        raise UserError(f"{character.name} is not in an encounter.")
    acted = tuple(actor for actor in campaign.round.acted if actor != character_id)
    return campaign.with_round(acted=acted, acting=character_id)


def sides_present(campaign: Campaign) -> list[Side]:
    present = {character.place.side for character in campaign.fighters()}
    return [side for side in SIDES if side in present]


def roll_initiative(campaign: Campaign, rng: Random, typed: dict[Side, int] | None = None) -> Campaign:
    """Each side rolls a die for who moves first. The app's own dice are rolled again on a tie."""
    sides, typed = sides_present(campaign), typed or {}
    if not sides:
        raise UserError("Nobody is in the encounter yet.")
    best = {side: _best_initiative(campaign, side) for side in sides}
    while True:
        totals = {side: _INITIATIVE_DIE.total(rng, typed.get(side)) + total(best[side]) for side in sides}
        if typed or len(_winners(totals)) == 1:
            break
    campaign = campaign.with_round(initiative=totals)
    counted = [f"{SIDES[side]}: {line}" for side in sides for line in best[side] if line.counts]
    return campaign.with_entry("Initiative", ". ".join([initiative_text(campaign), *counted]), kind="roll")


def initiative_text(campaign: Campaign) -> str:
    dice = campaign.round.initiative
    if not dice:
        return ""
    winners = [SIDES[side] for side in _winners(dice)]
    rolls = ", ".join(f"{SIDES[side]} {die}" for side, die in dice.items())
    return f"{rolls}: {winners[0]} won" if len(winners) == 1 else f"{rolls}: {listed(winners)} tie"


def with_places_settled(before: Campaign, campaign: Campaign) -> Campaign:
    """Keep a running encounter true after characters have come, gone or been given an initiative."""
    if not campaign.encounter:
        return campaign
    fought = _initiatives(before)
    fighting = _initiatives(campaign)
    if fought == fighting:
        return campaign
    campaign = campaign.with_characters(
        character.with_state(
            exerting=character.place.takes_part and not sheet_for(campaign, character).out_of_action
        )
        for character in campaign.characters.values()
        if character.place.takes_part != (character.id in fought)
    )
    # Initiatives are typed as a round begins, so until someone has acted they decide who is first.
    retyped = any(fought.get(character_id, typed) != typed for character_id, typed in fighting.items())
    return with_turn_given(
        campaign.with_round(acting=None) if retyped and not campaign.round.acted else campaign
    )


def _initiatives(campaign: Campaign) -> dict[str, int | None]:
    return {character.id: character.place.initiative for character in campaign.fighters()}


def _best_initiative(campaign: Campaign, side: Side) -> list[Line]:
    """The lines of whoever does most for the side's initiative, among those who can act."""
    sheets = (sheet_for(campaign, member) for member in campaign.fighters() if member.place.side == side)
    lines = (sheet.effects.lines("initiative") for sheet in sheets if not sheet.out_of_action)
    return max(lines, key=total, default=[])


def _winners(dice: dict[Side, int]) -> list[Side]:
    return [side for side, die in dice.items() if die == max(dice.values())]
