"""A pack's TOML, cut into one table for each condition so that a slip in one spoils no other."""

import re
import tomllib
from typing import Any

from app.basics.errors import UserError
from app.formats.migrations import current_version
from app.model.conditions import Condition
from app.model.rulebook import MOST_CONDITIONS

MOST_KEY_PARTS = 100

# Loose, so that a misspelt heading still ends the condition before it.
_HEADING = re.compile(r"""^[ \t]*+\[\[?[ \t"']*+con\w*+[ \t"']*+(?:\]|$)""", re.IGNORECASE | re.MULTILINE)
_KEY_PARTS = re.compile(r"""(?:\.[ \t\xa0]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t\xa0]*+)++""")
_FIRST_TABLE = re.compile(r"^[ \t]*+\[", re.MULTILINE)
_FORMAT = re.compile(r"""^[ \t"']*+format[ \t"']*+=([^#\n]*+)""", re.MULTILINE)
_FENCE = re.compile(r"^```\w*+[ \t]*+$", re.MULTILINE)
_NAMING = re.compile(r"""^[ \t]*+(name|id)[ \t]*+=[ \t"'“‘]*+([^"'”’\n]{1,60})""", re.MULTILINE)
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


def condition_tables(text: str) -> tuple[list[object], list[str]]:
    """The data of each condition that can be parsed, and a sentence about each part that cannot."""
    _refuse_too_many(len(_HEADING.findall(text.replace("\xa0", " "))))
    if any(found[0].count(".") > MOST_KEY_PARTS for found in _KEY_PARTS.finditer(text)):
        raise UserError("Its fields are nested too deeply.")
    tables, problem = _read_piece(text, 1)
    if not problem:
        _refuse_too_many(len(tables))
        return tables, []
    # A pack copied from a forum may have hard spaces, and the fence that marked it as code.
    text = _FENCE.sub("", text.replace("\xa0", " "))
    starts = [found.start() for found in _HEADING.finditer(text)]
    tables, problems, line = [], [], 1
    for start, end in zip([0, *starts], [*starts, len(text)], strict=True):
        piece = text[start:end]
        found, problem = _read_piece(piece, line)
        tables += found
        if problem:
            named = dict(reversed(_NAMING.findall(piece)))
            name = named.get("name") or named.get("id")
            problems.append(f"“{name.strip()}”, {problem}" if name else problem[0].upper() + problem[1:])
        line += piece.count("\n")
    _refuse_too_many(len(tables))
    return tables, problems


def _read_piece(text: str, first_line: int) -> tuple[list[object], str]:
    try:
        data: dict[str, Any] = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return [], _syntax_problem(str(error), text, first_line)
    except (RecursionError, ValueError):
        return [], f"from line {first_line}: something is nested too deeply, or a number is too long."
    data.pop("format", None)
    tables = data.pop("condition", [])
    for key in data:
        return [], f"from line {first_line}: {_stray(key)}"
    return tables if isinstance(tables, list) else [tables], ""


def _stray(key: str) -> str:
    if key in ("checks", "effects", "modifiers", "situations", "remedies"):
        return f"“{key}” belongs to a condition. Did you mean [[condition.{key}]]?"
    if key in Condition.__struct_fields__:
        return f"“{key}” belongs to a condition, so it goes under a [[condition]] line."
    hint = " Did you mean [[condition]]?" if key.lower().startswith("con") else ""
    return f"“{key[:60]}” is not part of a pack.{hint}"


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
    return f"line {first_line + index} ({line[:60]}): {advice}."


def _refuse_too_many(count: int) -> None:
    if count > MOST_CONDITIONS:
        raise UserError(f"It has {count} conditions, and a pack can have {MOST_CONDITIONS} at most.")
