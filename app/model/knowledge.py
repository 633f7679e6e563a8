"""What a character knows: skills, talents and spells."""

from typing import Annotated, Literal

from msgspec import Meta

from app.basics.record import Name, Record, Score, Small
from app.model.effects import LastingEffects, refuse_condition_effects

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


class Skill(Record, frozen=True):
    """Rolled as `dice` d6 against an attribute, or as a d20 against `rating`."""

    name: Name
    against: Literal[Attribute, "rating"] = "dx"
    dice: DiceCount = 3
    rating: Small = 10
    sight: SightNeed = "none"
    dark_penalty: Small = 4


class Talent(Record, frozen=True):
    """One with no effects is only a name: its numbers are already in the character's."""

    name: Name
    effects: LastingEffects = ()

    def __post_init__(self) -> None:
        refuse_condition_effects(self.effects)


class Spell(Record, frozen=True):
    name: Name
    kind: SpellKind = "other"
    cost: Score = 1
    effects: LastingEffects = ()  # go on the caster when it works

    def __post_init__(self) -> None:
        refuse_condition_effects(self.effects)
