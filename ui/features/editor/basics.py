"""The character editor's fields: who the character is, their attributes and how they fight."""

from itertools import chain
from random import Random
from typing import Any

from PySide6.QtWidgets import QWidget

from app.basics.errors import UserError
from app.basics.record import replace
from app.model.build import CLASSES
from app.model.character import Character
from app.model.state import SIDES
from app.rules.games import GAMES
from app.rules.tables import TABLES
from ui.features.editor.fields import Numbers, captioned, labelled_field
from ui.widgets.choice import Choice
from ui.widgets.completing import CompletingField, matching
from ui.widgets.fields import TextField
from ui.widgets.layouts import STRETCH, Flow, column, holder, row
from ui.widgets.text import Label, heading

_CELL = 7
_ROLLED = ("st", "dx", "iq", "wis", "hit_points", "hits", "fatigue")  # these take dice too


class BasicFields(QWidget):
    def __init__(self, character: Character, solo: bool, rng: Random) -> None:
        super().__init__()
        self._place = character.place
        self.name = TextField("Name", character.name)
        self._player = TextField("Player", character.profile.player)
        races = [race.name for race in TABLES.races]
        self._race = CompletingField("Race", "", lambda typed: matching(typed, races), character.profile.race)
        self._class = Choice(
            "Class", [(name, name.title()) for name in CLASSES], character.build.character_class
        )
        self._dice = Choice(
            "Attacks with", [(dice, game.title) for dice, game in GAMES.items()], character.build.dice
        )
        self._side = Choice("Side", SIDES.items(), character.place.side)
        self._numbers = Numbers(character, character.build)
        self._hint = Label(ink="muted", wrap=True)
        self._game_numbers = {
            dice: Numbers(character.state, character.build, game.build()) for dice, game in GAMES.items()
        }
        self._game_fields = {
            dice: [self._game_numbers[dice].add(*named) for named in game.editor_numbers.items()]
            for dice, game in GAMES.items()
        }
        self._lay_out(solo)
        for numbers in (self._numbers, *self._game_numbers.values()):
            for field, spin in numbers.spins.items():
                spin.rng = rng if field in _ROLLED else None
        self._dice.currentIndexChanged.connect(self._show_what_applies)
        self._race.textChanged.connect(self._show_hint)
        for attribute in ("st", "dx", "iq"):
            self._numbers.spins[attribute].valueChanged.connect(self._show_hint)
        self._show_what_applies()
        self._show_hint()

    def read(self) -> dict[str, Any]:
        numbers = self._numbers.values | self._game_numbers[self._dice.value].values
        if not self.name.text().strip():
            self.name.setFocus()
            raise UserError("The character needs a name.")
        return numbers | {
            "name": self.name.text().strip(),
            "player": self._player.text().strip(),
            "race": self._race.text().strip(),
            "character_class": self._class.value,
            "dice": self._dice.value,
            "place": replace(self._place, side=self._side.value),
        }

    def _spins(self, **captions: str) -> list[QWidget]:
        return [self._numbers.add(field, caption) for field, caption in captions.items()]

    def _lay_out(self, solo: bool) -> None:
        side = holder(captioned("Side", self._side))
        attributes = self._spins(st="ST", dx="DX", iq="IQ", wis="WIS", ma="MA")
        fighting = self._spins(
            pool="Defense Pool",
            pool_from_shield="Shield's part",
            attack_bonus="Attack bonus",
            blindfighting="Blindfighting",
        )
        who = map(labelled_field, (self._race, self._class, self._player))
        layout = column(
            captioned("Name", self.name),
            Flow(*attributes, cell=_CELL, fill=True),
            Flow(*who, side, cell=_CELL, fill=True),
            self._hint,
            heading("Fighting"),
            row(captioned("Attacks with", self._dice), STRETCH),
            Flow(*fighting, *chain(*self._game_fields.values()), cell=_CELL),
            STRETCH,
        )
        self.setLayout(layout)
        side.setVisible(not solo)

    def _show_what_applies(self) -> None:
        for dice, fields in self._game_fields.items():
            for field in fields:
                field.setVisible(dice == self._dice.value)

    def _show_hint(self) -> None:
        race = TABLES.race(self._race.text())
        total = sum(self._numbers.values[name] for name in ("st", "dx", "iq"))
        hint = f"ST, DX and IQ add up to {total}."
        if race:
            least = f"{race.st}/{race.dx}/{race.iq}"
            hint += f" A new {race.name.lower()} has {race.total}, at least {least}, MA {race.ma}."
        self._hint.show_text(hint)
