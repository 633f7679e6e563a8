"""What a campaign remembers of a character's hand-overs, so that two copies of it can be merged.

Only an import writes to it. An export stamps it with the time on the way out, and changes nothing.
"""

from typing import Annotated

from msgspec import Meta

from app.basics.record import Name, Record, Seconds
from app.model.character import Character

MOST_STAMPS = 100

# By copy, the time of its latest export whose changes are included: microseconds on that copy's computer.
Stamps = Annotated[dict[Name, Annotated[int, Meta(ge=1, lt=2**53)]], Meta(max_length=MOST_STAMPS)]


class Version(Record, frozen=True):
    """A character as it was once handed over, without secrets. Its moments count from that hand-over."""

    character: Character
    stamps: Stamps
    clocks: Annotated[dict[Name, Seconds], Meta(max_length=2)] = {}  # by copy, the game clock just then


class Lineage(Record, frozen=True):
    id: Name  # the character's
    copy: Name  # what this copy of it is called in stamps
    stamps: Stamps = {}
    versions: Annotated[tuple[Version, ...], Meta(max_length=2)] = ()  # the last to arrive, and its ancestor
