"""The question before leaving a campaign that cannot be saved."""

from collections.abc import Callable

from app.basics.errors import UserError
from ui.keeping import commands
from ui.keeping.keeper import Keeper
from ui.widgets.button import Button
from ui.widgets.dialog import Dialog
from ui.widgets.text import Label


class UnsavedDialog(Dialog):
    def __init__(self, keeper: Keeper, verb: str, leave: Callable[[], object]) -> None:
        super().__init__(keeper.window, "Your latest changes are not saved", "Try again")
        self._keeper = keeper
        name = keeper.window.controller.campaign.name
        self.body.addWidget(Label("Your latest changes are not saved", size=1.15, bold=True))
        self.body.addWidget(Label(f"“{name}” could not be saved: {keeper.problem()}.", wrap=True))
        self.body.addWidget(
            Label("Put that right and try again, or save a copy somewhere else first.", "muted", wrap=True)
        )

        def discard() -> None:
            self.reject()
            leave()

        def copy() -> None:
            self.reject()
            commands.run(keeper, "save_copy", leave)

        self.discard = Button(f"{verb} without saving", discard)
        self.discard.ink = "bad"
        self.copy = Button("Save a copy…", copy)
        self.buttons.insertWidget(0, self.discard)
        self.buttons.insertWidget(self.buttons.indexOf(self.confirm), self.copy)
        for button in self.findChildren(Button):
            button.keep_whole()
        self.accepted.connect(leave)
        self.confirm.setFocus()

    def submit(self) -> None:
        if not self._keeper.flush():
            raise UserError(f"Still not saved: {self._keeper.problem()}.")
