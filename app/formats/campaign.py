"""The campaign file's format version, and the steps that bring an older file up to date."""

from collections.abc import Callable
from typing import Any

from app.basics.errors import UserError

KIND = "gloamsheet-campaign"

Tables = dict[str, dict[str, Any]]

# The step at index n changes the raw tables of version n + 1 into those of version n + 2.
MIGRATIONS: list[Callable[[Tables], None]] = []


class Damaged(UserError):
    """The bytes are not a campaign. The message is a phrase, such as “it is empty”."""


class TooNew(UserError):
    def __init__(self) -> None:
        super().__init__("it was saved by a newer version of Gloamsheet. Update Gloamsheet to open it")


def current_version() -> int:
    return len(MIGRATIONS) + 1


def header() -> dict[str, object]:
    return {"kind": KIND, "format_version": current_version()}


def version_of(tables: Any) -> int:
    """Read from the one place that no version may move, before anything else is judged."""
    try:
        version = tables["meta"]["1"]["format_version"]
    except (KeyError, TypeError) as error:
        raise Damaged("it is not laid out as a campaign") from error
    if type(version) is not int or version < 1:
        raise Damaged("its format version is not a whole number from 1 up")
    if version > current_version():
        raise TooNew
    return version


def migrate(tables: Tables, version: int) -> None:
    try:
        for step in MIGRATIONS[version - 1 :]:
            step(tables)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise Damaged("it could not be brought up to date") from error
    tables["meta"] = {"1": header()}
