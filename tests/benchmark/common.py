"""What the measures share: results, campaigns of any size, and timing until the screen is painted."""

import time
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtTest import QTest

from app.basics.record import replace
from app.play.roster import new_id
from app.play.sample import sample_campaign
from app.present.figures import headline
from app.rules.games import plan_attack
from app.rules.sheet import cached_sheet
from app.storage.folder import DataFolder
from ui.main import start


class Result(NamedTuple):
    name: str
    value: float
    baseline: float
    unit: str
    must: float | None
    aim: float | None = None

    @property
    def holds(self):
        return self.must is None or self.value <= self.baseline * self.must

    def __str__(self):
        figures = [f"{amount:.1f} {self.unit}" for amount in (self.value, self.baseline)]
        limits = [f"{limit:g}x" if limit else "" for limit in (self.must, self.aim)]
        return f"| {' | '.join([self.name, *figures, f'{self.value / self.baseline:.2f}x', *limits])} |"


def campaign_of(count):
    """The sample's six characters over and over, each with a name and an id of its own."""
    rng = Random(count)
    sample = sample_campaign(rng)
    models = list(sample.characters.values())
    more = [models[index % len(models)] for index in range(len(models), count)]
    return sample.with_characters(
        replace(character, id=new_id(rng), name=f"{character.name} {index}")
        for index, character in enumerate(more)
    )


def stored(folder, campaign):
    opened = DataFolder(folder).create(campaign)
    opened.file.save(opened.campaign)
    return opened


@contextmanager
def running(folder, campaign):
    """The real app, saving as it goes."""
    stored(folder, campaign)
    app = start(folder)
    app.window.resize(1366, 740)
    app.window.controller.rng.seed(1)
    QTest.qWaitForWindowExposed(app.window)
    QTest.qWait(200)
    try:
        yield app
    finally:
        app.window.close()
        app.window.deleteLater()
        paint()


def paint():
    """Let layouts settle and the screen be painted."""
    for _ in range(3):
        QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def milliseconds(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def until_painted(action):
    return milliseconds(lambda: (action(), paint()))


def forget_figures():
    """A benchmark that goes round the same few states must not be served from the caches."""
    for cached in (cached_sheet, plan_attack, headline):
        cached.cache_clear()


def p95(samples):
    return sorted(samples)[int(len(samples) * 0.95)]
