"""The editor's window. Saving is one undo step."""

import re
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QTabWidget, QWidget

from app.basics.errors import UserError
from app.model.character import Character
from app.model.fields import all_fields, with_fields
from app.model.knowledge import Talent
from app.play import roster
from ui.core.context import Context
from ui.core.controller import Controller
from ui.features.editor.basics import BasicsTab
from ui.features.editor.entries import skills_tab, spells_tab, weapons_tab
from ui.features.editor.fields import captioned
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextArea
from ui.widgets.layouts import column, holder, scrolling
from ui.widgets.numbers import Spin


class NotesTab(QWidget):
    def __init__(self, character: Character, solo: bool) -> None:
        super().__init__()
        self._had = {talent.name: talent for talent in character.build.talents}
        self._talents = TextArea(
            "Talents",
            "\n".join(talent.name for talent in character.build.talents),
            "One a line, or with commas between",
        )
        self._texts = {
            "gear": TextArea("Gear", character.profile.gear),
            "notes": TextArea("Notes", character.profile.notes),
            "gm_notes": TextArea(
                "GM's notes", character.profile.gm_notes, "Kept off the player screen and out of hand-overs"
            ),
        }
        fields = [
            holder(captioned(area.accessibleName(), area)) for area in (self._talents, *self._texts.values())
        ]
        layout = column(*fields)
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        fields[-1].setVisible(not solo or bool(character.profile.gm_notes))

    def read(self) -> dict[str, Any]:
        # Qt's editor normalises some characters, so a text that was not touched is left exactly as it was.
        texts = {
            field: area.toPlainText() for field, area in self._texts.items() if area.document().isModified()
        }
        talents: list[str] = []
        for line in self._talents.toPlainText().splitlines():
            talents += [line] if line in self._had else re.split(r",(?![^(]*\))", line)
        names = [name if name in self._had else name.strip() for name in talents if name.strip()]
        return texts | {"talents": tuple(self._had.get(name) or Talent(name) for name in names)}


class CharacterEditor(Dialog):
    def __init__(self, parent: QWidget, controller: Controller, character: Character) -> None:
        self._is_new = character.id not in controller.campaign.characters
        super().__init__(
            parent,
            "New character" if self._is_new else "Edit character",
            "Create" if self._is_new else "Keep changes",
        )
        self._controller, self._original = controller, character
        solo = len(controller.campaign.characters) + self._is_new == 1
        basics, notes = BasicsTab(character, solo, controller.rng), NotesTab(character, solo)
        weapons, skills, spells = (
            weapons_tab(character.weapons),
            skills_tab(character.build.skills),
            spells_tab(character.build.spells),
        )
        self._readers: list[Callable[[], dict[str, Any]]] = [
            basics.read,
            lambda: {"weapons": weapons.read()},
            lambda: {"skills": skills.read()},
            lambda: {"spells": spells.read()},
            notes.read,
        ]
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName("Parts of the character")
        self._tabs.tabBar().setAccessibleName("Parts of the character")
        titles = ("&Basics", "&Weapons", "&Skills", "S&pells", "Talents, gear and &notes")
        pages: list[QWidget] = [scrolling(basics, "Basics"), weapons, skills, spells, notes]
        for page, title in zip(pages, titles, strict=True):
            self._tabs.addTab(page, title)
        self.body.addWidget(self._tabs)
        self.prefer_size(52, 35)
        basics.name.setFocus()
        if self._is_new:
            basics.name.selectAll()

    def submit(self) -> None:
        controller, original = self._controller, self._original
        # Only what was edited is written, since the clock may have moved the character on meanwhile.
        edited = with_fields(controller.campaign.characters.get(original.id, original), self._changes())
        controller.apply(
            f"{'Create' if self._is_new else 'Edit'} {edited.name}", roster.save_characters, [edited]
        )
        controller.select(edited.id)

    def unkept(self) -> object:
        refused = [spin.text() for spin in self.findChildren(Spin) if spin.problem]
        try:
            return self._changes() | ({"": refused} if refused else {})
        except UserError:
            return self.typing()

    def _changes(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for index, read in enumerate(self._readers):
            try:
                values |= read()
            except UserError:
                self._tabs.setCurrentIndex(index)
                raise
        original = all_fields(self._original)
        return {field: value for field, value in values.items() if value != original.get(field)}


def new_character(context: Context) -> None:
    controller = context.controller
    CharacterEditor(
        context.window, controller, roster.blank_character(controller.campaign, controller.rng)
    ).open()


def edit_character(context: Context) -> None:
    controller = context.controller
    CharacterEditor(context.window, controller, controller.campaign.character(controller.target)).open()
