"""The rules object for The Fantasy Trip."""

from app.basics.words import counted
from app.model.build import TftBuild
from app.model.character import Character
from app.model.knowledge import Spell
from app.rules.game import Game
from app.rules.sheet import Sheet
from app.rules.tft.attack import TftAttack
from app.rules.tft.sheet import TftSheet

MISCAST_COST = 1
_HEAVY_HITS = {"shock": 5, "knocked_down": 8}  # the hits in one round that bring each on


class Tft(Game):
    title = "3d6 (The Fantasy Trip)"
    build = TftBuild
    sheet = TftSheet
    attack = TftAttack
    wound_name = "Hits"
    editor_numbers = {"hits": "Hits", "fatigue": "Fatigue"}
    has_fatigue = True
    uses_armour = True
    types_initiative = False

    def wound_words(self, hits: int) -> str:
        return f"takes {counted(hits, 'hit')}"

    def after_hits(self, before: int, after: int) -> list[str]:
        return [condition_id for condition_id, hits in _HEAVY_HITS.items() if before < hits <= after]

    def spell_cost(self, spell: Spell, *, works: bool = True) -> int:
        return spell.cost if works else min(spell.cost, MISCAST_COST)

    def combat_numbers(self, character: Character) -> dict[str, int]:
        return {}

    def wound_numbers(self, character: Character) -> dict[str, int]:
        return {"hits": character.state.hits, "fatigue": character.state.fatigue}

    def pool_caption(self, sheet: Sheet) -> str:
        return "in melee"
