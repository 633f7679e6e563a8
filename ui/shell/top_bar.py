"""The strip along the top: the campaign, the view, the clock and undo."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton

from app.basics.gametime import clock_text
from ui.core import commands
from ui.core.context import Context
from ui.theme import em, text_width
from ui.widgets.layouts import Card, row, set_shown
from ui.widgets.text import ElidedLabel, Label

# In a narrow window the last of these move into the toolbar's own menu.
_TIME = (
    commands.ENCOUNTER, commands.ADVANCE_TEN_MINUTES, commands.ADVANCE_HOUR, commands.SKIP_TIME,
    commands.REST, commands.REAL_TIME, commands.ADVANCE_MINUTE, commands.ADVANCE_DAY,
)  # fmt: skip
_MENU_WIDTH = 26
_ZEROS = str.maketrans("123456789", "0" * 9)


class TopBar(Card):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._controller = context.controller
        self._name = ElidedLabel(size=1.1, bold=True)
        self._views = [context.button(commands.SHOW_SHEET), context.button(commands.SHOW_TABLE)]
        self._clock = Label(size=1.1, bold=True)
        self._clock.setObjectName("clock")
        self._round = Label(ink="muted")
        self.save_state = Label(ink="muted")
        self.save_state.setObjectName("save-state")
        time = QToolBar("Time")
        time.setAccessibleName("Time")
        time.addActions([context.actions[command] for command in _TIME])
        time.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for button in time.findChildren(QToolButton):
            if not button.defaultAction():
                button.setAccessibleName("More ways to move the clock")
                button.setToolTip(button.accessibleName())
                button.setMinimumWidth(_MENU_WIDTH)  # Qt gives it a sliver, so it grows into the margin
        time.setContentsMargins(0, 0, _MENU_WIDTH // 2 + 4, 0)
        time.setIconSize(QSize(14, 14))
        next_round = context.button(commands.NEXT_ROUND, "primary")
        layout = row(
            self._name, *self._views, self._clock, self._round, next_round, time,
            context.button(commands.UNDO), context.button(commands.REDO), self.save_state, gap=6,
        )  # fmt: skip
        layout.setStretchFactor(time, 1)
        layout.insertSpacing(layout.indexOf(self._clock), 14)
        self.hold(layout)
        self._time = time

    def refresh(self) -> None:
        campaign = self._controller.campaign
        self._name.show_text(campaign.name)
        self._name.setMaximumWidth(em(12))
        self._time.setMinimumWidth(text_width("Start encounter") + em(3.6))  # its first button always shows
        self._clock.show_text(clock_text(campaign.clock))
        self._round.show_text(f"Round {campaign.encounter.round}" if campaign.encounter else "No fight")
        for button in self._views:
            set_shown(button, not self._controller.solo or self._controller.view.page != "sheet")
        # Room for the widest digits, so that the running clock moves nothing and costs no layout.
        clock_words, round_words = (label.text().translate(_ZEROS) for label in (self._clock, self._round))
        self._clock.setFixedSize(text_width(clock_words, 1.1, True) + 4, em(1.65))
        self._round.setFixedSize(max(map(text_width, (round_words, "Round 00"))) + 2, em(1.65))
