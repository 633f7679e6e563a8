import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tinydb import Query, TinyDB

from app.basics.errors import UserError
from app.basics.record import replace
from app.model.campaign import LOG_LENGTH, Campaign
from app.play import clock, roster
from app.rules.games import sheet_of
from app.storage.database import Database
from app.storage.opening import open_campaign
from app.storage.reading import read_campaign
from tests import strategies
from tests.characters import change_characters
from tests.storage.harm import edit, make_newer, set_aside

FIRST = (Path(__file__).parents[1] / "formats" / "version-1" / "crypt.json").read_bytes()


def assert_reads_as(data, campaign):
    reading = read_campaign(data)
    assert (reading.campaign, reading.faults) == (campaign, [])
    assert list(reading.campaign.characters) == list(campaign.characters)


@given(st.lists(strategies.campaigns(), min_size=1, max_size=2))
def test_saving_and_loading_changes_nothing_whatever_was_saved_before(campaigns):
    database = read_campaign(FIRST).database
    for campaign in campaigns:
        assert_reads_as(database.encode(campaign), campaign)


def test_each_save_in_a_row_holds_its_own_snapshot(campaign):
    rng, database = Random(2), Database()
    first, second, *_ = campaign.characters
    snapshots = [campaign, roster.duplicate(campaign, [first], 12, rng)]
    snapshots.append(change_characters(snapshots[-1], [second], notes="Gone again in the next"))
    snapshots.append(roster.delete_characters(snapshots[1], [first]))
    for number in range(LOG_LENGTH + 1):
        campaign = campaign.with_entry(f"Event {number}")
    snapshots += [campaign, campaign.with_entry("One more"), Campaign("Empty")]
    for snapshot in snapshots + snapshots[::-1]:
        assert_reads_as(database.encode(snapshot), snapshot)


def test_stock_tinydb_reads_and_edits_the_file(file):
    with TinyDB(file.path, encoding="utf-8") as stock:
        assert stock.table("characters").update({"dx": 17}, Query().name == "Brenna Vale") == [1]
        stock.table("loot").insert({"gold": 12})
    opened = open_campaign(file.path)
    assert (next(iter(opened.campaign.characters.values())).dx, opened.news) == (17, "")
    opened.file.save(opened.campaign.with_entry("Later"))
    assert json.loads(file.path.read_bytes())["loot"] == {"1": {"gold": 12}}


def test_a_campaign_with_odd_rules_opens_whole_from_format_1():
    reading = read_campaign(FIRST)
    campaign = reading.campaign
    brenna, osric, *others = campaign.characters.values()
    assert (reading.faults, len(others)) == ([], 4)
    assert (campaign.name, campaign.clock, campaign.light) == ("Kjartan's crypt · 墓", 90007, "dim")
    assert (campaign.round_seconds, campaign.encounter.round) == (6, 1)
    assert (brenna.state.hits, brenna.active("grave_chill").ends, brenna.profile.gm_notes) == (
        3,
        90420,
        "Cursed",
    )
    assert campaign.round.blindfighting == {brenna.id: 7}
    assert osric.active("blessed").own.name == "Blessed"
    assert campaign.book.condition("grave_chill").follows == "dazzled"
    assert [entry.title for entry in campaign.log] == ["The encounter begins"]


def test_a_newer_file_is_left_untouched_whatever_its_shape(folder, file):
    make_newer(file.path)
    newer = edit(file.path, lambda tables: tables.pop("characters"))
    with pytest.raises(UserError, match="Update Gloamsheet"):
        open_campaign(file.path)
    assert (file.path.read_bytes(), set_aside(folder)) == (newer, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_again_by_an_editor_reads_the_same(campaign, encoding):
    first = next(iter(campaign.characters))
    campaign = replace(roster.duplicate(campaign, [first], 8, Random(1)), name="Café “noir”")
    text = json.dumps(json.loads(Database().encode(campaign)), indent=2, sort_keys=True, ensure_ascii=False)
    assert_reads_as(text.replace("\n", "\r\n").encode(encoding), campaign)


def test_a_slip_in_an_editor_is_named_by_its_line():
    with pytest.raises(UserError, match="garbled at line 6"):
        read_campaign(FIRST.replace(b'"clock":90007', b'"clock":noon'))


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    7,
    1.5,
    10**14,
    10**30,
    "",
    "x",
    "dazzled",
    "é" * 200,
    [],
    [None],
    {},
    {"a": 1},
]


def with_values_changed(rng):
    tables = json.loads(FIRST)
    for _ in range(rng.randint(1, 4)):
        node, key = tables, rng.choice([*tables, "characters", "campaign"])
        while key in tables or node is not tables:
            child = node[key]
            if not (child and isinstance(child, dict | list) and rng.random() < 0.85):
                break
            node, key = child, rng.choice(list(child) if isinstance(child, dict) else range(len(child)))
        else:
            continue
        if rng.random() < 0.2:
            del node[key]
        else:
            node[key] = json.loads(json.dumps(rng.choice(ODD_VALUES)))
    return json.dumps(tables).encode()


def with_bytes_changed(rng):
    data, at = bytearray(FIRST), rng.randrange(len(FIRST))
    data[at : at + rng.choice([0, 1, 1, 9, 900])] = rng.choice([b"", rng.randbytes(1), b"9", b"[" * 5000])
    return bytes(data)


@pytest.mark.parametrize("mutate", [with_values_changed, with_bytes_changed])
def test_a_mutated_file_loads_and_plays_or_is_refused_in_plain_words(mutate):
    rng, outcomes = Random(4), set()
    for _ in range(500):
        try:
            reading = read_campaign(mutate(rng))
        except UserError as error:
            assert str(error).startswith(("it ", "its ", "part of it ", "something "))
            outcomes.add("refused")
            continue
        outcomes.add("mended" if reading.faults else "whole")
        assert_reads_as(reading.database.encode(reading.campaign), reading.campaign)
        for character_id in reading.campaign.characters:
            assert sheet_of(reading.campaign, character_id).dx.lines
        assert clock.next_round(reading.campaign, rng).clock > reading.campaign.clock
    assert outcomes == {"refused", "mended", "whole"}
