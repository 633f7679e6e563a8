"""The action that takes an offer into a campaign."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Literal

from app.basics.errors import UserError
from app.basics.naming import numbered_names
from app.basics.record import Record, replace
from app.basics.words import counted, listed
from app.formats.gloam import conditions_used, on_clock
from app.importing.offer import Incoming, Offer
from app.importing.plurals import singular
from app.model.campaign import MOST_CHARACTERS, Campaign
from app.model.character import Character
from app.model.fields import with_fields
from app.model.state import Side
from app.play.conditions import roll_length
from app.play.house_rules import save_conditions
from app.play.roster import new_id, save_characters

Resolution = Literal["add", "update", "skip"]

WOUNDS = ("hits", "fatigue")
_SCENE = ("place", "own_light", "silence", "noise", "confusion", "fear", "exerting", "foe_ac")
_NAMES_LOGGED = 8


class Decision(Record, frozen=True):
    resolution: Resolution = "add"
    keep_wounds: bool = False  # on an update, this campaign's wounds and conditions stand


def import_characters(
    campaign: Campaign, offer: Offer, decisions: Sequence[Decision], rng: Random, side: Side | None = None
) -> Campaign:
    """Add and update characters. Those who are added join `side`, if one is given."""
    chosen = list(zip(offer.incoming, decisions, strict=True))
    if (
        sum(entry.parsed.count for entry, decision in chosen if decision.resolution == "add")
        > MOST_CHARACTERS
    ):
        raise UserError(f"A campaign holds {MOST_CHARACTERS} characters at most, and these are more.")
    taken = {character.name for character in campaign.characters.values()}
    changed: list[Character] = []
    for entry, decision in chosen:
        if decision.resolution == "update":
            present = campaign.character(entry.match or "")
            result = updated(campaign, offer, entry, decision.keep_wounds)
            if not decision.keep_wounds:
                result = _with_rolled_times(result, entry, campaign, rng)
            changed += [result] if result != present else []
        elif decision.resolution == "add":
            changed += _newcomers(campaign, offer, entry, rng, side, taken)
    if not changed:
        return campaign
    needed = [
        condition
        for condition in conditions_used(changed, offer.conditions)
        if not campaign.book.find(condition.id)
    ]
    after = save_characters(save_conditions(campaign, needed) if needed else campaign, changed)
    return after.with_entry(f"Imported {counted(len(changed), 'character')}", _summary(campaign, changed))


def as_imported(campaign: Campaign, offer: Offer, entry: Incoming) -> Character:
    return on_clock(entry.parsed.character, campaign.clock, offer.time_of_day)


def updated(campaign: Campaign, offer: Offer, entry: Incoming, keep_wounds: bool) -> Character:
    """The character who is here, with all that the entry gives. The GM's own things stay."""
    present, incoming = campaign.character(entry.match or ""), as_imported(campaign, offer, entry)
    kept = {"id", "gm_notes", "conditions", *_SCENE, *(WOUNDS if keep_wounds else ())}
    changes = {key: value for key, value in entry.parsed.given.items() if key not in kept}
    if offer.from_statblocks and "notes" in changes:
        changes["notes"] = _joined(present.profile.notes, incoming.profile.notes)
    changes["gm_notes"] = _joined(present.profile.gm_notes, incoming.profile.gm_notes)
    if "conditions" in entry.parsed.given and not keep_wounds:
        changes["conditions"] = _with_secrets_kept(present, incoming).state.conditions
    return with_fields(present, changes)


def _summary(before: Campaign, changed: Sequence[Character]) -> str:
    sentences = []
    for verb, known in (("Added", False), ("Updated", True)):
        names = [character.name for character in changed if (character.id in before.characters) == known]
        if len(names) > _NAMES_LOGGED:
            names[_NAMES_LOGGED - 1 :] = [f"{len(names) - _NAMES_LOGGED + 1} more"]
        if names:
            sentences.append(f"{verb} {listed(names)}.")
    return " ".join(sentences)


def _with_secrets_kept(present: Character, incoming: Character) -> Character:
    order = {active.id: place for place, active in enumerate(present.state.conditions)}
    for secret in (active for active in present.state.conditions if active.secret):
        rival = incoming.active(secret.id)
        if rival and rival.own and secret.own and rival.own != secret.own:
            # Two quick effects that were given the same number on different computers.
            ids = (f"quick_effect_{number}" for number in count(1))
            free = next(
                candidate for candidate in ids if candidate not in order and not incoming.active(candidate)
            )
            incoming = incoming.with_active(replace(rival, id=free, own=replace(rival.own, id=free)))
        incoming = incoming.with_active(secret)
    in_order = sorted(incoming.state.conditions, key=lambda active: order.get(active.id, len(order)))
    return incoming.with_state(conditions=tuple(in_order))


def _joined(ours: str, theirs: str) -> str:
    if ours in theirs:
        return theirs
    return ours if theirs in ours else f"{ours}\n\n{theirs}"


def _newcomers(
    campaign: Campaign, offer: Offer, entry: Incoming, rng: Random, side: Side | None, taken: set[str]
) -> list[Character]:
    character = as_imported(campaign, offer, entry)
    if side:
        character = character.with_place(side=side)
    if entry.match and campaign.character(entry.match).place.hidden:
        character = character.with_place(hidden=True)
    names = [character.name]
    if entry.parsed.count > 1:
        names = numbered_names(singular(character.name), taken, entry.parsed.count)
    # A file's own twins keep their names, as they had them at home.
    elif character.name in taken and (offer.from_statblocks or entry.match):
        names = numbered_names(character.name, taken, 1)
    taken.update(names)
    made = []
    for name in names:
        keeps_id = not offer.from_statblocks and character.id not in campaign.characters
        copy = replace(character, id=character.id if keeps_id else new_id(rng), name=name)
        made.append(_with_rolled_times(copy, entry, campaign, rng))
    return made


def _with_rolled_times(character: Character, entry: Incoming, campaign: Campaign, rng: Random) -> Character:
    for active in character.state.conditions:
        if active.id in entry.parsed.untimed and active.ends is None:
            length = roll_length(campaign, campaign.book.definition(active), rng)
            character = character.with_active(replace(active, ends=length and campaign.clock + length))
    return character
