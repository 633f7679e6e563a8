"""One attack: what it needs, what each total means, and the damage it does."""

from abc import ABC, abstractmethod
from fractions import Fraction
from functools import cached_property
from random import Random

from app.basics.dice import Dice, parse_dice
from app.basics.record import Bonus, Record, Small, replace
from app.basics.words import number, singular_forms
from app.model.character import Character
from app.model.effects import FigureId
from app.model.items import Item, Weapon
from app.rules.darkness import Regain
from app.rules.figure import Figure, Line, figure, total
from app.rules.sheet import Sheet
from app.rules.tables import TABLES, AttackResult, Facing
from app.rules.to_hit import to_hit

HITS: tuple[AttackResult, ...] = ("hit", "double", "triple", "critical")
CRITICALS: tuple[AttackResult, ...] = ("double", "triple", "critical")
_DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20)


class Approach(Record, frozen=True):
    """The circumstances of one attack."""

    facing: Facing = "front"
    foe_defends: bool = False
    foe_ac: Bonus | None = None  # with the foe's pool in it; used when no foe is named
    modifier: Bonus = 0
    backstab: bool = False
    thrown: bool = False
    hexes: Small = 0  # how far it is thrown
    second: bool = False  # the attack with a second weapon


HEAD_ON = Approach()


class Attack(ABC):
    """What both games work out alike. Each game's own attack fills in the rest."""

    takes_foe_ac = False  # for a foe with no sheet
    takes_defence = False  # whether a foe who dodges or defends changes the roll
    counts_hexes = False  # whether a throw is harder for each one

    def __init__(self, sheet: Sheet, weapon: Weapon, approach: Approach, foe: Sheet | None) -> None:
        self.sheet = sheet
        self.weapon = weapon
        self.approach = approach
        self.foe = foe
        self.can_throw = weapon.thrown and not weapon.missile
        self.thrown = approach.thrown and self.can_throw
        self.ranged = weapon.missile or self.thrown

    @property
    @abstractmethod
    def dice(self) -> Dice: ...

    @property
    @abstractmethod
    def modifier(self) -> int:
        """All that helps or hinders, beyond the character's own DX or THAC0."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The to-hit figure as it is shown."""

    @property
    @abstractmethod
    def caption(self) -> str:
        """What that figure means, such as "or less on 3d6"."""

    @property
    @abstractmethod
    def short_caption(self) -> str:
        """Such as "3d6"."""

    @property
    def against(self) -> str:
        """What the chance takes for granted about the foe, if anything."""
        return ""

    @abstractmethod
    def result(self, shown: int) -> AttackResult: ...

    @abstractmethod
    def explanation(self) -> list[str]:
        """Sentences on what a hit does, for the moment before the roll."""

    @abstractmethod
    def _first_line(self) -> Line:
        """What the to-hit figure takes from effective DX."""

    @property
    def critical_span(self) -> str:
        """The natural rolls that can be critical, in a game where the character's training sets them."""
        return ""

    @property
    def lacking_st(self) -> int:
        """How far the character is below the weapon's least ST, in a game that asks."""
        return 0

    @property
    def lacking_talent(self) -> str:
        """The weapon's talent, if the character should have it and does not."""
        return ""

    @property
    def ammunition(self) -> list[Item]:
        """The stacks that a shot can come from, if the weapon names any. The first is used first."""
        wanted = singular_forms(self.weapon.ammunition) if self.weapon.ammunition else set()
        carried = (item for item in self.sheet.character.items if item.on_person and item.count)
        return [item for item in carried if wanted & singular_forms(item.name)]

    @property
    def shots_left(self) -> int:
        return sum(stack.count for stack in self.ammunition)

    def remembered(self, attacker: Character) -> Character:
        """The attacker, with whatever is kept for the next attack."""
        return attacker

    @property
    def foe_can_defend(self) -> bool:
        """Whether the light lets the foe block or dodge. For a foe with no sheet, that is the GM's to say."""
        foe = self.foe
        return foe is None or (foe.missile_defence if self.ranged else foe.called_shots != "banned")

    @cached_property
    def to_hit(self) -> Figure:
        approach = self.approach
        extras = [
            Line("Too little ST", -self.lacking_st),
            Line(f"From the {approach.facing}", TABLES.facing[approach.facing]),
            *self._guard_lines(),
        ]
        if approach.backstab:
            extras.append(self._kept("Backstab", self.weapon.backstab_to_hit))
        if approach.second:
            extras += self.second_weapon_lines
        if self.thrown and self.counts_hexes:
            extras.append(Line(f"Range {approach.hexes}", -approach.hexes))
        extras.append(Line("GM's modifier", approach.modifier))
        return to_hit(self.sheet, self.weapon, self._first_line(), extras, self.foe, thrown=self.thrown)

    @property
    def second_weapon_lines(self) -> list[Line]:
        """What a second attack costs. With no lines, the character has none."""
        return [] if self.ranged else self.sheet.effects.lines("second_attack", regain=self._regain)

    @property
    def is_second(self) -> bool:
        return self.approach.second and bool(self.second_weapon_lines)

    @property
    def full_critical_range(self) -> int:
        by_class = 20 - TABLES.critical_from[self.sheet.character.build.character_class]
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
        lines = [mastery, Line("Too little ST", -(self.lacking_st // 2))]
        return figure(self.sheet.effects.applied(lines, "damage", regain=self._regain))

    @cached_property
    def extra_dice(self) -> Figure:
        return figure(self.sheet.effects.lines("damage_dice", regain=self._regain))

    @cached_property
    def damage(self) -> Dice:
        """The weapon's dice with the mastery that is kept."""
        dice = parse_dice(self._own_damage)
        sizes = [dice.sides, *(size for size in _DIE_SIZES if size > dice.sides)]
        sides = sizes[min(self.kept(self.weapon.mastery.damage_die), len(sizes) - 1)]
        return Dice(max(0, dice.count + self.extra_dice.value), sides, dice.bonus + self.damage_bonus.value)

    @property
    def backstab_multiplier(self) -> int:
        return 1 + self.kept(self.weapon.backstab_multiplier - 1)

    @cached_property
    def chance(self) -> Fraction:
        return self.dice.chance(lambda shown: self.result(shown) in HITS)

    def kept(self, sight_bonus: int) -> int:
        return total([self._kept("", sight_bonus)])

    def damage_text(self, result: AttackResult = "hit") -> str:
        return f"{self.damage_dice(result)}" + (
            f" × {self.backstab_multiplier}" if self.approach.backstab else ""
        )

    def damage_dice(self, result: AttackResult) -> Dice:
        dice = self.damage
        return Dice(dice.count * 2, dice.sides, dice.bonus) if result == "critical" else dice

    def roll_damage(
        self, result: AttackResult, rng: Random, typed: int | Dice | None = None
    ) -> tuple[int, str]:
        """The damage before armour, and how it came about. Typed dice take the place of the weapon's."""
        dice, rolled = (typed, None) if isinstance(typed, Dice) else (self.damage_dice(result), typed)
        shown = dice.total(rng, rolled)
        times = {"double": 2, "triple": 3}.get(result, 1)
        if self.approach.backstab:
            times *= self.backstab_multiplier
        damage = max(0, shown) * times
        working = f"{dice} = {number(shown)}" + (f", × {times} = {damage}" if times > 1 else "")
        if self.weapon.broken:
            return damage // 2, f"{working}, halved for a broken weapon = {damage // 2}"
        return damage, working

    @property
    def _own_damage(self) -> str:
        weapon = self.weapon
        return (
            weapon.damage
            if self.thrown or self.sheet.character.shield_in_hand
            else weapon.two_handed_damage or weapon.damage
        )

    def _guard_lines(self) -> list[Line]:
        """What makes the foe hard to hit, other than being hard to see."""
        if self.foe is None:
            return []
        guards: list[FigureId] = ["to_be_hit"]
        if not self.ranged:
            guards += ["melee_guard", "front_guard"] if self.approach.facing == "front" else ["melee_guard"]
        lines = self.foe.effects.lines(*guards, regain=self.foe.regain(missile=False))
        return [replace(line, label=f"Foe: {line.label}") for line in lines]

    @property
    def _regain(self) -> Regain:
        return self.sheet.regain(missile=self.ranged)

    def _kept(self, label: str, bonus: int) -> Line:
        return self.sheet.sight_bonus(label, bonus, missile=self.ranged)
