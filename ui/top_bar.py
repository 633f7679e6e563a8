"""The strip along the top: the campaign, the view, the clock and undo."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from app.basics.gametime import clock_text
from ui.commands import Commands
from ui.controller import Controller
from ui.theme import THEME, em, text_width
from ui.widgets.button import ActionButton
from ui.widgets.layouts import STRETCH, Card, row, set_shown
from ui.widgets.text import ElidedLabel, Label


class TopBar(Card):
    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self._controller = controller
        self._name = ElidedLabel(size=1.1, bold=True)
        self._views = [
            ActionButton(commands["show-sheet"], "Sheet"),
            ActionButton(commands["show-table"], "Table"),
        ]
        self._clock = Label(size=1.1, bold=True)
        self._clock.setObjectName("clock")
        self._round = Label(ink="muted")
        self._real_time = ActionButton(commands["real-time"], "Real time")
        self.save_state = Label(ink="muted")
        self.save_state.setObjectName("save-state")
        self._encounter = ActionButton(commands["encounter"], "Encounter")
        minute, ten_minutes, hour, day, skip, rest, redo = (
            ActionButton(commands[name], text)
            for name, text in (
                ("advance-minute", "+1 min"),
                ("advance-ten-minutes", "+10 min"),
                ("advance-hour", "+1 hour"),
                ("advance-day", "+1 day"),
                ("skip-time", "+…"),
                ("rest", "Rest…"),
                ("redo", "Redo"),
            )
        )
        skip.setAccessibleName("Skip any amount of time")
        next_round = ActionButton(commands["next-round"], "Next round", look="primary")
        # In a narrow window these give way, first to last. All of them are in the menus too.
        self._optional: list[QWidget] = [
            day,
            minute,
            redo,
            self._real_time,
            ten_minutes,
            self._encounter,
            rest,
        ]
        self._row = row(
            self._name, *self._views, STRETCH, self._clock, self._round, next_round, self._encounter,
            minute, ten_minutes, hour, day, skip, rest, self._real_time, STRETCH,
            ActionButton(commands["undo"], "Undo"), redo, self.save_state, gap=6,
        )  # fmt: skip
        self.hold(self._row)
        self.setMinimumWidth(1)
        self._fitted: object = None
        THEME.changed.connect(self._fit)

    def refresh(self) -> None:
        campaign = self._controller.campaign
        self._name.show_text(campaign.name)
        self._clock.show_text(clock_text(campaign.clock))
        self._round.show_text(f"Round {campaign.encounter.round}" if campaign.encounter else "No fight")
        self._real_time.glyph = "pause" if self._controller.running else "play"
        for button in self._views:
            set_shown(button, not self._controller.solo or self._views[1].isChecked())
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        clock = self._clock.text().translate(_ZEROS)
        round_ = self._round.text().translate(_ZEROS)
        state = (
            round_,
            self.width(),
            em(1),
            self._views[0].isHidden(),
            clock,
            self._name.text(),
            self.save_state.width(),
        )
        if state == self._fitted:
            return
        self._fitted = state
        # Room for the widest digits, so that the running clock moves nothing and costs no layout.
        self._clock.setFixedSize(text_width(clock, 1.1, True) + 4, em(1.65))
        self._round.setFixedSize(max(map(text_width, (round_, "Round 00"))) + 2, em(1.65))
        fixed = [
            each
            for each in self.children()
            if isinstance(each, QWidget) and each is not self._name and each not in self._optional
            if each not in self._views or not each.isHidden()
        ]
        spare = (
            self.width()
            - 24
            - min(self._name.sizeHint().width(), em(10))
            - sum(max(each.sizeHint().width(), each.minimumWidth()) + 7 for each in fixed)
        )
        for widget in reversed(self._optional):
            spare -= widget.sizeHint().width() + 6
            set_shown(widget, spare >= 0)


_ZEROS = str.maketrans("123456789", "0" * 9)
