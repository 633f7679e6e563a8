import os
import threading

import pytest

from app.basics.errors import UserError
from app.storage import saver as saving
from app.storage.backups import DAYS, RECENT
from app.storage.database import Database
from app.storage.disk import cause
from app.storage.opening import open_campaign
from app.storage.saver import Saver
from tests.storage.harm import DAMAGE, blocked, edit, full_disk, held_file, make_newer, set_aside

NOON = 1_750_000_000
DAY = 86_400


@pytest.fixture
def attempts():
    return threading.Semaphore(0)


@pytest.fixture
def saver(file, attempts):
    saver = Saver(file, attempts.release)
    yield saver
    saver.stop()


@pytest.mark.parametrize(("fault", "words"), [(full_disk, "disk is full"), (held_file, "another program")])
def test_a_failed_save_leaves_the_file_whole_and_is_tried_again(saver, attempts, campaign, fault, words):
    path, later = saver.file.path, campaign.with_entry("Later")
    with fault():
        saver.save(later)
        assert attempts.acquire(timeout=10)
        assert not saver.settled
        assert words in cause(saver.error)
        assert open_campaign(path).campaign == campaign
    while not saver.settled:
        assert attempts.acquire(timeout=10)
    assert (open_campaign(path).campaign, saver.error) == (later, None)
    assert list(path.parent.iterdir()) == [path]


def test_waiting_says_whether_the_save_worked(folder, saver, campaign):
    with blocked(folder.campaigns):
        saver.save(campaign.with_entry("Later"))
        assert not saver.wait()
    assert saver.wait()


@pytest.mark.skipif(
    os.name == "nt" or os.geteuid() == 0, reason="a folder's mode stops only plain Unix users"
)
def test_a_read_only_folder_is_named_as_the_cause(folder, saver, campaign):
    folder.campaigns.chmod(0o500)
    saver.save(campaign.with_entry("Later"))
    saved = saver.wait()
    folder.campaigns.chmod(0o700)
    assert not saved
    assert "read-only" in cause(saver.error)


def test_asking_never_waits_for_the_disk_and_only_the_newest_is_written(saver, campaign, monkeypatch):
    writing, disk_answers, written, save = threading.Event(), threading.Event(), [], saver.file.save

    def slow_save(snapshot):
        writing.set()
        disk_answers.wait(10)
        save(snapshot)
        written.append(snapshot.log[-1].title)

    monkeypatch.setattr(saver.file, "save", slow_save)
    saver.save(campaign.with_entry("First"))
    assert writing.wait(10)
    for number in range(50):
        saver.save(campaign.with_entry(str(number)))
    assert written == []
    disk_answers.set()
    assert saver.wait()
    assert written == ["First", "49"]


def test_another_program_s_version_is_kept_before_it_is_replaced(folder, file, campaign):
    theirs = file.path.read_bytes().replace(b"Brenna", b"Brinna")
    file.path.write_bytes(theirs)
    with held_file(), pytest.raises(OSError):
        file.save(campaign.with_entry("Ours"))
    assert file.path.read_bytes() == theirs
    file.save(campaign.with_entry("Ours"))
    assert [path.read_bytes() for path in file.displaced] == set_aside(folder) == [theirs]


def test_with_nothing_to_save_another_program_s_change_stands(file, campaign):
    theirs = edit(file.path, lambda tables: tables["campaign"]["1"].update(name="Theirs"))
    file.save(campaign)
    assert file.path.read_bytes() == theirs


def test_a_file_that_a_newer_version_has_taken_over_is_not_saved_to(file, campaign):
    newer = make_newer(file.path)
    with pytest.raises(UserError, match="newer version"):
        file.save(campaign.with_entry("Ours"))
    assert file.path.read_bytes() == newer


def test_long_play_makes_backups(saver, campaign, monkeypatch):
    saver.save(campaign.with_entry("Soon"))
    saver.wait()
    monkeypatch.setattr(saving, "BACKUP_EVERY", 0)
    saver.save(campaign.with_entry("Much later"))
    saver.wait()
    assert [backup.reason for backup in saver.file.backups.newest_first()] == ["playing", "opened"]


def test_only_a_file_that_validates_and_differs_becomes_a_backup(file):
    good = file.path.read_bytes()
    for data in [good, good.replace(b'"dx":14', b'"dx":-1'), *(harm(good) for harm in DAMAGE.values())]:
        file.backups.add(data, "closed")
    assert len(file.backups.newest_first()) == 1


def test_rotation_keeps_the_recent_backups_and_one_a_day_within_the_bound(file, campaign):
    for day in range(DAYS + 8):
        for minute in range(3):
            data = Database().encode(campaign.with_entry(f"{day} {minute}"))
            file.backups.add(data, "playing", now=NOON + day * DAY + minute * 60)
    titles = [backup.campaign().log[-1].title for backup in file.backups.newest_first()]
    assert len(titles) == len(list(file.backups.folder.iterdir())) == RECENT + DAYS
    assert titles[:4] == ["37 2", "37 1", "37 0", "36 2"]
    assert titles[RECENT:] == ["34 1", *(f"{day} 2" for day in range(33, 4, -1))]


def test_a_computer_clock_set_back_does_not_hide_the_newest_backup(file, campaign):
    later = campaign.with_entry("Later")
    file.backups.add(Database().encode(later), "closed", now=DAY * 400)
    assert file.backups.newest_first()[0].campaign() == later
