"""Asthma: exertion winds a character a minute at a time, and only a full rest clears it."""

from app.basics.gametime import DAY, HOUR, MINUTE, day_of, left_text
from app.model.state import Breath

FULL_REST = 5 * MINUTE
DAILY_ALLOWANCE = HOUR


def penalty(breath: Breath) -> int:
    return -(breath.exerted // MINUTE)


def after(breath: Breath, exerting: bool, start: int, end: int) -> Breath:
    """The breath once the time from `start` to `end` has been spent exerting or resting."""
    seconds = end - start
    if not seconds:
        return breath
    same_day = day_of(start) == day_of(end)
    if exerting:
        return Breath(breath.exerted + seconds, 0, breath.today + seconds if same_day else end % DAY)
    today = breath.today if same_day else 0
    if not breath.exerted or breath.rested + seconds >= FULL_REST:
        return Breath(today=today)
    return Breath(breath.exerted, breath.rested + seconds, today)


def next_change(breath: Breath, exerting: bool) -> int | None:
    """Seconds until the penalty grows or clears, if nothing else changes."""
    if exerting:
        return MINUTE - breath.exerted % MINUTE
    return max(1, FULL_REST - breath.rested) if penalty(breath) else None


def status(breath: Breath, exerting: bool, round_seconds: int) -> str:
    seconds = next_change(breath, exerting)
    if seconds is None:
        return "breathing freely"
    when = left_text(seconds, round_seconds)
    if not penalty(breath):
        return f"out of breath in {when}"
    return f"winded, −{-penalty(breath)} DX; {'worse' if exerting else 'clears'} in {when}"


def overdone(breath: Breath) -> bool:
    return breath.today > DAILY_ALLOWANCE


def usage(breath: Breath) -> str:
    used = f"{breath.today // MINUTE} of {DAILY_ALLOWANCE // MINUTE} min used today"
    return f"{used}: past the day's limit" if overdone(breath) else used
