"""Actions on money and experience. Spending more than there is leaves a debt, and says so."""

import re
from random import Random
from typing import NamedTuple

from app.basics.dice import parse_dice, roll_amount
from app.basics.errors import UserError
from app.basics.gametime import day_of
from app.basics.record import NAME_LENGTH, replace
from app.basics.words import clipped, decimal_number, quantity, sentence, tidy
from app.model.build import MOST_EXPERIENCE
from app.model.campaign import Campaign
from app.model.character import Character
from app.model.items import MOST_QUANTITY
from app.model.ledger import BOUGHT, NO_REASON, LedgerEntry, LedgerKind, trimmed
from app.play.roster import save_characters
from app.rules.game import Purchase
from app.rules.games import game_of

_CHANGE = re.compile(
    r"(?P<sign>[-+=]?) ?\$? ?(?:(?P<dice>\d*d\d*(?:[+-]\d+)?)"
    r"|(?P<amount>[\d.,'’]*\d(?: \d{3}\b)*(?:[.,]\d+)?))"
    r"(?: ?\$| ?(?:xp|gp)\b)?(?:[,:]? (?P<reason>[^-+*/x×\d].*|x\D{2}.*))?",
    re.IGNORECASE,
)


class Change(NamedTuple):
    amount: float
    reason: str = ""


def read_change(typed: str, now: float, rng: Random, *, bare_adds: bool = False) -> Change:
    """Read "+50", "-12 for the ferry", "+3d6", or "=600" for a new total."""
    match = _CHANGE.fullmatch(tidy(typed)) if len(typed) <= 2 * NAME_LENGTH else None
    if not match:
        raise UserError(
            f"“{typed.strip()[:60]}” is not one amount. Type +50, −12 or =600, and then any reason for it."
        )
    amount = roll_amount(parse_dice(match["dice"]), rng) if match["dice"] else decimal_number(match["amount"])
    if not match["sign"] and now and not bare_adds:
        shown = quantity(amount)
        raise UserError(f"Is {shown} gained, spent or the new total? Type +{shown}, −{shown} or ={shown}.")
    change = {"-": -amount, "=": amount - now}.get(match["sign"], amount)
    return Change(round(change, 2), match["reason"] or "")


def noted(campaign: Campaign, character: Character, kind: LedgerKind, text: str, amount: float) -> Character:
    """The character with an entry in the ledger. Gear that is used one after another makes one entry."""
    entry, earlier = (
        LedgerEntry(kind, day_of(campaign.clock), clipped(text, NAME_LENGTH), amount),
        character.ledger,
    )
    if kind == "gear" and earlier and replace(earlier[-1], amount=amount) == entry:
        entry, earlier = replace(entry, amount=earlier[-1].amount + amount), earlier[:-1]
    return replace(character, ledger=trimmed((*earlier, entry)))


def change_money(campaign: Campaign, character_id: str, change: Change) -> Campaign:
    character = campaign.character(character_id)
    if not change.amount:
        return campaign
    left = round(character.money + change.amount, 2)
    if abs(left) > MOST_QUANTITY:
        raise UserError(f"Money can be {quantity(MOST_QUANTITY)} at most.")
    reason = change.reason or ("gained" if change.amount > 0 else NO_REASON["money"])
    after = noted(campaign, replace(character, money=left), "money", reason, change.amount)
    money_text = game_of(character).money_text
    overdrawn = left < 0 and change.amount < 0
    balance = f"That is {money_text(-left)} more than there was." if overdrawn else f"Now {money_text(left)}."
    title, text = f"{character.name} · {money_text(change.amount, '+')}", f"{sentence(reason)} {balance}"
    return save_characters(campaign, [after]).with_entry(title, text, "bad" if overdrawn else "plain", "gear")


def give_money(campaign: Campaign, giver_id: str, taker_id: str, amount: float) -> Campaign:
    giver, taker, amount = campaign.character(giver_id), campaign.character(taker_id), round(amount, 2)
    if amount <= 0:
        raise UserError("Type how much to give.")
    campaign = change_money(campaign, taker_id, Change(amount, f"from {open_name(giver)}"))
    return change_money(campaign, giver_id, Change(-amount, f"to {open_name(taker)}"))


def open_name(character: Character) -> str:
    """A ledger goes to its player, so it never names anyone who is hidden."""
    return "someone" if character.place.hidden else character.name


def change_experience(campaign: Campaign, character_id: str, change: Change) -> Campaign:
    if change.amount != int(change.amount):
        raise UserError("Experience comes in whole points.")
    reason = change.reason or ("awarded" if change.amount > 0 else NO_REASON["experience"])
    character = campaign.character(character_id)
    return _with_experience(campaign, character, int(change.amount), reason) if change.amount else campaign


def spend_experience(campaign: Campaign, purchase: Purchase) -> Campaign:
    return _with_experience(
        campaign, purchase.buyer, -purchase.price, BOUGHT + purchase.name, purchase.caution
    )


def _with_experience(
    campaign: Campaign, character: Character, amount: int, reason: str, caution: str = ""
) -> Campaign:
    left = character.build.experience + amount
    if abs(left) > MOST_EXPERIENCE:
        raise UserError(f"Experience can be {quantity(MOST_EXPERIENCE)} at most, gained or owed.")
    after = noted(campaign, character.with_build(experience=left), "experience", reason, amount)
    overdrawn = left < 0 and amount < 0
    balance = f"That is {quantity(-left)} more than there was." if overdrawn else f"Now {quantity(left)}."
    return save_characters(campaign, [after]).with_entry(
        f"{character.name} · {quantity(amount, '+')} experience",
        f"{sentence(reason)} {balance} {caution}".strip(),
        "bad" if overdrawn or caution else "good",
        "experience",
    )
