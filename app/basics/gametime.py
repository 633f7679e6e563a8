"""Game time, in whole seconds from the midnight that begins day 1."""

import re
from fractions import Fraction
from random import Random

from app.basics.dice import parse_dice
from app.basics.errors import UserError
from app.basics.words import counted, tidy

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY
LONGEST_SPAN = 100 * YEAR

_LONGEST_TEXT = 200
_UNITS = {
    1: "s sec secs second seconds",
    MINUTE: "m min mins minute minutes",
    HOUR: "h hr hrs hour hours",
    DAY: "d day days",
    7 * DAY: "w wk wks week weeks",
    YEAR: "y yr yrs year years",
}
_SECONDS_IN = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_ROUND_WORDS = ("r", "rd", "rds", "round", "rounds", "turn", "turns")
# "2d4 hours" is dice. "2d 4h" and "2d4h" are two days and four hours.
_DICE = re.compile(r"\b(?:\d*d\d+|\d+d)(?:[+-]\d+)?(?= (?!and\b)[a-z])")
# Two decimals at most: "1,000 days" must never be read as one day.
_PART = re.compile(r"(\d{1,12}(?:[.,]\d{1,2})?) ?([a-z]+)\.?(?:,? ?(?:and )?)")


def day_of(moment: int) -> int:
    return moment // DAY + 1


def time_text(moment: int) -> str:
    return f"{moment % DAY // HOUR:02}:{moment % HOUR // MINUTE:02}:{moment % MINUTE:02}"


def clock_text(moment: int) -> str:
    return f"Day {day_of(moment)} · {time_text(moment)}"


def span_text(seconds: int, parts: int = 2) -> str:
    """A length of time, such as "2 d 4 h". Four parts are exact, and one is the nearest."""
    if parts == 1:
        unit = next((size for size in (DAY, HOUR, MINUTE) if seconds >= size), 1)
        seconds = (seconds + unit // 2) // unit * unit
    amounts = [
        (seconds // DAY, "d"),
        (seconds % DAY // HOUR, "h"),
        (seconds % HOUR // MINUTE, "min"),
        (seconds % MINUTE, "s"),
    ]
    first = next((index for index, (amount, _) in enumerate(amounts) if amount), None)
    if first is None:
        return "0 s"
    return " ".join(f"{amount} {unit}" for amount, unit in amounts[first : first + parts] if amount)


def left_text(seconds: int, round_seconds: int, parts: int = 2) -> str:
    """Time still to run: in rounds when it is close enough to matter in a fight."""
    if 0 < seconds <= min(12 * round_seconds, 10 * MINUTE):
        return counted(-(-seconds // round_seconds), "round")
    return span_text(seconds, parts)


def parse_span(typed: str, round_seconds: int, rng: Random | None = None) -> int:
    """Read a length of time such as "6 rounds", "1.5 h" or "2 d 4 h". Given dice, also "1d6 hours"."""

    def rolled(dice: re.Match[str]) -> str:
        if rng is None:
            raise UserError(f"“{dice[0]}” is dice, and they cannot be rolled here.")
        return str(max(1, parse_dice(dice[0]).total(rng)))

    text = tidy(typed).lower() if len(typed) <= _LONGEST_TEXT else ""
    text = _DICE.sub(rolled, text)
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text):
        raise UserError("Type a number and a unit, such as 6 rounds, 90 min or 2 d 4 h.")
    seconds = Fraction(0)
    for amount, unit in parts:
        size = round_seconds if unit in _ROUND_WORDS else _SECONDS_IN.get(unit)
        if size is None:
            raise UserError(f"“{unit}” is not a unit of time. Use rounds, s, min, h, days, weeks or years.")
        seconds += Fraction(amount.replace(",", ".")) * size
    return checked_span(round(seconds))


def checked_span(seconds: int) -> int:
    if not 1 <= seconds <= LONGEST_SPAN:
        raise UserError("A length of time must be from 1 second to 100 years.")
    return seconds
