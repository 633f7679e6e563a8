"""A character as stored. Everything that can be worked out from it is on its sheet."""

from typing import Annotated

from msgspec import Meta

from app.basics.errors import UserError
from app.basics.record import Name, Record, Score, ShortText, Text, part_setter
from app.model.build import Build, CommonBuild, TftBuild
from app.model.items import THROWN, UNARMED, Armour, Item, Shield, Weapon
from app.model.state import Active, Place, PlayState

MOST_OWNED = 1000


class Profile(Record, frozen=True, kw_only=True):
    player: ShortText = ""
    race: ShortText = ""
    gear: Text = ""  # in the player's own words, beside the items
    notes: Text = ""
    gm_notes: Text = ""


class Character(Record, frozen=True, cache_hash=True):
    # These five stay at the top of the stored document, where users' own scripts read them.
    id: Name
    name: Name
    st: Score
    dx: Score
    iq: Score
    profile: Profile = Profile()
    build: Build = TftBuild()
    items: Annotated[tuple[Item, ...], Meta(max_length=MOST_OWNED)] = ()
    state: PlayState = PlayState()

    with_profile = part_setter("profile", Profile)
    with_build = part_setter("build", CommonBuild)
    with_state = part_setter("state", PlayState)
    with_place = part_setter("state.place", Place)

    def __post_init__(self) -> None:
        if len({item.id for item in self.items} - {""}) < len(self.items):
            raise UserError("Each item needs an id of its own.")

    @property
    def place(self) -> Place:
        return self.state.place

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return tuple(item for item in self.items if isinstance(item, Weapon) and item.id != THROWN.id)

    @property
    def weapon(self) -> Weapon:
        """The one in hand, or else bare hands."""
        return next((item for item in self.items if isinstance(item, Weapon) and item.in_use), UNARMED)

    @property
    def armour(self) -> Armour | None:
        return next((item for item in self.items if isinstance(item, Armour) and item.in_use), None)

    @property
    def shield(self) -> Shield | None:
        return next((item for item in self.items if isinstance(item, Shield) and item.in_use), None)

    @property
    def arsenal(self) -> tuple[Weapon, ...]:
        """The weapons, and a stand-in for melee or missile where the character has none."""
        kinds = {weapon.missile for weapon in self.weapons}
        return self.weapons + tuple(
            weapon
            for weapon in (UNARMED, THROWN)
            if weapon.missile not in kinds or weapon.id == self.weapon.id
        )

    def weapon_for(self, *, missile: bool) -> Weapon:
        """The weapon in hand if it is of that kind, or else the first that is."""
        return next(weapon for weapon in (self.weapon, *self.arsenal) if weapon.missile == missile)

    def active(self, condition_id: str) -> Active | None:
        return next((active for active in self.state.conditions if active.id == condition_id), None)

    def with_active(self, active: Active) -> "Character":
        by_id = {present.id: present for present in self.state.conditions} | {active.id: active}
        return self.with_state(conditions=tuple(by_id.values()))

    def without(self, condition_id: str) -> "Character":
        kept = (active for active in self.state.conditions if active.id != condition_id)
        return self.with_state(conditions=tuple(kept))

    def without_secrets(self) -> "Character":
        """The character as the players may see it."""
        known = (active for active in self.state.conditions if not active.secret)
        return self.with_state(conditions=tuple(known)).with_profile(gm_notes="")
