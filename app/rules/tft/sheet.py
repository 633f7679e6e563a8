"""The figures that armour and wounds change in The Fantasy Trip."""

from app.model.knowledge import Attribute
from app.model.rulebook import by_switch
from app.rules.figure import Figure, Line, base, figure, total
from app.rules.injury import Health, State
from app.rules.sheet import Sheet
from app.rules.tables import Facing

LOW_ST = 3
LOW_ST_PENALTY = -3


class TftSheet(Sheet):
    def _work_out_health(self) -> Health:
        character, effects = self.character, self.effects
        strength = effects.applied([base("ST", character.st)], "st")
        wounds = [Line("Hits", -character.state.hits), Line("Fatigue", -character.state.fatigue)]
        left = figure([*strength, *wounds])
        state = _state(left.value - effects.switches.old_death_rules)
        note = by_switch("old_death_rules") if state != _state(left.value) else ""
        return Health("ST", left, total(strength), state, note)

    def _dx_lines(self) -> list[Line]:
        character, health = self.character, self.health
        lines = [Line(worn.name, worn.dx) for worn in (character.armour, character.shield) if worn]
        if health.left.value <= LOW_ST:
            note = health.note and f"{health.state} by {health.note}"
            lines.append(Line(f"ST {LOW_ST} or less", LOW_ST_PENALTY, note))
        return lines

    def _move_lines(self) -> list[Line]:
        armour, ma = self.character.armour, self.character.build.ma
        return [Line(armour.name, armour.slowed(ma) - ma)] if armour else []

    def _protection(self, facing: Facing) -> list[Line]:
        armour, shield = self.character.armour, self.character.shield
        lines = [Line(armour.name, armour.stops)] if armour else []
        if shield:
            line = Line(shield.name, shield.stops)
            lines.append(line if facing == "front" else line.ignored("front only"))
        return lines

    def _attribute(self, name: Attribute) -> Figure:
        if name == "st":
            return figure([*self.health.left.lines, *self.effects.lines("all_rolls")])
        return super()._attribute(name)


def _state(st: int) -> State:
    return "up" if st > 0 else "unconscious" if st == 0 else "dead"
