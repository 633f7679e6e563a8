"""The table's columns. Each owns its title, its cell, the reasons behind that, and whether it is wanted."""

from collections.abc import Callable
from typing import NamedTuple

from app.basics.words import dotted, number, percent
from app.model.campaign import Campaign
from app.model.state import SIDES
from app.present.abilities import abilities
from app.present.figures import ShownFigure, headline
from app.present.ink import STANDING_INKS, Ink, ink_for
from app.present.timers import condition_list, marked_name
from app.rules.blind_rewards import blindfighting_status
from app.rules.games import game_of, plan_attack
from app.rules.sheet import Sheet

_MOST_NAMES = 8


class Row(NamedTuple):
    campaign: Campaign
    sheet: Sheet
    position: int  # in the action order, from 1


class Cell(NamedTuple):
    text: str
    ink: Ink = "text"
    aside: str = ""
    bold: bool = False
    change: int | None = None  # set for the large figures
    bar: float | None = None
    shorter: tuple[str, ...] = ()  # tried in turn when the text does not fit


class Column(NamedTuple):
    title: str
    width: float  # in lines of text
    cell: Callable[[Row], Cell]
    why: Callable[[Row], list[str]] = lambda _: []
    shown: Callable[[Campaign], bool] = lambda _: True

    def reasons(self, row: Row) -> str:
        return "\n".join(filter(None, self.why(row)))


def _turn(row: Row) -> tuple[Cell, str]:
    character, this_round = row.sheet.character, row.campaign.round
    if not character.place.in_scene:
        return Cell("away", "muted"), "Not in the scene"
    if not character.place.fights:
        return Cell("–", "muted"), "In the scene, but not in the encounter"
    if character.id == this_round.acting:
        return Cell(str(row.position), "notice", bold=True), "Has the turn"
    if character.id in this_round.acted:
        return Cell("done", "muted"), "Has acted this round"
    if row.sheet.out_of_action:
        return Cell("out", "muted"), f"Passed over: {row.sheet.out_of_action}"
    return Cell(str(row.position), "muted", bold=True), "Still to act"


def _initiative(row: Row) -> Cell:
    typed = row.sheet.character.place.initiative
    return Cell("" if typed is None else number(typed))


def _has_initiatives(campaign: Campaign) -> bool:
    return any(
        game_of(fighter).types_initiative or fighter.place.initiative is not None
        for fighter in campaign.fighters()
    )


def _name(row: Row) -> Cell:
    character = row.sheet.character
    idle = row.sheet.out_of_action or not character.place.in_scene
    marks = [
        mark
        for mark, on in (("hidden", character.place.hidden), ("own light", character.state.own_light))
        if on
    ]
    return Cell(character.name, "muted" if idle else "text", ", ".join(marks), bold=True)


def _health(row: Row) -> Cell:
    health = row.sheet.health
    share = health.left.value / max(1, health.full)
    return Cell(
        f"{number(health.left.value)} of {health.full}", "bad" if share <= 1 / 3 else "text", bar=share
    )


def _figure(shown: ShownFigure, aside: str = "") -> Cell:
    return Cell(shown.text, ink_for(shown.change), aside, bold=True, change=shown.change)


def _why_to_hit(row: Row) -> list[str]:
    attack = plan_attack(row.sheet)
    return [f"{attack.weapon.name}, {attack}", attack.to_hit.explain()]


def _sight(row: Row) -> Cell:
    light, effects = row.sheet.light, row.sheet.effects
    eyes = "blind" if effects.blinded_by else "vision" if effects.sees_by else ""
    return Cell(light.title(), "muted" if light == "lit" else "notice", eyes)


def _why_sight(row: Row) -> list[str]:
    sheet = row.sheet
    source = "own light" if sheet.character.state.own_light else "as the scene is"
    limits = [
        f"{ability.text} ({ability.standing})" for ability in abilities(sheet) if ability.standing != "kept"
    ]
    return [f"{sheet.light.title()}: {sheet.effects.blinded_by or sheet.effects.sees_by or source}", *limits]


def _blindfighting(row: Row) -> Cell:
    skill = row.sheet.blindfighting
    if not skill.rank:
        return Cell("")
    if row.sheet.light == "lit" and skill.die is None:
        return Cell(skill.rank.name, "muted")
    status, standing = blindfighting_status(row.sheet)
    ink = STANDING_INKS[standing] if standing else "text"
    return Cell(f"{skill.rank.name} · {status}", ink, shorter=(status.capitalize(),))


def _why_blindfighting(row: Row) -> list[str]:
    skill = row.sheet.blindfighting
    checks = [f"{name.title()}: {roll}" for name, roll in skill.checks.items()]
    return [*checks, skill.distraction.explain()] if skill.rank else []


def _conditions(row: Row) -> Cell:
    sheet = row.sheet
    state = "" if sheet.health.state == "up" else sheet.out_of_action
    names = [state] * bool(state) + [
        marked_name(row.campaign, active) for active, _ in reversed(sheet.effects.conditions)
    ]
    shorter = tuple(
        dotted(*names[:count], f"+{len(names) - count}" if count < len(names) else "")
        for count in range(min(len(names), _MOST_NAMES), 0, -1)
    )
    text = dotted(state, condition_list(row.campaign, sheet.character))
    return Cell(text, "bad" if state else "notice", shorter=shorter)


def _why_conditions(row: Row) -> list[str]:
    effects = [f"{condition.name}: {condition.effect_text}" for _, condition in row.sheet.effects.conditions]
    return [condition_list(row.campaign, row.sheet.character), *effects]


TURN = Column("Acts", 2.9, lambda row: _turn(row)[0], lambda row: [_turn(row)[1]])
INITIATIVE = Column(
    "Init", 2.4, _initiative, lambda _: ["Type an initiative. The lowest acts first."], _has_initiatives
)
NAME = Column("Name", 9.5, _name, lambda row: [row.sheet.character.name])
SIDE = Column("Side", 3.4, lambda row: Cell(SIDES[row.sheet.character.place.side], "muted"))
MOVE = Column(
    "Move", 3.2, lambda row: _figure(headline(row.sheet).move), lambda row: [row.sheet.safe_move.explain()]
)
SEES = Column("Sees", 5, _sight, _why_sight)

COLUMNS = (
    TURN,
    INITIATIVE,
    NAME,
    SIDE,
    Column("ST / HP", 4.8, _health, lambda row: [row.sheet.health.left.explain(), row.sheet.health.note]),
    Column("DX", 3.2, lambda row: _figure(headline(row.sheet).dx), lambda row: [row.sheet.dx.explain()]),
    Column(
        "To-hit",
        5.8,
        lambda row: _figure(headline(row.sheet).to_hit, percent(plan_attack(row.sheet).chance)),
        _why_to_hit,
    ),
    Column(
        "Pool",
        3.2,
        lambda row: _figure(headline(row.sheet).pool),
        lambda row: [row.sheet.melee_pool.explain(), f"Against missiles {row.sheet.missile_pool.value}"],
    ),
    MOVE,
    SEES,
    Column("Blindfighting", 8.8, _blindfighting, _why_blindfighting),
    Column("Conditions", 8, _conditions, _why_conditions),  # takes whatever room is left
)
FIRST_TO_GO = (SIDE, SEES, MOVE)  # in a narrow window
