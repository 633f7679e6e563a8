"""One-line rows of the condition editor: a change to a figure, a situation, a remedy, a note."""

from typing import Literal

from app.basics.record import BONUS_LIMIT
from app.model.conditions import Remedy
from app.model.effects import FIGURES, UNCAPPED, End, FigureId, Modify
from app.model.rulebook import SWITCH_WORDS
from ui.features.house_rules.mistakes import Mistake, typed, typed_name
from ui.features.house_rules.parts import FoldingRow, Link, Options, Row, tick
from ui.features.house_rules.results import Results
from ui.theme import em
from ui.widgets.choice import Choice
from ui.widgets.fields import TextField
from ui.widgets.layouts import STRETCH, row
from ui.widgets.numbers import Spin

_DISTRACTIONS: tuple[FigureId, ...] = ("fear", "distraction")


class ModifierRow(FoldingRow):
    def __init__(self, modifier: Modify, situations: Options) -> None:
        super().__init__("change")
        capped = modifier.at_most is not None
        figures = [(figure_id, words[0].upper() + words[1:]) for figure_id, words in FIGURES.items()]
        self.figure = Choice("Figure", figures, modifier.figure)
        self.how: Choice[Literal["by", "cap"]] = Choice(
            "How it changes", [("by", "changes by"), ("cap", "is at most")], "cap" if capped else "by"
        )
        self.amount = Spin("Amount", -BONUS_LIMIT, BONUS_LIMIT, modifier.at_most or modifier.amount)
        self.when = Link("When it counts", "always", situations, modifier.when, "if: {}")
        self.needs_sight = tick(
            "Needs sight", modifier.needs_sight, "Halved in dim light, and lost in the dark."
        )
        rule = SWITCH_WORDS["handicaps_distract"][0]
        self.optional = tick(f"Only under the campaign rule “{rule}”", modifier.optional)
        self.when.setFixedWidth(em(11))
        what = row(self.figure, self.how, self.amount, gap=4)
        what.setStretch(0, 1)
        self.hold(what, row(self.when, self.needs_sight, STRETCH, self.remove, gap=6), self.optional)
        self.setFocusProxy(self.figure)
        self.watch(self.figure, self.how, self.amount, self.when, self.needs_sight, self.optional)
        self.figure.currentIndexChanged.connect(self._offer_optional)
        self._offer_optional()

    def read(self, situation_ids: dict[str, str]) -> Modify:
        figure, amount, capped = self.figure.value, self.amount.value(), self.how.value == "cap"
        if capped and figure in UNCAPPED:
            raise Mistake(
                f"“{self.figure.currentText()}” can change by an amount, but cannot have a limit.", self.how
            )
        if not capped and not amount:
            raise Mistake("A change of 0 would do nothing. Give another amount, or remove it.", self.amount)
        return Modify(
            figure,
            amount=0 if capped else amount,
            at_most=amount if capped else None,
            needs_sight=self.needs_sight.isChecked(),
            when=situation_ids.get(self.when.value, ""),
            optional=self.optional.isChecked(),
        )

    def _offer_optional(self) -> None:
        self.optional.setVisible(self.figure.value in _DISTRACTIONS or self.optional.isChecked())


class SituationRow(Row):
    def __init__(self, key: str, name: str = "") -> None:
        """`key` is what other rows know it by: its id, or a stand-in until it has one."""
        super().__init__("situation")
        self.key = key
        self.name = TextField("Name of the situation", name, "such as Near an edge")
        self.setLayout(row(self.name, self.remove, gap=6))
        self.setFocusProxy(self.name)
        self.watch(self.name)


class RemedyRow(Row):
    def __init__(self, remedy: Remedy | None, conditions: Options) -> None:
        super().__init__("remedy")
        self.name = TextField("Name of the remedy", remedy.name if remedy else "", "such as Antidote")
        self.results = Results(remedy.effects if remedy else (End(),), conditions)
        layout = row(self.name, self.results, self.remove, gap=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.name)
        self.watch(self.name, self.results)

    def read(self) -> Remedy:
        return Remedy(typed_name(self.name, "remedy"), self.results.value)


class NoteRow(Row):
    def __init__(self, noun: str, text: str = "") -> None:
        super().__init__(noun)
        self.text = TextField(noun.capitalize(), text)
        self.setLayout(row(self.text, self.remove, gap=6))
        self.setFocusProxy(self.text)
        self.watch(self.text)

    def read(self) -> str:
        return typed(self.text)
