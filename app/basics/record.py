"""The base of all stored data, and the door through which untrusted data becomes a record."""

import re
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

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

Name = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
ShortText = Annotated[str, Meta(max_length=NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Score = Annotated[int, Meta(ge=0, le=SCORE_LIMIT)]
Bonus = Annotated[int, Meta(ge=-BONUS_LIMIT, le=BONUS_LIMIT)]
Small = Annotated[int, Meta(ge=0, le=99)]
Moment = Annotated[int, Meta(ge=-(10**13), le=10**13)]
Seconds = Annotated[int, Meta(ge=0, le=10**13)]

T = TypeVar("T")


class Record(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Frozen data with no cycles. Files leave defaults out, so changing one changes the formats."""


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


_PLAIN_WORDS = (
    (r"Expected `int` <= (\S+)", r"must be \1 or less"),
    (r"Expected `int` >= (\S+)", r"must be \1 or more"),
    (r"Expected `str` of length >= 1", "must not be empty"),
    (r"Expected `str` of length <= (\d+)", r"must be \1 characters or fewer"),
    (r"Expected `\w+` of length <= (\d+)", r"must have \1 entries or fewer"),
    (r"Expected `str` matching.*", "must be small letters, digits and _, starting with a letter"),
    (r"Expected `int[^`]*`, got.*", "must be a whole number"),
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
    elif match := re.fullmatch(r"Invalid enum value '?(.*?)'?", problem, re.DOTALL):
        problem = f"“{match[1][:60]}” is not one of the choices{_suggest(match[1], kind, steps)}"
    for pattern, words in _PLAIN_WORDS:
        problem = re.sub(f"^{pattern}$", words, problem)
    place = "".join(
        f", {field}" if field else f" {int(index) + 1}" if index.isdigit() else "" for field, index in steps
    ).lstrip(", ")
    sentence = f"{place}: {problem}" if place else problem
    return sentence if sentence.endswith((".", "?")) else f"{sentence}."


def _suggest(word: str, kind: type, steps: list[tuple[str, str]]) -> str:
    # Only a failed read needs these, and they are slow to import.
    import difflib

    from msgspec import inspect

    def bare(info: Any) -> Any:
        return info.types[0] if isinstance(info, inspect.UnionType) else info

    info = bare(inspect.type_info(kind))
    for field, _ in steps:
        if field:
            info = bare(next(each.type for each in info.fields if each.encode_name == field))
        else:
            info = bare(info.value_type if isinstance(info, inspect.DictType) else info.item_type)
    is_struct = isinstance(info, inspect.StructType)
    choices = [each.encode_name for each in info.fields] if is_struct else list(map(str, info.values))
    if close := difflib.get_close_matches(word[:60].lower(), choices, n=1):
        return f". Did you mean “{close[0]}”?"
    return "" if is_struct else f" ({', '.join(choices)})"


def read_rules(name: str, kind: type[T]) -> T:
    """A file of the rules that ship with the app."""
    return msgspec.toml.decode((resources.FOLDER / "rules" / name).read_bytes(), type=kind)
