"""Below the conditions: weapons, odds, skills, spells and notes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from app.basics.words import dotted, percent
from app.model.character import Character
from app.model.knowledge import Spell
from app.play import rolls
from app.play.attacks import Strike
from app.present.character import belongings, skill_facts, spell_facts, weapon_facts
from app.present.ink import Ink
from app.rules.checks import skill_roll, spell_roll, touch_helps
from app.rules.games import plan_attack, sheet_of
from app.rules.sheet import Sheet
from ui.core.context import Context
from ui.features.sheet.odds_chart import OddsChart
from ui.features.sheet.rolling import roll_control
from ui.widgets.button import Button, Toggle
from ui.widgets.layouts import GAP, STRETCH, Card, Flow, column, keep_count, row, set_shown
from ui.widgets.text import ElidedLabel, Label, heading, tip


class ItemRow(QWidget):
    """A name, a line about it, and its controls."""

    def __init__(self, context: Context, index: int) -> None:
        super().__init__()
        self.context, self.controller = context, context.controller
        self.index = index
        self._name = ElidedLabel(bold=True)
        self._about = ElidedLabel(ink="muted", size=0.9)
        self._row = row(column(self._name, self._about, gap=0), gap=6)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)

    def add(self, control: QWidget) -> None:
        self._row.addWidget(control)

    def describe(self, name: str, about: list[str], ink: Ink = "muted") -> None:
        self._name.show_text(name)
        self._about.show_text(dotted(*about), ink)

    def refresh(self, sheet: Sheet) -> None:
        raise NotImplementedError


class WeaponRow(ItemRow):
    def __init__(self, context: Context, index: int) -> None:
        super().__init__(context, index)
        self._attack = Button("", self._open_attack)
        self.add(self._attack)

    def refresh(self, sheet: Sheet) -> None:
        character = sheet.character
        weapon = character.arsenal[self.index]
        attack = plan_attack(sheet, weapon)
        facts = [str(attack.damage), *weapon_facts(attack)]
        self.describe(weapon.name, facts, "notice" if attack.lacking_st else "muted")
        self._attack.show_text(f"Attack · {attack.text} · {percent(attack.chance)}")
        self._attack.setAccessibleName(f"Attack with {weapon.name}")
        self._attack.setToolTip(tip(attack.to_hit.explain()))

    def _open_attack(self) -> None:
        attacker = self.controller.campaign.character(self.controller.target)
        self.context.open.attack(self.context, Strike(attacker.id, weapon=attacker.arsenal[self.index]))


class SkillRow(ItemRow):
    def __init__(self, context: Context, index: int) -> None:
        super().__init__(context, index)
        self._control = roll_control(context.controller, f"skill-{index}", self._roll)
        self.add(self._control)

    def refresh(self, sheet: Sheet) -> None:
        skill = sheet.character.build.skills[self.index]
        self.describe(skill.name, skill_facts(skill))
        self._control.show_roll("", skill_roll(sheet, skill))

    def _roll(self, total: int | None) -> bool:
        controller = self.controller
        sheet = sheet_of(controller.campaign, controller.target)
        roll = skill_roll(sheet, sheet.character.build.skills[self.index])
        return controller.do(
            f"Roll {roll.name}", rolls.roll_plain, sheet.character.id, roll, controller.rng, total
        )


class SpellRow(ItemRow):
    def __init__(self, context: Context, index: int) -> None:
        super().__init__(context, index)
        self._by_touch: set[tuple[str, Spell]] = set()  # a row is shown for one caster after another
        self._touching = Toggle("Touch", self._set_touching)
        self._touching.setToolTip(tip("A spell on something touched escapes the −4."))
        self._control = roll_control(context.controller, f"spell-{index}", self._cast)
        self.add(self._touching)
        self.add(self._control)

    def refresh(self, sheet: Sheet) -> None:
        spell = sheet.character.build.spells[self.index]
        self._touching.show_checked((sheet.character.id, spell) in self._by_touch)
        self.describe(
            spell.name, spell_facts(sheet, spell), "notice" if sheet.effects.blinded_by else "muted"
        )
        set_shown(self._touching, touch_helps(sheet, spell))
        self._control.show_roll("", spell_roll(sheet, spell, touching=self._touching.isChecked()))

    def _set_touching(self, on: bool) -> None:
        caster = self.controller.campaign.character(self.controller.target)
        (self._by_touch.add if on else self._by_touch.discard)((caster.id, caster.build.spells[self.index]))
        self.controller.changed.emit()

    def _cast(self, total: int | None) -> bool:
        controller = self.controller
        caster = controller.campaign.character(controller.target)
        spell, touching = caster.build.spells[self.index], self._touching.isChecked()
        return controller.do(
            f"Cast {spell.name}", rolls.cast_spell, caster.id, spell, controller.rng, total, touching
        )


class ItemList(Card):
    def __init__(self, title: str, make_row: Callable[[int], ItemRow]) -> None:
        super().__init__()
        self._make_row = make_row
        self._rows: list[ItemRow] = []
        self._list = column(gap=4)
        self.hold(column(heading(title), self._list, STRETCH, gap=4))

    def refresh(self, sheet: Sheet, count: int) -> None:
        set_shown(self, count > 0)
        keep_count(self._list, self._rows, count, self._make_row)
        for item_row in self._rows:
            item_row.refresh(sheet)


class Details(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._weapons = ItemList("Weapons", partial(WeaponRow, context))
        self._skills = ItemList("Skills", partial(SkillRow, context))
        self._spells = ItemList("Spells", partial(SpellRow, context))
        self._odds = OddsChart()
        self._notes = Label(wrap=True)
        self._notes.setObjectName("belongings")
        odds = Card(column(heading("Odds by light"), self._odds, STRETCH, gap=4))
        notes = Card(column(heading("Talents, gear and notes"), self._notes, gap=4))
        self.setLayout(
            column(Flow(self._weapons, odds, self._skills, self._spells, cell=24, gap=GAP, fill=True), notes)
        )

    def refresh(self, sheet: Sheet) -> None:
        character = sheet.character
        self._weapons.refresh(sheet, len(character.weapons) or 1)
        self._skills.refresh(sheet, len(character.build.skills))
        self._spells.refresh(sheet, len(character.build.spells))
        self._odds.refresh(sheet)
        notes = _notes(character)
        self._notes.show_text(
            notes or "Nothing yet. Choose Edit to add weapons, skills, spells and notes.",
            "text" if notes else "muted",
        )


def _notes(character: Character) -> str:
    parts = belongings(character) | {
        "Notes": character.profile.notes,
        "GM's notes": character.profile.gm_notes,
    }
    return "\n".join(f"{label}: {text}" for label, text in parts.items() if text)
