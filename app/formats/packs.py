"""Packs: conditions as TOML, in the format of the built-in ones. A pack is data and is never run."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
import tomli_w

from app.basics.errors import UserError
from app.basics.record import convert, replace
from app.formats.migrations import current_version, upgraded
from app.formats.pack_toml import condition_tables, pack_version
from app.model.conditions import Condition
from app.model.links import links, relinked
from app.model.rulebook import Rulebook

_MOST_SUGGESTIONS = 20  # each one searches every id
_PREAMBLE = "# A pack of conditions for Gloamsheet. To use it, drop it on the window.\n"


class Pack(NamedTuple):
    conditions: tuple[Condition, ...]
    problems: tuple[str, ...]  # each names the file, the condition and the field
    remark: str = ""  # on how the file was read


def read_pack(text: str, file_name: str, book: Rulebook) -> Pack:
    """The good conditions in a pack, and what is wrong with the rest. Links may lead into `book`."""
    try:
        version = pack_version(text)
        tables, problems = condition_tables(text)
    except UserError as error:
        raise UserError(f"“{file_name}” cannot be read as a pack. {error}") from error
    found: dict[str, Condition] = {}
    for place, table in enumerate(tables, 1):
        try:
            condition = convert(upgraded("condition", table, version), Condition)
        except UserError as error:
            problems.append(f"{_label(table, place)}: {error}")
            continue
        if earlier := found.get(condition.id):
            problems.append(f"“{condition.name}”: id: “{condition.id}” is already the id of {earlier.name}.")
        else:
            found[condition.id] = replace(condition, group="home")
    for loop in _loops(found):
        names = [found.pop(condition_id).name for condition_id in loop]
        problems.append(
            f"“{names[0]}”: follows: {' → '.join([*names, names[0]])} would go on for ever. "
            "Let one of them end with nothing after it."
        )
    if not found and not problems:
        raise UserError(f"“{file_name}” has no conditions in it. Each begins with a [[condition]] line.")
    problems += _broken_links(found, book)
    return Pack(tuple(found.values()), tuple(f"{file_name}: {problem}" for problem in problems))


def write_pack(book: Rulebook, ids: Iterable[str]) -> str:
    """These conditions, and with them every home-made one that they name."""
    home_made = {condition.id: condition for condition in book.home_made}
    wanted = list(dict.fromkeys(ids))
    for condition_id in wanted:
        named = dict.fromkeys(target for _, target in links(book.condition(condition_id)))
        wanted.extend(target for target in named if target in home_made and target not in wanted)
    # A link to a condition that has been deleted does nothing, and would only puzzle whoever gets the pack.
    conditions = [
        relinked(book.condition(condition_id), lambda link: link if book.find(link) else "")
        for condition_id in wanted
    ]
    # One at a time, because tomli-w would put a list of short conditions on one line each.
    tables = [tomli_w.dumps({"condition": msgspec.to_builtins(condition)}) for condition in conditions]
    return "\n".join(
        [
            f"{_PREAMBLE}format = {current_version()}\n",
            *(table.replace("[condition]", "[[condition]]", 1) for table in tables),
        ]
    )


def _label(table: object, place: int) -> str:
    name = (table.get("name") or table.get("id")) if isinstance(table, dict) else None
    return f"“{name[:60]}”" if isinstance(name, str) else f"Condition {place}"


def _loops(conditions: dict[str, Condition]) -> list[list[str]]:
    loops, seen = [], set[str]()
    for current in conditions:
        chain = []
        while current in conditions and current not in seen:
            seen.add(current)
            chain.append(current)
            current = conditions[current].follows
        if current in chain:
            loops.append(chain[chain.index(current) :])
    return loops


def _broken_links(conditions: dict[str, Condition], book: Rulebook) -> list[str]:
    known = {*conditions, *(condition.id for condition in book.conditions)}
    problems: list[str] = []
    for condition in conditions.values():
        for field, target in links(condition):
            if target not in known:
                helpful = len(problems) < _MOST_SUGGESTIONS
                close = difflib.get_close_matches(target.lower(), known, n=1) if helpful else []
                problems.append(
                    f"“{condition.name}”: {field}: there is no “{target}”, so that part does nothing."
                    + (f" Did you mean “{close[0]}”?" if close else "")
                )
    return problems
