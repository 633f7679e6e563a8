"""A character's own table of what each light leaves, for play away from the app."""

from collections.abc import Iterator

from app.basics.words import number, percent
from app.model.character import LIGHTS, Light
from app.rules.attack import plan_attack
from app.rules.sheet import Sheet
from ui.printing.markup import bold, dotted, small, table, text

LIGHT_NAMES: dict[Light, str] = {"lit": "Lit", "dim": "Dim", "dark": "Dark"}
_HEADS = ("Light", "Melee to-hit", "Missile to-hit", "Pool", "Pool v. missiles", "Move")
_HIGHEST_PASS = 19


def light_table(sheet: Sheet) -> str:
    rows = [row for light in LIGHTS for row in _rows(sheet.in_light(light), LIGHT_NAMES[light])]
    return table((28, 17, 17, 11, 17, 10), _HEADS, rows)


def blindfighting_note(sheet: Sheet) -> str:
    skill = sheet.blindfighting
    if not skill.rank:
        return ""
    checks = [
        f"{name} {roll.waived or f'{number(roll.target.value)} ({percent(roll.chance)})'}"
        for name, roll in skill.checks.items()
    ]
    words = "Overwhelmed, and gets nothing from it." if skill.overwhelmed else f"On a d20: {dotted(*checks)}"
    title = bold(f"Blindfighting {sheet.character.blindfighting}, {skill.rank.name}.")
    return f'<p style="margin-top:6px">{title}{text(f" {words}")}</p>'


def _rows(sheet: Sheet, light: str) -> Iterator[list[str]]:
    """The light with no check passed, and then with each check that changes something."""
    figures = _figures(sheet.with_roll(None))
    yield [bold(light), *figures]
    checks = sheet.blindfighting.round_checks
    # Where one die passes several checks, the hardest of them names the row.
    by_die = {min(roll.target.value, _HIGHEST_PASS): name for name, roll in checks.items()}
    for die, name in by_die.items():
        if die >= 1 and (passed := _figures(sheet.with_roll(die))) != figures:
            figures = passed
            yield [text(f"{light}, {name} passed"), *figures]


def _figures(sheet: Sheet) -> list[str]:
    attacks = [plan_attack(sheet, sheet.character.weapon_for(missile=each)) for each in (False, True)]
    return [
        *(bold(attack.text) + small(f" ({percent(attack.chance)})") for attack in attacks),
        *(bold(number(each.value)) for each in (sheet.melee_pool, sheet.missile_pool, sheet.safe_move)),
    ]
