"""Telling what is for the GM alone. In doubt, text is secret."""

import re

from app.importing.statblock.scores import ATTRIBUTE

_GM = r"(?:[gd]\.?m\.?|(?:game|dungeon) ?master|referee|ref|judge)(?:['’]?s)?"
_SECRET = r"(?:secrets?|secretly|hidden|private|spoilers?|confidential|not for (?:the )?players)"
_NOTES = r"(?:notes?|info(?:rmation)?|comments?|remarks?|secrets?|stuff|(?:eyes )?only)"

# "Hidden archer:" may name a character, so only these words can follow in a label.
SECRET_LABEL = (
    rf"(?:notes?[ _/-]{{1,3}})?(?:(?:only )?(?:for|to) (?:the )?)?(?:{_GM}|{_SECRET})"
    rf"(?:[ _/-](?:{_NOTES}|{_GM})){{0,3}}"
)
_HINT = re.compile(rf"(?<![^\W_])(?:{_GM}|{_SECRET})(?![^\W_])", re.I)
_OPENING = re.compile(
    rf"(?<![^\W_])(?:notes? ?)?[(\[]?{SECRET_LABEL}(?:(?: [^\W\d]+){{0,3}}[)\]]? ?:|(?<=[a-z])\]| ?- )", re.I
)
_PLAIN_LABEL = re.compile(rf"(?:notes? ?)?[(\[]?{SECRET_LABEL}[)\]]? ?[:-]? ?", re.I)
_SPOILER = re.compile(r"\[spoiler(?:=[^\]]{0,200})?\](.{0,20000}?)(?:\[/spoiler\]|\Z)", re.I | re.S)
_BRACKET = re.compile(r"[(\[][^()\[\]]*")


def may_be_secret(text: str) -> bool:
    return bool(_HINT.search(text))


def is_marked_secret(entry: str) -> bool:
    """Whether an entry of a list says so in brackets, as "Poison (GM only)" does."""
    return any(map(may_be_secret, _BRACKET.findall(entry)))


def split_secret(text: str) -> tuple[str, str]:
    """Free text, as what comes before a label such as "GM notes:", and what comes after."""
    opening = _OPENING.search(text)
    if opening is None:
        return text, ""
    start = opening.end() if _PLAIN_LABEL.fullmatch(opening[0]) else opening.start()
    return text[: opening.start()].rstrip(), text[start:].strip()


def with_spoilers_labelled(text: str) -> str:
    """A forum's spoiler is the GM's, unless it only folds a whole stat block away."""

    def labelled(spoiler: re.Match[str]) -> str:
        inside = spoiler[1]
        if len(ATTRIBUTE.findall(inside)) > 1:
            return spoiler[0]
        return "".join(f"\nGM notes: {line}" for line in inside.split("\n") if line.strip()) + "\n"

    return _SPOILER.sub(labelled, text)
