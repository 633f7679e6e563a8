"""What an outcome or a remedy does: effects ticked in a menu, and a condition that it brings on."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QMenu

from app.model.conditions import Condition
from app.model.effects import Begin, Drink, Drop, End, Fall, Instant, InstantEffects, Remind, Sleep, Suspend
from app.model.rulebook import Rulebook
from app.rules.effect_words import effect_words
from ui.features.house_rules.parts import Link, Options, Part
from ui.theme import em
from ui.widgets.button import Button, add_choice
from ui.widgets.layouts import row
from ui.widgets.text import tip

_OFFERED: tuple[tuple[Instant, ...], ...] = (
    (End(), Suspend(), Suspend("resumed")),
    (Drop(), Fall(), Sleep(sound=False), Sleep()),
    (Drink("first"), Drink("another"), Drink("stop")),
    tuple(
        map(
            Remind,
            ("needs clean clothes", "misreads it", "gets a headache", "starts an argument", "throws a punch"),
        )
    ),
)


class Results(Part):
    def __init__(self, effects: InstantEffects, conditions: Options) -> None:
        super().__init__()
        begun = next((effect for effect in effects if isinstance(effect, Begin)), None)
        self._ticked = [effect for effect in effects if effect is not begun]
        self._begun_at = effects.index(begun) if begun else None
        # A pack may hold effects that the menu does not offer, such as damage. They can be unticked.
        self._others = tuple(
            effect for effect in self._ticked if all(effect not in group for group in _OFFERED)
        )
        self._book = Rulebook(home_made=tuple(Condition(key, name) for key, name in conditions()))
        self.button = Button("", name="What it does")
        self.button.offer_menu(self._list)
        self.adds = Link(
            "What it brings on", "nothing else", conditions, begun.condition if begun else "", "brings {}"
        )
        for control in (self.button, self.adds):
            control.setFixedWidth(em(8.5))
        self.setLayout(row(self.button, self.adds, gap=4))
        self.watch(self.adds)
        self._show()

    @property
    def value(self) -> InstantEffects:
        effects = list(self._ticked)
        if self.adds.value:
            effects.insert(len(effects) if self._begun_at is None else self._begun_at, Begin(self.adds.value))
        return tuple(effects)

    def _list(self, menu: QMenu) -> None:
        for group in (*_OFFERED, self._others):
            menu.addSeparator()
            for effect in group:
                add_choice(menu, self._words([effect]), partial(self._flip, effect), effect in self._ticked)

    def _flip(self, effect: Instant) -> None:
        (self._ticked.remove if effect in self._ticked else self._ticked.append)(effect)
        self._show()
        self.edited.emit()

    def _show(self) -> None:
        words = self._words(self._ticked)
        self.button.show_text(words)
        self.button.setToolTip(tip(words))
        self.button.setAccessibleDescription(words)

    def _words(self, effects: Iterable[Instant]) -> str:
        words = (
            ", ".join(filter(None, (effect_words(effect, self._book) for effect in effects))) or "no effect"
        )
        return words[0].upper() + words[1:]
