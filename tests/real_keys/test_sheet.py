"""The sheet's own fields and buttons."""

from tests.ui.driver import button, item_row, named, trigger


def ada(window):
    return window.controller.campaign.character("ada")


def test_undo_takes_back_an_item_that_was_just_typed(window, keyboard):
    trigger(window, "show-gear")
    named(window, "add-item").setFocus()
    keyboard.type("2 rat")
    keyboard.press("Return")
    assert ada(window).item("rat").count == 2
    keyboard.press("ctrl+z")
    assert ([item.name for item in ada(window).items], named(window, "add-item").text()) == (
        ["Sword", "Bow"],
        "",
    )


def test_enter_on_a_suggestion_only_takes_it(window, keyboard):
    trigger(window, "show-gear")
    named(window, "add-item").setFocus()
    keyboard.type("2 heal")
    keyboard.press("Down", "Return")
    assert (named(window, "add-item").text(), len(ada(window).items)) == ("2 Healing potion", 2)


def test_a_double_click_buys_one_point(window, keyboard):
    trigger(window, "show-experience")
    keyboard.click(button(window, "DX 13"), times=2)
    assert (ada(window).dx, [entry.text for entry in ada(window).ledger]) == (13, ["bought DX 13"])


def test_a_double_click_on_a_count_steps_twice(window, keyboard):
    trigger(window, "show-gear")
    keyboard.click(button(item_row(window, "bow"), "+"), times=2)
    assert ada(window).item("bow").count == 3


def test_the_first_click_after_a_whole_name_learns_it(window, keyboard):
    trigger(window, "show-experience")
    named(window, "learn").setFocus()
    keyboard.type("Sword")
    keyboard.click(button(window, "Learn for 1,000"))
    assert ada(window).has_talent("Sword")
