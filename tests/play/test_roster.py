"""The roster, the sample campaign and the undo history."""

from uuid import UUID

import pytest

from app.basics.errors import UserError
from app.basics.record import checked
from app.model.campaign import Campaign
from app.play import roster
from app.play.history import History
from app.play.sample import sample_campaign
from app.rules.games import sheet_of
from tests.characters import change_characters
from tests.play.builders import table
from tests.rules.builders import hero


def names(campaign):
    return [character.name for character in campaign.characters.values()]


def test_ids_are_version_4_uuids(rng):
    made = {roster.new_id(rng) for _ in range(50)}
    assert len(made) == 50
    assert {UUID(character_id).version for character_id in made} == {4}


def test_copies_are_numbered_unhurt_and_placed_after_their_kind(rng):
    campaign = table(hero(id="orc", hits=5, fatigue=1), hero())
    campaign = roster.duplicate(roster.duplicate(campaign, ["orc"], 2, rng), ["orc"], 1, rng)
    assert names(campaign) == ["Orc", "Orc 2", "Orc 3", "Orc 4", "Hero"]
    assert [character.state.hits + character.state.fatigue for character in campaign.characters.values()] == [
        6,
        0,
        0,
        0,
        0,
    ]


def test_the_longest_name_can_be_copied(rng):
    assert len(set(names(roster.duplicate(table(hero(name="N" * 120)), ["hero"], 100, rng)))) == 101


@pytest.mark.parametrize("copies", [0, 101])
def test_copies_have_a_limit(copies, rng):
    with pytest.raises(UserError, match="1 to 100 copies"):
        roster.duplicate(table(), ["hero"], copies, rng)


def test_a_campaign_has_a_limit():
    full = table().with_characters(hero(id=f"orc{n}") for n in range(4999))
    assert change_characters(full, ["hero"], st=9).character("hero").st == 9
    with pytest.raises(UserError, match="5000 characters"):
        roster.save_characters(full, [hero(id="extra")])


def test_renaming_keeps_the_order_and_deleting_leaves_the_rest():
    campaign = change_characters(table(hero(), hero(id="orc")), ["hero"], name="Zed")
    assert names(campaign) == ["Zed", "Orc"]
    campaign = roster.delete_characters(campaign, ["hero"])
    assert names(campaign) == ["Orc"]
    with pytest.raises(UserError, match="no longer in the campaign"):
        sheet_of(campaign, "hero")


@pytest.mark.parametrize(
    ("character", "why"),
    [(hero(st=-1), "0 or more"), (hero("plague"), "no condition called"), (hero("drunk", "drunk"), "twice")],
)
def test_a_character_who_could_not_be_played_is_refused(character, why):
    with pytest.raises(UserError, match=why):
        table(character)


def test_the_scenes_silence_reaches_everyone():
    campaign = Campaign.with_scene(
        table(hero(blindfighting=10), hero(id="orc", blindfighting=10, noise=True)), silence=True
    )
    assert [
        sheet_of(campaign, character_id).blindfighting.checks["basic"].target.value
        for character_id in campaign.characters
    ] == [6, 6]


def test_the_sample_opens_on_a_plain_3d6_fighter(rng):
    sample = sample_campaign(rng)
    first = next(iter(sample.characters.values()))
    assert (first.build.dice, first.state.conditions, first.weapons[0].missile, first.build.pool > 0) == (
        "3d6",
        (),
        False,
        True,
    )
    assert {character.build.dice for character in sample.characters.values()} == {"3d6", "d20"}
    assert checked(sample) == sample
    assert sample.characters.keys().isdisjoint(sample_campaign(rng).characters)


def test_one_drag_is_one_step():
    history = History(table())
    for light, drag in [("dim", "first"), ("dark", "first"), ("dim", "second")]:
        history.record(f"Light: {light}", Campaign.with_scene(history.present, light=light), drag)
    history.undo()
    assert (history.present.light, history.undo_label, history.redo_label) == (
        "dark",
        "Light: dark",
        "Light: dim",
    )
    history.undo()
    assert (history.present.light, history.undo_label) == ("lit", None)


def test_a_tick_is_no_step_and_a_change_forgets_redo():
    start = table()
    history = History(start)
    history.record("Note", start.with_entry("Note"))
    history.drift(history.present.with_entry("Tick"))
    history.undo()
    assert (history.present, history.undo_label, history.redo_label) == (start, None, "Note")
    history.record("Other", start.with_entry("Other"))
    assert history.redo_label is None


def test_undo_keeps_200_steps():
    history = History(table())
    for _ in range(205):
        history.record("Note", history.present.with_entry("Note"))
    while history.undo_label:
        history.undo()
    assert len(history.present.log) == 5
