"""The action of attacking, with or without a named target."""

from random import Random

from app.basics.dice import Dice
from app.basics.record import Record, checked, replace
from app.model.campaign import Campaign
from app.model.equipment import with_item, with_one_thrown
from app.model.items import Weapon
from app.model.state import MOST_WOUNDS
from app.play.conditions import add_condition_for
from app.play.tallies import noted
from app.play.wounds import take_damage
from app.rules.attack import CRITICALS, HEAD_ON, HITS, Approach, Attack
from app.rules.games import plan_attack, sheet_of
from app.rules.injury import Blow
from app.rules.tables import AttackResult

VERDICTS: dict[AttackResult, str] = {
    "hit": "Hit",
    "miss": "Miss",
    "double": "Critical hit, double damage",
    "triple": "Critical hit, triple damage",
    "critical": "Critical hit, double dice",
    "drop": "Miss, and drops the weapon",
    "break": "Miss, and breaks the weapon",
    "fumble": "Fumble: the foe gets an attack of opportunity",
}
_MISHAPS = {"drop": "weapon_dropped", "break": "weapon_broken"}


class Strike(Record, frozen=True):
    """Who attacks whom, and how."""

    attacker: str
    target: str | None = None
    weapon: Weapon | None = None  # the attacker's chosen weapon if none is given
    approach: Approach = HEAD_ON


def likely_strike(campaign: Campaign, selected: str) -> Strike:
    """Whoever has the turn attacks a selected enemy who is still up. Anyone else selected is the attacker."""
    acting = campaign.characters.get(campaign.round.acting or "")
    if acting is None or acting.place.side == campaign.character(selected).place.side:
        return Strike(selected)
    return Strike(acting.id, selected if sheet_of(campaign, selected).health.state == "up" else None)


def plan(campaign: Campaign, strike: Strike) -> Attack:
    foe = sheet_of(campaign, strike.target) if strike.target else None
    return plan_attack(sheet_of(campaign, strike.attacker), strike.weapon, strike.approach, foe)


def roll_attack(
    campaign: Campaign,
    strike: Strike,
    rng: Random,
    total: int | None = None,
    damage_total: int | Dice | None = None,
) -> Campaign:
    """Roll to hit and for damage, or take the totals of real dice, and apply the result to the target."""
    checked(strike.approach)
    attack = plan(campaign, strike)
    attacker = campaign.character(strike.attacker)
    total = attack.dice.total(rng, total)
    result = attack.result(total)
    weapon = f"{attack.weapon.name} as second weapon" if attack.is_second else attack.weapon.name
    text = f"{weapon}, {attack}: rolled {total}. {VERDICTS[result]}."
    damage = 0
    if result in HITS:
        damage, working = attack.roll_damage(result, rng, damage_total)
        text += f" Damage {working}."
    after = attack.remembered(attacker)
    if attack.ammunition:
        shot = attack.ammunition[0]
        after = with_item(after, replace(shot, count=shot.count - 1))
        after = noted(campaign, after, "gear", f"shot {shot.name}", -1)
        text += f" {shot.name}: {attack.shots_left - 1} left."
    if attack.thrown:
        after = with_one_thrown(after, attack.weapon.id)
        text += " It was thrown, and lies where it fell."
    if after != attacker:
        campaign = campaign.with_character(after)
    title = f"{attacker.name} attacks {attack.foe.character.name if attack.foe else ''}".strip()
    campaign = campaign.with_entry(title, text, "good" if result in HITS else "bad", "attack")
    if result in _MISHAPS and not (attack.thrown and result == "drop"):
        return add_condition_for(campaign, attacker.id, _MISHAPS[result], None)
    if result in HITS and strike.target:
        blow = Blow(min(damage, MOST_WOUNDS), result in CRITICALS, strike.approach.facing)
        return take_damage(campaign, [strike.target], blow)
    return campaign
