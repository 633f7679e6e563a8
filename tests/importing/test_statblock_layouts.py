import pytest

from app.basics.errors import UserError
from app.importing.statblock import read_statblocks
from app.model.campaign import Campaign
from app.rules.games import sheet_for
from tests.characters import field_of

ADA, BO = ("Ada", 10, 14, 8), ("Bo", 13, 11, 9)


def only(text):
    (reading,) = read_statblocks(text)
    return reading


def scores(text):
    return [(r.character.name, r.character.st, r.character.dx, r.character.iq) for r in read_statblocks(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nST=10 DX=14 IQ=8",
        "Ada ST10,DX14,IQ8,MA10 and small bows 1d-1",
        "Ada: ST-10, DX-14, IQ-8",
        "Ada - ST 10 / DX 14/12 / IQ 8",
        "Ada (ST 10, DX 14, IQ 8)",
        "Ada (elf thief)\n10 ST 14 DX 8 IQ",
        "### Ada\n\n*Human wizard*\n\n- **ST:** 10\n- **DX:** 14\n- **IQ:** 8",
        "[b]Ada[/b]\n[i]ST[/i] 10 DX 14 IQ 8",
        "Ada\nA tall woman who has a scar.\nStr 10, Dex 14, Int 8",
        "Ada\nST/DX/IQ: 10/14/8",
        "Ada\nST\n10\nDX\n14\nIQ\n8",
        "Ada\nST 10, DX\n14, IQ 8",
        "Ada\nIQ 8, DX 14, ST 10\nSpells:\nIQ 8: Blur\nIQ 9: Fire",
        "Ada\nST 10 DX 14 IQ 8\nMount: pony (ST 18, DX 12,\nIQ 5, MA 20)",
        "Ada\nST 10 DX 14 IQ 8\n\nShe rides a pony (ST 18, DX 12, IQ 5).",
        "Name: Ada    Race: Elf\nST: 10    Weapon: Rapier\nDX: 14    Armor: Cloth\nIQ: 8",
        "## Ada\n\n| ST | DX | IQ |\n|---|---|---|\n| 10 | 14 (12) | 8 |",
        "## Ada\n| Stat | Base | Adj |\n|---|---|---|\n| ST | 10 | |\n| DX | 14 | 12 |\n| IQ | 8 | |",
        "Ada\nST DX IQ MA\n10 14 8 10",
        "Name,Ada\nST,10\nDX,14\nIQ,8",
        "ST 10, DX 14, IQ 8, MA 10 - Ada",
        "ST 10 DX 14 IQ 8\nAda",
        "Ada\n\x1b[32mST 10\x1b[0m, DX 14, IQ 8",
        "Ada 10/14/8 (ST/DX/IQ)",
        "Ada has a ST of 10, a DX of 14 and an IQ of 8.",
        "My character Ada has ST 10, DX 14 and IQ 8.",
        "Ada\nIQ 8\nTalents: Sword\nST 10\nDX 14",
        "Ada\nST 10 DX 14 IQ 8\nSpells:\nSummon Wolf: ST 10, DX 14, IQ 6, MA 12",
        "Base ST,Base DX,Base IQ,Who\n10,14,8,Ada",
        pytest.param("Name,ST,DX,IQ" + "," * 2000 + "\nAda,10,14,8" + "," * 2000, id="empty columns"),
        "Ada\nST\xa010, DX\xa014, IQ\xa08\r",
    ],
)
def test_one_character(text):
    assert scores(text) == [ADA]


@pytest.mark.parametrize(
    "text",
    [
        "Ada ST 10 DX 14 IQ 8\nBo ST 13 DX 11 IQ 9",
        "1. Ada: ST 10, DX 14, IQ 8. Bo: ST 13, DX 11, IQ 9.",
        "Ada\nST 10 DX 14 IQ 8\nTalents: Sword, Bow\nBo\nST 13 DX 11 IQ 9",
        "Room 4\nAda\nST 10\nDX 14\nIQ 8\n-----\nBo\nST 13\nDX 11\nIQ 9",
        "Ada (ST 10, DX 14, IQ 8) and Bo (ST 13, DX 11, IQ 9)",
        "Name,ST,DX,IQ\nAda,10,14,8\n,,,\nBo,13,11,9\nTotal,23,25,17",
        'sep=;\nFoes;;;\n"IQ";"Name";"ST";"DX";Notes\n8,0;Ada;10;14;"ST 1, DX 2\nIQ 3"\n9;Bo;13;11;',
        "| Name | ST | DX | IQ |\n|:--|--|--|--|\n| **Ada** | 10 | 14 | 8 |\n| Bo | 13 | 11 | 9 |",
        "Name   ST DX IQ\nAda    10 14  8\nBo     13 11  9",
        "\tAda\tBo\nST\t10\t13\nDX\t14\t11\nIQ\t8\t9",
        "     Ada   Bo\nST   10    13\nDX   14    11\nIQ   8     9",
        "Ada      Bo\nST 10    ST 13\nDX 14    DX 11\nIQ 8     IQ 9",
        "Name,ST,DX,IQ\nAda,1.00E+01,14,8\nBo,13,11,9",
        "Ada\t10\t14\t8\t10\nBo\t13\t11\t9\t10",
    ],
)
def test_several_characters(text):
    assert scores(text) == [ADA, BO]


@pytest.mark.parametrize("text", ["", "It costs 2 ST and gives -2 DX.", "The door needs ST 12 and DX 11."])
def test_talk_of_attributes_is_no_character(text):
    assert scores(text) == []


@pytest.mark.parametrize(
    ("text", "dx", "move"),
    [
        ("DX 13 (11), IQ 8, MA 10 (8)\nArmor: leather", 11, 8),
        ("DX 13 (11), IQ 8, MA 8\nArmor: leather stops 2 hits", 11, 8),
        ("DX 13 (9), IQ 8, MA 6, broadsword, chainmail and large shield", 9, 6),
        ("DX 13 (10), IQ 8", 10, 10),
        ("adjDX 10, IQ 8\nArmour: chain", 10, 6),
    ],
)
def test_armour_comes_off_once(text, dx, move):
    sheet = sheet_for(Campaign("Test"), only(f"Hob\nST 12, {text}").character)
    assert (sheet.dx.value, sheet.move.value) == (dx, move)


@pytest.mark.parametrize(
    ("text", "adjusted"),
    [
        ("DX 13 (11 in armor)", 11),
        ("DX 13 (11 w/ leather, 10 w/ shield)", 11),
        ("DX 13 (-2 leather)", 11),
        ("DX 13-2=11", 11),
        ("DX 13 adj 11", 11),
        ("DX 13, (adjDX 11)", 11),
        ("DX (adj) 13 (11)", 11),
        ("adj. DX 11 (base 13)", 11),
        ("DX 11 (13 without armor)", 11),
        ("DX 11 (13), leather", 11),
        ("DX 13 (2 attacks per turn)", 13),
        ("DX 13 (5 pts)", 13),
        ("DX 13 (9 in water)", 13),
        ("DX 13 (15 with bow)", 13),
        ("DX 13 [10], HT 12", 13),
    ],
)
def test_only_a_number_about_armour_is_adjusted_dx(text, adjusted):
    character = only(f"Hob\nST 12, IQ 8, {text}").character
    assert (character.dx, sheet_for(Campaign("Test"), character).dx.value) == (13, adjusted)


@pytest.mark.parametrize("text", ["MA 10 (4 swimming)", "MA 10/4 swimming", "MA 10/16 flying"])
def test_another_gait_is_noted_and_is_not_adjusted_ma(text):
    character = only(f"Hob\nST 12, DX 12, IQ 8, {text}\nArmour: cloth").character
    assert (sheet_for(Campaign("Test"), character).move.value, character.profile.notes) == (10, text)


@pytest.mark.parametrize(
    "line",
    [
        "Appears in groups of 2-6",
        "Owns 2d6 silver, healing potion (1d)",
        "Rides a pony (ST 18, DX 12, IQ 5, kick 1d)",
        "Armor: none (leather in his pack)",
    ],
)
def test_what_only_looks_like_equipment_goes_into_the_notes(line):
    character = only(f"Hob\nST 12 DX 13 IQ 8\n{line}").character
    assert (character.weapons, character.armour, character.profile.notes) == ((), None, line)


def test_a_parrying_weapon_is_no_armour_and_arrows_are_no_weapon():
    hob = only(
        "Hob ST 9 DX 9 IQ 9\nWeapons: main-gauche (1d-1, stops 1 hit), longbow and 20 arrows"
    ).character
    assert ([weapon.name for weapon in hob.weapons], hob.armour) == (["Main-gauche", "Longbow"], None)


def test_lists_that_run_down_the_page():
    vess = only(
        "Vess ST 9 DX 12 IQ 14\nTalents\nSword\nShield\nCrossbow\n\n"
        "Spells:\nBlur (1 ST)\nStaff (5 ST)\nStone Flesh (stops 4 hits)\nFireball (1d-1 per ST)"
    ).character
    assert field_of(vess, "talents") == ("Sword", "Shield", "Crossbow")
    assert [spell.name for spell in vess.build.spells] == ["Blur", "Staff", "Stone Flesh", "Fireball"]
    assert (vess.weapons, vess.armour) == ((), None)


def test_a_name_from_prose_and_a_mount_with_a_block_of_its_own():
    text = "In the hut lives an ogre (ST 30, DX 9, IQ 6).\nMount: Dobbin\nST 40 DX 12 IQ 5"
    assert scores(text) == [("Ogre", 30, 9, 6), ("Dobbin", 40, 12, 5)]


def test_a_tables_title_is_noted_without_its_padding():
    assert only("```csv\nBandits,,,\n,,,\nName,ST,DX,IQ\nAl,9,9,9\n```").character.profile.notes == "Bandits"


def test_a_row_with_commas_but_no_quotes():
    ilse = only("Name,ST,DX,IQ,Weapons\nMarrow, Ilse,9,13,15,rapier, dagger").character
    assert (ilse.name, ilse.st, ilse.iq, len(ilse.weapons)) == ("Marrow, Ilse", 9, 15, 2)


def test_damage_columns_and_one_that_became_a_date():
    reading = only("Name,ST,DX,IQ,Weapon 1,Dmg 1,Weapon 2,Dmg 2\nHob,12,13,8,Glaive,2+2,Dart,01-Feb")
    assert reading.character.weapons[0].damage == "2d+2"
    assert reading.warnings == ("Dart: a spreadsheet has turned its damage into the date “01-Feb”.",)


def test_the_rest_of_a_block():
    reading = only(
        "3 Orcs\nST 15, DX 12, IQ 9\nWeapons: pike axe (2+2), longbow\nTalents: Bow, Acute\nHearing\n"
        "Armor: leather and small shield stop 3 hits\n"
        "Spells: Fire (2 ST)\nHandicap: Blinded (3 h)\n"
        "They hate elves."
    )
    orc = reading.character
    assert (orc.name, reading.count, orc.profile.notes.split("\n")[-1]) == ("Orcs", 3, "They hate elves.")
    assert [(weapon.damage, weapon.missile) for weapon in orc.weapons] == [("2d+2", False), ("1d+2", True)]
    assert (orc.armour.stops, orc.shield.stops, field_of(orc, "talents")) == (2, 1, ("Bow", "Acute Hearing"))
    assert (orc.build.spells[0].kind, orc.build.spells[0].cost, orc.active("blinded").ends) == (
        "creation",
        2,
        10800,
    )
    assert "ma" not in reading.given


def test_a_long_name_and_a_short_remark():
    name = "Sir Aldebrand the Unreasonably Long-Named of Upper Fenwick II"
    character = only(f"{name}\nST 9 DX 9 IQ 9\nHandicap: Asthma\nHates elves.").character
    assert (character.name, character.profile.notes) == (name, "Hates elves.")


def test_other_games_get_a_warning():
    assert "D&D" in only("Goblin\nSTR 8 (-1) DEX 14 (+2) CON 10 (+0) INT 10 (+0)").warnings[0]
    assert "GURPS" in only("Dai\nST 8; DX 15; IQ 12; HT 12.\nWill 12; Per 15").warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x" * 250_001, "too much"),
        ("(" * 100_001, "line is too long"),
        ("ST 9 DX 9 IQ 9\n" * 501, "500 at most"),
        ("Al ST 99999 DX 9", "Al: st"),
        ("Name,ST,DX\n" + "Al,9,9\n" * 501, "500 at most"),
        ("ST,DX" + ",More" * 99 + "\n9,9", "100 columns"),
        ("Al ST 9 DX 9\nHandicaps: " + "Asthma, " * 201, "over 200 entries"),
        ("Str 9 " * 5001, "over 5,000 times"),
    ],
    ids=["size", "line", "count", "score", "rows", "columns", "list", "mentions"],
)
def test_limits(text, cause):
    with pytest.raises(UserError, match=cause):
        read_statblocks(text)


@pytest.mark.parametrize("typed", ["1 250", "1'250", "1’250", "1\u202f250", "1.250", "1,250"])
@pytest.mark.parametrize(
    "layout", ["Al ST 9 DX 9 XP {}", 'Name,ST,DX,XP\nAl,9,9,"{}"', "Name;ST;DX;XP\nAl;9;9;{}"]
)
def test_thousands_of_experience(layout, typed):
    al = only(layout.format(typed)).character
    assert (al.build.experience, al.profile.notes) == (1250, "")
