"""A condition's check in words, with no character in mind."""

from app.basics.words import listed, sentence
from app.model.conditions import Check, Outcome

_TARGETS = {"grip": "grip DX", "base_dx": "unadjusted DX"}


def describe_check(check: Check) -> str:
    target = _TARGETS.get(check.against, check.against.upper())
    if check.against == "number":
        target = f"the {check.asks.lower()}" if check.asks else str(check.number)
    limit = "" if check.at_most is None else f", {check.at_most} at most"
    return " ".join(
        filter(None, [f"{check.dice}d6 against {target}{limit}.", check.note, *map(_outcome, check.outcomes)])
    )


def _outcome(outcome: Outcome) -> str:
    when = f"on {listed(map(str, outcome.totals))}" if outcome.totals else f"on {outcome.on}"
    return sentence(f"{when}: {outcome.words}") if outcome.words else ""
