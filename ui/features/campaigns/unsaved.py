"""The question before leaving a campaign that cannot be saved."""

from collections.abc import Callable

from app.storage.folder import DataFolder
from ui.core.context import Context
from ui.features.campaigns.files import save_copy
from ui.widgets.button import Button
from ui.widgets.dialog import Dialog
from ui.widgets.text import Label


class UnsavedDialog(Dialog):
    def __init__(
        self,
        context: Context,
        folder: DataFolder,
        verb: str,
        problem: str,
        retry: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        """`retry` raises a UserError if the campaign still cannot be saved."""
        super().__init__(context.window, "Your latest changes are not saved", "Try again")
        self._retry = retry
        self.body.addWidget(Label("Your latest changes are not saved", size=1.15, bold=True))
        self.body.addWidget(
            Label(f"“{context.controller.campaign.name}” could not be saved: {problem}.", wrap=True)
        )
        self.body.addWidget(
            Label("Put that right and try again, or save a copy somewhere else first.", "muted", wrap=True)
        )

        def discard() -> None:
            self.reject()
            leave()

        def copy() -> None:
            self.reject()
            save_copy(context, folder, leave)

        self.discard = Button("", discard)
        self.discard.show_text(f"{verb} without saving", "bad")
        self.copy = Button("Save a copy…", copy)
        self.footer.addWidget(self.discard)
        self.add_button(self.copy)
        for button in self.findChildren(Button):
            button.keep_whole()
        self.accepted.connect(leave)
        self.confirm.setFocus()

    def submit(self) -> None:
        self._retry()
