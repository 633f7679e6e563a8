import json
import shutil
from pathlib import Path

import pytest

from app.storage.opening import open_campaign
from app.storage.reading import read_campaign
from tests.storage.harm import DAMAGE, edit, full_disk, set_aside

FIRST = Path(__file__).parents[1] / "formats" / "version-1" / "crypt.json"


@pytest.mark.parametrize("words", DAMAGE)
def test_a_damaged_file_is_kept_and_the_newest_backup_opens(folder, file, campaign, words):
    later = campaign.with_entry("Later")
    file.save(later)
    file.back_up("closed")
    damaged = DAMAGE[words](file.path.read_bytes())
    file.path.write_bytes(damaged)
    opened = open_campaign(file.path)
    assert opened.campaign == later
    assert words in opened.news
    opened.file.save(opened.campaign)
    assert (set_aside(folder), opened.file.displaced) == ([damaged], [])
    assert open_campaign(file.path)[1:] == (later, "")


@pytest.mark.parametrize("table", ["meta", "campaign", "characters"])
def test_a_file_without_a_table_that_it_needs_is_damaged(file, campaign, table):
    edit(file.path, lambda tables: tables.update({table: []}))
    opened = open_campaign(file.path)
    assert opened.campaign == campaign
    assert "not laid out" in opened.news


def test_a_damaged_backup_is_passed_over(file, campaign):
    file.save(campaign.with_entry("Later"))
    file.back_up("closed")
    file.backups.newest_first()[0].path.write_bytes(b"{")
    file.path.write_bytes(b"")
    assert open_campaign(file.path).campaign == campaign


def test_a_damaged_file_that_cannot_be_kept_aside_is_not_written_over(folder, file):
    file.path.write_bytes(b"precious")
    (folder.path / "set-aside").touch()
    opened = open_campaign(file.path)
    with pytest.raises(OSError):
        opened.file.save(opened.campaign)
    assert file.path.read_bytes() == b"precious"


def test_with_no_backup_the_whole_characters_are_rescued(file, campaign):
    shutil.rmtree(file.backups.folder)
    data = file.path.read_bytes()
    file.path.write_bytes(data[: data.index(b"Pip Thistle")])
    opened = open_campaign(file.path)
    assert list(opened.campaign.characters.values()) == list(campaign.characters.values())[:3]
    assert "3 characters could be rescued" in opened.news


def test_a_missing_file_comes_back_from_its_backup(file, campaign):
    file.path.unlink()
    opened = open_campaign(file.path)
    assert opened.campaign == campaign
    assert "missing" in opened.news


def test_one_bad_character_goes_to_quarantine_and_the_file_validates_again(folder, file, campaign):
    before = edit(file.path, lambda tables: tables["characters"]["2"].update(dx="nimble"))
    opened = open_campaign(file.path)
    assert len(opened.campaign.characters) == len(campaign.characters) - 1
    assert "“Osric the Grey”: dx: must be a whole number" in opened.news
    with full_disk(), pytest.raises(OSError):
        opened.file.save(opened.campaign)
    opened.file.save(opened.campaign)
    again = open_campaign(file.path)
    again.file.save(again.campaign.with_entry("Play goes on"))
    (kept,) = json.loads(file.path.read_bytes())["quarantine"].values()
    assert (again.news, kept["data"]) == ("", json.loads(before)["characters"]["2"])
    assert set_aside(folder) == [before]


FAULTS = {
    "Log entry": lambda tables: tables["log"]["1"].update(at="noon"),
    "A torch": lambda tables: tables["campaign"]["1"]["torches"][0].update(fuel=-1),
    "round: must be": lambda tables: tables["campaign"]["1"].update(round=[]),
    "name: must not be empty": lambda tables: tables["campaign"]["1"].pop("name"),
    "clock: must be": lambda tables: tables["campaign"]["1"].update(clock="noon"),
    "“weather”": lambda tables: tables["campaign"]["1"].update(weather="rain"),
    "A campaign rule": lambda tables: tables["campaign"]["1"]["switches"].update(round_up=3),
    "“Grave chill”": lambda tables: tables["conditions"]["1"].update(modifiers=7),
    "for ever": lambda tables: tables["conditions"]["1"].update(follows="grave_chill"),
    "no condition called": lambda tables: tables["characters"]["1"]["conditions"][1].update(id="gout"),
    "same id": lambda tables: tables["characters"].update({"7": tables["characters"]["1"]}),
    "Entry 9": lambda tables: tables["characters"].update({"9": None}),
    "“log”": lambda tables: tables.update(log="gone"),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_bad_part_takes_no_character_with_it(words):
    tables = json.loads(FIRST.read_bytes())
    FAULTS[words](tables)
    reading = read_campaign(json.dumps(tables).encode())
    campaign = reading.campaign
    assert words in reading.faults[0]
    assert (len(campaign.characters), campaign.clock, campaign.round_seconds) == (6, 90007, 6)
    assert campaign.torches[-1].name == "Spare"
    assert read_campaign(reading.database.encode(campaign)).faults == []
