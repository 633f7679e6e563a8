"""A pack's TOML, cut into one table for each condition or entry so that a slip in one spoils no other."""

import difflib
import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from app.basics.errors import UserError
from app.basics.record import Record
from app.basics.words import listed
from app.formats.migrations import current_version
from app.model.catalogue import ENTRY_KINDS, MOST_ENTRIES
from app.model.conditions import Condition
from app.model.rulebook import MOST_CONDITIONS

MOST_KEY_PARTS = 100

Tables = dict[str, list[object]]  # by kind

_LIMITS = {"condition": MOST_CONDITIONS, **dict.fromkeys(ENTRY_KINDS, MOST_ENTRIES)}
_RECORDS: dict[str, type[Record]] = {"condition": Condition, **ENTRY_KINDS}
# The tables that go inside another, each with its heading.
_PARTS = {
    **{kind: {"effects": f"[[{kind}.effects]]"} for kind in ENTRY_KINDS},
    "weapon": {"effects": "[[weapon.effects]]", "mastery": "[weapon.mastery]"},
    "creature": {"items": "[[creature.items]]", "build": "[creature.build]", "profile": "[creature.profile]"},
    "condition": {
        **{
            part: f"[[condition.{part}]]"
            for part in ("checks", "effects", "modifiers", "situations", "remedies")
        },
        "outcomes": "[[condition.checks.outcomes]]",
        "duration": "[condition.duration]",
    },
}
_OTHER_NAMES = {"item": "gear", "equipment": "gear", "monster": "creature", "npc": "creature"}
_KIND = f"(?:{'|'.join(_LIMITS)}|armor)s?"

_SIGN_OF_A_PACK = re.compile(rf"^[ \t]*+(?:\[\[ *+{_KIND} *+\]\]|{_KIND}\s*+=\s*+\[\s*+[{{#])", re.MULTILINE)
# Loose, so that a misspelt heading still ends the table before it.
_HEADING = re.compile(r"""^[ \t]*+\[(\[?)[ \t"']*+(\w[\w -]*+)[ \t"']*+(?:\]|$)""", re.MULTILINE)
# A list with one entry on each line, as in the built-in catalogue.
_LIST = re.compile(
    r"^[ \t]*+(\w++)[ \t]*+=[ \t]*+\[[ \t]*+\n((?:[ \t]*+(?:[{#].*+)?\n)*+)[ \t]*+\][ \t]*+$", re.MULTILINE
)
_KEY_PARTS = re.compile(r"""(?:\.[ \t\xa0]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t\xa0]*+)++""")
_FIRST_TABLE = re.compile(r"^[ \t]*+\[", re.MULTILINE)
_FORMAT = re.compile(r"""^[ \t"']*+format[ \t"']*+=([^#\n]*+)""", re.MULTILINE)
_FENCE = re.compile(r"^```\w*+[ \t]*+$", re.MULTILINE)
_NAMING = re.compile(r"""^[ \t{]*+(name|id)[ \t]*+=[ \t"'“‘]*+([^"'”’\n]{1,60})""", re.MULTILINE)
_ADVICE = {
    "Invalid value": "text goes in straight quotes, and true and false are in small letters",
    "Cannot overwrite a value": "this field is given twice",
    "Illegal character": "a closing quote seems to be missing",
    "Unterminated string": "a closing quote is missing",
    "Unclosed array": "a comma or a closing ] is missing",
    "Unclosed inline table": "a comma or a closing } is missing",
    "Expected '='": "a line is written as field = value",
    "Expected newline": "there is something extra after the value; text goes in quotes",
}


class _Piece(NamedTuple):
    text: str
    line: int = 1
    kind: str = ""  # as it was typed; the text above the first table has none
    in_list: bool = False


def looks_like_pack(text: str) -> bool:
    return bool(_SIGN_OF_A_PACK.search(text))


def pack_version(text: str) -> int:
    """From the `format` line above the first table. A pack without one is in format 1."""
    head = _FIRST_TABLE.split(text.replace("\xa0", " "), maxsplit=1)[0]
    stated = _FORMAT.search(head)
    version = stated[1].strip(" \t\r\"'") if stated else "1"
    if version not in map(str, range(1, current_version() + 1)):
        raise UserError(
            f"It is in pack format {version[:20]}, and this Gloamsheet reads 1 to {current_version()}. "
            "It may need a newer Gloamsheet."
        )
    return int(version)


def pack_tables(text: str) -> tuple[Tables, list[str]]:
    """The data of each table that can be parsed, and a sentence about each part that cannot."""
    if any(found[0].count(".") > MOST_KEY_PARTS for found in _KEY_PARTS.finditer(text)):
        raise UserError("Its fields are nested too deeply.")
    # A pack copied from a forum may have hard spaces, and the fence that marked it as code.
    pieces = _pieces(_FENCE.sub("", text.replace("\xa0", " ")))
    _refuse_too_many(Counter(piece.kind for piece in pieces))
    tables, problem = _read_piece(_Piece(text))
    problems = []
    if problem:
        tables = {}
        for piece in pieces:
            found, problem = _read_piece(piece)
            for kind, more in found.items():
                tables.setdefault(kind, []).extend(more)
            if problem:
                named = dict(reversed(_NAMING.findall(piece.text))) if piece.kind else {}
                name = named.get("name") or named.get("id")
                problems.append(f"“{name.strip()}”, {problem}" if name else problem[0].upper() + problem[1:])
    _refuse_too_many({kind: len(found) for kind, found in tables.items()})
    return tables, problems


def _pieces(text: str) -> list[_Piece]:
    starts, kinds = [0], [""]
    for heading in _HEADING.finditer(text):
        _refuse_too_long(len(starts))
        word = heading[2].strip()
        # One bracket is weaker evidence, since a line of a description may begin with one.
        is_heading = heading[1] or any(kind[:3] == word[:3].lower() for kind in _LIMITS)
        if is_heading and not _part_meant(word, kinds[-1]):
            starts.append(heading.start())
            kinds.append(word)
    pieces: list[_Piece] = []
    line = 1
    for kind, start, end in zip(kinds, starts, [*starts[1:], len(text)], strict=True):
        for piece in [_Piece(text[start:end], line, kind)] if kind else _above_the_tables(text[:end]):
            _refuse_too_long(len(pieces))
            pieces.append(piece)
        line += text.count("\n", start, end)
    return pieces


def _above_the_tables(text: str) -> Iterator[_Piece]:
    yield _Piece(_LIST.sub(lambda found: "\n" * found[0].count("\n"), text))
    line, counted_to = 1, 0
    for found in _LIST.finditer(text):
        line += text.count("\n", counted_to, found.start(2))
        counted_to = found.start(2)
        for number, row in enumerate(found[2].split("\n"), line):
            if row.lstrip().startswith("{"):
                yield _Piece(row, number, found[1], in_list=True)


def _read_piece(piece: _Piece) -> tuple[Tables, str]:
    try:
        data: dict[str, Any] = tomllib.loads(
            f"{piece.kind} = [{piece.text}\n]" if piece.in_list else piece.text
        )
    except tomllib.TOMLDecodeError as error:
        return {}, _syntax_problem(str(error), piece.text, piece.line)
    except (RecursionError, ValueError):
        return {}, f"from line {piece.line}: something is nested too deeply, or a number is too long."
    data.pop("format", None)
    tables = {
        kind: found if isinstance(found, list) else [found] for kind, found in data.items() if kind in _LIMITS
    }
    for key in data:
        if key not in _LIMITS:
            # An entry that has lost one of its parts is left out whole.
            return {} if piece.kind else tables, f"from line {piece.line}: {_stray(key, piece.kind)}"
    return tables, ""


def _part_meant(word: str, kind: str) -> str:
    return next(
        (heading for part, heading in _PARTS.get(kind, {}).items() if part[:4] == word[:4].lower()), ""
    )


def _stray(key: str, kind: str) -> str:
    if heading := _part_meant(key, kind):
        return f"“{key[:60]}” belongs to the {kind}. Did you mean {heading}?"
    if close := difflib.get_close_matches(key[:60].lower(), [*_LIMITS, *_OTHER_NAMES], n=1, cutoff=0.7):
        return f"“{key[:60]}” is not part of a pack. Did you mean [[{_OTHER_NAMES.get(close[0], close[0])}]]?"
    if owners := [owner for owner, record in _RECORDS.items() if key in record.__struct_fields__]:
        return f"“{key}” is a field, so it goes under a line such as [[{owners[0]}]]."
    return f"“{key[:60]}” is not part of a pack, whose tables are {listed(_LIMITS)}."


def _syntax_problem(message: str, text: str, first_line: int) -> str:
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"\(at line (\d+)", message)
    index = min(int(place[1]) if place else len(lines), len(lines)) - 1
    line = lines[index].strip()
    advice = next(
        (words for start, words in _ADVICE.items() if message.startswith(start)), "this is not TOML"
    )
    if re.search("= *[“”‘’]", line):
        advice = 'use straight quotes ("), not curly ones'
    elif re.search("= *[−–]", line):
        advice = "use a plain hyphen (-) as the minus sign"
    elif re.search(r"= *\d+,\d", line):
        advice = "write a number with no comma in it, such as 0.5 or 1200"
    return f"line {first_line + index} ({line[:60]}): {advice}."


def _refuse_too_many(counts: Mapping[str, int]) -> None:
    for kind, most in _LIMITS.items():
        if counts.get(kind, 0) > most:
            raise UserError(f"It has {counts[kind]} [[{kind}]] tables, and a pack can have {most} at most.")


def _refuse_too_long(count: int) -> None:
    if count > sum(_LIMITS.values()):
        raise UserError(
            f"It has too many tables. A pack can have {MOST_CONDITIONS} conditions, "
            f"and {MOST_ENTRIES} at most of each other kind."
        )
