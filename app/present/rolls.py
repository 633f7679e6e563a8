"""A roll or an attack in words, before its dice fall."""

from app.basics.words import dotted, number, percent
from app.rules.attack import Attack
from app.rules.roll import Roll
from app.rules.sheet import Sheet

_HINDRANCES = ("weapon_dropped", "weapon_broken", "knocked_down")


def odds(roll: Roll) -> str:
    """The short form, for a button."""
    return roll.barred or roll.waived or f"{roll.dice} ≤ {number(roll.target.value)} · {percent(roll.chance)}"


def attack_notes(attack: Attack) -> list[str]:
    notes = attack.explanation()
    if foe := attack.foe:
        if not attack.foe_can_defend:
            notes.append(f"{foe.character.name} cannot block or dodge this in the dark.")
        elif not attack.ranged and foe.called_shots == "by_check":
            notes.append(f"{foe.character.name} needs the attempt check to block or dodge in the dark.")
    return notes


def cautions(attack: Attack) -> list[str]:
    """What a GM would want to be told before this attack. None of it forbids the roll."""
    attacker, foe = attack.sheet.character, attack.foe
    hindrances = [
        condition.name
        for active, condition in attack.sheet.effects.conditions
        if active.id in _HINDRANCES and active.suspended == "no"
    ]
    found = [f"{attacker.name}: {reason}." for reason in (attack.sheet.out_of_action, *hindrances) if reason]
    found += weapon_cautions(attack)
    if attack.is_second and not attacker.second_weapons:
        found.append(f"{attacker.name} carries no other one-handed weapon.")
    if foe and foe.character.place.side == attacker.place.side:
        found.append(f"{foe.character.name} is on the same side.")
    if foe and foe.out_of_action:
        found.append(f"{foe.character.name} is already out of action ({foe.out_of_action}).")
    return found


def weapon_cautions(attack: Attack) -> list[str]:
    weapon = attack.weapon
    found = [
        weapon.ammunition and not attack.ammunition and f"No {weapon.ammunition} is left.",
        attack.lacking_talent and f"{weapon.name} needs the {attack.lacking_talent} talent.",
        weapon.broken and f"{weapon.name} is broken, and does half damage.",
    ]
    return [caution for caution in found if isinstance(caution, str) and caution]


def leaves(before: Sheet, after: Sheet) -> str:
    """What some damage would do."""
    begun = [
        condition.name
        for active, condition in after.effects.conditions
        if not before.character.active(active.id)
    ]
    return dotted(f"Leaves {after.health}", after.out_of_action, *begun)


def leaves_between(worst: Sheet, best: Sheet) -> str:
    least, most = (number(sheet.health.left.value) for sheet in (worst, best))
    return f"Leaves {best.health.name} {least} to {most}, of {best.health.full}."
