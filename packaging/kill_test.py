"""Kill the real app while it saves, and check that the file holds all that it reported as saved."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from app.basics.errors import UserError
from app.play import roster
from app.play.sample import sample_campaign
from app.storage.disk import UNFINISHED, files_in
from app.storage.folder import DataFolder
from app.storage.reading import read_campaign

ROOT = Path(__file__).resolve().parents[1]
CHARACTERS = 300
LONGEST_WAIT = 60


def play(data: Path) -> int:
    """The child. It counts up one character's experience, and prints it whenever the window says Saved."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from ui.main import start

    application = QApplication([])
    running = start(data)
    window, controller = running.window, running.window.controller
    if window.context.banners.text():
        sys.exit(f"The app opened with a banner: {window.context.banners.text()}")
    hero = next(iter(controller.campaign.characters))

    def report_and_change() -> None:
        experience = controller.campaign.character(hero).build.experience
        if window.top_bar.save_state.text() == "Saved":
            print(experience, flush=True)
            controller.apply("Experience", roster.change_build, [hero], experience=experience + 1)

    running.autosave.saved.connect(report_and_change)
    QTimer.singleShot(0, report_and_change)
    QTimer.singleShot(LONGEST_WAIT * 1000, lambda: os._exit(1))  # never outlive a parent that has gone
    return application.exec()


def prepare(data: Path, rng: Random) -> Path:
    campaign = sample_campaign(rng)
    hero = next(iter(campaign.characters))
    campaign = campaign.with_character(campaign.character(hero).with_profile(notes="A long tale. " * 200))
    while (missing := CHARACTERS - len(campaign.characters)) > 0:
        campaign = roster.duplicate(campaign, [hero], min(missing, roster.MOST_COPIES), rng)
    file = DataFolder(data).create(campaign).file
    file.save(campaign)
    return file.path


def kill_during_a_save(data: Path, file: Path, rng: Random) -> int:
    """Returns the last experience that the app reported as saved."""
    command = [sys.executable, __file__, "--play", str(data)]
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as app:
        assert app.stdout is not None
        try:
            # After two reports, any draft that the last kill left has been used up.
            reports = [app.stdout.readline() for _ in range(rng.randint(2, 3))]
            if not all(reports):
                sys.exit("The app stopped before it had saved anything.")
            written = file.stat().st_mtime_ns
            while not files_in(file.parent, UNFINISHED) and file.stat().st_mtime_ns == written:
                if app.poll() is not None:
                    sys.exit("The app stopped by itself.")
            time.sleep(rng.choice([0, rng.uniform(0, 0.004)]))
        finally:
            app.kill()
        return int([*reports, *app.stdout.readlines()][-1])


def loss(file: Path, reported: int) -> str:
    try:
        reading = read_campaign(file.read_bytes())
    except (OSError, UserError) as error:
        return f"the file does not open: {error}"
    characters = list(reading.campaign.characters.values())
    if reading.faults or len(characters) != CHARACTERS:
        return f"the file has {len(characters)} characters, and these faults: {reading.faults}"
    if characters[0].build.experience < reported:
        return f"change {reported} was reported saved, but the file has {characters[0].build.experience}"
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="how many times (default: %(default)s)")
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        return play(options.play)
    rng, mid_write = Random(1), 0
    with tempfile.TemporaryDirectory() as folder:
        file = prepare(Path(folder), rng)
        for kill in range(1, options.kills + 1):
            if lost := loss(file, kill_during_a_save(Path(folder), file, rng)):
                sys.exit(f"After kill {kill}, {lost}.")
            mid_write += bool(files_in(file.parent, UNFINISHED))
        size = file.stat().st_size // 1024
    print(
        f"{options.kills} kills, {mid_write} of them between the start of a write and its rename. "
        f"The file ({size} KB) opened every time, and held all that was reported saved."
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
