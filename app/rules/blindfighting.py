"""Blindfighting: rank, distraction, each check's target, and which checks this round's die passes."""

from app.basics.dice import D20
from app.model.character import Character
from app.model.rulebook import by_switch
from app.rules.active_effects import ActiveEffects
from app.rules.darkness import Regain
from app.rules.figure import Figure, Line, at_least, base, figure, total
from app.rules.roll import Roll
from app.rules.tables import TABLES, BlindCheck, Rank

SILENCE_OR_NOISE = 4
LEAST_CONFUSION = 4
ORDINARY_WIS = (8, 13)
MOST_WIS_ADJUSTMENT = 5
MASTER_REMINDER = "Only blind warriors, and martial artists who fight blind half the time, keep Master rank."


class Blindfighting:
    def __init__(
        self, character: Character, effects: ActiveEffects, silence: bool, noise: bool, die: int | None
    ) -> None:
        self.die = die
        self.rank: Rank | None = next(
            (rank for rank in reversed(TABLES.ranks) if character.build.blindfighting >= rank.rating), None
        )
        self.distraction = _distraction(character, effects, silence, noise)
        self.checks: dict[BlindCheck, Roll] = {}
        if self.rank:
            score = _score(character, effects)
            self.checks = {name: self._check(name, self.rank, score) for name in self.rank.checks}
        basic = self.checks.get("basic")
        self.overwhelmed = bool(basic and not basic.waived and basic.target.value <= 0)
        if self.overwhelmed:
            self.checks = {}

    @property
    def round_checks(self) -> dict[BlindCheck, Roll]:
        """The checks that wait on this round's die, easiest first."""
        return {name: roll for name, roll in self.checks.items() if name != "attempt" and not roll.waived}

    @property
    def regain(self) -> Regain:
        """How much of each lost sight bonus comes back in melee."""
        if self.passed("intuition"):
            return "all"
        return "half" if self.rank and self.rank.regains_sight_bonuses and self.passed("basic") else "none"

    def passed(self, name: BlindCheck) -> bool:
        roll = self.checks.get(name)
        return bool(roll and (roll.waived or (self.die is not None and roll.succeeds(self.die))))

    def _check(self, name: BlindCheck, rank: Rank, score: list[Line]) -> Roll:
        difficulty = TABLES.difficulty[name]
        distractions = [
            Line(line.label, -line.amount, line.note, line.counts) for line in self.distraction.lines
        ]
        target = figure(
            [*score, Line("Difficulty", -difficulty), *distractions, Line(f"{rank.name} offset", rank.offset)]
        )
        covered = rank.offset and difficulty + self.distraction.value <= rank.offset
        return Roll(name, D20, target, always_fails=20, waived="automatic" if covered else "")


def _score(character: Character, effects: ActiveEffects) -> list[Line]:
    wis = total(effects.applied([base("WIS", character.build.wis)], "wis"))
    low, high = ORDINARY_WIS
    beyond = wis - min(max(wis, low), high)
    adjustment = Line(f"WIS {wis}", max(-MOST_WIS_ADJUSTMENT, min(beyond, MOST_WIS_ADJUSTMENT)))
    if effects.switches.wis_in_rating and adjustment.amount:
        adjustment = adjustment.ignored(by_switch("wis_in_rating"))
    score = effects.applied(
        at_least(1, [base("Rating", character.build.blindfighting), adjustment]), "blindfighting"
    )
    # One source counts once: a hangover is a distraction here, and not a penalty to all rolls as well.
    return [*score, *effects.lines("all_rolls", unless="distraction")]


def _distraction(character: Character, effects: ActiveEffects, silence: bool, noise: bool) -> Figure:
    lines = []
    if silence:
        lines.append(Line("Magical silence", SILENCE_OR_NOISE))
    if noise:
        noisy = Line("Intense noise", SILENCE_OR_NOISE)
        lines.append(noisy.ignored("counts once with silence") if silence else noisy)
    lines.append(Line("Confusion", character.state.confusion))
    fears = [line for line in (Line("Fear", character.state.fear), *effects.lines("fear")) if line.amount]
    worst = max((line for line in fears if line.counts), key=lambda line: line.amount, default=None)
    lines += [
        line if line is worst or not line.counts else line.ignored("the worst fear counts") for line in fears
    ]
    return figure(at_least(0, effects.applied(lines, "distraction")))
