"""What stands for a character at a glance: a portrait, or else an initial on a colour."""

from zlib import crc32

from app.basics.record import Record
from app.model.campaign import Campaign
from app.model.character import Character


class Face(Record, frozen=True):
    name: str
    hue: int  # in degrees; it follows the id, so a new name keeps it
    picture: bytes = b""


def face_of(campaign: Campaign, character: Character) -> Face:
    picture = campaign.portraits.get(character.profile.portrait, b"")
    return Face(character.name, crc32(character.id.encode()) % 360, picture)
