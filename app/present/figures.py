"""The figures that every view leads with, each beside what it is on a good day."""

from functools import lru_cache

from app.basics.record import Record, replace
from app.basics.words import number
from app.model.campaign import Scene
from app.model.character import Character
from app.rules.attack import plan_attack
from app.rules.figure import Figure
from app.rules.sheet import Sheet, derive


class ShownFigure(Record, frozen=True):
    text: str
    figure: Figure
    usual: int  # unhurt, in full light and with no conditions

    @property
    def change(self) -> int:
        return self.figure.value - self.usual


class Headline(Record, frozen=True):
    dx: ShownFigure
    to_hit: ShownFigure
    pool: ShownFigure
    move: ShownFigure


@lru_cache(maxsize=256)
def headline(sheet: Sheet) -> Headline:
    unhurt = replace(sheet.character, conditions=(), hits=0, fatigue=0, own_light=None)
    usual = derive(unhurt, Scene(), sheet.book)
    attack = plan_attack(sheet)
    return Headline(
        _reading(sheet.dx, usual.dx),
        ShownFigure(attack.text, attack.to_hit, plan_attack(usual).to_hit.value),
        _reading(sheet.melee_pool, usual.melee_pool),
        _reading(sheet.safe_move, usual.safe_move),
    )


def race_and_class(character: Character) -> str:
    """Such as "Human warrior"."""
    return (
        f"{character.race} {character.character_class}"
        if character.race
        else character.character_class.title()
    )


def _reading(now: Figure, usual: Figure) -> ShownFigure:
    return ShownFigure(number(now.value), now, usual.value)
