"""Run as a new process: a one-label window, the app, or the app in long play. It imports little itself."""

import os
import sys


def resident_mib():
    """Linux and macOS only."""
    with os.popen(f"ps -o rss= -p {os.getpid()}") as report:
        return int(report.read()) / 1024


def report_first_paint(label):
    from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

    def report():
        print("painted", flush=True)
        QTimer.singleShot(400, lambda: (print(resident_mib(), flush=True), QCoreApplication.quit()))

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                QTimer.singleShot(0, report)  # once the rest of the window has been painted too
            return False

    label.installEventFilter(Watcher(label))


def one_label():
    from PySide6.QtWidgets import QApplication, QLabel

    application = QApplication([])
    label = QLabel("Hello")
    label.show()
    report_first_paint(label)
    application.exec()


def the_app(folder, then):
    """The real command, with `then` given its window."""
    import ui.main

    start = ui.main.start

    def start_and_watch(*arguments):
        running = start(*arguments)
        then(running.window)
        return running

    ui.main.start = start_and_watch
    ui.main.main(["--data-dir", folder])


def watch_figure(window):
    from PySide6.QtWidgets import QLabel

    report_first_paint(window.findChild(QLabel, "effective-dx"))


def play(window):
    from random import Random

    from PySide6.QtGui import QAction
    from PySide6.QtWidgets import QAbstractButton

    from app.model.rulebook import HANDICAPS
    from tests.benchmark.common import paint

    names = ["next-turn", "next-round", "roll-due", "light-lit", "light-dim", "light-dark", "advance-hour"]
    names += ["undo", "redo", "next-character", "show-sheet", "show-table", "encounter"]
    actions = [window.findChild(QAction, name).trigger for name in names]
    actions += [
        window.findChild(QAbstractButton, f"condition-{condition.id}").click for condition in HANDICAPS
    ]
    rng = Random(1)
    for step in range(1, 10_001):
        rng.choice(actions)()
        paint()
        if step in (1000, 10_000):
            print(resident_mib(), flush=True)
    window.close()


def play_when_shown(window):
    from PySide6.QtCore import QTimer

    QTimer.singleShot(0, lambda: play(window))


def main(kind, folder):
    if kind == "label":
        one_label()
    elif kind == "app":
        the_app(folder, watch_figure)
    else:
        the_app(folder, play_when_shown)


main(*sys.argv[1:])
