"""Actions on who is in the campaign, and on what their sheets say."""

import re
from collections.abc import Iterable
from itertools import count, islice
from random import Random

from app.basics.errors import UserError
from app.basics.record import NAME_LENGTH, checked, replace
from app.model.campaign import MOST_CHARACTERS, Campaign
from app.model.character import Character
from app.play.encounter import with_places_settled

MOST_COPIES = 100
_MISHAPS = ("shock", "knocked_down", "weapon_dropped", "weapon_broken")


def new_id(rng: Random) -> str:
    """A version 4 UUID, made from the dice that were passed in."""
    digits = f"{rng.getrandbits(128):032x}"
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-a{digits[17:20]}-{digits[20:]}"


def blank_character(campaign: Campaign, rng: Random, name: str = "New character") -> Character:
    return Character(new_id(rng), name, st=10, dx=10, iq=10, dice=campaign.book.switches.default_dice)


def save_characters(campaign: Campaign, characters: Iterable[Character]) -> Campaign:
    """Add characters, or replace those that have the same ids."""
    sound = [checked(character) for character in characters]
    for character in sound:
        campaign.book.check_conditions(character)
    saved = campaign.with_characters(sound)
    if len(saved.characters) > max(MOST_CHARACTERS, len(campaign.characters)):
        raise UserError(
            f"A campaign holds {MOST_CHARACTERS} characters at most. Start another campaign for these."
        )
    moved = any(
        each.id not in campaign.characters or campaign.characters[each.id].place != each.place
        for each in sound
    )
    return with_places_settled(campaign, saved) if moved else saved


def change_characters(campaign: Campaign, /, ids: Iterable[str], **changes: object) -> Campaign:
    """Set fields of `Character`, such as `name`, `blindfighting`, `own_light` or `exerting`."""
    return save_characters(campaign, [replace(campaign.character(each), **changes) for each in ids])


def change_places(campaign: Campaign, /, ids: Iterable[str], **changes: object) -> Campaign:
    """Set fields of `Place`, such as `side`, `in_scene` or `hidden`."""
    characters = map(campaign.character, ids)
    return save_characters(
        campaign, [replace(each, place=replace(each.place, **changes)) for each in characters]
    )


def delete_characters(campaign: Campaign, ids: Iterable[str]) -> Campaign:
    gone = set(ids)
    kept = {key: character for key, character in campaign.characters.items() if key not in gone}
    return with_places_settled(campaign, replace(campaign, characters=kept))


def duplicate(campaign: Campaign, ids: Iterable[str], copies: int, rng: Random) -> Campaign:
    """Add numbered copies, unhurt, straight after each original."""
    if not 1 <= copies <= MOST_COPIES:
        raise UserError(f"Make from 1 to {MOST_COPIES} copies at a time.")
    for original in map(campaign.character, ids):
        lasting = tuple(active for active in original.conditions if active.id not in _MISHAPS)
        fresh = replace(original, hits=0, fatigue=0, hit_points_lost=0, conditions=lasting)
        names = _numbered(original.name, {each.name for each in campaign.characters.values()}, copies)
        made = [replace(fresh, id=new_id(rng), name=name) for name in names]
        order = list(campaign.characters)
        after = 1 + max(
            index
            for index, each in enumerate(campaign.characters.values())
            if _stem(each.name) == _stem(original.name)
        )
        order[after:after] = [each.id for each in made]
        campaign = save_characters(campaign, made)
        campaign = replace(campaign, characters={key: campaign.characters[key] for key in order})
    return campaign


def _stem(name: str) -> str:
    return re.sub(r" \d+$", "", name)[: NAME_LENGTH - 6]


def _numbered(name: str, taken: set[str], copies: int) -> list[str]:
    names = (f"{_stem(name)} {number}" for number in count(2))
    return list(islice((each for each in names if each not in taken), copies))
