"""What a player ticks off on paper: wounds, mana and ammunition."""

from collections.abc import Iterator
from typing import NamedTuple

from app.basics.words import singular_forms
from app.model.catalogue import Catalogue
from app.model.character import Character
from app.rules.games import game_of
from app.rules.sheet import Sheet

BOXES_IN_ROW = 30
_MOST_ONE_BY_ONE = 2 * BOXES_IN_ROW
_SPARE_SHOTS = 20


class Track(NamedTuple):
    name: str
    remark: str
    total: int

    @property
    def by_digit(self) -> bool:
        """Too many for a box each, so there is a row for the ones, a row for the tens, and so on."""
        return self.total > _MOST_ONE_BY_ONE

    @property
    def rows(self) -> list[range]:
        """The number in each box."""
        if self.by_digit:
            steps = [10**power for power in range(len(str(self.total)))]
            return [range(step, min(9 * step, self.total) + 1, step) for step in steps]
        numbers = range(1, self.total + 1)
        return [numbers[start : start + BOXES_IN_ROW] for start in range(0, self.total, BOXES_IN_ROW)]


def tracks(sheet: Sheet, catalogue: Catalogue) -> list[Track]:
    game, health, (_, mana) = game_of(sheet.character), sheet.health, sheet.mana
    found = [
        Track(game.wound_name, f"of {health.full}", health.full),
        Track("Fatigue", "adds to hits", health.full if game.has_fatigue else 0),
        Track("Mana", f"of {mana}", mana),
        *_ammunition(sheet.character, catalogue),
    ]
    return [track for track in found if track.total > 0]


def _ammunition(character: Character, catalogue: Catalogue) -> Iterator[Track]:
    """Each kind that is carried, or that a weapon within reach needs."""
    weapons = [weapon for weapon in character.weapons if weapon in character.arsenal]
    carried = [(singular_forms(item.name), item.count) for item in character.items if item.on_person]
    seen: set[str] = set()
    for weapon in (*weapons, *catalogue.weapon):
        forms = singular_forms(weapon.ammunition)
        if weapon.ammunition and not forms & seen:
            seen |= forms
            if count := sum(count for names, count in carried if names & forms):
                yield Track(weapon.ammunition, f"of {count:,}", count)
            elif weapon in weapons:
                yield Track(weapon.ammunition, "none carried", _SPARE_SHOTS)
    for weapon in weapons:
        if weapon.missile and not weapon.ammunition:
            yield Track(weapon.name, "shots", _SPARE_SHOTS)
