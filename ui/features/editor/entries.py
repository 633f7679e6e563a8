"""The editor's tabs for weapons, skills and spells."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QMenu

from app.basics.dice import parse_dice
from app.basics.errors import UserError
from app.basics.record import replace
from app.model.catalogue import built_in
from app.model.items import Mastery, Weapon
from app.model.knowledge import SIGHT_NEEDS, SPELL_KINDS, Attribute, Skill, Spell
from app.model.rulebook import Switches
from ui.features.editor.fields import Entry, EntryList, Numbers, captioned
from ui.widgets.button import Button, Toggle, add_choice
from ui.widgets.choice import Choice
from ui.widgets.fields import TextField
from ui.widgets.layouts import STRETCH, Flow, column, holder, row
from ui.widgets.text import Label

_MASTERY = {
    "to_hit": "Mastery to hit",
    "damage": "Mastery damage",
    "damage_die": "Damage die sizes up",
    "knockdown_die": "Knockdown die sizes",
    "critical_range": "Critical range",
    "critical_severity": "Critical severity",
    "extra_attacks": "Extra attacks",
    "speed": "Speed factor faster",
}
_BACKSTAB = {"backstab_to_hit": "Backstab to hit", "backstab_multiplier": "Backstab damage ×"}
_ROLLED_AGAINST: list[tuple[Literal[Attribute, "rating"], str]] = [
    ("dx", "d6 against DX"),
    ("iq", "d6 against IQ"),
    ("st", "d6 against ST"),
    ("wis", "d6 against WIS"),
    ("rating", "d20 against a rating"),
]


class WeaponEntry(Entry[Weapon]):
    def __init__(self, weapon: Weapon) -> None:
        super().__init__("weapon")
        self._weapon = weapon
        self._name = TextField("Weapon name", weapon.name)
        self._damage = TextField("Damage", weapon.damage, "2d-1")
        self._kind = Choice("Melee or missile", [(False, "Melee"), (True, "Missile")], weapon.missile)
        self._numbers, self._mastery = Numbers(weapon), Numbers(weapon.mastery)
        self._problem = Label("", "bad", wrap=True)
        self._problem.hide()
        self._damage.textChanged.connect(self._explain_damage)
        extras = [self._mastery.add(*named) for named in _MASTERY.items()]
        extras += [self._numbers.add(*named) for named in _BACKSTAB.items()]
        more = holder(Flow(*extras, cell=8))
        more.hide()
        reveal = Toggle("Mastery and backstab", more.setVisible)
        top = row(
            captioned("Weapon", self._name), captioned("Damage", self._damage), captioned("Kind", self._kind),
            self._numbers.add("bonus", "To hit"), self._numbers.add("least_st", "Least ST"), self.remove,
        )  # fmt: skip
        top.setStretch(0, 3)
        top.setStretch(1, 1)
        self.hold(column(top, self._problem, row(reveal, STRETCH), more, gap=6))
        reveal.setChecked(weapon.mastery != Mastery() or weapon.can_backstab)
        self.setFocusProxy(self._name)

    def read(self) -> Weapon:
        name = _named(self._name, "weapon")
        if self._problem.text():
            self._damage.setFocus()
            raise UserError(f"The damage of {name}: {self._problem.text()}")
        mastery = Mastery(**self._mastery.values)
        return replace(
            self._weapon,
            name=name,
            damage=self._damage.text().strip(),
            missile=self._kind.value,
            mastery=mastery,
            **self._numbers.values,
        )

    def _explain_damage(self, typed: str) -> None:
        try:
            parse_dice(typed)
            self._problem.show_text("")
        except UserError as error:
            self._problem.show_text(str(error))
        self._problem.setVisible(bool(self._problem.text()))


class SkillEntry(Entry[Skill]):
    def __init__(self, skill: Skill) -> None:
        super().__init__("skill")
        self._name = TextField("Skill name", skill.name)
        self._against = Choice("Rolled as", _ROLLED_AGAINST, skill.against)
        self._sight = Choice("Need for sight", SIGHT_NEEDS.items(), skill.sight)
        self._numbers = Numbers(skill)
        self._dice, self._rating = self._numbers.add("dice", "Dice"), self._numbers.add("rating", "Rating")
        self._penalty = self._numbers.add("dark_penalty", "Dark penalty")
        line = row(
            captioned("Skill", self._name), captioned("Rolled as", self._against), self._dice, self._rating,
            captioned("Sight", self._sight), self._penalty, self.remove,
        )  # fmt: skip
        line.setStretch(0, 1)
        self.hold(line)
        self.setFocusProxy(self._name)
        self._against.currentIndexChanged.connect(self._offer_what_applies)
        self._sight.currentIndexChanged.connect(self._offer_what_applies)
        self._offer_what_applies()

    def read(self) -> Skill:
        return Skill(
            _named(self._name, "skill"), self._against.value, sight=self._sight.value, **self._numbers.values
        )

    def _offer_what_applies(self) -> None:
        self._dice.setVisible(self._against.value != "rating")
        self._rating.setVisible(self._against.value == "rating")
        self._penalty.setEnabled(self._sight.value == "partly")


class SpellEntry(Entry[Spell]):
    def __init__(self, spell: Spell) -> None:
        super().__init__("spell")
        self._spell = spell
        self._name = TextField("Spell name", spell.name)
        self._kind = Choice("Kind of spell", SPELL_KINDS.items(), spell.kind)
        self._numbers = Numbers(spell)
        cost = self._numbers.add("cost", "Fatigue cost")
        line = row(captioned("Spell", self._name), captioned("Kind", self._kind), cost, self.remove)
        line.setStretch(0, 1)
        self.hold(line)
        self.setFocusProxy(self._name)

    def read(self) -> Spell:
        return replace(
            self._spell, name=_named(self._name, "spell"), kind=self._kind.value, **self._numbers.values
        )


def weapons_tab(weapons: Iterable[Weapon]) -> EntryList[Weapon]:
    def offer(menu: QMenu) -> None:
        add_choice(
            menu,
            "Another weapon…",
            partial(tab.append, replace(built_in(Switches().default_dice).weapon[0], name="")),
        )
        menu.addSeparator()
        for weapon in built_in(Switches().default_dice).weapon:
            add_choice(menu, f"{weapon.name} ({weapon.damage})", partial(tab.append, weapon))

    add = Button("Add a weapon")
    add.offer_menu(offer)
    tab: EntryList[Weapon] = EntryList(
        weapons, WeaponEntry, add, "No weapons yet, so this character fights unarmed."
    )
    return tab


def skills_tab(skills: Iterable[Skill]) -> EntryList[Skill]:
    add = Button("Add a skill", lambda: tab.append(Skill("")))
    tab: EntryList[Skill] = EntryList(
        skills, SkillEntry, add, "No skills yet. Add those that are rolled in play."
    )
    return tab


def spells_tab(spells: Iterable[Spell]) -> EntryList[Spell]:
    add = Button("Add a spell", lambda: tab.append(Spell("")))
    empty = "No spells yet. A spell's kind decides whether a Blinded wizard can cast it."
    tab: EntryList[Spell] = EntryList(spells, SpellEntry, add, empty)
    return tab


def _named(field: TextField, kind: str) -> str:
    if name := field.text().strip():
        return name
    field.setFocus()
    raise UserError(f"A {kind} has no name. Name it, or remove it with its cross.")
