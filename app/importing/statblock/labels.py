"""The labels, such as "Talents:", that say what the text after them is."""

import re
from functools import lru_cache
from typing import NamedTuple

from app.importing.statblock.markup import outside_brackets
from app.importing.statblock.secrets import SECRET_LABEL, is_marked_secret

_LABELS = {
    "name": r"(?:character |char |npc |pc |full )?names?|character|npc|pc|figure|creature|monster|foe|who",
    "player": r"player(?:'?s? name)?|played by",
    "race": r"race|species",
    "class": r"class|type",
    "dice": r"attack dice",
    "count": r"count|qty|quantity|number appearing|how many",
    "scores": r"attributes|stats|statistics|characteristics",
    "weapons": r"(?:(?:ready|main|primary|secondary|second|melee|missile|ranged|other|backup) )?"
    r"(?:weapons?|wpns?)(?:\(s\)| ?[0-9]| carried)?|attacks?(?:(?: and | & |/)(?:damage|weapons))?"
    r"|weapons?(?: and | & |/)(?:armou?r|attacks|damage)|arms|(?:dominant|main|off)[- ]hand",
    "damage": r"(?:damage|dmg|dam)(?: ?[0-9])?",
    "armour": r"(?:natural )?armou?r(?: worn|(?: and | & |/)shields?)?|protection|defen[sc]es?",
    "stops": r"hits stopped|stops",
    "shield": r"shields?",
    "talents": r"talents?(?:\(s\)|(?: and | & |/)(?:skills|languages))?|skills?",
    "spells": r"spells?(?:\(s\)| known)?",
    "conditions": r"(?:temporary |temp )?handicaps?(?:\(s\))?|conditions?",
    "gear": r"(?:other )?(?:equipment|gear|possessions|inventory)|carries|carrying|items",
    "gm_notes": SECRET_LABEL,
    "notes": r"notes?",
    # These go into the notes under their own labels.
    "about": r"age|sex|gender|height|weight|job|occupation|profession|description|appearance",
    "companion": r"mounts?|steed|pets?|familiars?|(?:animal )?companions?",
    "other": r"languages?|magic(?:al)? items?|special(?: abilit(?:y|ies))?(?:/weakness(?:es)?)?|abilities"
    r"|senses|treasure|loot|money|tactics|background|personality|advantages|disadvantages"
    r"|(?:no\.? of|number of|special|#) ?(?:attacks|defen[sc]es)",
}
LISTS = ("weapons", "armour", "shield", "talents", "spells", "conditions", "gear", "companion", "other")
ABOUT = ("name", "player", "race", "class", "count", "scores", "about")

_ANY = "|".join(f"(?P<{key}>{words})" for key, words in _LABELS.items())
_WHOLE = re.compile(rf"(?:{_ANY})(?: includes?)?(?: ?\([^()]{{0,30}}\))? ?:?", re.I)
_MARKED = re.compile(
    rf"(?<![\w/'-])(?:{_ANY})(?: includes?\b:?|(?: ?~{{2,32}})?\s?[:=])"
    rf"|^(?:{'|'.join(_LABELS.values())})(?: -\s|\t)",
    re.I,
)
_BRACKETED_LABEL = re.compile(rf"[(\[]{SECRET_LABEL}[)\]]:?", re.I)
_UNMARKED = re.compile(r"(?:talents|spells|weapons|equipment)(?= .*[,(])|(?:talents|spells) ", re.I)


class Field(NamedTuple):
    key: str  # empty for text with no label
    label: str
    text: str


@lru_cache(maxsize=256)
def field_key(label: str) -> str | None:
    match = _WHOLE.fullmatch(label.strip())
    if match is None:
        return None
    return "gm_notes" if is_marked_secret(label) else match.lastgroup


def split_fields(text: str) -> list[Field]:
    """The labelled parts of a line, after any text that comes before the first label."""
    key = field_key(text)
    if (
        key
        and (text.endswith(":") or key in (*LISTS, "notes", "gm_notes", "scores"))
        and text.lower() != "shield"
    ):
        return [Field(key, text.rstrip(":"), "")]
    if bracketed := _BRACKETED_LABEL.match(text):
        return [Field("gm_notes", bracketed[0], text[bracketed.end() :].strip())]
    spans = [match.span() for match in _MARKED.finditer(outside_brackets(text))]
    if not (spans and spans[0][0] == 0) and (unmarked := _UNMARKED.match(text)):
        spans.insert(0, unmarked.span())
    edges = [*(start for start, _ in spans), len(text)]
    fields = [Field("", "", text[: edges[0]].strip())] if edges[0] else []
    for (start, end), stop in zip(spans, edges[1:], strict=True):
        label = text[start:end].strip(" \t:=-")
        key = field_key(label) or "other"
        if key in ("notes", "gm_notes"):
            return [*fields, Field(key, label, text[end:].strip())]
        fields.append(Field(key, label, text[end:stop].strip()))
    return fields
