"""Each campaign switch both ways, and home-made conditions."""

import pytest
from msgspec.structs import fields

from app.basics.errors import UserError
from app.basics.gametime import HOUR
from app.basics.record import replace
from app.model.campaign import Scene
from app.model.conditions import Condition, Duration
from app.model.effects import Modify
from app.model.knowledge import Skill
from app.model.rulebook import SWITCH_WORDS, Switches
from app.play import clock, conditions, house_rules
from app.play.rolls import roll_blindfighting
from app.rules.checks import skill_roll
from app.rules.games import plan_attack, sheet_of
from tests.play.builders import condition_ids, left, table
from tests.rules.builders import armed, hero

WEAKNESS = Condition("weakness", "Weakness", duration=Duration("2", "hours"), effects=(Modify("st", -4),))
POISON = Condition("poison", "Poison", duration=Duration("1", "hours"), follows="weakness")


def both_ways(campaign, **change):
    return campaign, house_rules.set_switches(campaign, Switches(**change))


def sheets(character, light="lit", **change):
    return [sheet_of(state, "hero") for state in both_ways(table(character, scene=Scene(light)), **change)]


def assert_switch_makes_the_difference(figures, usual, switched):
    assert [figure.value for figure in figures] == [usual, switched]
    assert ["campaign rule" in figure.explain() for figure in figures] == [False, True]


def test_every_switch_is_explained():
    assert set(SWITCH_WORDS) == {field.name for field in fields(Switches)}


def test_seconds_in_a_round(rng):
    for campaign, seconds in zip(
        both_ways(table(hero("asthma", exerting=True)), round_seconds=60), (5, 60), strict=True
    ):
        after = clock.next_round(campaign, rng)
        assert (after.clock - campaign.clock, sheet_of(after, "hero").dx.value) == (
            seconds,
            12 - seconds // 60,
        )
        assert left(conditions.add_condition(campaign, ["hero"], "dazzled", rng), "dazzled") == 3 * seconds


@pytest.mark.parametrize("seconds", [0, 3601])
def test_a_round_has_limits(seconds):
    with pytest.raises(UserError, match="must be"):
        both_ways(table(), round_seconds=seconds)


@pytest.mark.parametrize(
    ("st", "states"),
    [(2, ["up", "up"]), (1, ["up", "unconscious"]), (0, ["unconscious", "dead"]), (-1, ["dead", "dead"])],
)
def test_1980_rules_for_dying(st, states):
    usual, old = sheets(hero(hits=12 - st), old_death_rules=True)
    assert [usual.health.state, old.health.state] == states
    assert (f"{states[1]} by campaign rule" in old.dx.explain()) == (states[0] != states[1])


def test_darkness_rounds_up():
    both = sheets(hero(pool=7, weapons=armed(damage=3)), "dim", round_up=True)
    skill = Skill("Locks", "iq", sight="partly", dark_penalty=5)
    assert_switch_makes_the_difference([sheet.melee_pool for sheet in both], 5, 6)
    assert_switch_makes_the_difference([sheet.move for sheet in both], 8, 9)
    assert_switch_makes_the_difference([plan_attack(sheet).damage_bonus for sheet in both], 1, 2)
    assert_switch_makes_the_difference([skill_roll(sheet, skill).target for sheet in both], 8, 7)


def test_what_blindfighting_wins_back_always_rounds_down():
    for sheet in sheets(hero(blindfighting=13, pool=8, weapons=armed(damage=3)), "dark", round_up=True):
        assert plan_attack(sheet).damage_bonus.value == 1
        assert "campaign rule" not in sheet.missile_pool.explain()


@pytest.mark.parametrize(("wis", "score"), [(1, 5), (7, 9), (14, 11), (25, 15)])
def test_wis_is_already_in_the_rating(wis, score):
    both = sheets(hero(blindfighting=10, wis=wis), wis_in_rating=True)
    assert_switch_makes_the_difference(
        [sheet.blindfighting.checks["basic"].target for sheet in both], score, 10
    )


@pytest.mark.parametrize(
    ("handicaps", "fear", "usual", "switched"),
    [(["hard_of_hearing"], 0, 10, 8), (["cowardice"], 0, 10, 8), (["cowardice", "hard_of_hearing"], 1, 9, 6)],
)
def test_handicaps_distract(handicaps, fear, usual, switched):
    both = sheets(hero(*handicaps, blindfighting=10, fear=fear), handicaps_distract=True)
    assert_switch_makes_the_difference(
        [sheet.blindfighting.checks["basic"].target for sheet in both], usual, switched
    )


def test_only_the_worst_fear_counts():
    both = sheets(hero("cowardice", fear=3), handicaps_distract=True)
    assert [sheet.blindfighting.distraction.value for sheet in both] == [3, 3]


@pytest.mark.parametrize(
    ("handicaps", "light", "switched"), [([], "dark", 10), ([], "dim", 11), (["blinded"], "lit", 10)]
)
def test_intuition_lifts_the_penalty_to_hit(handicaps, light, switched, rng):
    campaign = roll_blindfighting(
        table(hero(*handicaps, blindfighting=19), scene=Scene(light)), "hero", rng, 15
    )
    both = both_ways(campaign, intuition_lifts_penalty=False)
    assert_switch_makes_the_difference(
        [plan_attack(sheet_of(state, "hero")).to_hit for state in both], 12, switched
    )


@pytest.fixture
def poisoned(rng):
    return conditions.add_condition(
        house_rules.save_conditions(table(), [POISON, WEAKNESS]), ["hero"], "poison", rng
    )


def test_a_poison_leads_to_weakness(poisoned, rng):
    states = [clock.advance(poisoned, seconds, rng) for seconds in (HOUR - 1, HOUR, 3 * HOUR)]
    assert [condition_ids(state) for state in states] == [["poison"], ["weakness"], []]
    assert [sheet_of(state, "hero").health.left.value for state in states] == [12, 8, 12]


def test_an_edit_reaches_whoever_has_the_condition_and_leaves_the_timer(poisoned):
    edited = replace(POISON, duration=Duration("9", "days"), effects=(Modify("dx", -1),))
    after = house_rules.save_conditions(poisoned, [edited])
    assert (sheet_of(after, "hero").dx.value, left(after, "poison")) == (11, HOUR)


def test_whoever_has_a_deleted_condition_keeps_it_until_it_ends(poisoned, rng):
    after = house_rules.delete_condition(clock.advance(poisoned, HOUR, rng), "weakness")
    assert (after.book.find("weakness"), sheet_of(after, "hero").health.left.value) == (None, 8)
    assert condition_ids(clock.advance(after, 2 * HOUR, rng)) == []


def test_a_deleted_follow_on_does_not_begin(poisoned, rng):
    assert condition_ids(clock.advance(house_rules.delete_condition(poisoned, "weakness"), HOUR, rng)) == []


def test_a_chain_that_loops_is_refused_by_name(poisoned):
    with pytest.raises(UserError, match="Poison → Weakness → Poison"):
        house_rules.save_conditions(poisoned, [replace(WEAKNESS, follows="poison")])


def test_a_built_in_cannot_be_replaced_or_deleted():
    with pytest.raises(UserError, match="built-in"):
        house_rules.save_conditions(table(), [Condition("drunk", "Tipsy")])
    with pytest.raises(UserError, match="built in"):
        house_rules.delete_condition(table(), "drunk")
