"""A character as one flat set of named values, for what treats them all alike: the editor and imports.

Beside the stored fields there are `dice`, which chooses the game, and `weapons`, `armour` and `shield`.
"""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from app.basics.record import Record
from app.model.build import BUILDS
from app.model.character import Character, Profile
from app.model.equipment import with_armour, with_shield, with_weapons
from app.model.state import PlayState

_TOP = ("id", "name", "st", "dx", "iq", "items", "money", "ledger")

FIELD_NAMES = frozenset(
    {*_TOP, "dice", "weapons", "armour", "shield"}.union(
        *(part.__struct_fields__ for part in (Profile, PlayState, *BUILDS.values()))
    )
)
BLANK = Character("blank", "Blank", 10, 10, 10)


def stored_fields(character: Character) -> dict[str, Any]:
    top = {name: getattr(character, name) for name in _TOP}
    parts = asdict(character.profile) | asdict(character.build) | asdict(character.state)
    return top | {"dice": character.build.dice} | parts


def all_fields(character: Character) -> dict[str, Any]:
    equipment = {"weapons": character.weapons, "armour": character.armour, "shield": character.shield}
    return stored_fields(character) | equipment


def with_fields(character: Character, changes: Mapping[str, Any]) -> Character:
    """A value that the character's game does not have is left out."""
    if unknown := changes.keys() - FIELD_NAMES:
        raise KeyError(f"A character has no {unknown}")
    values = stored_fields(character) | dict(changes)

    def part(kind: type[Record]) -> Any:
        return kind(**{name: values[name] for name in kind.__struct_fields__ if name in values})

    character = Character(
        profile=part(Profile),
        build=part(BUILDS[values["dice"]]),
        state=part(PlayState),
        **{name: values[name] for name in _TOP},
    )
    if "weapons" in changes:
        character = with_weapons(character, changes["weapons"])
    if "armour" in changes:
        character = with_armour(character, changes["armour"])
    if "shield" in changes:
        character = with_shield(character, changes["shield"])
    return character
