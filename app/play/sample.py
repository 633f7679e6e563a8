"""The campaign that an empty data folder opens on."""

from random import Random

import msgspec

import resources
from app.model.campaign import Campaign
from app.model.character import Character
from app.play.roster import new_id


def sample_campaign(rng: Random) -> Campaign:
    sample = msgspec.toml.decode((resources.FOLDER / "sample.toml").read_bytes())
    # Fresh ids, so that two people's samples are never taken for the same characters in a hand-over.
    characters = [msgspec.convert({"id": new_id(rng), **fields}, Character) for fields in sample["character"]]
    return Campaign(sample["name"]).with_characters(characters)
