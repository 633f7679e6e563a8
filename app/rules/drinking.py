"""Drink: drinking goes on until the character stops, or runs out of chances to."""

from app.basics.words import counted
from app.model.character import Character
from app.model.conditions import Check
from app.model.effects import Drink
from app.model.state import Active

ST_PER_CHANCE = 4


def drinks_after(drinks: int, effect: Drink) -> int:
    return {"first": 1, "another": max(drinks, 1) + 1, "stop": 0}[effect.step]


def chances_left(character: Character, drinks: int) -> int:
    return character.st // ST_PER_CHANCE - (drinks - 1)


def fits(check: Check, active: Active) -> bool:
    """Refusing a drink is for the sober, and stopping is for those who have begun."""
    out_of_turn = Drink("first" if active.drinks else "another")
    return all(out_of_turn not in outcome.effects for outcome in check.outcomes)


def progress(character: Character, drinks: int) -> str:
    left = max(0, chances_left(character, drinks))
    return f"{counted(drinks, 'drink')} down, {counted(left, 'chance')} to stop"
