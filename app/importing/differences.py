"""A character as labelled rows of words, and the rows in which two versions differ."""

from typing import NamedTuple

from app.importing.statblock import wording
from app.model.character import Character
from app.model.fields import BLANK, all_fields, with_fields
from app.model.rulebook import Rulebook
from app.present.character import item_text, other_items

_LABELS = {
    "name": "Name", "player": "Player", "race": "Race", "character_class": "Class", "st": "ST", "dx": "DX",
    "iq": "IQ", "wis": "WIS", "ma": "MA", "dice": "Attack dice", "pool": "Defense Pool",
    "pool_from_shield": "Pool from shield", "attack_bonus": "Attack bonus", "thac0": "THAC0", "ac": "AC",
    "hit_points": "Hit points", "blindfighting": "Blindfighting", "armour": "Armour", "shield": "Shield",
    "weapons": "Weapons", "in_hand": "In hand", "skills": "Skills", "talents": "Talents", "spells": "Spells",
    "hits": "Hits taken", "fatigue": "Fatigue", "other_items": "Other items",
    "conditions": "Conditions", "experience": "Experience", "gear": "Gear", "notes": "Notes",
    "gm_notes": "GM's notes",
}  # fmt: skip
_BLANK = with_fields(BLANK, {"name": "", "st": -1, "dx": -1, "iq": -1, "ma": -1})


class Difference(NamedTuple):
    label: str
    here: str
    arriving: str


def described(character: Character, book: Rulebook, now: int) -> dict[str, str]:
    """By label, whatever is not as on a blank sheet."""
    blank = _values(_BLANK)
    return {
        _LABELS[key]: _words(character, key, book, now)
        for key, value in _values(character).items()
        if value != blank.get(key) and not (key == "in_hand" and len(character.weapons) < 2)
    }


def differences(here: Character, arriving: Character, book: Rulebook, now: int) -> list[Difference]:
    found, old, new = [], _values(here), _values(arriving)
    for key, label in _LABELS.items():
        if old.get(key) != new.get(key):
            ours, theirs = (_words(version, key, book, now) or "none" for version in (here, arriving))
            found.append(
                Difference(label, ours, theirs if theirs != ours else f"{theirs}, with other details")
            )
    return found


def _values(character: Character) -> dict[str, object]:
    fields = all_fields(character) | {
        "weapons": [weapon.unowned() for weapon in character.weapons],
        "in_hand": character.weapon.id,
        "other_items": other_items(character),
    }
    return {key: fields[key] for key in _LABELS if key in fields}


def _words(character: Character, key: str, book: Rulebook, now: int) -> str:
    match key:
        case "armour":
            return wording.armour(character.armour) if character.armour else ""
        case "shield":
            return wording.shield(character.shield) if character.shield else ""
        case "weapons":
            return "\n".join(map(wording.weapon, character.weapons))
        case "other_items":
            return ", ".join(map(item_text, other_items(character)))
        case "in_hand":
            return character.weapon.name
        case "skills":
            return ", ".join(map(wording.skill, character.build.skills))
        case "talents":
            return ", ".join(talent.name for talent in character.build.talents)
        case "spells":
            return ", ".join(map(wording.spell, character.build.spells))
        case "conditions":
            return "\n".join(wording.condition(active, book, now) for active in character.state.conditions)
    return str(all_fields(character).get(key, ""))
