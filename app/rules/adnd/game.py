"""The rules object for AD&D."""

from app.basics.words import counted, number
from app.model.build import AdndBuild
from app.model.character import Character
from app.model.knowledge import Spell
from app.rules.adnd.attack import AdndAttack
from app.rules.adnd.sheet import AdndSheet, adnd_build
from app.rules.game import Game
from app.rules.sheet import Sheet


class Adnd(Game):
    title = "d20 (AD&D)"
    build = AdndBuild
    sheet = AdndSheet
    attack = AdndAttack
    wound_name = "Hit points"
    editor_numbers = {
        "thac0": "THAC0",
        "ac": "AC, without pool",
        "hit_points": "Hit points",
        "hits": "Hit points lost",
    }
    has_fatigue = False
    uses_armour = False
    types_initiative = True

    def wound_words(self, hits: int) -> str:
        return f"loses {counted(hits, 'hit point')}"

    def after_hits(self, before: int, after: int) -> list[str]:
        return []

    def spell_cost(self, spell: Spell, *, works: bool = True) -> int:
        return 0

    def combat_numbers(self, character: Character) -> dict[str, int]:
        return {"THAC0": adnd_build(character).thac0, "AC": character.build.ac}

    def wound_numbers(self, character: Character) -> dict[str, int]:
        return {}

    def pool_caption(self, sheet: Sheet) -> str:
        armour_class = f"AC {number(sheet.armour_class().value)}"
        return f"{armour_class}, out of action" if sheet.out_of_action else f"{armour_class} with it"
