"""The table view: the scene, the round and everyone in it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.present.events import turn_line
from ui.core import commands
from ui.core.context import Context
from ui.features.table.coming_up import ComingUp
from ui.features.table.due_panel import DuePanel
from ui.features.table.scene_panel import ScenePanel
from ui.features.table.selection_menu import list_selection_choices
from ui.features.table.view import SceneView
from ui.theme import em
from ui.widgets.button import Button
from ui.widgets.fields import SearchField
from ui.widgets.layouts import STRETCH, Card, column, holder, row, set_shown
from ui.widgets.text import ElidedLabel, Label

_EMPTY_SCENE = "Nobody is in the scene. Make a character, or find one by typing above."
_ON_SELECTED = (
    commands.ATTACK,
    commands.TAKE_DAMAGE,
    commands.HEAL,
    commands.ADD_CONDITION,
    commands.DUPLICATE_CHARACTER,
)


class TablePage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._controller = controller = context.controller
        self._scene = ScenePanel(context)
        self._view = SceneView(controller)
        self._nobody = Label(ink="muted", wrap=True)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._view.viewport().setLayout(column(self._nobody))
        self._due = DuePanel(context)
        self._coming = ComingUp()
        self._turn = ElidedLabel(bold=True)
        self._turn.setObjectName("turn")
        self._selected = ElidedLabel(ink="muted")
        self._search = SearchField("Find anyone, in the scene or out of it", "Find anyone…")
        self._more = Button("More", name="More for the selected")
        self._more.offer_menu(self._list_choices)
        self._enter = context.button(commands.IN_SCENE)
        self._lay_out()
        self._search.textChanged.connect(self.refresh)
        self._search.returnPressed.connect(self._go_to_first_match)
        self._search.cleared.connect(self.enter)
        # A search must not hide whoever acts next.
        for command in (commands.NEXT_TURN, commands.NEXT_ROUND, commands.ENCOUNTER):
            context.actions[command].triggered.connect(self._search.clear)
        controller.loaded.connect(self._search.clear)
        self.looked_at = self._view.looked_at
        self.looked_at.connect(self._describe_selection)
        self._view.opened.connect(context.actions[commands.SHOW_SHEET].trigger)
        self._view.customContextMenuRequested.connect(self._open_menu)

    def explanation(self) -> str:
        return self._view.explanation()

    def enter(self) -> None:
        self._view.setFocus()

    def refresh(self) -> None:
        campaign, search = self._controller.campaign, self._search.text().strip().casefold()
        self._scene.refresh()
        self._view.refresh(search)
        self._nobody.show_text("Nobody by that name." if search else _EMPTY_SCENE)
        set_shown(self._nobody, not self._view.model().rowCount())
        self._share_height()
        self._due.refresh()
        self._turn.show_text(*turn_line(campaign))
        self._describe_selection()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._search.clear()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()
        self._search.setFixedWidth(em(10))

    def _share_height(self) -> None:
        """The lists at the foot get whatever height the table can spare."""
        spare = self.height() - self._scene.sizeHint().height() - em(6.3) - self._view.wanted_height()
        height = max(em(8.2 if self.height() >= em(33) else 5), min(spare, em(14)))
        if height != self._foot.maximumHeight():
            self._foot.setFixedHeight(height)
        self._coming.refresh(self._controller.campaign, height)

    def _lay_out(self) -> None:
        button = self._context.button
        turns = [
            button(commands.NEXT_TURN, "primary"),
            button(commands.INITIATIVE),
            button(commands.ENCOUNTER),
        ]
        actions = [*map(button, _ON_SELECTED), self._more]
        round_bar = row(*turns, self._turn, STRETCH, self._search, gap=6)
        selection_bar = row(*actions, self._enter, self._selected, STRETCH, gap=6)
        foot = row(self._due, self._coming)
        foot.setStretch(0, 8)
        foot.setStretch(1, 5)
        self._foot = holder(foot)
        layout = column(self._scene, Card(column(round_bar, self._view, selection_bar, gap=4)), self._foot)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _describe_selection(self) -> None:
        chosen = self._controller.targets
        self._selected.show_text(
            f"Selected: {self._controller.names(chosen)}" if chosen else "Nobody is selected"
        )
        self._context.actions.refresh()
        self._more.setEnabled(bool(chosen))

    def _go_to_first_match(self) -> None:
        if self._view.model().rowCount():
            self._view.selectRow(0)
            self._view.setFocus()

    def _list_choices(self, menu: QMenu) -> None:
        if ids := self._controller.targets:
            list_selection_choices(menu, self._context, ids)

    def _open_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._list_choices(menu)
        menu.popup(self._view.viewport().mapToGlobal(place))
