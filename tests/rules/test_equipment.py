"""Changing what a character owns."""

import pytest

from app.basics.errors import UserError
from app.basics.record import replace
from app.model.effects import Modify
from app.model.equipment import with_armour, with_items_added, with_shield, with_weapon_ready, with_weapons
from app.model.items import THROWN, UNARMED, Armour, Gear, Shield, Weapon
from tests.rules.builders import hero

DAGGER, BOW = Weapon("Dagger", "1d-1"), Weapon("Bow", missile=True)
ARMED = hero(weapons=(DAGGER, DAGGER, BOW))


def places(character):
    return {item.id: item.where for item in character.items}


def test_each_item_gets_an_id_of_its_own():
    packed = with_items_added(ARMED, [Gear("Dagger"), Gear("Rope"), Gear("Cord", id="rope")])
    assert list(places(packed)) == ["dagger", "dagger_2", "bow", "dagger_3", "rope_2", "rope"]
    with pytest.raises(UserError, match="id of its own"):
        with_items_added(ARMED, [Gear("Ribbon", id="bow")])


def test_readying_a_weapon_puts_away_the_last_but_not_the_shield():
    ready = with_weapon_ready(with_shield(ARMED, Shield("Targe")), "bow")
    assert places(ready) == {"dagger": "carried", "dagger_2": "carried", "bow": "in_hand", "targe": "in_hand"}


def test_a_thrown_object_is_owned_only_while_it_is_held():
    holding = with_weapon_ready(hero(weapons=(DAGGER,)), THROWN.id)
    assert (holding.weapon.name, len(holding.weapons)) == (THROWN.name, 1)
    assert places(with_weapon_ready(holding, "dagger")) == {"dagger": "in_hand"}


@pytest.mark.parametrize("held", ["dagger", "dagger_2", "bow", UNARMED.id])
@pytest.mark.parametrize(
    "edit",
    [
        lambda first, second, bow: [first, second, replace(bow, name="Longbow", damage="1d+2")],
        lambda first, second, bow: [bow, second, first],
        lambda *weapons: [Weapon("Axe"), *weapons],
        lambda *weapons: [weapon.unowned() for weapon in weapons],
    ],
    ids=["edited", "reordered", "one more", "without ids"],
)
def test_editing_the_list_leaves_the_same_weapon_in_hand(held, edit):
    character = with_weapon_ready(ARMED, held)
    assert with_weapons(character, edit(*character.weapons)).weapon.id == held


def test_the_first_weapon_is_taken_up_when_the_held_one_goes():
    archer = with_weapon_ready(ARMED, "bow")
    assert with_weapons(archer, archer.weapons[:2]).weapon.id == "dagger"
    assert with_weapons(archer, []).weapon is UNARMED


def test_new_numbers_keep_what_a_list_does_not_say():
    extras = {"count": 2, "weight": 3, "price": 40, "effects": (Modify("dx", 1),)}
    before = hero(weapons=(replace(BOW, **extras),), armour=Armour("Hide", 1, **extras))
    before = with_items_added(before, [Gear("Rope")])
    after = with_armour(with_weapons(before, [replace(BOW, damage="2d")]), Armour("Hide", 2))
    assert after.items == (
        replace(before.weapon, damage="2d"),
        replace(before.armour, stops=2),
        before.items[2],
    )


@pytest.mark.parametrize(
    ("put_on", "kind", "where"), [(with_armour, Armour, "worn"), (with_shield, Shield, "in_hand")]
)
def test_armour_and_shields_replace_only_the_one_in_use(put_on, kind, where):
    character = put_on(with_items_added(hero(), [kind("Spare")]), kind("Old"))
    assert places(put_on(character, kind("New"))) == {"spare": "carried", "new": where}
    assert places(put_on(character, None)) == {"spare": "carried"}
