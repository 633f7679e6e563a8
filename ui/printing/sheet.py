"""What one character's printed sheet says."""

from app.basics.gametime import clock_text
from app.basics.words import number, percent
from app.model.campaign import Campaign
from app.model.character import Character
from app.model.items import SIGHT_NEEDS, SPELL_KINDS
from app.present.figures import headline, race_and_class
from app.rules.abilities import abilities
from app.rules.attack import Attack, plan_attack
from app.rules.checks import blind_casting, skill_roll, spell_roll
from app.rules.figure import Figure, Line
from app.rules.sheet import Sheet, sheet_for
from ui.printing.conditions import conditions_table
from ui.printing.light import LIGHT_NAMES, blindfighting_note, light_table
from ui.printing.markup import bold, cell, dotted, grid, masthead, section, small, stack, table, text


def sheet_html(campaign: Campaign, character: Character) -> str:
    sheet = sheet_for(campaign, character)
    about = dotted(race_and_class(character), character.player and f"played by {character.player}")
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
            section("Notes", _paragraph(character.notes)),
            section("GM's notes", _paragraph(character.gm_notes)),
        ]
    )


def _attributes(sheet: Sheet) -> str:
    character, health = sheet.character, sheet.health
    tiles = {name.upper(): number(getattr(character, name)) for name in ("st", "dx", "iq", "wis", "ma")}
    if character.dice == "d20":
        tiles |= {"THAC0": number(character.thac0), "AC": number(character.ac)}
        tiles["HP LEFT"] = f"{number(health.left.value)}/{health.full}"
    else:
        tiles |= {"HITS": number(character.hits), "FATIGUE": number(character.fatigue)}
        tiles["ST LEFT"] = number(health.left.value)
    cells = [
        cell(stack(text(name, "label"), text(value, "medium")), "tile", 100 / len(tiles), "center")
        for name, value in tiles.items()
    ]
    return grid(cells, above=14)


def _figures(sheet: Sheet) -> str:
    readings, attack, character = headline(sheet), plan_attack(sheet), sheet.character
    how = str(attack).removeprefix("d20 ") if attack.is_d20 else "or less on 3d6"
    boxes = [
        _box("EFFECTIVE DX", readings.dx.text, f"of {character.dx}", readings.dx.figure),
        _box(
            f"TO-HIT · {attack.weapon.name}", attack.text, dotted(how, percent(attack.chance)), attack.to_hit
        ),
        _box("DEFENSE POOL", readings.pool.text, f"of {character.pool}", readings.pool.figure),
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
        if (found := [each.text for each in standing if each.standing == kind])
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
            bold(each.weapon.name),
            bold(each.text),
            text(percent(each.chance)),
            text(str(each.damage)),
            _about(each),
        ]
        for each in attacks
    ]
    return table((28, 10, 10, 14, 38), ("Weapon", "To-hit", "Chance", "Damage", "Kind"), rows)


def _about(attack: Attack) -> str:
    weapon = attack.weapon
    facts = [
        "missile" if weapon.missile else "melee",
        f"needs ST {weapon.least_st}" if weapon.least_st and not attack.is_d20 else "",
        f"critical from a natural {attack.critical_from}" if attack.is_d20 else "",
        f"backstab ×{attack.backstab_multiplier}" if weapon.backstab_multiplier > 1 else "",
    ]
    return small(dotted(*facts))


def _skills_and_spells(sheet: Sheet) -> str:
    character = sheet.character
    rows = [
        [
            bold(skill.name),
            text(str(skill_roll(sheet, skill))),
            small(dotted("skill", SIGHT_NEEDS[skill.sight])),
        ]
        for skill in character.skills
    ]
    for spell in character.spells:
        roll = spell_roll(sheet, spell)
        kind = "spell" if spell.kind == "other" else f"{SPELL_KINDS[spell.kind]} spell"
        cost = f"{spell.cost} fatigue" if character.dice == "3d6" else ""
        blind = "" if roll.barred else blind_casting(sheet, spell)
        rows.append([bold(spell.name), text(str(roll)), small(dotted(kind, cost, blind))])
    return table((28, 34, 38), (), rows)


def _belongings(character: Character) -> str:
    worn = [
        f"{each.name} (stops {each.stops})" if character.dice == "3d6" else each.name
        for each in (character.armour, character.shield)
        if each
    ]
    parts = {
        "Wears": ", ".join(worn),
        "Talents": ", ".join(character.talents),
        "Gear": character.gear,
        "Experience": str(character.experience or ""),
    }
    return table((14, 86), (), [[bold(label), text(words)] for label, words in parts.items() if words])


def _paragraph(words: str) -> str:
    return "".join(f"<p>{text(line or ' ')}</p>" for line in words.strip().splitlines())
