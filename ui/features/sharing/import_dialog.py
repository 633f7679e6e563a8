"""The preview of an import: who is coming, what was understood, and what to do with each."""

from PySide6.QtCore import QTimer

from app.basics.errors import UserError
from app.basics.record import replace
from app.basics.words import counted
from app.formats.gloam import is_gloam
from app.importing.merge import Decision, Resolution, import_characters, updated
from app.importing.offer import Incoming, Offer, read_offer
from app.model.state import SIDES, Side
from ui.core.context import Context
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
_RESOLUTIONS: list[tuple[Resolution, str]] = [("update", "Update the one here"), ("add", "Keep both")]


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
        self.resolution: Choice[Resolution] = Choice("What to do with this character", _RESOLUTIONS)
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
        details = column(self._title, self._choices, self.preview, gap=6)
        details.setStretch(2, 1)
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
        self.prefer_size(68 if editable else 52, 32)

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
        campaign = self._controller.campaign
        unchanged = updated(campaign, self._offer, entry, False) == campaign.character(entry.match or "")
        # Copying and pasting in one campaign is a way to make a twin.
        return "add" if unchanged and self._pasted else "update"

    def _caption(self, entry: Incoming) -> str:
        parsed = entry.parsed
        marks = [
            f"{parsed.count} of them" if parsed.count > 1 else "",
            "already here" if entry.same_id else "name in use" if entry.match else "",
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
        self._decide(self.names.currentRow(), Decision(self.resolution.value, self.wounds.value))
        self._show_current()

    def _show_current(self) -> None:
        resolutions = [decision.resolution for decision in self._decisions]
        self.confirm.setEnabled(any(resolution != "skip" for resolution in resolutions))
        self._joining.setVisible("add" in resolutions and bool(self._controller.campaign.characters))
        if not resolutions:
            self._choices.hide()
            self._title.show_text("Nothing read yet")
            self.preview.show_hint("Paste or type stat blocks on the left, or rows from a spreadsheet.")
            return
        index = max(0, self.names.currentRow())
        entry, decision = self._offer.incoming[index], self._decisions[index]
        self._title.show_text(entry.parsed.character.name)
        self._choices.setVisible(bool(entry.match) and decision.resolution != "skip")
        self.wounds.setVisible(decision.resolution == "update")
        for choice, place in (
            (self.resolution, decision.resolution != "update"),
            (self.wounds, decision.keep_wounds),
        ):
            choice.blockSignals(True)
            choice.setCurrentIndex(int(place))
            choice.blockSignals(False)
        self.preview.show_entry(self._controller.campaign, self._offer, entry, decision)
