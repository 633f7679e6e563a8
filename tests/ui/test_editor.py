import pytest
from hypothesis import HealthCheck, Phase, given, settings
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabWidget

from app.basics.record import replace
from app.model.catalogue import by_name
from app.model.items import Armour, Mastery
from app.model.knowledge import Skill, Spell
from app.play import roster
from tests import strategies
from tests.characters import TFT, field_of
from tests.ui import driver as ui
from tests.ui.driver import action, campaign_of, field, figures, hero, named, press, type_in


def tab(editor, index):
    editor.findChild(QTabWidget).setCurrentIndex(index)
    ui.settle()


def test_a_name_and_three_numbers_make_a_playable_character(open_window):
    window = open_window(campaign_of())
    press(window, "New character")
    editor = ui.dialog(window)
    for text in ("Wren", "11", "13", "9"):
        QTest.keyClicks(editor.focusWidget(), text)
        QTest.keyClick(editor.focusWidget(), Qt.Key.Key_Tab)
    QTest.keyClick(editor.focusWidget(), Qt.Key.Key_Return)
    assert (named(window, "character-name").text(), figures(window)) == ("Wren", (13, 13, 0))
    assert named(window, "health").text() == "ST 11 of 11"


def test_the_whole_character_is_edited_in_one_step(open_sheet):
    window = open_sheet(weapons=())
    editor = ui.opened(window, "edit-character")
    type_in(field(editor, "Race"), "Dwarf")
    assert "A new dwarf has 32, at least 10/6/8" in ui.words(editor)
    type_in(field(editor, "ST"), "250")
    ui.pick(field(editor, "Armour"), "Chain")
    field(editor, "Change to DX").setValue(-2)
    tab(editor, 1)
    press(editor, "Add a weapon")
    ui.choose("Mace")
    press(editor, "Mastery and")
    field(editor, "Mastery to hit").setValue(1)
    tab(editor, 2)
    press(editor, "Add a skill")
    type_in(field(editor, "Skill name"), "Locks")
    ui.pick(field(editor, "Need for sight"), "partly")
    tab(editor, 3)
    press(editor, "Add a spell")
    type_in(field(editor, "Spell name"), "Fire")
    ui.pick(field(editor, "Kind of spell"), "creation")
    tab(editor, 4)
    type_in(field(editor, "Talents"), "Axe, Languages (Elvish, Orcish)")
    type_in(field(editor, "Notes"), "<i>owes</i> 5 silver")
    press(editor, "Keep changes")
    ada = window.controller.campaign.character("ada")
    assert field_of(ada, "armour") == Armour("Chain armour", 3, -2, ma_at_most=6, weight=30, price=200)
    assert field_of(ada, "weapons") == (replace(by_name(TFT.weapon)["mace"], mastery=Mastery(to_hit=1)),)
    assert (ada.build.skills, ada.build.spells) == (
        (Skill("Locks", sight="partly"),),
        (Spell("Fire", "creation"),),
    )
    assert (ada.st, field_of(ada, "talents")) == (250, ("Axe", "Languages (Elvish, Orcish)"))
    assert figures(window) == (10, 11, 7)
    assert "<i>owes</i> 5 silver" in named(window, "belongings").text()
    ui.trigger(window, "undo")
    assert window.controller.campaign.character("ada") == hero(weapons=())


def test_each_game_shows_only_its_own_fields(open_sheet):
    editor = ui.opened(open_sheet(), "edit-character")

    def captions():
        return set(ui.words(editor).splitlines()) & {"Hits", "Fatigue", "THAC0", "Hit points"}

    assert captions() == {"Hits", "Fatigue"}
    ui.pick(field(editor, "Attacks with"), "d20")
    assert captions() == {"THAC0", "Hit points"}
    ui.pick(field(editor, "Attacks with"), "3d6")
    editor.close()


@pytest.mark.parametrize(("typed", "shown"), [("2d-1", "2d6−1"), ("2D6 − 1", "2d6−1"), ("1d8+2", "1d8+2")])
def test_damage_is_read_as_people_write_it(open_sheet, typed, shown):
    window = open_sheet()
    editor = ui.opened(window, "edit-character")
    tab(editor, 1)
    type_in(field(editor, "Damage"), typed, enter=True)
    assert f"Damage {shown}" in ui.words(window)


def test_bad_damage_is_explained_in_place_and_nothing_typed_is_lost(open_sheet):
    window = open_sheet()
    editor = ui.opened(window, "edit-character")
    tab(editor, 1)
    type_in(field(editor, "Damage"), "lots")
    assert "“lots” is not dice" in ui.words(editor)
    tab(editor, 0)
    press(editor, "Keep changes")
    assert "The damage of Sword" in editor.problem.text()
    assert field(editor, "Damage").text() == "lots"
    press(editor, "Cancel")
    assert editor.isVisible()
    press(editor, "Cancel")
    assert not action(window, "undo").isEnabled()


def test_keeping_an_untouched_editor_changes_nothing(open_window):
    window = open_window(campaign_of(hero()))

    @settings(max_examples=15, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(strategies.campaigns().filter(lambda campaign: campaign.characters))
    def check(campaign):
        window.controller.load(campaign)
        editor = ui.opened(window, "edit-character")
        editor.submit()
        editor.close()
        assert window.controller.campaign.characters == campaign.characters

    check()


def test_a_renamed_weapon_stays_in_hand_and_each_new_edit_is_guarded(open_sheet):
    window = open_sheet()
    window.controller.do("Ready", roster.ready_weapon, ["ada"], "bow")
    editor = ui.opened(window, "edit-character")
    tab(editor, 1)
    for name in ("Elven", "Elven bow"):
        type_in(field(editor, "Weapon name", 1), name)
        press(editor, "Cancel")
        assert editor.isVisible()
    press(editor, "Keep changes")
    assert named(window, "weapon").text() == "Elven bow"
