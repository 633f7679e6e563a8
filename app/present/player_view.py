"""What the players may see. The player screen reads this and nothing else."""

from app.basics.gametime import clock_text
from app.basics.record import Record
from app.basics.words import number
from app.model.campaign import Campaign
from app.model.character import Character, Light
from app.play.order import action_order
from app.present.timers import condition_list
from app.rules.attack import plan_attack
from app.rules.sheet import sheet_for


class Member(Record, frozen=True):
    name: str
    health: str
    dx: str
    to_hit: str
    pool: str
    move: str
    conditions: str
    acting: bool


class Turn(Record, frozen=True):
    name: str
    acting: bool
    acted: bool


class PlayerView(Record, frozen=True):
    clock: str
    round: int | None
    light: Light
    order: tuple[Turn, ...]
    party: tuple[Member, ...]


def player_view(campaign: Campaign) -> PlayerView:
    order = map(campaign.character, action_order(campaign) if campaign.encounter else [])
    return PlayerView(
        clock_text(campaign.clock),
        campaign.encounter.round if campaign.encounter else None,
        campaign.light,
        tuple(
            Turn(each.name, each.id == campaign.round.acting, each.id in campaign.round.acted)
            for each in order
            if not each.place.hidden
            and (
                each.id == campaign.round.acting
                or not sheet_for(campaign, each.without_secrets()).out_of_action
            )
        ),
        tuple(
            _member(campaign, each.without_secrets())
            for each in campaign.in_scene()
            if each.place.side == "party" and not each.place.hidden
        ),
    )


def _member(campaign: Campaign, character: Character) -> Member:
    sheet = sheet_for(campaign, character)
    state = "" if sheet.health.state == "up" else sheet.out_of_action
    return Member(
        character.name,
        str(sheet.health),
        number(sheet.dx.value),
        plan_attack(sheet).text,
        number(sheet.melee_pool.value),
        number(sheet.safe_move.value),
        " · ".join(filter(None, [state, condition_list(campaign, character)])),
        character.id == campaign.round.acting,
    )
