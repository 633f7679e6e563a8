"""One attack, with its odds in view before the dice fall."""

from PySide6.QtWidgets import QCheckBox, QWidget

from app.basics.record import BONUS_LIMIT
from app.basics.words import percent
from app.model.items import Weapon
from app.model.state import SIDES
from app.play import attacks
from app.play.attacks import Strike
from app.present.rolls import attack_notes, cautions
from app.rules.attack import Approach
from ui.core.controller import Controller
from ui.features.play.wounds import FACINGS
from ui.widgets.breakdown import Breakdown
from ui.widgets.choice import Choice
from ui.widgets.dialog import Popover, form
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.numbers import NumberField, Spin
from ui.widgets.text import Label


class AttackPopover(Popover):
    def __init__(self, parent: QWidget, controller: Controller, strike: Strike) -> None:
        attacker, target = strike.attacker, strike.target
        super().__init__(parent, "Attack", "Attack", width=44)
        self._controller = controller
        people = [
            (character.id, f"{character.name} ({SIDES[character.place.side]})")
            for character in controller.campaign.characters.values()
            if character.place.in_scene or character.id in (attacker, target)
        ]
        self._attacker = Choice("Attacker", people, attacker)
        self._weapon: Choice[Weapon] = Choice("Weapon")
        self._target: Choice[str | None] = Choice("Target", [(None, "Nobody: just roll"), *people], target)
        self._ac = Spin("The foe's AC", -BONUS_LIMIT, BONUS_LIMIT)
        self._facing = Choice("From", FACINGS)
        self._modifier = Spin("Other modifier", -BONUS_LIMIT, BONUS_LIMIT)
        self._defends = QCheckBox("The foe dodges or defends (4d6)")
        self._backstab = QCheckBox("Backstab")
        self._second = QCheckBox("With the second weapon")
        self._thrown = QCheckBox("Throw it")
        self._hexes = Spin("Hexes thrown", 1, 99)
        self._total = NumberField("Total of real dice to hit", "rolled for you")
        self._damage = NumberField("Total of real dice for damage", "rolled for you")
        self._odds = Label(size=1.15, bold=True, wrap=True)
        self._odds.setObjectName("attack-odds")
        self._lines = Breakdown("Why the to-hit is so")
        self._cautions = Label(ink="bad", bold=True, wrap=True)
        self._notes = Label(ink="muted", wrap=True)
        self._rows = form(
            ("Attacker", self._attacker), ("Weapon", self._weapon), ("Target", self._target),
            ("Foe's AC", self._ac), ("From", self._facing), ("Modifier", self._modifier),
            ("", self._defends), ("", self._backstab), ("", self._second),
            ("", self._thrown), ("Hexes", self._hexes),
            ("Dice to hit", self._total), ("Damage", self._damage),
        )  # fmt: skip
        halves = row(
            self._rows, column(self._odds, self._lines, self._cautions, self._notes, STRETCH), gap=20
        )
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self.body.addLayout(halves)
        self.first_field = self._total if target or controller.solo else self._target
        for choice in (self._attacker, self._target):
            self._rows.setRowVisible(choice, not controller.solo)
        self._arm()
        if strike.weapon:
            self._weapon.choose(strike.weapon)
        self._attacker.currentIndexChanged.connect(self._arm)
        self._second.toggled.connect(self._change_hands)
        for changed in (
            self._weapon.currentIndexChanged, self._target.currentIndexChanged,
            self._facing.currentIndexChanged, self._ac.valueChanged, self._modifier.valueChanged,
            self._defends.toggled, self._backstab.toggled,
            self._thrown.toggled, self._hexes.valueChanged, controller.changed,
        ):  # fmt: skip
            changed.connect(self._preview)
        self._preview()

    def submit(self) -> None:
        controller, strike = self._controller, self._strike()
        label = f"Attack by {controller.names([strike.attacker])}"
        controller.apply(
            label, attacks.roll_attack, strike, controller.rng, self._total.value, self._damage.value_or_dice
        )

    def _arm(self) -> None:
        character = self._controller.campaign.character(self._attacker.value)
        self._weapon.set_options((weapon, weapon.name) for weapon in character.arsenal)
        self._ac.show_value(character.state.foe_ac)
        self._change_hands()

    def _change_hands(self) -> None:
        campaign = self._controller.campaign
        character = campaign.character(self._attacker.value)
        self._weapon.choose(character.weapon)
        if character.second_weapons and attacks.plan(campaign, self._strike()).is_second:
            self._weapon.choose(character.second_weapons[0])
        self._preview()

    def _strike(self) -> Strike:
        backstab = self._backstab.isChecked() and self._weapon.value.can_backstab
        approach = Approach(
            self._facing.value,
            self._defends.isChecked(),
            self._ac.value(),
            self._modifier.value(),
            backstab,
            self._thrown.isChecked(),
            self._hexes.value(),
            self._second.isChecked(),
        )
        return Strike(self._attacker.value, self._target.value, self._weapon.value, approach)

    def _preview(self) -> None:
        attack = attacks.plan(self._controller.campaign, self._strike())
        self._defends.setEnabled(attack.foe_can_defend)
        self._cautions.show_text("\n".join(cautions(attack)))
        self._cautions.setVisible(bool(self._cautions.text()))
        self._rows.setRowVisible(self._ac, attack.takes_foe_ac and attack.foe is None)
        self._rows.setRowVisible(self._defends, attack.takes_defence)
        self._rows.setRowVisible(self._backstab, self._weapon.value.can_backstab)
        self._rows.setRowVisible(self._second, bool(attack.second_weapon_lines))
        self._rows.setRowVisible(self._thrown, attack.can_throw)
        self._rows.setRowVisible(self._hexes, attack.thrown and attack.counts_hexes)
        self._odds.show_text(f"{attack} · {percent(attack.chance)}")
        self._lines.show_figure(attack.to_hit)
        self._notes.show_text("\n".join(attack_notes(attack)))
        self.fit()
