"""A character's own record of what was gained and spent. It travels with them, as the log does not."""

from typing import Annotated, Literal

from msgspec import Meta

from app.basics.record import Record, ShortText

LedgerKind = Literal["money", "gear", "experience"]

BOUGHT = "bought "  # how the text of a purchase begins
NO_REASON = {"money": "spent", "experience": "taken off"}  # the text of an expense that was given none

MOST_KEPT: dict[LedgerKind, int] = {"money": 50, "gear": 20, "experience": 1000}


class LedgerEntry(Record, frozen=True):
    kind: LedgerKind
    day: Annotated[int, Meta(ge=0)]
    text: ShortText
    amount: Annotated[float, Meta(ge=-(10**14), le=10**14)]


Ledger = Annotated[tuple[LedgerEntry, ...], Meta(max_length=sum(MOST_KEPT.values()))]


def trimmed(entries: Ledger) -> Ledger:
    """Without the oldest of any kind that has too many."""
    room = dict(MOST_KEPT)
    kept = []
    for entry in reversed(entries):
        if room[entry.kind]:
            room[entry.kind] -= 1
            kept.append(entry)
    return tuple(reversed(kept))
