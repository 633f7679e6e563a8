"""What a character's conditions do: the light they see by, and the lines they add to figures."""

from collections.abc import Iterator

from app.basics.words import number
from app.model.character import Active, Character, Light
from app.model.conditions import Condition, FigureId, Modifier
from app.model.rulebook import Rulebook, by_switch
from app.rules import breath
from app.rules.darkness import Regain, sight_line
from app.rules.figure import Line, total


class Effects:
    def __init__(self, character: Character, scene_light: Light, book: Rulebook) -> None:
        self.switches = book.switches
        self.conditions = [(active, book.definition(active)) for active in character.conditions]
        self.in_force = [condition for active, condition in self.conditions if active.suspended == "no"]
        self._changed = {modifier.figure for _, each in self.conditions for modifier in each.modifiers}
        vision = {condition.vision: condition.name for condition in self.in_force}
        # Each of these three is the name of the condition that does it, or empty.
        self.blinded_by = vision.get("blind", "")
        self.mage_sight = vision.get("mage_sight", "")
        self.sees_by = "" if self.blinded_by else self.mage_sight or vision.get("dark_vision", "")
        self.ambient: Light = character.own_light or scene_light
        self.light: Light = "dark" if self.blinded_by else "lit" if self.sees_by else self.ambient

    def lines(
        self, *figures: FigureId, regain: Regain = "none", unless: FigureId | None = None
    ) -> list[Line]:
        """A line for each modifier to these figures, from conditions that do not also change `unless`."""
        lines = []
        for condition, modifier, line in self._modifiers(figures):
            if modifier.at_most is not None or any(each.figure == unless for each in condition.modifiers):
                continue
            if line.counts and modifier.needs_sight:
                lines.append(sight_line(line.label, line.amount, self.light, self.switches, regain))
            else:
                lines.append(line)
        return lines

    def capped(self, lines: list[Line], *figures: FigureId, shift: int = 0) -> list[Line]:
        """The lines, and after them each cap on these figures, the tightest first."""
        caps = [
            (modifier.at_most + shift, modifier.needs_sight, line)
            for _, modifier, line in self._modifiers(figures)
            if modifier.at_most is not None
        ]
        lines = list(lines)
        for limit, needs_sight, line in sorted(caps, key=lambda cap: cap[0]):
            cut = Line(f"{line.label}, {number(limit)} at most", min(0, limit - total(lines)))
            if not line.counts:
                cut = cut.ignored(line.note)
            elif needs_sight and self.light == "dark":
                cut = cut.ignored("needs sight")
            elif not cut.amount:
                cut = cut.ignored("already no higher")
            lines.append(cut)
        return lines

    def applied(self, lines: list[Line], *figures: FigureId, regain: Regain = "none") -> list[Line]:
        """The lines, with the modifiers and then the caps on these figures."""
        if self._changed.isdisjoint(figures):
            return lines
        return self.capped([*lines, *self.lines(*figures, regain=regain)], *figures)

    def winded(self) -> list[Line]:
        lines = []
        for active, condition in self.conditions:
            if condition.winds and (amount := breath.penalty(active.breath)):
                line = Line(f"{condition.name}, winded", amount)
                lines.append(line if active.suspended == "no" else line.ignored("suspended"))
        return lines

    def _modifiers(self, figures: tuple[FigureId, ...]) -> Iterator[tuple[Condition, Modifier, Line]]:
        for active, condition in self.conditions:
            for modifier in condition.modifiers:
                if modifier.figure in figures and (self.switches.handicaps_distract or not modifier.optional):
                    yield condition, modifier, self._line(active, condition, modifier)

    def _line(self, active: Active, condition: Condition, modifier: Modifier) -> Line:
        label = condition.name
        if modifier.when:
            situation = condition.situation_name(modifier.when)
            label += f", {situation[0].lower()}{situation[1:]}"
        line = Line(label, modifier.amount, by_switch("handicaps_distract") if modifier.optional else "")
        if active.suspended != "no":
            return line.ignored("suspended")
        if modifier.when and modifier.when not in active.situations:
            return line.ignored("not now")
        if condition.visual and self.blinded_by:
            return line.ignored(f"nothing to the {self.blinded_by}")
        return line
