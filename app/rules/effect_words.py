"""What an instant effect does, in words, for the log, the cards and the printouts."""

from typing import assert_never

from app.basics.dice import parse_dice
from app.model.conditions import Outcome, Remedy
from app.model.effects import Begin, Damage, Drink, Drop, End, Fall, Heal, Instant, Remind, Sleep, Suspend
from app.model.rulebook import Rulebook

_DRINKS = {"first": "has a first drink", "another": "has another drink", "stop": "stops drinking"}


def effect_words(effect: Instant, book: Rulebook) -> str:
    """Empty for an effect that names a condition which the rulebook does not have."""
    match effect:
        case Damage():
            return f"takes {parse_dice(effect.dice)} {'fatigue' if effect.fatigue else 'damage'}"
        case Heal():
            return f"recovers {parse_dice(effect.dice)}{' fatigue' if effect.fatigue else ''}"
        case End(condition=""):
            return "cured"
        case Begin() | End():
            named = book.find(effect.condition)
            return f"{'brings on' if isinstance(effect, Begin) else 'ends'} {named.name}" if named else ""
        case Suspend():
            return "suspended until resumed" if effect.until == "resumed" else "suspended for this encounter"
        case Drop():
            return "drops weapons"
        case Fall():
            return "falls down"
        case Sleep():
            return "rests without a roll" if effect.sound else "the next rest returns no fatigue"
        case Drink():
            return _DRINKS[effect.step]
        case Remind():
            return effect.text
        case _:
            assert_never(effect)


def outcome_words(outcome: Outcome, book: Rulebook) -> str:
    return "; ".join(
        filter(None, [outcome.text, *(effect_words(effect, book) for effect in outcome.effects)])
    )


def remedy_words(remedy: Remedy, book: Rulebook) -> str:
    return ", ".join(filter(None, (effect_words(effect, book) for effect in remedy.effects))) or "used"
