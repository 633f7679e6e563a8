"""A campaign at one end of a hand-over, with the character Ada in it."""

from itertools import count
from random import Random

from app.formats.gloam import write_gloam
from app.importing.merge import Decision, import_characters
from app.importing.offer import read_offer
from app.importing.updates import merged
from app.model.campaign import Campaign
from app.model.items import Armour, Gear, Shield, Weapon
from app.play.clock import advance
from app.storage.database import Database
from app.storage.reading import read_campaign
from tests.characters import change_characters, new_character

ITEMS = (
    Weapon("Sword", "2d", id="sword", where="in_hand"),
    Weapon("Bow", id="bow", missile=True),
    Weapon("Axe", id="axe"),
    Armour("Leather", id="leather"),
    Armour("Plate", id="plate"),
    Shield("Buckler", id="buckler"),
    Shield("Tower", id="tower"),
    Gear("Arrow", id="arrow", count=20),
)
ADA = new_character("ada", "Ada", 10, 12, 9, items=ITEMS, money=100, notes="One\nTwo\nThree", pool=6)

_stamps = count(1)


class Side:
    def __init__(self, *characters, clock=30_000):
        self.campaign = Campaign("Test", clock=clock).with_round(began=clock).with_characters(characters)

    @property
    def ada(self):
        [character] = self.campaign.characters.values()
        return character

    def change(self, **fields):
        self.campaign = change_characters(self.campaign, [self.ada.id], **fields)

    def wait(self, seconds):
        self.campaign = advance(self.campaign, seconds, Random(0))

    def restart(self):
        self.campaign = read_campaign(Database().encode(self.campaign)).campaign

    def send(self, **how):
        return write_gloam(self.campaign, [self.ada.id], stamp=next(_stamps), **how)

    def take(self, text, picks=None, resolution="update"):
        """Import a file. Returns the merge that the preview showed, if Ada was here."""
        offer = read_offer(text, self.campaign)
        [entry] = offer.incoming
        merge = entry.match and merged(
            self.campaign, offer, entry, picks or {}, ask_all=resolution == "choose"
        )
        decision = Decision(resolution if entry.match else "add", picks=picks or {})
        self.campaign = import_characters(self.campaign, offer, [decision], Random(next(_stamps)))
        return merge


def parted(character=ADA):
    """A player, and a GM on another clock who has been handed the character."""
    player, gm = Side(character), Side(clock=900_000)
    gm.take(player.send())
    return player, gm


def asked(merge):
    return [point.label for point in merge.conflicts]
