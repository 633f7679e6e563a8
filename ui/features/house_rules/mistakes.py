"""Reading the condition editor's fields, and blaming the one that is wrong."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from app.basics.errors import UserError
from app.basics.record import NAME_LENGTH, TEXT_LENGTH
from ui.widgets.fields import TextArea, TextField

T = TypeVar("T")


class Mistake(UserError):
    """Something to put right, and the field in which to do it."""

    def __init__(self, message: str, field: QWidget) -> None:
        super().__init__(message)
        self.field = field


def typed(field: TextField | TextArea, longest: int = TEXT_LENGTH) -> str:
    text = (field.text() if isinstance(field, TextField) else field.toPlainText()).strip()
    if len(text) > longest:
        raise Mistake(f"“{field.accessibleName()}” can be {longest} characters at most.", field)
    return text


def typed_name(field: TextField, noun: str) -> str:
    if name := typed(field, NAME_LENGTH):
        return name
    raise Mistake(f"Give the {noun} a name.", field)


def built(field: QWidget, make: Callable[[], T]) -> T:
    """Make a record, and blame this field if the rules refuse it."""
    try:
        return make()
    except Mistake:
        raise
    except UserError as error:
        raise Mistake(str(error), field) from error
