from random import Random

from app.model.catalogue import built_in, by_name
from app.play.sample import sample_campaign
from app.rules.games import plan_attack, sheet_for

SAMPLE = sample_campaign(Random(1))


def test_the_samples_items_weigh_and_cost_what_the_catalogue_says():
    compared = []
    for character in SAMPLE.characters.values():
        listed = by_name(built_in(character.build.dice).items)
        for name, item in by_name(character.items).items():
            if name in listed:
                compared.append(name)
                assert (item.weight, item.price) == (listed[name].weight, listed[name].price), name
    assert {"broadsword", "arrow", "healing potion", "sling"} <= set(compared)


def test_everyone_has_the_talent_and_the_ammunition_for_their_weapons():
    for character in SAMPLE.characters.values():
        for weapon in character.weapons:
            attack = plan_attack(sheet_for(SAMPLE, character), weapon)
            assert (attack.lacking_talent, bool(attack.ammunition)) == ("", bool(weapon.ammunition))
