"""What a character carries and knows: armour, weapons, skills and spells."""

from typing import Annotated, Literal

from msgspec import Meta

from app.basics.dice import parse_dice
from app.basics.record import Bonus, Name, Record, Score, ShortText, Small

MOST_CHECK_DICE = 20

Attribute = Literal["st", "dx", "iq", "wis"]
SightNeed = Literal["none", "partly", "needed"]
SpellKind = Literal["creation", "special", "touch", "sight", "other"]
DiceCount = Annotated[int, Meta(ge=1, le=MOST_CHECK_DICE)]

SIGHT_NEEDS: dict[SightNeed, str] = {
    "none": "needs no sight",
    "partly": "partly needs sight",
    "needed": "needs sight",
}
SPELL_KINDS: dict[SpellKind, str] = {
    "creation": "creation",
    "special": "special",
    "touch": "self or touch",
    "sight": "sight",
    "other": "other",
}


class Armour(Record, frozen=True):
    name: Name
    stops: Small = 0
    dx: Bonus = 0
    ma_penalty: Small = 0
    ma_at_most: Score | None = None


class Shield(Record, frozen=True):
    name: Name
    stops: Small = 0
    dx: Bonus = 0


class Mastery(Record, frozen=True):
    """All of these need sight, but for the extra attacks and the speed."""

    to_hit: Small = 0
    damage: Small = 0
    damage_die: Small = 0  # sizes up, such as d6 to d8
    knockdown_die: Small = 0
    critical_range: Small = 0
    critical_severity: Small = 0
    extra_attacks: Small = 0
    speed: Small = 0


class Weapon(Record, frozen=True):
    name: Name
    damage: ShortText = "1d"
    missile: bool = False
    least_st: Score = 0
    bonus: Bonus = 0
    mastery: Mastery = Mastery()
    backstab_to_hit: Small = 0
    backstab_multiplier: Annotated[int, Meta(ge=1, le=20)] = 1

    def __post_init__(self) -> None:
        parse_dice(self.damage)


class Skill(Record, frozen=True):
    """Rolled as `dice` d6 against an attribute, or as a d20 against `rating`."""

    name: Name
    against: Literal[Attribute, "rating"] = "dx"
    dice: DiceCount = 3
    rating: Small = 10
    sight: SightNeed = "none"
    dark_penalty: Small = 4


class Spell(Record, frozen=True):
    name: Name
    kind: SpellKind = "other"
    cost: Score = 1


UNARMED = Weapon("Unarmed", "1d-2")
THROWN = Weapon("Thrown object", "1d-4", missile=True)
