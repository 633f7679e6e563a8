"""The sheet against a second, plain working of the rules that shares no code or table with the model."""

from random import Random

import pytest

from tests.cases.runner import play_sheet

ARMOUR_DX = {
    "none": 0,
    "cloth": -1,
    "leather": -2,
    "chain": -3,
    "half_plate": -4,
    "plate": -5,
    "fine_plate": -4,
}
SHIELD_DX = {"none": 0, "small": 0, "large": -1, "tower": -2}
HIDDEN = {"foe_blurred": -4, "foe_in_shadow": -4, "foe_invisible": -6}
CONDITIONS = [
    *HIDDEN, "blinded", "hangover", "dazzled", "dark_vision", "mage_sight",
    "acrophobia", "butterfingers", "cowardice", "hard_of_hearing", "asthma",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(8))
def test_every_figure_agrees(seed):
    rng = Random(seed)
    for _ in range(150):
        given = _draw(rng)
        expected = _work_out(given)
        found = play_sheet({"given": given})
        assert {key: found[key] for key in expected} == expected, given


def _draw(rng):
    return {
        **{name: rng.randint(2, 20) for name in ("st", "dx", "wis", "ma")},
        **{name: rng.randint(0, 5) for name in ("mastery_to_hit", "mastery_damage", "mastery_crit")},
        **{name: rng.random() < 0.2 for name in ("silence", "noise")},
        "pool": rng.randint(0, 11),
        "hits": rng.randint(0, 8),
        "attack_bonus": rng.randint(-2, 3),
        "dice": rng.choice(["3d6", "3d6", "d20"]),
        "class": rng.choice(["warrior", "cleric", "rogue", "mage"]),
        "armour": rng.choice(list(ARMOUR_DX)),
        "shield": rng.choice(list(SHIELD_DX)),
        "blindfighting": rng.randint(0, 26),
        "light": rng.choice(["lit", "dim", "dark", "dark"]),
        "round_roll": rng.choice([None, *range(1, 21)]),
        "confusion": rng.choice([0, 0, 0, 4, 12]),
        "fear": rng.choice([0, 0, 0, 1, 2, 4]),
        "conditions": rng.sample(CONDITIONS, rng.randint(0, 4)),
        "situations": rng.choice([[], ["near_edge"]]),
    }


def _blindfighting(given, on):
    rating, wis = given["blindfighting"], given["wis"]
    rank = sum(rating >= least for least in (1, 7, 13, 19))
    offset = (0, 0, 0, 2, 4)[rank]
    score = max(1, rating + (min(wis - 13, 5) if wis > 13 else max(wis - 8, -5) if wis < 8 else 0))
    distraction = 4 * (given["silence"] or given["noise"]) + given["confusion"] + given["fear"]
    distraction += 2 * ("hangover" in on)
    checks = dict.fromkeys(["basic", "attempt", "senses", "intuition"])
    for name, difficulty in list(zip(checks, (0, 4, 4, 8), strict=True))[:rank]:
        penalty = difficulty + distraction
        checks[name] = "auto" if rank >= 3 and penalty <= offset else score - penalty + offset
    overwhelmed = isinstance(checks["basic"], int) and checks["basic"] <= 0
    return rank, overwhelmed, dict.fromkeys(checks) if overwhelmed else checks


def _work_out(given):
    on, tft, die = set(given["conditions"]), given["dice"] == "3d6", given["round_roll"]
    blind = "blinded" in on
    light = "dark" if blind else "lit" if on & {"dark_vision", "mage_sight"} else given["light"]
    rank, overwhelmed, checks = _blindfighting(given, on)
    skill = 0 if overwhelmed else rank
    basic, _, senses, intuition = (
        target == "auto" or (target is not None and die is not None and die < 20 and die <= target)
        for target in checks.values()
    )

    all_rolls = -2 * ("hangover" in on)
    change = all_rolls - 4 * blind - 3 * ("dazzled" in on and not blind)
    change -= "acrophobia" in on and "near_edge" in given["situations"]
    move = given["ma"]
    if tft:
        change += ARMOUR_DX[given["armour"]] + SHIELD_DX[given["shield"]]
        change -= 3 * (given["st"] - given["hits"] <= 3)
        move = {"none": move, "cloth": move, "leather": move - 2}.get(given["armour"], min(move, 6))
    if not intuition:
        move = {"lit": move, "dim": move * 5 // 6, "dark": move * 2 // 3}[light]
    pool = given["pool"]
    dimmed_pool = {"lit": pool, "dim": pool * 3 // 4, "dark": pool // 2}[light]

    def kept(bonus, melee):
        left = {"lit": bonus, "dim": bonus // 2, "dark": 0}[light]
        if melee and intuition:
            return bonus
        return left + (bonus - left) // 2 if melee and basic and skill >= 2 else left

    def to_hit(melee):
        penalty = {"lit": 0, "dim": -2, "dark": -4}[light]
        if melee and skill:
            penalty = 0 if intuition else penalty // 2
        if light != "dark" and "mage_sight" not in on:
            penalty = min(penalty, *(HIDDEN.get(condition_id, 0) for condition_id in on), 0)
        return change + 4 * blind + penalty + given["attack_bonus"] + kept(given["mastery_to_hit"], melee)

    dx = given["dx"] + change
    critical_range = {"warrior": 2, "mage": 0}.get(given["class"], 1) + given["mastery_crit"]
    return {
        "effective_dx": dx,
        "grip_dx": min(dx, 8 + all_rolls) if "butterfingers" in on else dx,
        "melee_to_hit": to_hit(True),
        "missile_to_hit": to_hit(False),
        "melee_pool": pool if basic else dimmed_pool,
        "missile_pool": pool if intuition else dimmed_pool,
        "move": move,
        "safe_move": min(move, 4) if blind and not intuition else move,
        "melee_crit_from": 20 - kept(critical_range, True),
        "melee_damage_bonus": kept(given["mastery_damage"], True),
        "rank": ("none", "novice", "skilled", "expert", "master")[rank],
        "overwhelmed": overwhelmed,
        "checks": checks,
        "called_shots": "free" if light != "dark" else "by_check" if skill >= 2 else "banned",
        "opportunity_attacks": light != "dark" or senses,
        "flank_defence": senses,
        "missile_defence": light != "dark" or intuition,
    }
