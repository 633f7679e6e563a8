"""The main window: it lays out the views, and has them refresh after every change."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from app.present.events import digest, retold
from app.present.ink import Ink
from ui import menus
from ui.commands import Commands
from ui.controller import Controller
from ui.sheet.page import SheetPage
from ui.theme import THEME, em
from ui.top_bar import TopBar
from ui.widgets.banner import Banners
from ui.widgets.focus import focus_kept, order_tabs
from ui.widgets.late import Late
from ui.widgets.layouts import column, holder, row, set_shown
from ui.widgets.status_line import StatusLine

if TYPE_CHECKING:
    from ui.log_panel import LogPanel
    from ui.table.page import TablePage
    from ui.table.player_screen import PlayerScreen

_SHEET_HINT = "Undo takes anything back. Help has the manual and the keys."
_TABLE_HINT = "Point at a figure, or move to it with the arrow keys, to see why it is so."
_KEYS_ON_PLAYER_SCREEN = ("next-turn", "next-round", "player-screen")
_WIDTH_FOR_LOG = 68  # lines of text


class MainWindow(QMainWindow):
    file_offered = Signal(Path)  # dropped on the window
    text_offered = Signal(str)
    closing = Signal(QCloseEvent)  # a listener may ignore the event, to keep the window open
    closed = Signal()
    first_painted = Signal()  # the cue for whatever the first sight of the sheet need not wait for

    def __init__(self, controller: Controller, settings: QSettings) -> None:
        super().__init__()
        self.controller = controller
        self.settings = settings
        self.commands = Commands(self)
        self.banners = Banners()  # along the top, for what must stay until it is dealt with
        self.notices = StatusLine()  # along the bottom, until the next action
        self.table: TablePage | None = None  # built when it is first shown
        self.showing_table = False
        self.player_screen: PlayerScreen | None = None
        self._noticed = 0
        self._painted = False
        self._log_wanted: bool | None = None
        menus.install(self)
        self.top_bar = TopBar(controller, self.commands)
        self.sheet_page = SheetPage(controller, self.commands)
        self.log = Late(self._make_log)
        self._pages = row(self.sheet_page, self.log)
        layout = column(self.top_bar, self.banners, self._pages, self.notices, gap=6)
        layout.setStretch(2, 1)
        layout.setContentsMargins(8, 2, 8, 4)
        self._content = holder(layout)
        self.setCentralWidget(self._content)
        # Somewhere neutral for the focus to rest, at the start and after a click on nothing.
        self._content.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._content.setAccessibleName("Gloamsheet")
        self._content.setFocus()
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 520)
        self.resize(1366, 740)
        self.first_painted.connect(self._build_the_rest)
        controller.changed.connect(self.refresh)
        controller.refused.connect(self._show_refusal)
        controller.logged.connect(self._show_events)
        THEME.changed.connect(self._size_panels)
        THEME.changed.connect(self.refresh)
        self.refresh()

    @property
    def showing_log(self) -> bool:
        """Unless the user has chosen, the log gives way when the window is narrow for its text."""
        return self.width() >= em(_WIDTH_FOR_LOG) if self._log_wanted is None else self._log_wanted

    def toggle_log(self) -> None:
        self._log_wanted = not self.showing_log
        self.refresh()

    def targets(self) -> list[str]:
        """The ids that a command acts on: the table's selection, or else the sheet's character."""
        if self.table and self.showing_table:
            return self.table.selected_ids()
        return [self.controller.selected] if self.controller.selected else []

    def target(self) -> str:
        """The id for a command that acts on one character. Such commands are off in an empty campaign."""
        return self.controller.selected or ""

    def notify(self, text: str, ink: Ink = "notice") -> None:
        """Say something at the foot of the window, until the next action."""
        self._noticed = self.controller.steps
        self.notices.post(text, ink)

    def show_table(self, shown: bool) -> None:
        if shown and self.table is None:
            from ui.table.page import TablePage

            self.table = TablePage(self.controller, self.commands)
            self.table.looked_at.connect(self._explain_cell)
            self._pages.insertWidget(0, self.table)
        self.showing_table = shown
        self.refresh()
        if shown and self.table:
            self.table.enter()

    def toggle_player_screen(self) -> None:
        if self.player_screen:
            self.player_screen.close()
            return
        from ui.table.player_screen import PlayerScreen

        self.player_screen = PlayerScreen()
        self.player_screen.addActions([self.commands[name] for name in _KEYS_ON_PLAYER_SCREEN])
        self.player_screen.closed.connect(self._forget_player_screen)
        self.refresh()
        self.player_screen.present(self.screen())

    def refresh(self) -> None:
        with focus_kept(self._content):
            self._refresh_views()

    def _refresh_views(self) -> None:
        controller, campaign = self.controller, self.controller.campaign
        if controller.steps != self._noticed:
            self.notices.withdraw()
        self.setWindowTitle(f"{campaign.name.replace('[*]', '[*][*]')} – Gloamsheet")
        menus.refresh(self)
        self.top_bar.refresh()
        self.sheet_page.refresh(in_view=not self.showing_table)
        set_shown(self.sheet_page, not self.showing_table)
        if self.table:
            if self.showing_table:
                self.table.refresh()
            set_shown(self.table, self.showing_table)
        self._show_hint()
        set_shown(self.log, self.showing_log)
        if self.log.part:
            self.log.part.entries.refresh()
        if self.player_screen:
            self.player_screen.refresh(campaign)

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self._content)
        return super().focusNextPrevChild(forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(1, self, self.first_painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_panels()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)
        if event.isAccepted():
            self.controller.set_running(False)
            if self.player_screen:
                self.player_screen.close()
            self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        for path in files:
            self.file_offered.emit(path)
        if not files:
            self.text_offered.emit(event.mimeData().text())

    def _show_hint(self) -> None:
        why = self.table.explanation() if self.table and self.showing_table else ""
        self.notices.hint(
            why or (_TABLE_HINT if self.showing_table else _SHEET_HINT), "text" if why else "muted"
        )

    def _explain_cell(self) -> None:
        if self.table and self.table.explanation():
            self.notices.withdraw()
        self._show_hint()

    def _make_log(self) -> "LogPanel":
        from ui.log_panel import LogPanel

        return LogPanel(self.controller)

    def _build_the_rest(self) -> None:
        menus.install_the_rest(self)
        page = self.sheet_page
        for late in (page.roster, page.details, page.welcome, self.log):
            late.build()
        self.refresh()

    def _forget_player_screen(self) -> None:
        self.player_screen = None
        self.refresh()

    def _size_panels(self) -> None:
        if self.showing_log == self.log.isHidden():
            self.refresh()
        self.log.setFixedWidth(min(em(14 if self.width() < em(100) else 20), self.width() // 6))
        self.sheet_page.roster.setFixedWidth(
            min(em(12.5 if self.width() < em(100) else 16), self.width() // 5)
        )

    def _show_refusal(self, message: str) -> None:
        self.notify(message, "bad")

    def _show_events(self, time_passed: bool) -> None:
        """A digest after the clock has moved, and otherwise whatever a hidden log would have said."""
        campaign, events = self.controller.campaign, self.controller.events
        text, ink = digest(campaign, events) if time_passed else retold(events)
        if text and (time_passed or not self.showing_log):
            self.notify(text, ink)
