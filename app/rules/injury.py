"""Wounds: what is left of a character, and how much of a blow gets through."""

from typing import Literal

from app.basics.gametime import MINUTE
from app.basics.record import Record
from app.model.character import Character
from app.model.rulebook import by_switch
from app.rules.effects import Effects
from app.rules.figure import Figure, Line, at_least, base, figure, total
from app.rules.tables import Facing

LOW_ST = 3
LOW_ST_PENALTY = -3
SHOCK_HITS = 5
KNOCKDOWN_HITS = 8
REST_PER_FATIGUE = 15 * MINUTE

State = Literal["up", "unconscious", "dead", "down"]


class Health(Record, frozen=True):
    name: str  # "ST" or "HP"
    left: Figure
    full: int
    state: State
    note: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.left.value} of {self.full}".replace("-", "−")


class Blow(Record, frozen=True):
    damage: int  # already multiplied, before armour
    critical: bool = False
    facing: Facing = "front"
    ignores_armour: bool = False


def health(character: Character, effects: Effects) -> Health:
    if character.dice == "d20":
        left = figure([base("Hit points", character.hit_points), Line("Lost", -character.hit_points_lost)])
        return Health("HP", left, character.hit_points, "up" if left.value > 0 else "down")
    strength = effects.applied([base("ST", character.st)], "st")
    left = figure([*strength, Line("Hits", -character.hits), Line("Fatigue", -character.fatigue)])
    state = _state(left.value - effects.switches.old_death_rules)
    note = by_switch("old_death_rules") if state != _state(left.value) else ""
    return Health("ST", left, total(strength), state, note)


def hits_from(blow: Blow, character: Character, effects: Effects) -> Figure:
    protection = []
    if character.dice == "3d6":
        if character.armour:
            protection.append(Line(character.armour.name, character.armour.stops))
        if character.shield:
            shield = Line(character.shield.name, character.shield.stops)
            protection.append(shield if blow.facing == "front" else shield.ignored("front only"))
    stopped = [
        Line(line.label, -line.amount, line.note, line.counts)
        for line in at_least(0, effects.applied(protection, "armour"))
    ]
    if blow.ignores_armour:
        stopped = [line.ignored("armour does not stop this") for line in stopped if line.amount]
    lines = at_least(0, [base("Damage", blow.damage), *stopped])
    if blow.critical and blow.damage and total(lines):
        lines = at_least(0, lines + effects.applied([], "critical_wound"))
    return figure(lines)


def _state(st: int) -> State:
    return "up" if st > 0 else "unconscious" if st == 0 else "dead"
