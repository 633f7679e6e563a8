"""What passing a blindfighting check changes, and how this round's checks stand."""

from collections.abc import Callable
from typing import Literal

from app.basics.words import number
from app.rules.games import plan_attack
from app.rules.sheet import Sheet
from app.rules.tables import BlindCheck

Standing = Literal["kept", "partly", "lost"]


def gains(sheet: Sheet, check: BlindCheck) -> list[str]:
    """What passing this check adds to passing only the easier ones."""
    target = sheet.blindfighting.checks[check].target.value
    if target < 1:
        return []
    highest_pass = min(target, 19)
    failed, passed = sheet.with_roll(highest_pass + 1), sheet.with_roll(highest_pass)
    figures: dict[str, Callable[[Sheet], str]] = {
        "to-hit": lambda version: plan_attack(version).text,
        "pool": lambda version: number(version.melee_pool.value),
        "missile pool": lambda version: number(version.missile_pool.value),
        "move": lambda version: number(version.safe_move.value),
        "damage": lambda version: str(plan_attack(version).damage),
    }
    if plan_attack(sheet).critical_span:
        figures["critical"] = lambda version: f"{plan_attack(version).critical_from}+"
    allowed: dict[str, Callable[[Sheet], bool]] = {
        "opportunity attacks": lambda version: version.opportunity_attacks,
        "flank defence": lambda version: version.flank_defence,
        "missile defence": lambda version: version.missile_defence,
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
