"""The editor's first tab: who the character is, their attributes and how they fight."""

from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QWidget

from app.basics.errors import UserError
from app.basics.record import SCORE_LIMIT, replace
from app.model.character import CLASSES, SIDES, AttackDice, Character
from app.model.items import Armour, Shield
from app.rules.tables import TABLES
from ui.editor.fields import Numbers, captioned
from ui.theme import em
from ui.widgets.fields import Choice, Spin, TextField
from ui.widgets.layouts import STRETCH, Flow, column, holder, row
from ui.widgets.text import Label, heading

Worn = TypeVar("Worn", bound=Armour | Shield)

_DICE: list[tuple[AttackDice, str]] = [("3d6", "3d6 (The Fantasy Trip)"), ("d20", "d20 (AD&D)")]
_CELL = 7


class WornRow(QWidget, Generic[Worn]):
    """Armour or a shield: picking one fills in its starting values, which can then be changed."""

    def __init__(self, title: str, worn: Worn | None, stock: tuple[Worn, ...]) -> None:
        super().__init__()
        kinds: tuple[Worn, ...] = (worn, *stock) if worn and worn not in stock else stock
        options: list[tuple[Worn | None, str]] = [(None, "None"), *((each, each.name) for each in kinds)]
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
        limit = {"ma_at_most": None if self._most_ma.value() < 0 else self._most_ma.value()}
        name = self._name.text().strip() or worn.name
        return replace(worn, name=name, **self._numbers.values, **(limit if isinstance(worn, Armour) else {}))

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
    def __init__(self, character: Character, solo: bool) -> None:
        super().__init__()
        self._place = character.place
        self.name = TextField("Name", character.name)
        self._player = TextField("Player", character.player)
        self._race = TextField("Race", character.race)
        races = QCompleter([race.name for race in TABLES.races], self)
        races.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._race.setCompleter(races)
        self._class = Choice("Class", [(each, each.title()) for each in CLASSES], character.character_class)
        self._dice = Choice("Attacks with", _DICE, character.dice)
        self._side = Choice("Side", SIDES.items(), character.place.side)
        self._numbers = Numbers(character)
        self._hint = Label(ink="muted", wrap=True)
        self._armour = WornRow("Armour", character.armour, TABLES.armour)
        self._shield = WornRow("Shield", character.shield, TABLES.shields)
        self._only: dict[AttackDice, list[QWidget]] = {
            "3d6": [*self._spins(hits="Hits", fatigue="Fatigue"), self._armour, self._shield],
            "d20": self._spins(
                thac0="THAC0",
                ac="AC, without pool",
                hit_points="Hit points",
                hit_points_lost="Hit points lost",
            ),
        }
        self._lay_out(solo)
        self._dice.currentIndexChanged.connect(self._show_what_applies)
        self._race.textChanged.connect(self._show_hint)
        for attribute in ("st", "dx", "iq"):
            self._numbers.spins[attribute].valueChanged.connect(self._show_hint)
        self._show_what_applies()
        self._show_hint()

    def read(self) -> dict[str, Any]:
        numbers = self._numbers.values
        if not self.name.text().strip():
            self.name.setFocus()
            raise UserError("The character needs a name.")
        if numbers["pool_from_shield"] > numbers["pool"]:
            self._numbers.spins["pool_from_shield"].setFocus()
            raise UserError("The shield's part cannot be more than the whole Defense Pool.")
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
            holder(captioned(each.accessibleName(), each)) for each in (self._race, self._class, self._player)
        ]
        layout = column(
            captioned("Name", self.name),
            Flow(*attributes, cell=_CELL, fill=True),
            Flow(*who, side, *self._spins(experience="Experience"), cell=_CELL, fill=True),
            self._hint,
            heading("Fighting"),
            row(captioned("Attacks with", self._dice), STRETCH),
            Flow(*fighting, *self._only["d20"], *self._only["3d6"][:2], cell=_CELL),
            self._armour,
            self._shield,
            STRETCH,
        )
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        side.setVisible(not solo)

    def _show_what_applies(self) -> None:
        for dice, fields in self._only.items():
            for field in fields:
                field.setVisible(dice == self._dice.value)

    def _show_hint(self) -> None:
        typed = self._race.text().strip().casefold()
        race = next((each for each in TABLES.races if each.name.casefold() == typed), None)
        total = sum(self._numbers.values[name] for name in ("st", "dx", "iq"))
        hint = f"ST, DX and IQ add up to {total}."
        if race:
            least = f"{race.st}/{race.dx}/{race.iq}"
            hint += f" A new {race.name.lower()} has {race.total}, at least {least}, MA {race.ma}."
        self._hint.show_text(hint)
