"""Bringing a pack of conditions in, and sending one out."""

from functools import partial
from pathlib import Path

from app.basics.errors import UserError
from app.basics.text import MOST_BYTES, MOST_MEGABYTES, read_text
from app.basics.words import counted, listed, sentence
from app.formats.packs import Pack, read_pack, write_pack
from app.importing.packs import Answer, import_pack, match_in
from app.model.conditions import Condition
from ui.core.context import Context
from ui.features.house_rules.parts import tick
from ui.widgets.choice import Choice
from ui.widgets.dialog import Dialog
from ui.widgets.files import ask_for_file, safe_name, write_file
from ui.widgets.layouts import STRETCH, Card, column, holder, row, scrolling
from ui.widgets.text import ElidedLabel, Label, heading

_KINDS = "Condition packs (*.toml)"
_MOST_PROBLEMS = 50
_MOST_NAMES = 8
_ANSWERS: dict[Answer, str] = {"both": "Keep both", "mine": "Keep mine", "theirs": "Use the pack's"}


def choose_pack(context: Context) -> None:
    kinds = f"{_KINDS};;All files (*)"
    ask_for_file(context.window, context.settings, "Import a pack", kinds, partial(import_pack_file, context))


def import_pack_file(context: Context, path: Path) -> None:
    """A clean pack goes straight in. One with a clash or a mistake is shown first."""
    book = context.controller.campaign.book
    try:
        decoded = read_text(path)
        pack = read_pack(decoded.text, path.name, book)._replace(remark=decoded.remark)
        if pack.problems or any(
            match_in(book, condition) not in ("new", "same") for condition in pack.conditions
        ):
            ImportPack(context, path.name, pack).open()
        else:
            _bring_in(context, path.name, pack, {})
    except UserError as error:
        context.notify(f"{error} Nothing was changed.", "bad")


def export_pack(context: Context) -> None:
    if context.controller.campaign.book.home_made:
        ExportPack(context).open()
    else:
        context.notify("There is nothing to export yet. Make a condition with Rules → Home-made conditions.")


class ImportPack(Dialog):
    def __init__(self, context: Context, file_name: str, pack: Pack) -> None:
        super().__init__(context.window, "Import a pack", "Import" if pack.conditions else None)
        self._context, self._file_name, self._pack = context, file_name, pack
        self.answers: dict[str, Choice[Answer]] = {}
        book, parts = context.controller.campaign.book, column()
        states = {condition: match_in(book, condition) for condition in pack.conditions}
        if clashes := [condition for condition, state in states.items() if state not in ("new", "same")]:
            parts.addWidget(heading("These differ from conditions that you have"))
            for clashing in clashes:
                parts.addWidget(
                    self._clash(book.condition(clashing.id), clashing, states[clashing] == "clash")
                )
        for title, wanted in (("Will be added", "new"), ("Already here", "same")):
            if names := [condition.name for condition, state in states.items() if state == wanted]:
                parts.addWidget(heading(title))
                parts.addWidget(Label(listed(names), wrap=True))
        if pack.problems:
            parts.addWidget(heading("To put right in the file"))
            more = len(pack.problems) - _MOST_PROBLEMS
            for problem in [*pack.problems[:_MOST_PROBLEMS], *([f"And {more} more."] if more > 0 else [])]:
                parts.addWidget(Label(problem, "bad", wrap=True))
        parts.addStretch()
        count = f"{counted(len(pack.conditions), 'condition')} can be read from “{file_name}”."
        none = f"No condition can be read from “{file_name}”. Nothing was changed."
        self.body.addWidget(Label(count if pack.conditions else none, bold=True, wrap=True))
        self.body.addWidget(scrolling(holder(parts), "What is in the pack"), 1)
        self.prefer_size(42, 27)

    def submit(self) -> None:
        if self._pack.conditions:
            answers = {condition_id: choice.value for condition_id, choice in self.answers.items()}
            _bring_in(self._context, self._file_name, self._pack, answers)

    def _clash(self, mine: Condition, theirs: Condition, replaceable: bool) -> Card:
        options = [(answer, words) for answer, words in _ANSWERS.items() if replaceable or answer != "theirs"]
        choice = self.answers[theirs.id] = Choice(f"Which {theirs.name} to keep", options)
        differing = [
            field.replace("_", " ")
            for field in Condition.__struct_fields__
            if field != "group" and getattr(mine, field) != getattr(theirs, field)
        ]
        lines = [sentence(f"differs in {listed(differing)}")]
        if (mine.name, mine.effect_text) != (theirs.name, theirs.effect_text):
            lines += [
                f"{'Yours' if replaceable else 'Built in'}: {_gist(mine)}",
                f"The pack's: {_gist(theirs)}",
            ]
        top = row(ElidedLabel(theirs.name, bold=True), STRETCH, choice)
        return Card(column(top, Label("\n".join(lines), "muted", wrap=True), gap=2))


class ExportPack(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, "Export a pack", "Save…")
        self._context = context
        self._campaign = context.controller.campaign
        self.ticks = {condition: tick(condition.name, True) for condition in self._campaign.book.home_made}
        words = "Tick the conditions to share. Any home-made ones that they lead to go with them."
        self.body.addWidget(Label(words, "muted", wrap=True))
        self.body.addWidget(
            scrolling(holder(column(*self.ticks.values(), STRETCH)), "Conditions to export"), 1
        )
        self.prefer_size(32, 20)

    def accept(self) -> None:
        ticked = [condition for condition, box in self.ticks.items() if box.isChecked()]
        data = write_pack(self._campaign.book, [condition.id for condition in ticked]).encode()
        if not ticked:
            self.show_problem("Tick at least one condition.")
        elif len(data) > MOST_BYTES:
            self.show_problem(f"A pack can be {MOST_MEGABYTES} MB at most. Tick fewer conditions.")
        else:
            name = safe_name(
                ticked[0].name if len(ticked) == 1 else f"{self._campaign.name} conditions", "toml"
            )
            ask_for_file(
                self, self._context.settings, "Export a pack", _KINDS, partial(self._save, data), name
            )

    def _save(self, data: bytes, path: Path) -> None:
        try:
            write_file(path, data)
        except UserError as error:
            self.show_problem(str(error))
        else:
            self._context.notify(f"Saved “{path.name}” in {path.parent}.", "good")
            super().accept()


def _bring_in(context: Context, file_name: str, pack: Pack, answers: dict[str, Answer]) -> None:
    controller = context.controller
    before = set(controller.campaign.book.home_made)
    controller.apply(f"Import {file_name}", import_pack, pack, answers)
    names = [condition.name for condition in controller.campaign.book.home_made if condition not in before]
    if names:
        what = listed(names) if len(names) <= _MOST_NAMES else counted(len(names), "condition")
        context.notify(f"Imported {what} from “{file_name}”. {pack.remark}".strip(), "good")
    else:
        context.notify(f"Nothing was added from “{file_name}”, because you already have its conditions.")


def _gist(condition: Condition) -> str:
    return ", ".join(filter(None, [condition.name, condition.effect_text[:200]]))
