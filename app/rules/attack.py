"""One attack: what it needs, what each total means, and the damage it does."""

from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random

from app.basics.dice import D20, Dice, parse_dice
from app.basics.record import Bonus, Record
from app.basics.words import number, signed
from app.model.items import Weapon
from app.rules.darkness import Regain
from app.rules.figure import Figure, Line, base, figure, total
from app.rules.sheet import Sheet
from app.rules.tables import TABLES, AttackResult, Facing
from app.rules.to_hit import to_hit

HITS: tuple[AttackResult, ...] = ("hit", "double", "triple", "critical")
CRITICALS: tuple[AttackResult, ...] = ("double", "triple", "critical")
CRITICAL_MARGIN = 5
_DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20)


class Approach(Record, frozen=True):
    """The circumstances of one attack."""

    facing: Facing = "front"
    foe_defends: bool = False
    foe_ac: Bonus | None = None  # with the foe's pool in it; used when no foe is named
    modifier: Bonus = 0
    backstab: bool = False


HEAD_ON = Approach()


class Attack:
    def __init__(self, sheet: Sheet, weapon: Weapon, approach: Approach, foe: Sheet | None) -> None:
        self.sheet = sheet
        self.weapon = weapon
        self.approach = approach
        self.foe = foe
        self.is_d20 = sheet.character.dice == "d20"
        self.dice = D20 if self.is_d20 else Dice(4 if approach.foe_defends and self.foe_can_defend else 3)

    @property
    def foe_can_defend(self) -> bool:
        """Whether the light lets the foe block or dodge. For a foe with no sheet, that is the GM's to say."""
        foe = self.foe
        return foe is None or (foe.missile_defence if self.weapon.missile else foe.called_shots != "banned")

    @cached_property
    def to_hit(self) -> Figure:
        approach = self.approach
        extras = [Line(f"From the {approach.facing}", TABLES.facing[approach.facing])]
        if approach.backstab:
            extras.append(self._kept("Backstab", self.weapon.backstab_to_hit))
        return to_hit(self.sheet, self.weapon, [*extras, Line("GM's modifier", approach.modifier)], self.foe)

    @cached_property
    def modifier(self) -> int:
        return self.to_hit.value - (0 if self.is_d20 else self.sheet.character.dx)

    @property
    def text(self) -> str:
        """The to-hit figure as it is shown."""
        return signed(self.modifier) if self.is_d20 else number(self.to_hit.value)

    @cached_property
    def foe_ac(self) -> Figure:
        if self.foe is None:
            typed = self.approach.foe_ac
            return figure([base("AC", self.sheet.character.foe_ac if typed is None else typed)])
        foe = self.foe
        if self.approach.facing == "front":
            pool = (foe.missile_pool if self.weapon.missile else foe.melee_pool).value
        else:
            unseen_missile = self.weapon.missile and not foe.blindfighting.passed("intuition")
            pool = 0 if unseen_missile else foe.flank_pool.value
        defence = Line("Defense Pool", -pool)
        if pool and foe.out_of_action:
            defence = defence.ignored(foe.out_of_action)
        return figure([base("AC", foe.character.ac), defence])

    @cached_property
    def needed(self) -> int:
        """The least that hits on a d20, or the most that hits on d6s, automatic results aside."""
        if self.is_d20:
            return self.sheet.character.thac0 - self.foe_ac.value - self.modifier
        return self.to_hit.value

    @property
    def full_critical_range(self) -> int:
        by_class = 20 - TABLES.critical_from[self.sheet.character.character_class]
        return by_class + self.weapon.mastery.critical_range

    @cached_property
    def critical_range(self) -> Figure:
        """How many numbers below a natural 20 can also be critical."""
        widened = self._kept("Class and mastery", self.full_critical_range)
        return figure(self.sheet.effects.applied([widened], "critical_range", regain=self._regain))

    @cached_property
    def critical_from(self) -> int:
        return min(20, max(2, 20 - self.critical_range.value))

    @cached_property
    def damage_bonus(self) -> Figure:
        mastery = self._kept("Mastery", self.weapon.mastery.damage)
        return figure(self.sheet.effects.applied([mastery], "damage", regain=self._regain))

    @cached_property
    def damage(self) -> Dice:
        """The weapon's dice with the mastery that is kept."""
        dice = parse_dice(self.weapon.damage)
        sizes = [dice.sides, *(size for size in _DIE_SIZES if size > dice.sides)]
        sides = sizes[min(self.kept(self.weapon.mastery.damage_die), len(sizes) - 1)]
        return Dice(dice.count, sides, dice.bonus + self.damage_bonus.value)

    @property
    def backstab_multiplier(self) -> int:
        return 1 + self.kept(self.weapon.backstab_multiplier - 1)

    @cached_property
    def chance(self) -> Fraction:
        return self.dice.chance(lambda shown: self.result(shown) in HITS)

    def kept(self, sight_bonus: int) -> int:
        return total([self._kept("", sight_bonus)])

    def result(self, shown: int) -> AttackResult:
        if not self.is_d20:
            return TABLES.attack_results[self.dice.count].get(
                shown, "hit" if shown <= self.needed else "miss"
            )
        if shown == 1:
            return "fumble" if self._foe_can_punish else "miss"
        if shown >= self.critical_from and shown - self.needed >= CRITICAL_MARGIN:
            return "critical"
        return "hit" if shown == 20 or shown >= self.needed else "miss"

    def damage_dice(self, result: AttackResult) -> Dice:
        dice = self.damage
        return Dice(dice.count * 2, dice.sides, dice.bonus) if result == "critical" else dice

    def roll_damage(self, result: AttackResult, rng: Random, typed: int | None = None) -> tuple[int, str]:
        """The damage before armour, and how it came about."""
        dice = self.damage_dice(result)
        shown = dice.total(rng, typed)
        times = {"double": 2, "triple": 3}.get(result, 1)
        if self.approach.backstab:
            times *= self.backstab_multiplier
        damage = max(0, shown) * times
        return damage, f"{dice} = {number(shown)}" + (f", × {times} = {damage}" if times > 1 else "")

    def __str__(self) -> str:
        if self.is_d20:
            return f"d20 needs {min(20, max(2, self.needed))}+ against AC {number(self.foe_ac.value)}"
        return f"{self.dice} against {number(self.needed)}"

    @property
    def _foe_can_punish(self) -> bool:
        """A foe with no sheet is taken to see as well as the attacker does."""
        if self.foe is None:
            return self.sheet.light != "dark"
        return self.foe.opportunity_attacks and not self.foe.out_of_action

    @property
    def _regain(self) -> Regain:
        return self.sheet.regain(missile=self.weapon.missile)

    def _kept(self, label: str, bonus: int) -> Line:
        return self.sheet.sight_bonus(label, bonus, missile=self.weapon.missile)


@lru_cache(maxsize=512)
def plan_attack(
    sheet: Sheet, weapon: Weapon | None = None, approach: Approach = HEAD_ON, foe: Sheet | None = None
) -> Attack:
    """An attack with this weapon, or with the one the character has chosen."""
    return Attack(sheet, weapon or sheet.character.weapon, approach, foe)
