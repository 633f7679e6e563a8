"""The status sheet: one character as things stand."""

from app.basics.gametime import clock_text
from app.basics.words import dotted, number
from app.model.campaign import Campaign
from app.model.character import Character
from app.rules.games import game_of, sheet_for
from app.rules.sheet import Sheet
from ui.features.printing import lists
from ui.features.printing.conditions import conditions_table
from ui.features.printing.figures import attribute_tiles, figure_boxes, sheet_head
from ui.features.printing.light import LIGHT_NAMES, blindfighting_note, light_table
from ui.features.printing.markup import paragraphs, section


def sheet_html(campaign: Campaign, character: Character) -> str:
    sheet = sheet_for(campaign, character)
    return "".join(
        [
            sheet_head(
                campaign, sheet, dotted(clock_text(campaign.clock), LIGHT_NAMES[sheet.effects.ambient])
            ),
            attribute_tiles(sheet, _what_is_left(sheet)),
            figure_boxes(sheet),
            section("In each light", light_table(sheet) + blindfighting_note(sheet)),
            section("Conditions", conditions_table(campaign, sheet)),
            lists.weapons(sheet, list(character.weapons)),
            lists.knowledge(sheet),
            lists.gear(sheet),
            section("Notes", paragraphs(character.profile.notes)),
            section("GM's notes", paragraphs(character.profile.gm_notes)),
        ]
    )


def _what_is_left(sheet: Sheet) -> dict[str, str]:
    health, (mana, most_mana) = sheet.health, sheet.mana
    wounds = game_of(sheet.character).wound_numbers(sheet.character)
    tiles = {label: number(value) for label, value in wounds.items()}
    tiles[f"{health.name} left"] = f"{number(health.left.value)}/{health.full}"
    return tiles | ({"Mana left": f"{mana}/{most_mana}"} if most_mana else {})
