"""A character's conditions on paper, with enough of each roll to play it by hand."""

from app.basics.gametime import clock_text
from app.basics.words import sentence
from app.model.campaign import Campaign
from app.model.character import Active
from app.model.conditions import RESULTS, Check, Condition, Outcome, Remedy
from app.model.rulebook import Rulebook
from app.present.timers import time_left
from app.rules import breath, drinking
from app.rules.checks import condition_roll
from app.rules.sheet import Sheet
from ui.printing.markup import bold, dotted, small, stack, table, text

_DUE = {"never": "", "round": "each round", "day": "each day", "rest": "at each rest"}
_SUSPENDED = {"no": "", "encounter": RESULTS["suspended"], "until_resumed": RESULTS["held_off"]}


def conditions_table(campaign: Campaign, sheet: Sheet) -> str:
    rows = [
        [_title(campaign, active, condition), _details(sheet, active, condition)]
        for active, condition in sheet.effects.conditions
    ]
    return table((28, 72), (), rows)


def _title(campaign: Campaign, active: Active, condition: Condition) -> str:
    timer = "no timer"
    if active.ends is not None:
        timer = f"{time_left(campaign, active)} left, to {clock_text(active.ends)}"
    marks = dotted("secret" if active.secret else "", _SUSPENDED[active.suspended])
    return stack(bold(condition.name), small(timer), small(marks))


def _details(sheet: Sheet, active: Active, condition: Condition) -> str:
    book, character = sheet.book, sheet.character
    now = [each.name for each in condition.situations if each.id in active.situations]
    if condition.winds:
        now += [breath.status(active.breath, character.exerting, book.switches.round_seconds)]
        now += [breath.usage(active.breath)]
    if active.drinks:
        now.append(drinking.progress(character, active.drinks))
    state = f"Now: {'; '.join(now)}." if now else ""
    follows = book.find(condition.follows)
    remedies = "; ".join(f"{each.name} ({_brings(book, each) or 'no effect'})" for each in condition.remedies)
    asides = [
        *condition.reminders,
        f"Remedies: {remedies}." if remedies else "",
        f"When its time is up: {follows.name}." if follows else "",
    ]
    return stack(
        text(f"{sentence(condition.effect_text)} {state}".strip()),
        *(_check(sheet, active, check) for check in condition.checks),
        small(" ".join(filter(None, asides))),
    )


def _check(sheet: Sheet, active: Active, check: Check) -> str:
    when = _DUE[check.due] or ("once a day" if check.once_a_day else "")
    asked = f"{check.asks}: {check.number}" if check.asks and check.against == "number" else ""
    aside = ", ".join(filter(None, [when, asked]))
    outcomes = small(" ").join(
        f"<b>{small(f'{_occasion(each)}:')}</b>{small(f' {words}.')}"
        for each in check.outcomes
        if (words := _brings(sheet.book, each).rstrip("."))
    )
    roll = text(f"{f' ({aside})' if aside else ''}: {condition_roll(sheet, active, check)}")
    return stack(bold(check.name) + roll, outcomes)


def _occasion(outcome: Outcome) -> str:
    return {"success": "Pass", "failure": "Fail"}.get(outcome.on) or " or ".join(map(str, outcome.totals))


def _brings(book: Rulebook, cause: Outcome | Remedy) -> str:
    added = book.find(cause.adds)
    words = [
        cause.text if isinstance(cause, Outcome) else "",
        *(RESULTS[result] for result in cause.results),
        f"brings on {added.name}" if added else "",
    ]
    return ", ".join(filter(None, words))
