"""A character as stored. Everything that can be worked out from it is in `sheet`."""

from typing import Annotated, Literal

from msgspec import Meta

from app.basics.record import Bonus, Moment, Name, Record, Score, Seconds, ShortText, Small, Text, replace
from app.model.conditions import Condition, Id
from app.model.items import THROWN, UNARMED, Armour, Shield, Skill, Spell, Weapon

MOST_ITEMS = 200
MOST_EXPERIENCE = 999_999_999
MOST_WOUNDS = 99_999

Light = Literal["lit", "dim", "dark"]
AttackDice = Literal["3d6", "d20"]
CharacterClass = Literal["warrior", "cleric", "rogue", "mage"]
Side = Literal["party", "foes", "others"]
Wounds = Annotated[int, Meta(ge=0, le=MOST_WOUNDS)]
_MANY = Meta(max_length=MOST_ITEMS)

LIGHTS: tuple[Light, ...] = ("lit", "dim", "dark")
CLASSES: tuple[CharacterClass, ...] = ("warrior", "cleric", "rogue", "mage")
SIDES: dict[Side, str] = {"party": "Party", "foes": "Foes", "others": "Others"}


class Breath(Record, frozen=True):
    exerted: Seconds = 0  # since the last full rest
    rested: Seconds = 0
    today: Seconds = 0


class Attempt(Record, frozen=True):
    """When a daily check was last rolled."""

    check: Id
    at: Moment


class Active(Record, frozen=True):
    """A condition that a character has now."""

    id: Id
    began: Moment
    ends: Moment | None = None
    situations: tuple[Id, ...] = ()
    suspended: Literal["no", "encounter", "until_resumed"] = "no"
    secret: bool = False
    attempts: tuple[Attempt, ...] = ()
    sleep: Literal["unknown", "sound", "sleepless"] = "unknown"  # how the next rest will go
    breath: Breath = Breath()
    drinks: Score = 0
    own: Condition | None = None  # for a quick effect, or one that has left the campaign's rulebook


class Place(Record, frozen=True):
    """Where a character stands at the GM's table."""

    side: Side = "party"
    in_scene: bool = True
    fights: bool = True  # takes part when an encounter runs
    hidden: bool = False
    initiative: Bonus | None = None

    @property
    def takes_part(self) -> bool:
        return self.in_scene and self.fights


class Character(Record, frozen=True, cache_hash=True):
    id: Name
    name: Name
    st: Score
    dx: Score
    iq: Score
    wis: Score = 10
    ma: Score = 10
    player: ShortText = ""
    race: ShortText = ""
    character_class: CharacterClass = "warrior"
    dice: AttackDice = "3d6"
    pool: Score = 0
    pool_from_shield: Score = 0
    attack_bonus: Bonus = 0
    thac0: Bonus = 20
    ac: Bonus = 10
    hit_points: Score = 10
    blindfighting: Small = 0
    armour: Armour | None = None
    shield: Shield | None = None
    weapons: Annotated[tuple[Weapon, ...], _MANY] = ()
    skills: Annotated[tuple[Skill, ...], _MANY] = ()
    talents: Annotated[tuple[Name, ...], _MANY] = ()
    spells: Annotated[tuple[Spell, ...], _MANY] = ()
    gear: Text = ""
    experience: Annotated[int, Meta(ge=0, le=MOST_EXPERIENCE)] = 0
    notes: Text = ""
    gm_notes: Text = ""
    # What changes in play.
    hits: Wounds = 0
    fatigue: Wounds = 0
    hit_points_lost: Wounds = 0
    conditions: Annotated[tuple[Active, ...], _MANY] = ()
    exerting: bool = False
    wielded: Score = 0  # an index into `arsenal`
    foe_ac: Bonus = 10  # the last target's
    own_light: Light | None = None
    silence: bool = False
    noise: bool = False
    confusion: Small = 0
    fear: Annotated[int, Meta(ge=0, le=4)] = 0
    place: Place = Place()

    @property
    def arsenal(self) -> tuple[Weapon, ...]:
        """The weapons, and a stand-in for melee or missile where the character has none."""
        kinds = {weapon.missile for weapon in self.weapons}
        return self.weapons + tuple(each for each in (UNARMED, THROWN) if each.missile not in kinds)

    @property
    def weapon(self) -> Weapon:
        arsenal = self.arsenal
        return arsenal[self.wielded if self.wielded < len(arsenal) else 0]

    def weapon_for(self, *, missile: bool) -> Weapon:
        """The chosen weapon if it is of that kind, or else the first that is."""
        return next(weapon for weapon in (self.weapon, *self.arsenal) if weapon.missile == missile)

    def active(self, condition_id: str) -> Active | None:
        return next((active for active in self.conditions if active.id == condition_id), None)

    def with_active(self, active: Active) -> "Character":
        if self.active(active.id) is None:
            return replace(self, conditions=(*self.conditions, active))
        return replace(self, conditions=tuple(active if a.id == active.id else a for a in self.conditions))

    def without(self, condition_id: str) -> "Character":
        return replace(self, conditions=tuple(a for a in self.conditions if a.id != condition_id))

    def without_secrets(self) -> "Character":
        """The character as the players may see it."""
        return replace(self, conditions=tuple(a for a in self.conditions if not a.secret), gm_notes="")
