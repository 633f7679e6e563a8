"""The target of every roll that is not an attack: conditions' checks, attributes, skills and spells."""

import re

from app.basics.dice import D20
from app.model.conditions import Check
from app.model.effects import See
from app.model.knowledge import Attribute, Skill, Spell
from app.model.state import Active
from app.rules import drinking
from app.rules.darkness import share_of
from app.rules.figure import Line, base, figure, total
from app.rules.roll import Roll, d6_roll
from app.rules.sheet import HAND_EYE_PENALTY, Sheet
from app.rules.tables import TABLES

DIM_SKILL_PENALTY = -4
# "Giant Rope" and "Fire (7 hexes)" are larger forms, but a "Fire Elemental" is something else.
_CREATED_BLIND = re.compile(r"\b(fire|rope|shadow)s?\b(?![ -](?!spell|hex|[ivx]+\b)[a-z])", re.IGNORECASE)


def offered_checks(sheet: Sheet, active: Active) -> list[Check]:
    return [check for check in sheet.book.definition(active).checks if drinking.fits(check, active)]


def condition_roll(sheet: Sheet, active: Active, check: Check, asked: int | None = None) -> Roll:
    """`asked` is the number typed for a check that asks for one, such as a corridor's width."""
    condition = sheet.book.definition(active)
    every_roll = []
    if check.against == "number":
        lines = [base(check.asks or "Target", check.number if asked is None else asked)]
        every_roll = sheet.effects.lines("all_rolls")
    elif check.against == "base_dx":
        lines = [base("Unadjusted DX", sheet.character.dx)]
        every_roll = sheet.effects.lines("all_rolls")
    else:
        lines = list((sheet.grip if check.against == "grip" else sheet.attribute(check.against)).lines)
    if check.at_most is not None:
        lines.append(Line(f"{condition.name}, {check.at_most} at most", min(0, check.at_most - total(lines))))
    bonus = Line(condition.situation_name(check.bonus_when) if check.bonus_when else check.name, check.bonus)
    if check.bonus_when and check.bonus_when not in active.situations:
        bonus = bonus.ignored("not now")
    target = figure([*lines, *every_roll, bonus])
    return d6_roll(check.name, check.dice, target, waived=_waiver(sheet, active, check))


def attribute_roll(sheet: Sheet, attribute: Attribute, count: int = 3, modifier: int = 0) -> Roll:
    target = figure([*sheet.attribute(attribute).lines, Line("GM's modifier", modifier)])
    return d6_roll(f"{count}/{attribute.upper()}", count, target)


def skill_roll(sheet: Sheet, skill: Skill, count: int | None = None, modifier: int = 0) -> Roll:
    if skill.against == "rating":
        lines = [base("Rating", skill.rating), *sheet.effects.lines("all_rolls")]
    else:
        lines = list(sheet.attribute(skill.against).lines)
    target = figure([*lines, *_skill_in_poor_light(sheet, skill), Line("GM's modifier", modifier)])
    barred = "too dark to try" if skill.sight == "needed" and sheet.light == "dark" else ""
    if skill.against == "rating":
        return Roll(skill.name, D20, target, barred=barred)
    return d6_roll(skill.name, skill.dice if count is None else count, target, barred=barred)


def spell_roll(sheet: Sheet, spell: Spell, *, touching: bool = False) -> Roll:
    lines = list(sheet.dx.lines)
    barred = ""
    if sheet.effects.blinded_by:
        if _cannot_create(spell):
            barred = "cannot be cast blind"
        elif touching or not _needs_aim(spell):
            lines.append(Line("Needs no aim", -HAND_EYE_PENALTY))
    return d6_roll(spell.name, 3, figure(lines), barred=barred)


def blind_casting(sheet: Sheet, spell: Spell) -> str:
    """What being Blinded means for this spell. Nothing, for a caster who can see."""
    if not sheet.effects.blinded_by:
        return ""
    if _cannot_create(spell):
        return "cannot be cast blind"
    if spell.kind == "sight":
        return "only for a friend; takes −4 unless touching"
    return "takes −4 unless touching" if _needs_aim(spell) else "free of the −4"


def touch_helps(sheet: Sheet, spell: Spell) -> bool:
    return bool(sheet.effects.blinded_by) and _needs_aim(spell)


def _cannot_create(spell: Spell) -> bool:
    return spell.kind == "creation" and not _CREATED_BLIND.search(spell.name)


def _needs_aim(spell: Spell) -> bool:
    return spell.kind in ("missile", "thrown", "sight", "other")


def _waiver(sheet: Sheet, active: Active, check: Check) -> str:
    condition = sheet.book.definition(active)
    if check.waived_when and check.waived_when in active.situations:
        return f"no roll needed: {condition.situation_name(check.waived_when)}"
    if See("blind") in condition.effects and check.id == "hurry" and sheet.blindfighting.passed("intuition"):
        return "no roll needed: intuition passed"
    return ""


def _skill_in_poor_light(sheet: Sheet, skill: Skill) -> list[Line]:
    darkness = TABLES.darkness[sheet.light]
    if skill.sight == "none":
        return []
    if skill.sight == "needed":
        return [Line(darkness.name, DIM_SKILL_PENALTY)] if sheet.light == "dim" else []
    penalty, note = share_of(-skill.dark_penalty, darkness.skill_penalty, sheet.book.switches)
    line = Line(darkness.name, penalty, note)
    if not (sheet.effects.blinded_by and skill.against == "dx" and penalty):
        return [line]
    if penalty >= HAND_EYE_PENALTY:
        return [line.ignored("only the worst counts")]
    return [Line(f"{darkness.name}, beyond {sheet.effects.blinded_by}", penalty - HAND_EYE_PENALTY)]
