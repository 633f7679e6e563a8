"""A button for each torch, with its time left and a menu to put it out, relight, edit or discard it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from app.play import torches
from app.present.timers import torch_line
from ui.core.context import Context
from ui.widgets.button import Button, add_choice
from ui.widgets.layouts import keep_count, set_shown


class TorchButtons:
    def __init__(self, context: Context, layout: QLayout) -> None:
        self._context, self._controller = context, context.controller
        self._layout = layout
        self._buttons: list[Button] = []

    def refresh(self) -> None:
        campaign = self._controller.campaign
        keep_count(self._layout, self._buttons, len(campaign.torches), self._make)
        unspent = torches.unspent(campaign)
        for index, button in enumerate(self._buttons):
            set_shown(button, index in unspent)
            if index in unspent:
                button.show_text(*torch_line(campaign, unspent[index]))

    def _make(self, index: int) -> Button:
        button = Button("")
        button.setObjectName(f"torch-{index}")
        button.offer_menu(partial(self._list_choices, index))
        return button

    def _list_choices(self, index: int, menu: QMenu) -> None:
        controller = self._controller
        torch = controller.campaign.torches[index]
        if torch.lit_at is None:
            relight = partial(controller.do, f"Light {torch.name}", torches.relight, index)
            add_choice(menu, "Relight", relight)
        else:
            add_choice(
                menu, "Put out", partial(controller.do, f"Put out {torch.name}", torches.put_out, index)
            )
        add_choice(menu, "Edit…", partial(self._context.open.torch, self._context, index))
        add_choice(menu, "Discard", partial(controller.do, f"Discard {torch.name}", torches.discard, index))
