"""Items as people type them: "3 torches", "Arrows x20", "Claws 1d+1", "Ring (+1 DX)"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from app.basics.errors import UserError
from app.basics.record import NAME_LENGTH, SCORE_LIMIT, checked, replace
from app.basics.words import decimal_number, singular_forms, tidy, whole_number
from app.model.catalogue import Catalogue
from app.model.character import MOST_OWNED
from app.model.items import Armour, Gear, Item, Weapon
from app.play.quick_effect import read_modifiers

_COUNT_WORDS = {"a": 1, "an": 1, "twenty": 20} | {
    word: count
    for count, word in enumerate("one two three four five six seven eight nine ten eleven twelve".split(), 1)  # noqa: SIM905
}
# In "10 foot pole" the number is a measure, and part of the name.
_MEASURE = (
    r"(?:foot|feet|ft|yards?|yds?|m|metres?|meters?|inch(?:es)?|lbs?|pounds?|oz|days?|weeks?|hex|handed)\b"
)
_NUMBER = r"\d+(?:[,'’]\d{3})*"
LEADING_COUNT = re.compile(rf"(?P<count>{_NUMBER}|{'|'.join(_COUNT_WORDS)})(?: ?[x×])? (?!{_MEASURE})", re.I)
_TRAILING_COUNT = re.compile(rf" (?:[x×] ?(?P<count>{_NUMBER})|\((?P<bracketed>{_NUMBER})\))$", re.I)
_DAMAGE = re.compile(r"(?P<name>.+?),? \(?(?P<dice>\d+d\d*(?: ?[+-] ?\d+)?)\)?", re.I)
_BONUS = re.compile(r"(?P<name>.+?)(?: of|,)? \(?(?P<changes>[+-] ?\d[^()]*)\)?")
_AND = rf" (?:and|&) (?![^(\n]{{0,{NAME_LENGTH}}}\))"  # outside brackets
_BETWEEN_ITEMS = re.compile(r"[\n;]|,(?!\d)(?![^(\n]*\))(?! \d+ " + _MEASURE + r"[^\w\n]*(?:[,;\n]|$))")


def read_item(typed: str, catalogue: Catalogue) -> Item:
    """The catalogue's item if there is one of that name, and otherwise one named as it was typed."""
    text = " ".join(typed.split())
    if listed := listed_item(text, catalogue):
        return listed
    count = 1
    if found := LEADING_COUNT.match(text) or _TRAILING_COUNT.search(text):
        written = (found["count"] or found["bracketed"]).lower()
        count = _COUNT_WORDS.get(written) or whole_number(written)
        text = text[: found.start()] + text[found.end() :]
    if not re.search(r"[^\d\s.,]", text):
        raise UserError("Type what to add, such as 3 torches.")
    if not 1 <= count <= SCORE_LIMIT:
        raise UserError(f"Add from 1 to {SCORE_LIMIT:,} at a time.")
    if len(text) > NAME_LENGTH:
        raise UserError(f"An item's name can be {NAME_LENGTH} characters at most. Put the rest in the notes.")
    return checked(replace(listed_item(text, catalogue) or _own_item(text, catalogue), count=count))


def listed_item(name: str, catalogue: Catalogue) -> Item | None:
    known = _by_spelling(catalogue)
    return next((known[form] for form in sorted(_spellings(name), reverse=True) if form in known), None)


class ReadPiece(NamedTuple):
    text: str
    item: Item | None = None
    money: float = 0


def read_gear_text(text: str, catalogue: Catalogue, money_words: Sequence[str]) -> list[ReadPiece]:
    """Each piece of a list of gear. One that is neither an item nor money can only stay as text."""
    units = "|".join(map(re.escape, money_words))
    money = rf"(?:{units}) ?(?P<before>[\d.,]+)|(?<![\d.,])(?P<after>[\d.,]+) ?(?:{units})(?: coins?)?"
    # "Flint and steel" is one item, so "and" divides a list only beside a sum of money.
    text = re.sub(rf"({money}){_AND}", r"\1;", text, flags=re.I)
    text = re.sub(rf"{_AND}(?=(?:{money})\.? *(?:[,;\n]|$))", ";", text, flags=re.I)
    pieces: list[ReadPiece] = []
    for part in filter(None, map(str.strip, _BETWEEN_ITEMS.split(text))):
        words = re.sub(r"^(?:[-*•] |and )|\.$", "", part)
        piece = ReadPiece(part)
        with suppress(UserError):
            if found := re.fullmatch(money, words, re.I):
                piece = ReadPiece(part, money=decimal_number(found["before"] or found["after"]))
            elif len(pieces) < MOST_OWNED:
                piece = ReadPiece(part, read_item(words, catalogue))
        pieces.append(piece)
    return pieces


def _own_item(text: str, catalogue: Catalogue) -> Item:
    name = text[:1].upper() + text[1:]
    if found := _DAMAGE.fullmatch(tidy(name)):
        usual = listed_item(found["name"], catalogue)
        if isinstance(usual, Weapon):
            return replace(usual, damage=found["dice"], two_handed_damage="")
        if isinstance(usual, Gear) and usual.heals:
            return replace(usual, heals=found["dice"])
        return Weapon(found["name"], found["dice"])
    if found := _BONUS.fullmatch(tidy(name)):
        with suppress(UserError):
            usual = listed_item(found["name"], catalogue) or Gear(name)
            return replace(usual, name=name, effects=read_modifiers(found["changes"]))
    return Gear(name)


def _spellings(name: str) -> set[str]:
    return {re.sub("[ -]", "", form) for form in singular_forms(name)}


@lru_cache(maxsize=4)
def _by_spelling(catalogue: Catalogue) -> dict[str, Item]:
    """People write "leather" for "Leather armour", and "short sword" for "Shortsword"."""
    short = [
        (item.name.removesuffix(" armour"), item) for item in catalogue.items if isinstance(item, Armour)
    ]
    names = [*short, *((item.name, item) for item in catalogue.items)]
    return {max(_spellings(name), key=len): item for name, item in names}
