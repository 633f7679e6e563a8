"""The portrait commands. Each acts on the character shown."""

from functools import partial
from pathlib import Path

from app.basics.errors import UserError
from app.model.portraits import set_portrait
from ui.core.context import Context
from ui.features.portrait.reading import read_portrait
from ui.widgets.files import ask_for_file

_FILTERS = "PNG and JPEG pictures (*.png *.jpg *.jpeg *.jfif);;All files (*)"


def choose_portrait(context: Context) -> None:
    take = partial(take_portrait, context)
    ask_for_file(context.window, context.settings, "Choose a portrait", _FILTERS, take)


def take_portrait(context: Context, path: Path) -> None:
    controller = context.controller
    try:
        if not controller.targets:
            raise UserError("No character is selected.")
        picture = read_portrait(path)
    except UserError as error:
        context.notify(f"“{path.name}” cannot be a portrait. {error} Nothing was changed.", "bad")
        return
    name = controller.names([controller.target])
    controller.do(f"Portrait of {name}", set_portrait, controller.target, picture)
    context.notify(f"“{path.name}” is now the portrait of {name}.", "good")


def remove_portrait(context: Context) -> None:
    controller = context.controller
    name = controller.names([controller.target])
    controller.do(f"Remove the portrait of {name}", set_portrait, controller.target, None)
