"""What each cell of the table says about a character, and the reasons behind it."""

from functools import lru_cache
from typing import NamedTuple

from app.basics.words import number, percent
from app.model.campaign import Campaign
from app.model.character import SIDES
from app.present.figures import ShownFigure, headline
from app.present.timers import condition_list
from app.rules.abilities import abilities, blindfighting_status
from app.rules.attack import plan_attack
from app.rules.sheet import Sheet, sheet_of
from ui.theme import Ink, ink_for
from ui.widgets.marks import STANDING_INKS

# Each column's title, and its width in lines of text. The last takes what is left.
COLUMNS = {
    "Acts": 2.9, "Init": 2.4, "Name": 9.5, "Side": 3.4, "ST / HP": 4.8, "DX": 3.2, "To-hit": 5.8, "Pool": 3.2,
    "Move": 3.2, "Sees": 5, "Blindfighting": 8.8, "Conditions": 8,
}  # fmt: skip
_MOST_NAMES = 8
TITLES = list(COLUMNS)
INITIATIVE, NAME = TITLES.index("Init"), TITLES.index("Name")


class Cell(NamedTuple):
    text: str
    ink: Ink = "text"
    aside: str = ""
    bold: bool = False
    change: int | None = None  # set for the large figures
    bar: float | None = None
    shorter: tuple[str, ...] = ()  # tried in turn when the text does not fit


def cells(campaign: Campaign, character_id: str, position: int) -> tuple[Cell, ...]:
    sheet = sheet_of(campaign, character_id)
    state = "" if sheet.health.state == "up" else sheet.out_of_action
    newest_first = [
        each for each in (state, *(each.name for _, each in reversed(sheet.effects.conditions))) if each
    ]
    shorter = tuple(
        " · ".join(newest_first[:count]) + f" · +{len(newest_first) - count}" * (count < len(newest_first))
        for count in range(min(len(newest_first), _MOST_NAMES), 0, -1)
    )
    conditions = " · ".join(filter(None, [state, condition_list(campaign, sheet.character)]))
    return (
        _turn(campaign, sheet, position)[0],
        *_from_sheet(sheet),
        Cell(conditions, "bad" if state else "notice", shorter=shorter),
    )


def reasons(campaign: Campaign, character_id: str, title: str) -> str:
    sheet = sheet_of(campaign, character_id)
    attack, effects, skill = plan_attack(sheet), sheet.effects, sheet.blindfighting
    match title:
        case "Acts":
            lines = [_turn(campaign, sheet, 0)[1]]
        case "Init":
            lines = ["Type an initiative. The lowest acts first."]
        case "Name":
            lines = [sheet.character.name]
        case "ST / HP":
            lines = [sheet.health.left.explain(), sheet.health.note]
        case "DX":
            lines = [sheet.dx.explain()]
        case "To-hit":
            lines = [f"{attack.weapon.name}, {attack}", attack.to_hit.explain()]
        case "Pool":
            lines = [sheet.melee_pool.explain(), f"Against missiles {sheet.missile_pool.value}"]
        case "Move":
            lines = [sheet.safe_move.explain()]
        case "Sees":
            own = "own light" if sheet.character.own_light else "as the scene is"
            lines = [f"{sheet.light.title()}: {effects.blinded_by or effects.sees_by or own}"]
            lines += [
                f"{each.text} ({each.standing})" for each in abilities(sheet) if each.standing != "kept"
            ]
        case "Blindfighting" if skill.rank:
            lines = [
                *(f"{name.title()}: {roll}" for name, roll in skill.checks.items()),
                skill.distraction.explain(),
            ]
        case "Conditions":
            lines = [condition_list(campaign, sheet.character)]
            lines += [f"{each.name}: {each.effect_text}" for _, each in effects.conditions]
        case _:
            lines = []
    return "\n".join(filter(None, lines))


@lru_cache(maxsize=128)
def _from_sheet(sheet: Sheet) -> tuple[Cell, ...]:
    character, place, health, effects = sheet.character, sheet.character.place, sheet.health, sheet.effects
    readings = headline(sheet)
    idle = sheet.out_of_action or not place.in_scene
    share = health.left.value / max(1, health.full)
    marks = [mark for mark, on in (("hidden", place.hidden), ("own light", character.own_light)) if on]
    eyes = "blind" if effects.blinded_by else "vision" if effects.sees_by else ""
    return (
        Cell("" if place.initiative is None else number(place.initiative)),
        Cell(character.name, "muted" if idle else "text", ", ".join(marks), bold=True),
        Cell(SIDES[place.side], "muted"),
        Cell(f"{number(health.left.value)} of {health.full}", "bad" if share <= 1 / 3 else "text", bar=share),
        _figure(readings.dx),
        _figure(readings.to_hit, percent(plan_attack(sheet).chance)),
        _figure(readings.pool),
        _figure(readings.move),
        Cell(sheet.light.title(), "muted" if sheet.light == "lit" else "notice", eyes),
        _blindfighting(sheet),
    )


def _figure(reading: ShownFigure, aside: str = "") -> Cell:
    return Cell(reading.text, ink_for(reading.change), aside, bold=True, change=reading.change)


def _turn(campaign: Campaign, sheet: Sheet, position: int) -> tuple[Cell, str]:
    character = sheet.character
    if not character.place.in_scene:
        return Cell("away", "muted"), "Not in the scene"
    if not character.place.fights:
        return Cell("–", "muted"), "In the scene, but not in the encounter"
    if character.id == campaign.round.acting:
        return Cell(str(position), "notice", bold=True), "Has the turn"
    if character.id in campaign.round.acted:
        return Cell("done", "muted"), "Has acted this round"
    if sheet.out_of_action:
        return Cell("out", "muted"), f"Passed over: {sheet.out_of_action}"
    return Cell(str(position), "muted", bold=True), "Still to act"


def _blindfighting(sheet: Sheet) -> Cell:
    skill = sheet.blindfighting
    if not skill.rank:
        return Cell("")
    if sheet.light == "lit" and skill.die is None:
        return Cell(skill.rank.name, "muted")
    status, standing = blindfighting_status(sheet)
    return Cell(
        f"{skill.rank.name} · {status}",
        STANDING_INKS[standing] if standing else "text",
        shorter=(status.capitalize(),),
    )
