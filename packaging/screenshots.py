"""Redraws the manual's pictures of the window, by playing the sample campaign in the real app."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QSpinBox, QWidget

from app.model.campaign import Torch
from app.play import attacks, conditions, rolls, torches
from ui.keeping.system import make_application
from ui.main import start
from ui.window import MainWindow

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def snap(widget: QWidget, name: str) -> None:
    settled = QEventLoop()
    QTimer.singleShot(400, settled.quit)
    settled.exec()
    widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888).save(str(IMAGES / f"{name}.png"))


def play_into_the_dark(window: MainWindow) -> None:
    controller = window.controller
    brenna, _, _, _, ghoul, _ = controller.campaign.characters
    controller.rng.seed(4)
    spinner = window.findChild(QSpinBox, "blindfighting")
    assert spinner is not None
    spinner.setValue(9)
    for handicap in ("acrophobia", "asthma"):
        toggle = window.findChild(QAbstractButton, f"condition-{handicap}")
        assert toggle is not None
        toggle.click()
    controller.apply("Near an edge", conditions.set_situation, brenna, "acrophobia", "near_edge", True)
    for command in ("advance-hour", "light-dark"):
        window.commands[command].trigger()
    controller.apply("Light a torch", torches.light_torch, Torch("Torch", 10))
    for command in ("encounter", "next-round", "next-round"):
        window.commands[command].trigger()
    controller.apply("Attack", attacks.roll_attack, attacks.Strike(ghoul, brenna), controller.rng, 9, 5)
    controller.apply("Blindfighting roll", rolls.roll_blindfighting, brenna, controller.rng, 6)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = make_application()
    with tempfile.TemporaryDirectory() as folder:
        window = start(folder).window
        window.resize(1366, 740)
        window.commands["theme-dark"].trigger()
        play_into_the_dark(window)
        snap(window, "sheet")
        for command in ("theme-light", "show-table", "roll-due", "next-turn"):
            window.commands[command].trigger()
        snap(window, "table")
        for command in ("theme-dark", "player-screen"):
            window.commands[command].trigger()
        assert window.player_screen is not None
        snap(window.player_screen, "player-screen")
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
