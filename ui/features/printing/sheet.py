"""What one character's printed sheet says."""

from app.basics.gametime import clock_text
from app.basics.words import dotted, number, percent
from app.model.campaign import Campaign
from app.model.character import Character
from app.present.abilities import abilities
from app.present.character import (
    attributes,
    belongings,
    race_and_class,
    skill_facts,
    spell_facts,
    weapon_facts,
)
from app.present.figures import headline
from app.rules.checks import skill_roll, spell_roll
from app.rules.figure import Figure, Line
from app.rules.games import game_of, plan_attack, sheet_for
from app.rules.sheet import Sheet
from ui.features.printing.conditions import conditions_table
from ui.features.printing.light import LIGHT_NAMES, blindfighting_note, light_table
from ui.features.printing.markup import bold, cell, grid, masthead, section, small, stack, table, text


def sheet_html(campaign: Campaign, character: Character) -> str:
    sheet = sheet_for(campaign, character)
    about = dotted(
        race_and_class(character), character.profile.player and f"played by {character.profile.player}"
    )
    when = dotted(clock_text(campaign.clock), LIGHT_NAMES[sheet.effects.ambient])
    return "".join(
        [
            masthead(character.name, dotted(about, sheet.out_of_action), campaign.name, when),
            _attributes(sheet),
            _figures(sheet),
            section("In each light", light_table(sheet) + blindfighting_note(sheet)),
            section("Conditions", conditions_table(campaign, sheet)),
            section("Weapons", _weapons(sheet)),
            section("Skills and spells", _skills_and_spells(sheet)),
            section("Belongings and talents", _belongings(character)),
            section("Notes", _paragraph(character.profile.notes)),
            section("GM's notes", _paragraph(character.profile.gm_notes)),
        ]
    )


def _attributes(sheet: Sheet) -> str:
    character, health = sheet.character, sheet.health
    game = game_of(character)
    numbers = attributes(character) | game.combat_numbers(character) | game.wound_numbers(character)
    tiles = {label.upper(): number(value) for label, value in numbers.items()}
    tiles[f"{health.name} LEFT"] = f"{number(health.left.value)}/{health.full}"
    cells = [
        cell(stack(text(name, "label"), text(value, "medium")), "tile", 100 / len(tiles), "center")
        for name, value in tiles.items()
    ]
    return grid(cells, above=14)


def _figures(sheet: Sheet) -> str:
    readings, attack, character = headline(sheet), plan_attack(sheet), sheet.character
    boxes = [
        _box("EFFECTIVE DX", readings.dx.text, f"of {character.dx}", readings.dx.figure),
        _box(
            f"TO-HIT · {attack.weapon.name}",
            attack.text,
            dotted(attack.caption, percent(attack.chance)),
            attack.to_hit,
        ),
        _box("DEFENSE POOL", readings.pool.text, f"of {character.build.pool}", readings.pool.figure),
    ]
    lesser = {
        "Move": readings.move.text,
        "Effective IQ": number(sheet.attribute("iq").value),
        "Grip DX": number(sheet.grip.value),
        "Pool against missiles": number(sheet.missile_pool.value),
        "Pool from the flank": number(sheet.flank_pool.value),
    }
    line = text("     ").join(text(f"{name} ") + bold(value) for name, value in lesser.items())
    standing = abilities(sheet)
    limits = [
        small(f"{label}: {'; '.join(found)}.")
        for label, kind in (("Lost for now", "lost"), ("Limited for now", "partly"))
        if (found := [ability.text for ability in standing if ability.standing == kind])
    ]
    return grid(boxes, above=14) + f'<p style="margin-top:8px">{stack(line, *limits)}</p>'


def _box(title: str, value: str, caption: str, figure: Figure) -> str:
    head = f"<p>{text(title, 'label')}</p><p>{text(value, 'big')}{small(f'  {caption}')}</p>"
    return cell(head + (grid(*map(_line, figure.lines)) if figure.lines else ""), "box", 100 / 3)


def _line(line: Line) -> list[str]:
    note = small(f" ({line.note})") if line.note else ""
    amount = bold(line.amount_text) if line.counts else f"<s>{small(line.amount_text)}</s>"
    return [cell(text(line.label) + note, width=82), cell(amount, width=18, align="right")]


def _weapons(sheet: Sheet) -> str:
    attacks = [plan_attack(sheet, weapon) for weapon in sheet.character.weapons]
    rows = [
        [
            bold(attack.weapon.name),
            bold(attack.text),
            text(percent(attack.chance)),
            text(str(attack.damage)),
            small(dotted(*weapon_facts(attack))),
        ]
        for attack in attacks
    ]
    return table((28, 10, 10, 14, 38), ("Weapon", "To-hit", "Chance", "Damage", "Kind"), rows)


def _skills_and_spells(sheet: Sheet) -> str:
    character = sheet.character
    rows = [
        [
            bold(skill.name),
            text(str(skill_roll(sheet, skill))),
            small(dotted("skill", *skill_facts(skill))),
        ]
        for skill in character.build.skills
    ]
    for spell in character.build.spells:
        facts = small(dotted(*spell_facts(sheet, spell)))
        rows.append([bold(spell.name), text(str(spell_roll(sheet, spell))), facts])
    return table((28, 34, 38), (), rows)


def _belongings(character: Character) -> str:
    return table((14, 86), (), [[bold(label), text(words)] for label, words in belongings(character).items()])


def _paragraph(words: str) -> str:
    return "".join(f"<p>{text(line or ' ')}</p>" for line in words.strip().splitlines())
