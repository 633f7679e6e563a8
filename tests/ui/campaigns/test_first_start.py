from functools import partial

from PySide6.QtTest import QTest

from app.model.catalogue import built_in
from tests.ui import driver as ui
from tests.ui.campaigns.steps import choose_row, on_disk
from tests.ui.driver import dialog, field, keys, press, type_in


def says_sample(app):
    return "This is a sample" in app.context.banners.text()


def test_the_first_start_is_a_plain_sheet_that_needs_no_catalogue(launch):
    built_in.cache_clear()
    app = launch()
    first = app.window.controller.sheet.character
    assert (first.build.dice, first.weapon.name, first.state.conditions) == ("3d6", "Broadsword", ())
    assert (ui.figures(app.window), says_sample(app)) == ((12, 12, 7), True)
    assert built_in.cache_info().currsize == 0


def test_ones_own_first_roll_is_eight_inputs_from_launch(app, launch, qtbot):
    window = app.window

    def fill(text):
        QTest.keyClicks(dialog(window).focusWidget(), text)
        keys(dialog(window), "Tab")

    def create():
        with qtbot.waitActive(window):
            keys(dialog(window), "Return")
            window.activateWindow()  # as a window manager does when a dialog closes

    inputs = [
        partial(press, window, "Make my own character"),
        *(partial(fill, text) for text in ("Wren", "11", "12", "9")),
        create,
        partial(keys, window, "A"),
        partial(keys, window, "Return"),
    ]
    for give in inputs:
        give()
    assert len(inputs) <= 8
    assert "Wren attacks\nDagger, 3d6 against 12: rolled" in ui.log(window)
    app.finish()
    again = launch()
    assert [character.name for character in on_disk(again).characters.values()] == ["Wren"]
    assert (on_disk(again).name, says_sample(app), says_sample(again)) == ("Wren's campaign", False, False)


def test_ones_own_campaign_plays_the_game_of_its_character(app):
    press(app.window, "Make my own character")
    ui.pick(field(dialog(app.window), "Game"), "d20")
    press(dialog(app.window), "Create")
    assert on_disk(app).book.switches.default_dice == "d20"


def test_cancelling_leaves_nothing_behind(app, folder):
    before = on_disk(app)
    for offer in ("Make my own character", "Start a campaign"):
        press(app.window, offer)
        press(dialog(app.window), "Cancel")
    assert (folder.files(), app.window.controller.campaign) == ([app.autosave.file.path], before)
    assert says_sample(app)


def test_the_line_belongs_to_the_sample_until_it_is_dismissed(app, launch):
    press(app.window, "Start a campaign")
    type_in(field(dialog(app.window), "Campaign name"), "Ours", enter=True)
    assert (on_disk(app).name, says_sample(app)) == ("Ours", False)
    choose_row(ui.opened(app.window, "open-campaign"), "The Sunken Stair")
    app.finish()
    again = launch()
    assert says_sample(again)
    press(again.context.banners, "Dismiss")
    again.finish()
    assert not says_sample(launch())


def test_a_sample_that_is_renamed_or_duplicated_is_a_real_campaign(app):
    for command in ("rename-campaign", "duplicate-campaign"):
        ui.trigger(app.window, "sample-campaign")
        assert says_sample(app)
        type_in(field(ui.opened(app.window, command), "Campaign name"), command, enter=True)
        assert not says_sample(app)
