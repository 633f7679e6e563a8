"""The three large figures, each with its reasons under it."""

from PySide6.QtWidgets import QMenu, QSizePolicy, QToolTip, QWidget

from app.basics.words import number, percent
from app.present.figures import ShownFigure, headline
from app.rules.attack import plan_attack
from app.rules.figure import Figure
from app.rules.sheet import Sheet
from ui.character_choices import list_weapons
from ui.controller import Controller
from ui.theme import THEME, em, ink_for
from ui.widgets.breakdown import Breakdown
from ui.widgets.button import Button
from ui.widgets.layouts import STRETCH, Card, Flow, column, row, set_shown
from ui.widgets.text import ElidedLabel, Label, heading, tip

_LEAST_LINES = 4


class MinorFigure(Button):
    """A lesser figure. Hovering or pressing it shows its lines."""

    def __init__(self) -> None:
        super().__init__("", self._explain, look="flat")

    def show_figure(self, text: str, figure: Figure | None) -> None:
        set_shown(self, figure is not None)
        if figure is not None:
            self.show_text(text)
            explained = figure.explain() or "Nothing changes it."
            if explained != self.accessibleDescription():
                self.setToolTip(tip(explained))
                self.setAccessibleDescription(explained)

    def _explain(self) -> None:
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)


class FigureCard(Card):
    def __init__(self, title: str, object_name: str, minors: int, *beside_title: QWidget) -> None:
        super().__init__()
        self._title = title
        self.number = Label(size=3.4, bold=True)
        self.number.setObjectName(object_name)
        self.number.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._captions = [ElidedLabel(ink="muted"), ElidedLabel(ink="muted")]
        self.lines = Breakdown(f"Why {title} is so", _LEAST_LINES)
        self.minors = [MinorFigure() for _ in range(minors)]
        self._head = heading(title)
        captions = column(STRETCH, *self._captions, STRETCH, gap=0)
        figure = row(self.number, captions, gap=12)
        figure.setStretch(1, 1)
        layout = column(row(self._head, *beside_title, STRETCH, gap=2), figure, self.lines, gap=0)
        layout.setStretch(2, 1)
        layout.addLayout(Flow(*self.minors, gap=0))
        self.hold(layout)
        layout.setContentsMargins(12, 4, 12, 4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._size_to_text()
        THEME.changed.connect(self._size_to_text)

    def show_reading(self, reading: ShownFigure, *captions: str) -> None:
        # A plain hyphen, so that a program can read the number back.
        self.number.show_text(reading.text.replace("−", "-"), ink_for(reading.change))
        self.lines.show_figure(reading.figure)
        self.number.setAccessibleName(f"{self._title} {reading.text}")
        self.number.setAccessibleDescription(self.lines.accessibleDescription())
        for label, caption in zip(self._captions, captions, strict=True):
            label.show_text(caption)
            set_shown(label, bool(caption))

    def _size_to_text(self) -> None:
        self._head.setMinimumHeight(em(1.65))
        self.number.setFixedHeight(em(3.1))


class Figures(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._weapon = Button("", look="flat", name="Choose a weapon")
        self._weapon.setObjectName("weapon")
        self._weapon.offer_menu(self._list_weapons)
        self._dx = FigureCard("Effective DX", "effective-dx", 3)
        self._to_hit = FigureCard("To-hit", "to-hit", 2, self._weapon)
        self._pool = FigureCard("Defense Pool", "defense-pool", 2)
        layout = row(self._dx, self._to_hit, self._pool)
        for index in range(3):
            layout.setStretch(index, 1)
        self.setLayout(layout)

    def refresh(self, sheet: Sheet) -> None:
        readings, character = headline(sheet), sheet.character
        usually = readings.dx.usual not in (character.dx, sheet.dx.value)
        self._dx.show_reading(
            readings.dx, f"of {character.dx}", f"usually {number(readings.dx.usual)}" * usually
        )
        move, grip, iq = self._dx.minors
        move.show_figure(_move_text(sheet, readings.move), sheet.safe_move)
        grip.show_figure(f"Grip {number(sheet.grip.value)}", sheet.grip)
        wits = sheet.attribute("iq")
        iq.show_figure(f"IQ {number(wits.value)}", wits)
        self._refresh_to_hit(sheet, readings.to_hit)
        armour_class = (
            f"AC {number(character.ac - sheet.melee_pool.value)} with it" if character.dice == "d20" else ""
        )
        self._pool.show_reading(readings.pool, f"of {character.pool}", armour_class or "in melee")
        missiles, flank = self._pool.minors
        missiles.show_figure(f"Against missiles {sheet.missile_pool.value}", sheet.missile_pool)
        flank.show_figure(f"Flank {sheet.flank_pool.value}", sheet.flank_pool)

    def _refresh_to_hit(self, sheet: Sheet, reading: ShownFigure) -> None:
        attack = plan_attack(sheet)
        self._weapon.show_text(attack.weapon.name)
        chance, in_light = percent(attack.chance), percent(plan_attack(sheet.in_light("lit")).chance)
        how = str(attack).removeprefix("d20 ").replace("against", "vs") if attack.is_d20 else "or less on 3d6"
        self._to_hit.show_reading(reading, how, f"{chance} · in light {in_light}")
        other = plan_attack(sheet, sheet.character.weapon_for(missile=not attack.weapon.missile))
        kind = "Missile" if other.weapon.missile else "Melee"
        self._to_hit.minors[0].show_figure(f"{kind} {other.text} · {percent(other.chance)}", other.to_hit)
        self._to_hit.minors[1].show_figure(f"Damage {attack.damage}", attack.damage_bonus)

    def _list_weapons(self, menu: QMenu) -> None:
        if sheet := self._controller.sheet:
            list_weapons(menu, self._controller, sheet.character)


def _move_text(sheet: Sheet, move: ShownFigure) -> str:
    if sheet.move.value != move.figure.value:
        return f"Move {move.text} safe, {sheet.move.value} at most"
    return f"Move {move.text} of {move.usual}" if move.change else f"Move {move.text}"
