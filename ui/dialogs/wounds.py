"""Dealing damage or fatigue, and healing."""

from typing import Literal

from PySide6.QtWidgets import QCheckBox, QWidget

from app.model.state import MOST_WOUNDS
from app.play import wounds
from app.rules.game import Game
from app.rules.games import game_of, sheet_of
from app.rules.injury import Blow
from app.rules.tables import Facing
from ui.controller import Controller
from ui.widgets.breakdown import Breakdown
from ui.widgets.button import Button
from ui.widgets.dialog import Popover, form
from ui.widgets.fields import Choice, Spin
from ui.widgets.text import Label

FACINGS: list[tuple[Facing, str]] = [("front", "The front"), ("side", "The side"), ("rear", "The rear")]
Harm = Literal["blow", "direct", "fatigue"]


def _games(controller: Controller, ids: list[str]) -> list[Game]:
    return [game_of(controller.campaign.character(character_id)) for character_id in ids]


class DamagePopover(Popover):
    def __init__(self, parent: QWidget, controller: Controller, ids: list[str]) -> None:
        super().__init__(parent, f"Damage to {controller.names(ids)}", "Deal it")
        self._controller, self._ids = controller, ids
        self.first_field = self._amount = Spin("Damage", 0, MOST_WOUNDS, 1)
        harms: list[tuple[Harm, str]] = [
            ("blow", "A blow"),
            ("direct", "Past any armour"),
            ("fatigue", "Fatigue"),
        ]
        self._harm = Choice("Kind of damage", harms)
        self._facing = Choice("From", FACINGS)
        self._critical = QCheckBox("A critical hit (damage already multiplied)")
        self._lines = Breakdown("What gets through", 3)
        self._outcome = Label(bold=True, wrap=True)
        rows = form(("Damage", self._amount), ("Kind", self._harm), ("From", self._facing))
        self.body.addLayout(rows)
        games = _games(controller, ids)
        rows.setRowVisible(self._harm, any(game.uses_armour or game.has_fatigue for game in games))
        rows.setRowVisible(self._facing, any(game.uses_armour for game in games))
        for widget in (self._critical, self._lines, self._outcome):
            self.body.addWidget(widget)
        self._lines.setVisible(len(ids) == 1)
        for signal in (self._amount.valueChanged, self._critical.toggled, controller.changed):
            signal.connect(self._preview)
        for choice in (self._harm, self._facing):
            choice.currentIndexChanged.connect(self._preview)
        self._preview()

    def submit(self) -> None:
        if self._harm.value == "fatigue":
            self._controller.apply("Fatigue", wounds.add_fatigue, self._ids, self._amount.value())
        else:
            self._controller.apply(self.windowTitle(), wounds.take_damage, self._ids, self._blow())

    def _blow(self) -> Blow:
        return Blow(
            self._amount.value(), self._critical.isChecked(), self._facing.value, self._harm.value != "blow"
        )

    def _preview(self) -> None:
        tiring = self._harm.value == "fatigue"
        self._facing.setEnabled(self._harm.value == "blow")
        self._critical.setEnabled(not tiring)
        if len(self._ids) > 1:
            self._outcome.show_text(
                "Each takes it in full." if self._harm.value != "blow" else "Each one's own armour counts."
            )
            return
        campaign, sheet = self._controller.campaign, sheet_of(self._controller.campaign, self._ids[0])
        self._lines.setVisible(not tiring)
        self._lines.show_figure(sheet.hits_from(self._blow()))
        if tiring:
            after = sheet_of(wounds.add_fatigue(campaign, self._ids, self._amount.value()), self._ids[0])
        else:
            after = sheet_of(wounds.take_damage(campaign, self._ids, self._blow()), self._ids[0])
        new = [
            condition.name
            for active, condition in after.effects.conditions
            if not sheet.character.active(active.id)
        ]
        self._outcome.show_text(
            " · ".join(filter(None, [f"Leaves {after.health}", after.out_of_action, *new]))
        )
        self.fit()


class HealPopover(Popover):
    def __init__(self, parent: QWidget, controller: Controller, ids: list[str]) -> None:
        super().__init__(parent, f"Heal {controller.names(ids)}", "Heal")
        self._controller, self._ids = controller, ids
        self.first_field = self._hits = Spin("Hits healed", 0, MOST_WOUNDS, 1)
        self._fatigue = Spin("Fatigue returned", 0, MOST_WOUNDS)
        games = _games(controller, ids)
        rows = form(
            (" or ".join(sorted({game.wound_name for game in games}, reverse=True)), self._hits),
            ("Fatigue", self._fatigue),
        )
        if len(ids) == 1:
            lines = Breakdown("Wounds")
            lines.show_figure(sheet_of(controller.campaign, ids[0]).health.left)
            self.body.addWidget(lines)
        self.body.addLayout(rows)
        rows.setRowVisible(self._fatigue, any(game.has_fatigue for game in games))
        self.buttons.insertWidget(0, Button("Heal fully", self._heal_fully))

    def submit(self) -> None:
        self._controller.apply(
            self.windowTitle(), wounds.heal, self._ids, self._hits.value(), self._fatigue.value()
        )

    def _heal_fully(self) -> None:
        self._hits.setValue(MOST_WOUNDS)
        self._fatigue.setValue(MOST_WOUNDS)
        self.accept()
