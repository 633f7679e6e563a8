"""The derived sheet: a character's figures in one scene. Each is worked out when first asked for."""

from functools import cached_property, lru_cache
from typing import Literal

from app.basics.record import replace
from app.model.campaign import Campaign, Scene
from app.model.character import Character, Light
from app.model.items import Attribute
from app.model.rulebook import Rulebook
from app.rules import injury
from app.rules.blindfighting import Blindfighting
from app.rules.darkness import Regain, share_of, sight_line
from app.rules.effects import Effects
from app.rules.figure import Figure, Line, at_least, base, figure, total
from app.rules.tables import TABLES, BlindCheck, Share

HAND_EYE_PENALTY = TABLES.darkness["dark"].to_hit
BLIND_SAFE_MOVE = 4


class Sheet:
    def __init__(self, character: Character, scene: Scene, book: Rulebook, round_roll: int | None) -> None:
        self.character = character
        self.scene = scene
        self.book = book
        self.round_roll = round_roll
        self.effects = Effects(character, scene.light, book)
        self.light = self.effects.light

    def in_light(self, light: Light) -> "Sheet":
        """What the sheet would be if the character stood in this light."""
        return derive(replace(self.character, own_light=light), self.scene, self.book, self.round_roll)

    def with_roll(self, round_roll: int | None) -> "Sheet":
        """What the sheet would be on this blindfighting die. A 1 passes all that can be passed."""
        return derive(self.character, self.scene, self.book, round_roll)

    @cached_property
    def blindfighting(self) -> Blindfighting:
        character, scene = self.character, self.scene
        silence, noise = scene.silence or character.silence, scene.noise or character.noise
        return Blindfighting(character, self.effects, silence, noise, self.round_roll)

    @cached_property
    def health(self) -> injury.Health:
        return injury.health(self.character, self.effects)

    @property
    def out_of_action(self) -> str:
        """Why the character cannot act, or nothing."""
        if self.health.state != "up":
            return self.health.state.capitalize()
        return next((each.name for each in self.effects.in_force if each.out_of_action), "")

    @cached_property
    def dx(self) -> Figure:
        character, effects = self.character, self.effects
        lines = [base("DX", character.dx)]
        for worn in (character.armour, character.shield):
            if worn and worn.dx:
                line = Line(worn.name, worn.dx)
                lines.append(line if character.dice == "3d6" else line.ignored("3d6 characters only"))
        if character.dice == "3d6" and self.health.left.value <= injury.LOW_ST:
            note = self.health.note and f"{self.health.state} by {self.health.note}"
            lines.append(Line(f"ST {injury.LOW_ST} or less", injury.LOW_ST_PENALTY, note))
        if effects.blinded_by:
            lines.append(Line(effects.blinded_by, HAND_EYE_PENALTY))
        return figure(effects.applied(lines + effects.winded(), "dx", "all_rolls"))

    @cached_property
    def grip(self) -> Figure:
        lines = [base("Effective DX", self.dx.value), *self.effects.lines("grip")]
        return figure(self.effects.capped(lines, "grip", shift=total(self.effects.lines("all_rolls"))))

    def attribute(self, name: Attribute) -> Figure:
        """The target of a plain roll against an attribute."""
        if name == "dx":
            return self.dx
        if name == "st" and self.character.dice == "3d6":
            return figure([*self.health.left.lines, *self.effects.lines("all_rolls")])
        start = base(name.upper(), getattr(self.character, name))
        return figure(self.effects.applied([start], name, "all_rolls"))

    @cached_property
    def melee_pool(self) -> Figure:
        return self._pool("basic", self.blindfighting.regain)

    @cached_property
    def missile_pool(self) -> Figure:
        return self._pool("intuition", "all" if self.blindfighting.passed("intuition") else "none")

    @cached_property
    def flank_pool(self) -> Figure:
        """The pool against melee attacks from the side or rear."""
        pool = self.melee_pool.value
        if not self.flank_defence:
            return figure([base("Pool", pool), Line("Flank or rear", -pool)])
        return figure(
            [base("Pool", pool), Line("Shield's part", -min(pool, self.character.pool_from_shield))]
        )

    @cached_property
    def move(self) -> Figure:
        character = self.character
        lines = [base("MA", character.ma)]
        if character.armour and character.dice == "3d6":
            armour = character.armour
            slowed = character.ma - armour.ma_penalty
            allowed = slowed if armour.ma_at_most is None else min(slowed, armour.ma_at_most)
            lines.append(Line(armour.name, allowed - character.ma))
        regain: Regain = "all" if self.blindfighting.passed("intuition") else "none"
        lines = at_least(0, self.effects.applied(lines, "move", regain=regain))
        return figure(lines + self._dimmed(total(lines), "move", "intuition"))

    @cached_property
    def safe_move(self) -> Figure:
        """Move, held to what a Blinded character can do without a roll."""
        if not self.effects.blinded_by:
            return self.move
        limit = Line(f"{self.effects.blinded_by}, safe move", min(0, BLIND_SAFE_MOVE - self.move.value))
        if limit.amount and self.blindfighting.passed("intuition"):
            limit = limit.ignored("intuition passed")
        return figure([*self.move.lines, limit])

    @property
    def called_shots(self) -> Literal["free", "by_check", "banned"]:
        """Also stands for blocks and dodges in melee."""
        if self.light != "dark":
            return "free"
        return "by_check" if "attempt" in self.blindfighting.checks else "banned"

    @property
    def opportunity_attacks(self) -> bool:
        return self.light != "dark" or self.blindfighting.passed("senses")

    @property
    def flank_defence(self) -> bool:
        return self.blindfighting.passed("senses")

    @property
    def missile_defence(self) -> bool:
        return self.light != "dark" or self.blindfighting.passed("intuition")

    def regain(self, *, missile: bool) -> Regain:
        return "none" if missile else self.blindfighting.regain

    def sight_bonus(self, label: str, bonus: int, *, missile: bool) -> Line:
        return sight_line(label, bonus, self.light, self.book.switches, self.regain(missile=missile))

    def _pool(self, check: BlindCheck, regain: Regain) -> Figure:
        lines = at_least(0, self.effects.applied([base("Pool", self.character.pool)], "pool", regain=regain))
        return figure(lines + self._dimmed(total(lines), "pool", check))

    def _dimmed(self, amount: int, what: Literal["pool", "move"], check: BlindCheck) -> list[Line]:
        """What the light takes from an amount, and what a passed check gives back."""
        effects = self.effects
        darkness = TABLES.darkness[effects.ambient if effects.sees_by else self.light]
        share: Share = getattr(darkness, what)
        left, note = share_of(amount, share, self.book.switches)
        loss = Line(effects.blinded_by or darkness.name, left - amount, note)
        if not loss.amount:
            return [] if effects.sees_by else [loss]
        if effects.sees_by:
            return [loss.ignored(effects.sees_by)]
        back = Line("Blindfighting" if check == "basic" else "Intuition", -loss.amount)
        if self.blindfighting.passed(check):
            return [loss, back]
        if check in self.blindfighting.checks:
            return [loss, back.ignored("not rolled yet" if self.round_roll is None else "check failed")]
        return [loss]


@lru_cache(maxsize=512)
def derive(character: Character, scene: Scene, book: Rulebook, round_roll: int | None = None) -> Sheet:
    return Sheet(character, scene, book, round_roll)


def sheet_of(campaign: Campaign, character_id: str) -> Sheet:
    return sheet_for(campaign, campaign.character(character_id))


def sheet_for(campaign: Campaign, character: Character) -> Sheet:
    """The sheet of any character, such as a draft, as if it stood in the campaign's scene."""
    scene = replace(campaign.scene, light=campaign.light) if campaign.torches else campaign.scene
    return derive(character, scene, campaign.book, campaign.round.blindfighting.get(character.id))
