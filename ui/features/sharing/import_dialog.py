"""The preview of an import: who is coming, what was understood, and what to do with each."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer

from app.basics.errors import UserError
from app.basics.record import replace
from app.basics.words import counted
from app.formats.gloam import is_gloam
from app.importing.merge import Decision, Resolution, import_characters
from app.importing.offer import Incoming, Offer, read_offer
from app.importing.three_way import Pick
from app.importing.updates import Merge, merged
from app.model.state import SIDES, Side
from ui.core.context import Context
from ui.features.sharing.conflicts import Conflicts
from ui.features.sharing.name_list import NameList
from ui.features.sharing.preview import Preview
from ui.theme import em
from ui.widgets.choice import Choice
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextArea
from ui.widgets.layouts import STRETCH, column, holder, row
from ui.widgets.text import Label, heading

_TYPING_PAUSE = 250  # ms
_EXAMPLE = "Orc guard\nST 13, DX 11 (9), IQ 8, MA 10\nWeapons: broadsword (2d)\nArmour: leather"
_NOTHING = Offer((), from_statblocks=True)
_FOR_A_BLOCK: list[tuple[Resolution, str]] = [("update", "Update the one here"), ("add", "Keep both")]
_FOR_A_FILE: list[tuple[Resolution, str]] = [
    ("update", "Merge with the one here"),
    ("choose", "Choose for every difference"),
    ("add", "Keep both characters"),
]


class ImportDialog(Dialog):
    def __init__(self, context: Context, text: str, file_name: str | None, remark: str) -> None:
        super().__init__(context.window, f"Import {file_name}" if file_name else "Paste characters", "Import")
        self._context, self._controller = context, context.controller
        self._text, self._pasted = text, file_name is None
        self._offer = _NOTHING
        self._decisions: list[Decision] = []
        self._chosen: dict[tuple[int, str], Decision] = {}  # outlives edits to the text
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        editable = not is_gloam(text)
        self.source = TextArea("Stat blocks", text if editable else "", _EXAMPLE)
        self.names = NameList("Characters found")
        self.preview = Preview()
        self.resolution: Choice[Resolution] = Choice("What to do with this character")
        self.conflicts = Conflicts()
        self.wounds = Choice(
            "Whose wounds and conditions stand",
            [
                (False, "Take the arriving wounds and conditions"),
                (True, "Keep the wounds and conditions here"),
            ],
        )
        self.side: Choice[Side | None] = Choice("Side that new characters join")
        if remark:
            self.body.addWidget(Label(remark, "notice", wrap=True))
        self._lay_out(editable)
        self._pause.timeout.connect(self._read_again)
        self.source.textChanged.connect(self._pause.start)
        self.names.currentRowChanged.connect(self._show_current)
        self.names.itemChanged.connect(self._follow_ticks)
        self.resolution.currentIndexChanged.connect(self._follow_choices)
        self.wounds.currentIndexChanged.connect(self._follow_choices)
        self.conflicts.picked.connect(self._follow_pick)
        self._read()
        (self.names if self._decisions else self.source).setFocus()

    def submit(self) -> None:
        if self._pause.isActive():
            self._read_again()
        offer = read_offer(self._text, self._controller.campaign)
        controller, before = self._controller, self._controller.campaign
        controller.apply(
            "Import characters", import_characters, offer, self._decisions, controller.rng, self.side.value
        )
        after = controller.campaign
        changed = [
            key for key, character in after.characters.items() if character != before.characters.get(key)
        ]
        matched = [entry.match for entry in offer.incoming if entry.match]
        if changed or matched:
            controller.select((changed or matched)[0])
        if changed:
            self._context.notify(f"{after.log[-1].text} Undo takes it back.", "good")
        else:
            self._context.notify("Everything was already up to date.")

    def unkept(self) -> object:
        return self.source.toPlainText().strip() if self.source.document().isModified() else ""

    def _lay_out(self, editable: bool) -> None:
        self._count = heading("")
        found = holder(column(self._count, self.names, gap=4))
        found.setFixedWidth(em(14))
        self._title = Label(size=1.2, bold=True, wrap=True)
        self._choices = holder(row(self.resolution, self.wounds, STRETCH))
        self._basis = Label("", "muted", wrap=True)
        details = column(self._title, self._choices, self._basis, self.conflicts, self.preview, gap=6)
        details.setStretch(3, 2)
        details.setStretch(4, 1)
        source = holder(column(heading("Text, which you can mend here"), self.source, gap=4))
        panes = row(source, found, details, gap=12)
        panes.setStretch(0, 2)
        panes.setStretch(2, 3)
        self.body.addLayout(panes, 1)
        source.setVisible(editable)
        sides: list[tuple[Side | None, str]] = list(SIDES.items())
        self.side.set_options(sides if editable else [(None, "Their own side"), *sides])
        usual: Side = "foes" if self._controller.campaign.characters else "party"
        self.side.choose(usual if editable else None)
        self._joining = holder(row(Label("New characters join", "muted"), self.side))
        self.footer.addWidget(self._joining)
        self.prefer_size(68, 32 if editable else 40)

    def _read_again(self) -> None:
        self._pause.stop()
        self._text = self.source.toPlainText()
        self._read()

    def _read(self) -> None:
        self.show_problem("")
        try:
            self._offer = read_offer(self._text, self._controller.campaign)
        except UserError as error:
            self._offer = _NOTHING
            self.show_problem(str(error) if self._text.strip() else "")
        incoming = self._offer.incoming
        self.resolution.set_options(_FOR_A_BLOCK if self._offer.from_statblocks else _FOR_A_FILE)
        self._decisions = [
            self._chosen.get(self._key(index)) or Decision(self._usual_resolution(entry))
            for index, entry in enumerate(incoming)
        ]
        self._count.show_text(f"{counted(len(incoming), 'character')} found".upper())
        self.names.fill(
            [
                (self._caption(entry), choice.resolution != "skip")
                for entry, choice in zip(incoming, self._decisions, strict=True)
            ]
        )
        self._show_current()

    def _key(self, index: int) -> tuple[int, str]:
        return index, self._offer.incoming[index].parsed.character.name

    def _usual_resolution(self, entry: Incoming) -> Resolution:
        if not entry.same_id:
            return "add"
        merge = self._merge(entry, Decision("update"))
        # Copying and pasting in one campaign is a way to make a twin, and so is pasting again.
        is_news = merge.has_ancestor and not merge.old_news
        return "add" if self._pasted and not (merge.points or is_news) else "update"

    def _merge(self, entry: Incoming, decision: Decision) -> Merge:
        ask_all = decision.resolution == "choose"
        return merged(self._controller.campaign, self._offer, entry, decision.picks, ask_all=ask_all)

    def _caption(self, entry: Incoming) -> str:
        parsed = entry.parsed
        conflicts = self._merge(entry, Decision("update")).conflicts if entry.same_id else []
        marks = [
            f"{parsed.count} of them" if parsed.count > 1 else "",
            counted(len(conflicts), "conflict")
            if conflicts
            else "already here"
            if entry.same_id
            else "name in use"
            if entry.match
            else "",
            counted(len(parsed.warnings), "warning") if parsed.warnings else "",
            f"{len(parsed.guesses)} guessed" if parsed.guesses else "",
        ]
        return f"{parsed.character.name}\n{', '.join(filter(None, marks)) or 'new'}"

    def _decide(self, index: int, decision: Decision) -> None:
        self._decisions[index] = self._chosen[self._key(index)] = decision

    def _follow_ticks(self) -> None:
        for index, ticked in enumerate(self.names.ticks()):
            if ticked == (self._decisions[index].resolution == "skip"):
                resolution = self._usual_resolution(self._offer.incoming[index]) if ticked else "skip"
                self._decide(index, replace(self._decisions[index], resolution=resolution))
        self._show_current()

    def _follow_choices(self) -> None:
        self._change_current(resolution=self.resolution.value, keep_wounds=self.wounds.value)

    def _follow_pick(self, label: str, pick: Pick) -> None:
        self._change_current(picks=self._decisions[self.names.currentRow()].picks | {label: pick})

    def _change_current(self, **changes: Any) -> None:
        self.show_problem("")
        index = self.names.currentRow()
        self._decide(index, replace(self._decisions[index], **changes))
        self._show_current()

    def _show_current(self) -> None:
        resolutions = [decision.resolution for decision in self._decisions]
        self.confirm.setEnabled(any(resolution != "skip" for resolution in resolutions))
        self._joining.setVisible("add" in resolutions and bool(self._controller.campaign.characters))
        if not resolutions:
            self._choices.hide()
            self._show_merge(None)
            self._title.show_text("Nothing read yet")
            self.preview.show_hint("Paste or type stat blocks on the left, or rows from a spreadsheet.")
            return
        index = max(0, self.names.currentRow())
        entry, decision = self._offer.incoming[index], self._decisions[index]
        self._title.show_text(entry.parsed.character.name)
        self._choices.setVisible(bool(entry.match) and decision.resolution != "skip")
        self.wounds.setVisible(decision.resolution == "update" and self._offer.from_statblocks)
        with QSignalBlocker(self.resolution), QSignalBlocker(self.wounds):
            self.resolution.choose("add" if decision.resolution == "skip" else decision.resolution)
            self.wounds.choose(decision.keep_wounds)
        if self._offer.from_statblocks or decision.resolution in ("add", "skip"):
            self._show_merge(None)
            self.preview.show_entry(self._controller.campaign, self._offer, entry, decision)
        else:
            self._show_merge(self._merge(entry, decision), asks_all=decision.resolution == "choose")

    def _show_merge(self, merge: Merge | None, *, asks_all: bool = False) -> None:
        self.conflicts.show_points(merge.conflicts if merge else [])
        self._basis.setVisible(bool(merge and merge.points))
        if merge:
            self._basis.show_text(
                merge.problem or _basis(merge, asks_all), "bad" if merge.problem else "muted"
            )
            self.preview.show_merge(self._offer, merge)


def _basis(merge: Merge, asks_all: bool) -> str:
    if asks_all:
        return "Every difference is yours to settle, whoever made it."
    if merge.old_news:
        return (
            "This file, or a later one from the same sender, has been imported already, so nothing changes. "
            "To go back to it, choose for every difference."
        )
    if merge.is_own:
        return (
            "This looks like your own earlier export, so each choice starts at what is here. "
            "To start from the file instead, choose for every difference."
        )
    if merge.has_ancestor:
        return "Each side's changes since the last hand-over are kept."
    return "There is no earlier hand-over to tell who changed what, so every difference is a choice."
