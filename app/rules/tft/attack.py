"""An attack in The Fantasy Trip: three or four dice, under the to-hit figure."""

from app.basics.dice import Dice
from app.basics.words import number
from app.model.items import UNARMED
from app.rules.attack import Attack
from app.rules.figure import Line, base
from app.rules.tables import TABLES, AttackResult


class TftAttack(Attack):
    takes_defence = True
    counts_hexes = True

    @property
    def dice(self) -> Dice:
        untrained = self.sheet.book.switches.untrained_die and self.lacking_talent
        return Dice(4 if untrained or (self.approach.foe_defends and self.foe_can_defend) else 3)

    @property
    def modifier(self) -> int:
        return self.to_hit.value - self.sheet.character.dx

    @property
    def text(self) -> str:
        return number(self.to_hit.value)

    @property
    def caption(self) -> str:
        return f"or less on {self.dice}"

    @property
    def short_caption(self) -> str:
        return str(self.dice)

    @property
    def lacking_st(self) -> int:
        return max(0, self.weapon.least_st - self.sheet.character.st)

    @property
    def lacking_talent(self) -> str:
        """A character with no talents listed, as most foes are, is taken to know their weapons."""
        character, talent = self.sheet.character, self.weapon.talent
        return talent if character.build.talents and not character.has_talent(talent) else ""

    def result(self, shown: int) -> AttackResult:
        by_target: AttackResult = "hit" if shown <= self.to_hit.value else "miss"
        result = TABLES.attack_results[self.dice.count].get(shown, by_target)
        return "miss" if self.weapon.natural and result in ("drop", "break") else result

    def explanation(self) -> list[str]:
        return [f"Damage {self.damage_text()}. With real dice, type it before any doubling."]

    def __str__(self) -> str:
        return f"{self.dice} against {self.text}"

    @property
    def _own_damage(self) -> str:
        if self.weapon.id != UNARMED.id:
            return super()._own_damage
        return TABLES.bare_hands[
            max(least for least in TABLES.bare_hands if least <= self.sheet.character.st)
        ]

    def _first_line(self) -> Line:
        return base("Effective DX", self.sheet.dx.value)
