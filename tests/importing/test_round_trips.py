"""Files going back and forth in every order, and the ancestor that each merge finds."""

import json
from pathlib import Path
from random import Random

import pytest

from app.basics.errors import UserError
from app.basics.record import replace
from app.model.state import Active
from app.play.roster import bring_back, delete_characters
from app.play.tallies import Change, change_money
from app.storage.database import Database
from tests.characters import changed
from tests.importing.sides import ADA, Side, asked, parted

PACK = Path(__file__).parents[1] / "formats" / "version-1" / "pack.toml"


def test_several_rounds_with_restarts_keep_each_sides_changes_and_ask_nothing():
    player, gm = parted()
    for number in range(1, 5):
        player.change(st=10 + number)
        gm.change(experience=100 * number)
        for sender, receiver in ((gm, player), (player, gm)):
            sender.restart()
            assert asked(receiver.take(sender.send())) == []
        assert (gm.ada.st, gm.ada.build.experience) == (10 + number, 100 * number)
        assert player.ada == gm.ada


def test_a_change_that_is_taken_back_is_a_change():
    player, gm = parted()
    gm.change(st=11)
    player.take(gm.send())
    player.change(st=10)
    gm.take(player.send())
    assert gm.ada.st == 10


@pytest.mark.parametrize("who", [0, 1])
def test_the_same_file_again_and_an_older_file_change_nothing(who):
    receiver, sender = parted()[:: 1 - 2 * who]
    sender.change(money=110, st=11)
    older = sender.send()
    sender.change(money=130, st=12)
    newer = sender.send()
    receiver.change(money=95)
    receiver.take(newer)
    after = receiver.campaign
    assert (receiver.ada.money, receiver.ada.st) == (125, 12)
    for text in (newer, older):
        assert receiver.take(text).old_news
        assert receiver.campaign == after
    receiver.take(older, resolution="choose")
    assert (receiver.ada.money, receiver.ada.st) == (110, 11)


def test_the_ancestor_is_the_export_that_arrived_and_not_the_latest():
    player, gm = parted()
    player.change(money=90)
    player.send()
    gm.change(money=150)
    player.take(gm.send())
    assert player.ada.money == 140


def test_files_that_cross_round_after_round_count_each_change_once():
    player, gm = parted()
    for number in range(1, 5):
        player.change(money=player.ada.money - 1, notes=f"{player.ada.profile.notes}\nPlayer {number}")
        gm.change(money=gm.ada.money + 10, notes=f"{gm.ada.profile.notes}\nGM {number}")
        to_gm, to_player = player.send(), gm.send()
        assert asked(gm.take(to_gm)) == asked(player.take(to_player)) == ["Money"]
        assert player.ada == gm.ada
        assert (gm.ada.money, len(gm.ada.profile.notes.split("\n"))) == (100 + 9 * number, 3 + 2 * number)


def test_a_character_can_come_home_by_way_of_a_second_gm():
    player, gm = parted()
    gm.change(st=11)
    second = Side()
    second.take(gm.send())
    second.change(dx=13)
    player.change(iq=10)
    assert asked(player.take(second.send())) == []
    assert (player.ada.st, player.ada.dx, player.ada.iq) == (11, 13, 10)


@pytest.mark.parametrize("gms_id", ["ada", "typed-in-by-the-gm"])
def test_copies_with_no_past_ask_once_and_then_merge(gms_id):
    player, gm = Side(ADA), Side(replace(ADA, id=gms_id, st=9))
    assert asked(gm.take(player.send())) == ["ST"]
    player.change(dx=13)
    gm.change(iq=10)
    assert asked(player.take(gm.send())) == []
    assert asked(gm.take(player.send())) == []
    assert [(side.ada.st, side.ada.dx, side.ada.iq) for side in (player, gm)] == [(10, 13, 10)] * 2


def test_an_import_that_was_undone_is_not_taken_for_a_change():
    player, gm = parted()
    gm.change(st=11)
    before = player.campaign
    player.take(gm.send())
    gm.take(player.send())
    player.campaign = before
    assert asked(gm.take(player.send())) == ["ST"]


def test_a_deleted_character_comes_back_with_its_past():
    player, gm = parted()
    gm.campaign = delete_characters(gm.campaign, ["ada"])
    gm.take(Side(replace(ADA, id="bo")).send())
    gm.campaign = bring_back(delete_characters(gm.campaign, ["bo"]), "ada")
    gm.change(st=11)
    assert asked(player.take(gm.send())) == []


def test_a_version_1_file_asks_about_every_difference_and_wipes_nothing_that_it_cannot_hold():
    old = {"id": "ada", "name": "Ada", "st": 11, "dx": 12, "iq": 9, "pool": 6, "notes": "One\nFour"}
    text = json.dumps({"format": "gloamsheet-characters", "version": 1, "characters": [old]})
    player = Side(ADA)
    merge = player.take(text, {"Axe": "arriving"})
    assert set(asked(merge)) == {"ST", "Money", "Notes", *(item.name for item in ADA.items)}
    kept = tuple(item for item in ADA.items if item.id != "axe")
    assert player.ada == changed(ADA, st=11, notes="One\nFour\nTwo\nThree", items=kept)
    once = player.campaign
    player.take(text)
    assert player.campaign == once


def test_what_is_remembered_stays_out_of_the_characters_table():
    _, gm = parted()
    tables = json.loads(Database().encode(gm.campaign))
    assert [json.dumps(tables[name]).count("Buckler") for name in ("characters", "campaign", "lineages")] == [
        1,
        0,
        1,
    ]


def test_what_was_made_secret_after_it_arrived_is_not_handed_on():
    _, gm = parted(changed(ADA, notes="Tall\nShe is a zorblat", conditions=(Active("gullible", 0),)))
    gm.change(notes="Tall", gm_notes="a zorblat", conditions=(Active("gullible", 0, secret=True),))
    text = gm.send()
    assert "zorblat" not in text
    assert "gullible" not in text


def test_a_lineage_without_its_own_stamp_is_refused():
    with pytest.raises(UserError, match="lineages 1"):
        Side().take(Side(ADA).send().replace('"copy": "ada"', '"copy": "other"'))


@pytest.mark.parametrize("seed", range(60))
def test_jumbled_exports_and_imports_neither_lose_nor_double_a_change(seed):
    """Each change adds its own power of two to the money, and its own line to the notes."""
    rng, sides, post, made = Random(seed), parted(), ([], []), 0
    for _ in range(40):
        who = rng.randrange(2)
        side, step = sides[who], rng.choice(["change", "send", "take"])
        if step == "change" and made < 25:
            side.change(money=side.ada.money + 2**made, notes=f"{side.ada.profile.notes}\nNote {made}")
            made += 1
        elif step == "send":
            post[1 - who].append(side.send())
        elif post[who]:
            assert side.take(rng.choice(post[who][-2:])).has_ancestor
    for who in (0, 1):
        sides[who].take(sides[1 - who].send())
    for side in sides:
        assert side.ada.money == 100 + 2**made - 1
        assert set(side.ada.profile.notes.split("\n")[3:]) == {f"Note {number}" for number in range(made)}


def test_a_pack_offered_as_characters_is_sent_to_its_own_menu():
    player, _ = parted()
    with pytest.raises(UserError, match="This is a pack, not characters"):
        player.take(PACK.read_text(encoding="utf-8"))


def test_ones_own_old_export_takes_nothing_back_unless_asked_to():
    player = Side(ADA)
    old = player.send()
    player.change(st=11, items=ADA.items[:2])
    player.campaign = change_money(player.campaign, "ada", Change(-95))
    progressed = player.ada
    assert player.take(old).is_own
    assert player.ada == progressed
    player.take(old, resolution="choose")
    assert (player.ada.st, player.ada.money) == (10, 100)
