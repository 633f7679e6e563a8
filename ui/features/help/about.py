"""The version, the credits and the licences."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

import resources
from app import __version__
from ui.widgets.choice import Choice
from ui.widgets.dialog import Dialog, form
from ui.widgets.fields import TextArea
from ui.widgets.text import Label

_ABOUT = (
    "The temporary handicaps are by JohnPaulB, on the Steve Jackson Games forums, 2018. "
    "Darkness and blindfighting are by Jo'Mase, for his AD&D 2nd edition game. "
    "Where they are silent, the rulings are ours and are marked so.",
    "The Fantasy Trip is a trademark of Steve Jackson Games Incorporated. Advanced Dungeons & Dragons and "
    "AD&D are trademarks of Wizards of the Coast LLC. Gloamsheet is a free, unofficial aid, and neither "
    "company has endorsed it.",
    f"Gloamsheet never uses the network. It is under the MIT licence, and uses Qt {qVersion()} and PySide6 "
    "under the GNU LGPL 3. It is based in part on the work of the Independent JPEG Group.",
)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Gloamsheet")
        self.body.addWidget(Label(f"Gloamsheet {__version__}", size=1.5, bold=True))
        for paragraph in _ABOUT:
            self.body.addWidget(Label(paragraph, wrap=True))
        files = sorted((resources.FOLDER / "licences").glob("*.txt"))
        self._licence = Choice("Licence of", [(path, path.stem) for path in files])
        self._text = TextArea("Licence text")
        self._text.setReadOnly(True)
        self._licence.currentIndexChanged.connect(self._show_licence)
        self.body.addLayout(form(("Licence of", self._licence)))
        self.body.addWidget(self._text, 1)
        self._show_licence()
        self.prefer_size(42, 36)

    def _show_licence(self) -> None:
        self._text.setPlainText(self._licence.value.read_text(encoding="utf-8"))
