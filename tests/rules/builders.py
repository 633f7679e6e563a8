"""Short ways to make a character and a sheet."""

from app.model.campaign import Scene
from app.model.conditions import Condition
from app.model.items import Mastery, Weapon
from app.model.rulebook import Rulebook, Switches
from app.model.state import Active
from app.rules.games import derive
from tests.characters import TFT, new_character

ARMOUR = {armour.name.removesuffix(" armour").lower(): armour for armour in TFT.armour}
SHIELDS = {shield.name.removesuffix(" shield").lower(): shield for shield in TFT.shield}


def hero(*conditions, id="hero", **fields):
    """A character with 12 ST, 12 DX and 10 IQ. A condition is an id, an `Active` or a `Condition`."""
    defaults = {"name": id.title(), "st": 12, "dx": 12, "iq": 10}
    return new_character(id, conditions=tuple(map(_active, conditions)), **defaults | fields)


def sheet(*conditions, light="lit", roll=None, switches=None, **fields):
    return derive(hero(*conditions, **fields), Scene(light), Rulebook(Switches(**switches or {})), roll)


def effect(*modifiers, id="effect"):
    return Condition(id, id.title(), effects=modifiers)


def armed(dice="2d", **mastery):
    return (Weapon("Weapon", dice, mastery=Mastery(**mastery)),)


def _active(condition):
    if isinstance(condition, Condition):
        return Active(condition.id, 0, own=condition)
    return Active(condition, 0) if isinstance(condition, str) else condition
