"""A character as labelled rows of words, and the rows in which two versions differ."""

from typing import NamedTuple

from app.importing.statblock import wording
from app.model.character import Character
from app.model.rulebook import Rulebook

_LABELS = {
    "name": "Name", "player": "Player", "race": "Race", "character_class": "Class", "st": "ST", "dx": "DX",
    "iq": "IQ", "wis": "WIS", "ma": "MA", "dice": "Attack dice", "pool": "Defense Pool",
    "pool_from_shield": "Pool from shield", "attack_bonus": "Attack bonus", "thac0": "THAC0", "ac": "AC",
    "hit_points": "Hit points", "blindfighting": "Blindfighting", "armour": "Armour", "shield": "Shield",
    "weapons": "Weapons", "wielded": "In hand", "skills": "Skills", "talents": "Talents", "spells": "Spells",
    "hits": "Hits taken", "fatigue": "Fatigue", "hit_points_lost": "Hit points lost",
    "conditions": "Conditions", "experience": "Experience", "gear": "Gear", "notes": "Notes",
    "gm_notes": "GM's notes",
}  # fmt: skip
_BLANK = Character("blank", "", -1, -1, -1, ma=-1)


class Difference(NamedTuple):
    label: str
    here: str
    arriving: str


def described(character: Character, book: Rulebook, now: int) -> dict[str, str]:
    """By label, whatever is not as on a blank sheet."""
    return {
        label: _words(character, key, book, now)
        for key, label in _LABELS.items()
        if getattr(character, key) != getattr(_BLANK, key)
    }


def differences(here: Character, arriving: Character, book: Rulebook, now: int) -> list[Difference]:
    found = []
    for key, label in _LABELS.items():
        if getattr(here, key) != getattr(arriving, key):
            ours, theirs = (_words(each, key, book, now) or "none" for each in (here, arriving))
            found.append(
                Difference(label, ours, theirs if theirs != ours else f"{theirs}, with other details")
            )
    return found


def _words(character: Character, key: str, book: Rulebook, now: int) -> str:
    match key:
        case "armour":
            return wording.armour(character.armour) if character.armour else ""
        case "shield":
            return wording.shield(character.shield) if character.shield else ""
        case "weapons":
            return "\n".join(map(wording.weapon, character.weapons))
        case "wielded":
            return character.weapon.name
        case "skills":
            return ", ".join(map(wording.skill, character.skills))
        case "talents":
            return ", ".join(character.talents)
        case "spells":
            return ", ".join(map(wording.spell, character.spells))
        case "conditions":
            return "\n".join(wording.condition(each, book, now) for each in character.conditions)
    return str(getattr(character, key))
