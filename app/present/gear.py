"""A character's items, load and ledger, in words."""

from typing import NamedTuple

from app.basics.dice import parse_dice
from app.basics.gametime import span_text
from app.basics.words import dotted, listed, quantity, signed
from app.model.character import Character
from app.model.effects import LastingEffects, modifiers_in
from app.model.items import THROWN, Armour, Gear, Item, Shield, Weapon, Where
from app.model.ledger import LedgerKind
from app.play.inventory import counted_name
from app.play.typed_items import ReadPiece
from app.present.ink import Ink
from app.rules.games import game_of
from app.rules.sheet import Sheet

_PLACES: dict[Where, str] = {
    "in_hand": "In hand",
    "worn": "Worn",
    "carried": "Carried",
    "stored": "Stored",
    "dropped": "Dropped",
}


def owned_items(character: Character) -> list[Item]:
    return [item for item in character.items if item.id != THROWN.id]


def places_for(item: Item) -> dict[Where, str]:
    if isinstance(item, Shield):
        return _PLACES | {"worn": "Slung"}
    barred = "worn" if isinstance(item, Weapon) else "in_hand" if isinstance(item, Armour) else ""
    return {where: words for where, words in _PLACES.items() if where != barred}


def place_of(character: Character, item: Item) -> Where:
    """A shield counts as slung while the weapon takes both hands."""
    return "worn" if item is character.shield and not character.shield_in_hand else item.where


def place_text(character: Character, item: Item) -> str:
    where = place_of(character, item)
    return places_for(item).get(where, _PLACES[where])


def quick_move(character: Character, item: Item) -> tuple[str, Where] | None:
    """The likeliest change of place, for a button of its own."""
    if not item.count:
        return None
    if item.where == "dropped":
        return "Pick up", "in_hand" if isinstance(item, Weapon) else "carried"
    if isinstance(item, Weapon):
        return ("Put away", "carried") if item.in_use else ("Ready", "in_hand")
    if isinstance(item, Shield):
        return ("Sling", "worn") if item is character.shield_in_hand else ("Ready", "in_hand")
    if isinstance(item, Armour) or item.effects:
        return ("Take off", "carried") if item.in_use else ("Wear", "worn")
    return None


def effects_text(effects: LastingEffects) -> str:
    return ", ".join(
        f"{modifier} ({modifier.using})" if modifier.using else str(modifier)
        for modifier in modifiers_in(effects)
    )


def item_facts(character: Character, item: Item) -> str:
    """The item's own numbers, as far as they count in this character's game."""
    facts: list[str] = []
    if isinstance(item, Weapon):
        facts = [
            " or ".join(str(parse_dice(dice)) for dice in (item.damage, item.two_handed_damage) if dice),
            "broken" if item.broken else "",
            f"{signed(item.bonus)} to hit" if item.bonus else "",
            f"ST {item.least_st}" if item.least_st > character.st else "",
            "two hands" if item.hands == 2 else "",
            "can be thrown" if item.thrown else "",
        ]
    elif isinstance(item, Gear):
        facts = [
            f"burns {span_text(item.burns)}" if item.burns else "",
            f"heals {parse_dice(item.heals)}" if item.heals else "",
        ]
    elif game_of(character).uses_armour:
        facts = [f"stops {item.stops}", f"{signed(item.dx)} DX" if item.dx else ""]
    return dotted(*facts, effects_text(item.effects))


def item_reading(character: Character, item: Item) -> str:
    """What typed words were taken to mean."""
    price = game_of(character).money_text(item.price * item.count) if item.price else ""
    weight = f"{quantity(item.weight * item.count)} lb" if item.weight else ""
    return dotted(counted_name(item), item_facts(character, item), weight, price)


def piece_reading(character: Character, piece: ReadPiece) -> str:
    if piece.item:
        return item_reading(character, piece.item)
    return f"{game_of(character).money_text(piece.money)} in money" if piece.money else "stays as text"


def shortfall(character: Character, price: float) -> str:
    if not price or price <= character.money:
        return ""
    return f"That is {game_of(character).money_text(price - character.money)} more than {character.name} has."


class ShownLoad(NamedTuple):
    text: str
    remark: str
    share: float  # of what can be carried freely
    ink: Ink


def load_shown(sheet: Sheet) -> ShownLoad:
    pounds, limits = sheet.character.load, sheet.load_limits
    text = f"{quantity(pounds)} lb"
    if not limits:
        return ShownLoad(text, "", 0, "good")
    free, counts = limits[0][0], sheet.book.switches.load_slows
    share = pounds / max(1, free)
    if pounds <= free:
        return ShownLoad(text, f"{'slowed' if counts else 'heavy'} above {free:,}", share, "good")
    if not counts:
        return ShownLoad(text, f"heavy, above {free:,}. The rule “Load slows” is off.", share, "notice")
    limit, load = [(limit, load) for limit, load in limits if pounds > limit][-1]
    penalties = [f"MA {load.ma} at most", *([f"{signed(load.dx)} DX"] if load.dx else [])]
    return ShownLoad(text, f"above {limit:,}: {listed(penalties)}", share, "bad")


def ledger_lines(character: Character, *kinds: LedgerKind) -> list[tuple[str, str, Ink]]:
    """The latest first: what happened, the amount, and its ink."""
    money_text = game_of(character).money_text
    return [
        (
            dotted(f"Day {entry.day}", entry.text),
            money_text(entry.amount, "+") if entry.kind == "money" else quantity(entry.amount, "+"),
            "good" if entry.amount > 0 else "text" if entry.kind == "gear" else "bad",
        )
        for entry in reversed(character.ledger)
        if entry.kind in kinds
    ]
