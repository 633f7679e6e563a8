"""The links by which one condition names another."""

from collections.abc import Callable, Iterator

from app.basics.record import replace
from app.model.campaign import Campaign
from app.model.conditions import Condition


def ids_in_use(campaign: Campaign) -> set[str]:
    """Deleted conditions count too, while a character has one or another condition leads to it."""
    held = [active for character in campaign.characters.values() for active in character.conditions]
    known = [*campaign.book.conditions, *(active.own for active in held if active.own)]
    return {each.id for each in known} | {target for each in known for _, target in links(each)}


def links(condition: Condition) -> Iterator[tuple[str, str]]:
    """Each field that names another condition, with the id that it names."""
    fields = [("follows", condition.follows), ("replaces", condition.replaces)]
    for place, check in enumerate(condition.checks, 1):
        fields += [
            (f"checks {place}, outcomes {n}, adds", each.adds) for n, each in enumerate(check.outcomes, 1)
        ]
    fields += [(f"remedies {n}, adds", each.adds) for n, each in enumerate(condition.remedies, 1)]
    return ((field, target) for field, target in fields if target)


def relinked(condition: Condition, new_id: Callable[[str], str]) -> Condition:
    """The condition with its own id, and each id that it names, passed through `new_id`."""

    def link(old: str) -> str:
        return old and new_id(old)

    checks = tuple(
        replace(check, outcomes=tuple(replace(each, adds=link(each.adds)) for each in check.outcomes))
        for check in condition.checks
    )
    return replace(
        condition,
        id=new_id(condition.id),
        follows=link(condition.follows),
        replaces=link(condition.replaces),
        checks=checks,
        remedies=tuple(replace(each, adds=link(each.adds)) for each in condition.remedies),
    )
