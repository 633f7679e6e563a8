"""What the rest of the app may ask of a game. Nothing outside `tft` and `adnd` knows which it has."""

from abc import ABC, abstractmethod

from app.model.build import Build
from app.model.character import Character
from app.model.knowledge import Spell
from app.rules.attack import Attack
from app.rules.sheet import Sheet


class Game(ABC):
    title: str
    build: type[Build]
    sheet: type[Sheet]
    attack: type[Attack]
    wound_name: str  # what damage takes, such as "Hits"
    editor_numbers: dict[str, str]  # the fields that only this game asks for, with their captions
    has_fatigue: bool
    uses_armour: bool  # whether armour and shields stop hits and cost DX
    types_initiative: bool  # whether each character has an initiative of their own

    @abstractmethod
    def wound_words(self, hits: int) -> str:
        """Such as "takes 3 hits"."""

    @abstractmethod
    def after_hits(self, before: int, after: int) -> list[str]:
        """The conditions that begin as this round's hits rise from `before` to `after`."""

    @abstractmethod
    def spell_cost(self, spell: Spell, *, works: bool = True) -> int:
        """The fatigue that casting it takes."""

    @abstractmethod
    def combat_numbers(self, character: Character) -> dict[str, int]:
        """The typed numbers that stand beside the attributes, by label."""

    @abstractmethod
    def wound_numbers(self, character: Character) -> dict[str, int]:
        """The wounds that health alone does not tell apart, by label."""

    @abstractmethod
    def pool_caption(self, sheet: Sheet) -> str:
        """What the Defense Pool comes to in this game."""
