"""Mistakes that mypy must catch. `dev.py check` fails on an ignore here that is not needed."""

from typing import assert_never

from app.basics.record import replace
from app.model.character import Character
from app.model.effects import Damage, Instant
from app.play import roster
from ui.core import commands
from ui.core.context import Context
from ui.shell import features


def a_misspelt_command(context: Context) -> None:
    context.button(commands.NEXT_ROND)  # type: ignore[attr-defined]
    context.actions["next-round"]  # type: ignore[index]
    features.play.next_rond(context)  # type: ignore[attr-defined]


def a_misspelt_field(context: Context, character: Character) -> None:
    replace(character, nmae="Ada")  # type: ignore[call-arg]
    character.with_state(hitz=1)  # type: ignore[call-arg]
    context.controller.do("Light", roster.change_state, [character.id], own_lihgt="dim")  # type: ignore[call-arg]


def an_effect_with_no_handler(effect: Instant) -> None:
    match effect:
        case Damage():
            pass
        case _:
            assert_never(effect)  # type: ignore[arg-type]
