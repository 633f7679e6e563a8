"""What a command is. `commands` declares them, and the shell's menus say what each one runs."""

from collections.abc import Callable
from dataclasses import dataclass

from ui.core.controller import Controller
from ui.widgets.text import without_mnemonic

Rule = Callable[[Controller], bool]


@dataclass(frozen=True, eq=False)
class Command:
    name: str  # its QAction's object name
    text: str
    keys: tuple[str, ...] = ()
    button: str = ""  # its words on a button, if they are shorter
    enabled: Rule | None = None
    checked: Rule | None = None
    group: str = ""  # of the commands in a group, exactly one is checked
    live_text: Callable[[Controller], str] | None = None
    repeats: bool = False  # while its key is held, which is only for what can do no harm
    drastic: bool = False  # so the finder never offers it as the default

    @property
    def words(self) -> str:
        return without_mnemonic(self.text)
