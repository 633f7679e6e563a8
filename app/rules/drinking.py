"""Drink: a bout goes on until the character stops, or runs out of chances to."""

from app.basics.words import counted
from app.model.character import Active, Character
from app.model.conditions import Check, Result

ST_PER_CHANCE = 4


def drinks_after(drinks: int, result: Result) -> int:
    if result == "first_drink":
        return 1
    return max(drinks, 1) + 1 if result == "another_drink" else 0


def chances_left(character: Character, drinks: int) -> int:
    return character.st // ST_PER_CHANCE - (drinks - 1)


def fits(check: Check, active: Active) -> bool:
    """Refusing a drink is for the sober, and stopping is for those who have begun."""
    results = {result for outcome in check.outcomes for result in outcome.results}
    return ("first_drink" if active.drinks else "another_drink") not in results


def progress(character: Character, drinks: int) -> str:
    left = max(0, chances_left(character, drinks))
    return f"{counted(drinks, 'drink')} down, {counted(left, 'chance')} to stop"
