"""The Play menu: the fight, the light and the clock."""

from functools import partial
from typing import TYPE_CHECKING

from app.basics.gametime import DAY, HOUR, MINUTE
from app.model.campaign import Campaign
from app.model.state import LIGHTS
from app.play import clock, downtime, due, encounter
from ui import openers

if TYPE_CHECKING:
    from ui.window import MainWindow

_JUMPS = (
    ("advance-minute", "One minute", MINUTE, "M"),
    ("advance-ten-minutes", "Ten minutes", 10 * MINUTE, "Shift+M"),
    ("advance-hour", "One hour", HOUR, "Shift+H"),
    ("advance-day", "One day", DAY, "Shift+Y"),
)


def install(window: "MainWindow") -> None:
    controller, rng = window.controller, window.controller.rng
    add = partial(window.commands.add, "Play")

    def start_or_end() -> None:
        if controller.campaign.encounter:
            controller.do("End encounter", encounter.end_encounter)
        else:
            controller.do("Start encounter", encounter.start_encounter, rng)

    def roll_due() -> None:
        before = controller.campaign
        controller.do("Roll all due", due.roll_all_due, rng)
        if controller.campaign is before:
            window.notify("No rolls are waiting this round.")

    def give_turn() -> None:
        controller.do("Give the turn", encounter.act_now, window.target())

    def rest() -> None:
        openers.rest(window, controller, window.targets())

    def run_or_pause() -> None:
        controller.set_running(not controller.running)

    add(0, "encounter", "Start &encounter", start_or_end, "E", checkable=True)
    add(0, "next-turn", "Next &turn", partial(controller.do, "Next turn", encounter.next_turn, rng), "T")
    add(0, "next-round", "&Next round", partial(controller.do, "Next round", clock.next_round, rng), "N")
    add(0, "roll-due", "&Roll all due", roll_due, "R")
    add(0, "initiative", "Side &initiative…", partial(openers.initiative, window, controller), "I")
    add(0, "act-now", "Give the selected the turn", give_turn, "G")
    for light, keys in zip(LIGHTS, ("F5", "F6", "F7"), strict=True):
        set_light = partial(controller.do, f"Light: {light}", Campaign.with_scene, light=light)
        add(10, f"light-{light}", f"The scene is {light}", set_light, keys, checkable=True)
    add(10, "light-torch", "&Light a torch…", partial(openers.torch, window, controller), "L")
    for name, words, seconds, keys in _JUMPS:
        add(
            20,
            name,
            f"{words} on",
            partial(controller.do, f"Skip {words.lower()}", downtime.skip, seconds, rng),
            keys,
        )
    add(
        20, "skip-time", "&Skip any amount of time…", partial(openers.skip_time, window, controller), "Ctrl+T"
    )
    add(20, "rest", "Rest…", rest, "Ctrl+R", needs_character=True)
    add(20, "real-time", "Run the clock in real time", run_or_pause, "P", checkable=True)
