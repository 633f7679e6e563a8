"""docs/rules.md is the in-app reference, so it must keep up with the rules."""

from pathlib import Path

from app.model.rulebook import HANDICAPS, SWITCH_WORDS
from app.rules.tables import TABLES

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def test_it_has_a_row_for_every_switch_and_handicap():
    for name in [*(name for name, _ in SWITCH_WORDS.values()), *(handicap.name for handicap in HANDICAPS)]:
        assert f"\n| {name} |" in PAGE


def test_its_bare_hands_are_the_ones_in_play():
    assert f"| Damage | {' | '.join(TABLES.bare_hands.values())} |" in PAGE


def test_it_credits_both_authors_and_has_the_topics_that_the_window_opens():
    for needed in ("JohnPaulB", "Jo'Mase", "\n## Darkness\n", "\n## Blindfighting\n"):
        assert needed in PAGE
