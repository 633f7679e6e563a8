"""Turning gear that was kept as text into items, after a preview."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from app.play import inventory
from app.play.typed_items import read_gear_text
from app.present.gear import piece_reading
from app.rules.games import game_of
from ui.core.context import Context
from ui.theme import em
from ui.widgets.dialog import Dialog
from ui.widgets.text import Label


class GearTextDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, "Turn gear text into items", "Make the items")
        self._controller = controller = context.controller
        self._character = character = controller.campaign.character(controller.target)
        catalogue = controller.campaign.catalogue_for(character.build.dice)
        self._list = QTreeWidget()
        self._list.setAccessibleName("What the text becomes")
        self._list.setHeaderLabels(["The text", "Becomes"])
        self._list.setRootIsDecorated(False)
        self._list.setColumnWidth(0, em(16))
        self._pieces = []
        for piece in read_gear_text(character.profile.gear, catalogue, game_of(character).money_words):
            line = QTreeWidgetItem(self._list, [piece.text, piece_reading(character, piece)])
            if piece.item or piece.money:
                line.setCheckState(0, Qt.CheckState.Checked)
            self._pieces.append((piece, line))
        self.body.addWidget(
            Label("What is not ticked stays as text. New items are carried.", "muted", wrap=True)
        )
        self.body.addWidget(self._list)
        self.prefer_size(42, 22)

    def submit(self) -> None:
        ticked = [(piece, line.checkState(0) == Qt.CheckState.Checked) for piece, line in self._pieces]
        chosen, left = ([piece for piece, tick in ticked if tick == wanted] for wanted in (True, False))
        if chosen:
            self._controller.apply(
                self.windowTitle(), inventory.take_gear_text, self._character.id, chosen, left
            )
