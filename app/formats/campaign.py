"""How a campaign file says what it is, and which version."""

from typing import Any

from app.basics.errors import UserError
from app.formats.migrations import current_version

KIND = "gloamsheet-campaign"

Tables = dict[str, dict[str, Any]]


class Damaged(UserError):
    """The bytes are not a campaign. The message is a phrase, such as “it is empty”."""


class TooNew(UserError):
    def __init__(self) -> None:
        super().__init__("it was saved by a newer version of Gloamsheet. Update Gloamsheet to open it")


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
