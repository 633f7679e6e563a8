"""The base of all stored data, and the door through which untrusted data becomes a record."""

import difflib
import re
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Annotated, Any, Concatenate, ParamSpec, TypeVar, cast

import msgspec
from msgspec import Meta, inspect

import resources
from app.basics.errors import UserError

if TYPE_CHECKING:
    # mypy checks the field names given to this one, and not those given to msgspec's.
    from dataclasses import replace as replace
else:
    from msgspec.structs import replace as replace

NAME_LENGTH = 120
TEXT_LENGTH = 100_000
SCORE_LIMIT = 9999
BONUS_LIMIT = 999
MOST_ITEMS = 200

MANY = Meta(max_length=MOST_ITEMS)

Name = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
ShortText = Annotated[str, Meta(max_length=NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Score = Annotated[int, Meta(ge=0, le=SCORE_LIMIT)]
Bonus = Annotated[int, Meta(ge=-BONUS_LIMIT, le=BONUS_LIMIT)]
Small = Annotated[int, Meta(ge=0, le=99)]
Moment = Annotated[int, Meta(ge=-(10**13), le=10**13)]
Seconds = Annotated[int, Meta(ge=0, le=10**13)]

T = TypeVar("T")
P = ParamSpec("P")


class Record(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Frozen data with no cycles. Files leave defaults out, so changing one changes the formats."""


def part_setter(path: str, kind: Callable[P, Record]) -> Callable[Concatenate[T, P], T]:
    """A method that replaces fields of one part of a record. mypy checks their names against `kind`."""

    def replaced(record: Any, steps: list[str], changes: dict[str, object]) -> Any:
        if steps:
            changes = {steps[0]: replaced(getattr(record, steps[0]), steps[1:], changes)}
        return msgspec.structs.replace(record, **changes)

    def with_part(record: T, /, *_: P.args, **changes: P.kwargs) -> T:
        return cast(T, replaced(record, path.split("."), changes))

    return with_part


def convert(data: object, kind: type[T]) -> T:
    """Build a record from plain data, or say which field is wrong and how."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise UserError(_explain(str(error), kind)) from error
    except UnicodeError as error:
        raise UserError("Some of the text holds a broken character.") from error


def checked(record: T) -> T:
    """Hold a record made in code to its limits, which msgspec applies only when decoding."""
    try:
        encoded = msgspec.json.encode(record)
    except UnicodeError as error:
        raise UserError("Some of the text holds a broken character. Please retype it.") from error
    return convert(msgspec.json.decode(encoded), type(record))


def refuse_unknown(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise UserError(f"“{name[:60]}” is not a known field{_did_you_mean(name, known) or '.'}")


_PLAIN_WORDS = (
    (r"Expected `(?:int|float)` <= (\S+)", r"must be \1 or less"),
    (r"Expected `(?:int|float)` >= (\S+)", r"must be \1 or more"),
    (r"Expected `str` of length >= 1", "must not be empty"),
    (r"Expected `str` of length <= (\d+)", r"must be \1 characters or fewer"),
    (r"Expected `\w+` of length <= (\d+)", r"must have \1 entries or fewer"),
    (r"Expected `str` matching.*", "must be small letters, digits and _, starting with a letter"),
    (r"Expected `int[^`]*`, got.*", "must be a whole number"),
    (r"Expected `float[^`]*`, got.*", "must be a number"),
    (r"Expected `str[^`]*`, got.*", "must be text, in quotes"),
    (r"Expected `bool[^`]*`, got.*", "must be true or false"),
    (r"Expected `array[^`]*`, got.*", "must be a list"),
    (r"Expected `object[^`]*`, got.*", "must be a group of named fields"),
    (r"Object missing required field `(.*)`", r"“\1” is missing"),
)


def _explain(message: str, kind: type) -> str:
    problem, found, path = message.rpartition(" - at `$")
    if not found:
        problem, path = message, ""
    steps = re.findall(r"\.(\w+)|\[([^\]]*)\]", path)
    if match := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        problem = f"“{match[1][:60]}” is not a known field{_suggest(match[1], kind, steps)}"
    elif match := re.fullmatch(r"Invalid (?:enum )?value '?(.*?)'?", problem, re.DOTALL):
        problem = f"“{match[1][:60]}” is not one of the choices{_suggest(match[1], kind, steps)}"
    for pattern, words in _PLAIN_WORDS:
        problem = re.sub(f"^{pattern}$", words, problem)
    place = "".join(
        f", {field}" if field else f" {int(index) + 1}" if index.isdigit() else "" for field, index in steps
    ).lstrip(", ")
    sentence = f"{place}: {problem}" if place else problem
    return sentence if sentence.endswith((".", "?")) else f"{sentence}."


def _suggest(word: str, kind: type, steps: list[tuple[str, str]]) -> str:
    found = _alternatives(inspect.type_info(kind))
    for field, _ in steps:
        found = [inner for outer in found for part in _parts(outer, field) for inner in _alternatives(part)]
    fields = [field.encode_name for info in found for field in getattr(info, "fields", ())]
    values = [str(value) for info in found for value in getattr(info, "values", ())]
    choices = f" ({', '.join(dict.fromkeys(values))})" if values else ""
    return _did_you_mean(word, fields + values) or choices


def _did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word[:60].lower(), known, n=1)
    return f". Did you mean “{close[0]}”?" if close else ""


def _alternatives(info: inspect.Type) -> list[inspect.Type]:
    return list(info.types) if isinstance(info, inspect.UnionType) else [info]


def _parts(info: inspect.Type, name: str) -> list[inspect.Type]:
    """The type of a named field, or with no name, of the entries."""
    if isinstance(info, inspect.StructType):
        tag: list[inspect.Type] = [inspect.LiteralType((str(info.tag),))] if name == info.tag_field else []
        return tag + [field.type for field in info.fields if field.encode_name == name]
    if isinstance(info, inspect.DictType):
        return [info.value_type]
    return [info.item_type] if isinstance(info, inspect.CollectionType) else []


def read_rules(name: str, kind: type[T]) -> T:
    """A file of the rules that ship with the app."""
    return msgspec.toml.decode((resources.FOLDER / "rules" / name).read_bytes(), type=kind)
