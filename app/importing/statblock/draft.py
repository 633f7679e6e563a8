"""What was read from one stat block, and the draft in which it is gathered."""

from dataclasses import dataclass, field
from typing import Any

from app.basics.record import Record
from app.model.character import Character


class Parsed(Record, frozen=True):
    character: Character  # its id is a stand-in, and its timers count from moment 0
    given: frozenset[str]  # the fields of `Character` that the text gave
    guesses: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    count: int = 1  # as in "3 orcs"
    untimed: tuple[str, ...] = ()  # conditions whose durations are still to be rolled


@dataclass
class Draft:
    values: dict[str, Any] = field(default_factory=dict)  # given, by field of `Character`
    assumed: dict[str, Any] = field(default_factory=dict)  # worked out, where the text is silent
    guesses: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    untimed: list[str] = field(default_factory=list)
    count: int = 1
    d20: bool = False  # so "2-8" is a range, and not 2d-8
    armour_dx_stated: bool = False
    armour_ma_stated: bool = False
    adjusted_dx: tuple[int, ...] = ()

    def add(self, name: str, item: object) -> None:
        self.values.setdefault(name, []).append(item)
