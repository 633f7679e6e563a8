"""The editor's first tab: who the character is, their attributes and how they fight."""

from itertools import chain
from random import Random
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QWidget

from app.basics.errors import UserError
from app.basics.record import SCORE_LIMIT, replace
from app.model.build import CLASSES
from app.model.catalogue import built_in
from app.model.character import Character
from app.model.items import Armour, Shield
from app.model.rulebook import Switches
from app.model.state import SIDES
from app.rules.games import GAMES
from app.rules.tables import TABLES
from ui.features.editor.fields import Numbers, captioned
from ui.theme import em
from ui.widgets.choice import Choice
from ui.widgets.fields import TextField
from ui.widgets.layouts import STRETCH, Flow, column, holder, row
from ui.widgets.numbers import Spin
from ui.widgets.text import Label, heading

Worn = TypeVar("Worn", bound=Armour | Shield)

_CELL = 7
_ROLLED = ("st", "dx", "iq", "wis", "hit_points", "hits", "fatigue", "experience")  # these take dice too


class WornRow(QWidget, Generic[Worn]):
    """Armour or a shield: picking one fills in its starting values, which can then be changed."""

    def __init__(self, title: str, worn: Worn | None, stock: tuple[Worn, ...]) -> None:
        super().__init__()
        kinds = [worn, *(kind for kind in stock if kind != worn.unowned())] if worn else list(stock)
        options: list[tuple[Worn | None, str]] = [(None, "None"), *((kind, kind.name) for kind in kinds)]
        self._kind: Choice[Worn | None] = Choice(title, options, worn)
        self._name = TextField(f"{title} name")
        self._numbers = Numbers(worn or stock[0])
        fields: list[QWidget] = [
            self._numbers.add("stops", "Hits stopped"),
            self._numbers.add("dx", "Change to DX"),
        ]
        self._most_ma = Spin("MA at most", -1, SCORE_LIMIT, -1)
        self._most_ma.setSpecialValueText("no limit")
        if isinstance(stock[0], Armour):
            fields += [
                self._numbers.add("ma_penalty", "MA lost"),
                holder(captioned("MA at most", self._most_ma)),
            ]
        self._details = [holder(captioned("Called", self._name)), *fields]
        self._kind.setMinimumWidth(em(10))
        self._name.setMinimumWidth(em(9))
        self.setLayout(row(captioned(title, self._kind), *self._details, STRETCH, gap=6))
        self._kind.currentIndexChanged.connect(self._fill)
        self._fill()

    def read(self) -> Worn | None:
        worn = self._kind.value
        if worn is None:
            return None
        values: dict[str, Any] = self._numbers.values | {"name": self._name.text().strip() or worn.name}
        if isinstance(worn, Armour):
            values["ma_at_most"] = None if self._most_ma.value() < 0 else self._most_ma.value()
        return replace(worn, **values)

    def _fill(self) -> None:
        worn = self._kind.value
        for field in self._details:
            field.setVisible(worn is not None)
        if worn:
            self._name.setText(worn.name)
            self._name.setCursorPosition(0)
            self._numbers.show(worn)
        if isinstance(worn, Armour):
            self._most_ma.setValue(-1 if worn.ma_at_most is None else worn.ma_at_most)


class BasicsTab(QWidget):
    def __init__(self, character: Character, solo: bool, rng: Random) -> None:
        super().__init__()
        self._place = character.place
        self.name = TextField("Name", character.name)
        self._player = TextField("Player", character.profile.player)
        self._race = TextField("Race", character.profile.race)
        races = QCompleter([race.name for race in TABLES.races], self)
        races.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._race.setCompleter(races)
        self._class = Choice(
            "Class", [(name, name.title()) for name in CLASSES], character.build.character_class
        )
        self._dice = Choice(
            "Attacks with", [(dice, game.title) for dice, game in GAMES.items()], character.build.dice
        )
        self._side = Choice("Side", SIDES.items(), character.place.side)
        self._numbers = Numbers(character, character.build)
        self._hint = Label(ink="muted", wrap=True)
        self._armour = WornRow("Armour", character.armour, built_in(Switches().default_dice).armour)
        self._shield = WornRow("Shield", character.shield, built_in(Switches().default_dice).shield)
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
            "armour": self._armour.read(),
            "shield": self._shield.read(),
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
        who = [
            holder(captioned(control.accessibleName(), control))
            for control in (self._race, self._class, self._player)
        ]
        layout = column(
            captioned("Name", self.name),
            Flow(*attributes, cell=_CELL, fill=True),
            Flow(*who, side, *self._spins(experience="Experience"), cell=_CELL, fill=True),
            self._hint,
            heading("Fighting"),
            row(captioned("Attacks with", self._dice), STRETCH),
            Flow(*fighting, *chain(*self._game_fields.values()), cell=_CELL),
            self._armour,
            self._shield,
            STRETCH,
        )
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        side.setVisible(not solo)

    def _show_what_applies(self) -> None:
        for dice, fields in self._game_fields.items():
            for field in fields:
                field.setVisible(dice == self._dice.value)
        for worn in (self._armour, self._shield):
            worn.setVisible(GAMES[self._dice.value].uses_armour)

    def _show_hint(self) -> None:
        typed = self._race.text().strip().casefold()
        race = next((race for race in TABLES.races if race.name.casefold() == typed), None)
        total = sum(self._numbers.values[name] for name in ("st", "dx", "iq"))
        hint = f"ST, DX and IQ add up to {total}."
        if race:
            least = f"{race.st}/{race.dx}/{race.iq}"
            hint += f" A new {race.name.lower()} has {race.total}, at least {least}, MA {race.ma}."
        self._hint.show_text(hint)
