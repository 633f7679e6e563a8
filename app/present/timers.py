"""How long things have left, and what will happen next if nobody does anything."""

import heapq

from app.basics.gametime import left_text
from app.basics.words import clipped
from app.model.campaign import Campaign, Torch
from app.model.character import Character
from app.model.state import Active
from app.play import torches
from app.present.ink import Ink
from app.rules import breath
from app.rules.games import sheet_for


def time_left(campaign: Campaign, active: Active, parts: int = 2) -> str:
    """Empty for a condition with no timer."""
    return (
        "" if active.ends is None else left_text(active.ends - campaign.clock, campaign.round_seconds, parts)
    )


def marked_name(campaign: Campaign, active: Active) -> str:
    return campaign.book.definition(active).name + " (secret)" * active.secret


def condition_list(campaign: Campaign, character: Character) -> str:
    """Such as "Acrophobia 2 d · Asthma 19 h"."""
    items = []
    for active in character.state.conditions:
        marks = [
            mark for mark, on in (("suspended", active.suspended != "no"), ("secret", active.secret)) if on
        ]
        words = [campaign.book.definition(active).name, time_left(campaign, active, 1)]
        items.append(" ".join(filter(None, words)) + (f" ({', '.join(marks)})" if marks else ""))
    return " · ".join(items)


def coming_up(campaign: Campaign, most: int) -> list[tuple[int, str]]:
    """The next events in the scene, each with the seconds until it."""
    now = campaign.clock
    events = [
        (torch.left(now), f"{torch.name} goes out") for torch in campaign.torches if torch.lit_at is not None
    ]
    for character in campaign.in_scene():
        if not character.state.conditions or sheet_for(campaign, character).health.state == "dead":
            continue
        for active in character.state.conditions:
            condition = campaign.book.definition(active)
            if active.ends is not None:
                follows = campaign.book.find(condition.follows)
                then = f", then {follows.name}" if follows else ""
                name = marked_name(campaign, active)
                events.append((active.ends - now, f"{clipped(character.name)} · {name} ends{then}"))
            seconds = breath.next_change(active.breath, character.state.exerting) if condition.winds else None
            if seconds is not None and (active.ends is None or now + seconds < active.ends):
                worse = (
                    "loses another DX for breath" if breath.penalty(active.breath) else "runs out of breath"
                )
                change = worse if character.state.exerting else "gets breath back"
                events.append(
                    (
                        seconds,
                        f"{clipped(character.name)} {change}",
                    )
                )
    return heapq.nsmallest(most, events)


def torch_line(campaign: Campaign, torch: Torch) -> tuple[str, Ink]:
    left = left_text(torch.left(campaign.clock), campaign.round_seconds)
    if torch.lit_at is None:
        return f"{torch.name} · out, {left} left", "muted"
    if torches.guttering(torch, campaign.clock):
        return f"{torch.name} · guttering, {left}", "bad"
    return f"{torch.name} · {left}", "notice"
