"""What the light has taken, halved or left, in words, and what passing a check would change."""

from collections.abc import Callable
from typing import Literal

from app.basics.record import Record
from app.basics.words import number, percent, signed
from app.rules.attack import plan_attack
from app.rules.checks import skill_roll
from app.rules.sheet import Sheet
from app.rules.tables import BlindCheck

Standing = Literal["kept", "partly", "lost"]


class Ability(Record, frozen=True):
    text: str
    standing: Standing


def abilities(sheet: Sheet) -> list[Ability]:
    found = [
        _called_shots(sheet),
        Ability("Opportunity attacks", "kept" if sheet.opportunity_attacks else "lost"),
        Ability("Defence against missiles", "kept" if sheet.missile_defence else "lost"),
    ]
    if sheet.flank_defence:
        found.append(Ability(f"Flank defence, pool {sheet.flank_pool.value}", "kept"))
    elif "senses" in sheet.blindfighting.checks:
        found.append(Ability("Flank defence", "lost"))
    return found + _weapon_abilities(sheet) + _skills(sheet)


def gains(sheet: Sheet, check: BlindCheck) -> list[str]:
    """What passing this check adds to passing only the easier ones."""
    target = sheet.blindfighting.checks[check].target.value
    if target < 1:
        return []
    highest_pass = min(target, 19)
    failed, passed = sheet.with_roll(highest_pass + 1), sheet.with_roll(highest_pass)
    figures: dict[str, Callable[[Sheet], str]] = {
        "to-hit": lambda each: plan_attack(each).text,
        "pool": lambda each: number(each.melee_pool.value),
        "missile pool": lambda each: number(each.missile_pool.value),
        "move": lambda each: number(each.safe_move.value),
        "damage": lambda each: str(plan_attack(each).damage),
    }
    if sheet.character.dice == "d20":
        figures["critical"] = lambda each: f"{plan_attack(each).critical_from}+"
    allowed: dict[str, Callable[[Sheet], bool]] = {
        "opportunity attacks": lambda each: each.opportunity_attacks,
        "flank defence": lambda each: each.flank_defence,
        "missile defence": lambda each: each.missile_defence,
    }
    changes = [
        f"{name} {read(failed)} → {read(passed)}"
        for name, read in figures.items()
        if read(failed) != read(passed)
    ]
    return changes + [name for name, read in allowed.items() if read(passed) and not read(failed)]


def blindfighting_status(sheet: Sheet) -> tuple[str, Standing | None]:
    """This round's state in a word or two, and how good that is. No standing means undecided."""
    skill = sheet.blindfighting
    if not skill.rank:
        return "", None
    if skill.overwhelmed:
        return "overwhelmed", "lost"
    waiting = skill.round_checks
    if skill.die is None:
        return "not rolled", None
    failed = [name for name in waiting if not skill.passed(name)]
    if not failed:
        return "passed", "kept"
    return ("failed", "lost") if failed[0] == "basic" else (f"{failed[0]} failed", "partly")


def _called_shots(sheet: Sheet) -> Ability:
    name = "Block, dodge, called shot"
    if sheet.called_shots != "by_check":
        return Ability(name, "kept" if sheet.called_shots == "free" else "lost")
    roll = sheet.blindfighting.checks["attempt"]
    if roll.waived:
        return Ability(f"{name}: automatic", "kept")
    return Ability(f"{name}: roll {number(roll.target.value)} or less, {percent(roll.chance)}", "partly")


def _weapon_abilities(sheet: Sheet) -> list[Ability]:
    attack = plan_attack(sheet)
    weapon, mastery = attack.weapon, attack.weapon.mastery
    bonuses = {
        "Mastery to hit": mastery.to_hit,
        "Mastery damage": mastery.damage,
        "Damage die size": mastery.damage_die,
        "Knockdown die size": mastery.knockdown_die,
        "Critical severity": mastery.critical_severity,
        "Backstab to hit": weapon.backstab_to_hit,
    }
    found = [
        _share(name, signed(attack.kept(full)), signed(full), attack.kept(full) > 0)
        for name, full in bonuses.items()
        if full
    ]
    if weapon.backstab_multiplier > 1:
        now = attack.backstab_multiplier
        found.append(_share("Backstab", f"×{now}", f"×{weapon.backstab_multiplier}", now > 1))
    if attack.is_d20:
        narrowed = attack.kept(attack.full_critical_range) < attack.full_critical_range
        span = "20 only" if attack.critical_from == 20 else f"{attack.critical_from}–20"
        found.append(Ability(f"Critical on {span}", "partly" if narrowed else "kept"))
    always = {"Extra attacks": mastery.extra_attacks, "Faster speed factor": mastery.speed}
    return found + [Ability(f"{name} {amount}", "kept") for name, amount in always.items() if amount]


def _share(name: str, now: str, full: str, any_left: bool) -> Ability:
    if now == full or not any_left:
        return Ability(f"{name} {full}", "kept" if any_left else "lost")
    return Ability(f"{name} {now} of {full}", "partly")


def _skills(sheet: Sheet) -> list[Ability]:
    if sheet.light == "lit":
        return []
    sighted = [skill for skill in sheet.character.skills if skill.sight != "none"]
    lost = [skill.name for skill in sighted if skill_roll(sheet, skill).barred]
    harder = [skill.name for skill in sighted if skill.name not in lost]
    found = [Ability(_few(lost), "lost")] if lost else []
    return found + ([Ability(f"{_few(harder)}: harder", "partly")] if harder else [])


def _few(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 2 else f"{len(names)} skills"
