"""Torches and lanterns: timers that light the scene."""

from app.basics.errors import UserError
from app.basics.gametime import MINUTE, checked_span, span_text
from app.basics.record import checked, replace
from app.model.campaign import Campaign, Torch

WARNING = 5 * MINUTE
MOST_TORCHES = 20


def unspent(campaign: Campaign) -> dict[int, Torch]:
    """By index. A burnt-out torch keeps its place until the next is lit, so an open menu stays true."""
    return {index: torch for index, torch in enumerate(campaign.torches) if torch.fuel}


def light_torch(campaign: Campaign, torch: Torch) -> Campaign:
    campaign = replace(campaign, torches=tuple(unspent(campaign).values()))
    if len(campaign.torches) >= MOST_TORCHES:
        raise UserError(f"There are {MOST_TORCHES} torches already. Relight one, or discard one first.")
    checked_span(torch.fuel)
    return relight(replace(campaign, torches=(*campaign.torches, checked(torch))), len(campaign.torches))


def relight(campaign: Campaign, index: int) -> Campaign:
    """Light a torch again with what it has left."""
    torch = campaign.torches[index]
    fuel = torch.left(campaign.clock)
    if not fuel:
        raise UserError(f"{torch.name} has burnt out.")
    campaign = _with(campaign, index, replace(torch, fuel=fuel, lit_at=campaign.clock))
    return campaign.with_entry(
        f"{torch.name} is lit", f"It will burn for {span_text(fuel)}.", "notice", "light"
    )


def put_out(campaign: Campaign, index: int) -> Campaign:
    torch = campaign.torches[index]
    campaign = _with(campaign, index, replace(torch, fuel=torch.left(campaign.clock), lit_at=None))
    return campaign.with_entry(f"{torch.name} is put out", _light_now(campaign), "notice", "light")


def edit_torch(campaign: Campaign, index: int, edited: Torch) -> Campaign:
    """Take the name, fuel and brightness of `edited`. The torch stays lit or unlit."""
    checked_span(edited.fuel)
    lit_at = None if campaign.torches[index].lit_at is None else campaign.clock
    return _with(campaign, index, checked(replace(edited, lit_at=lit_at)))


def discard(campaign: Campaign, index: int) -> Campaign:
    return replace(campaign, torches=campaign.torches[:index] + campaign.torches[index + 1 :])


def guttering(torch: Torch, now: int) -> bool:
    return torch.lit_at is not None and torch.left(now) <= WARNING


def next_event(campaign: Campaign) -> int | None:
    ends = [torch.ends for torch in campaign.torches if torch.ends is not None]
    return min((end - WARNING if end - WARNING > campaign.clock else end for end in ends), default=None)


def burn(campaign: Campaign) -> Campaign:
    """Warn of the torches that are running low at this moment, and put out those that are spent."""
    for index, torch in enumerate(campaign.torches):
        if torch.lit_at is None:
            continue
        left = torch.left(campaign.clock)
        if left == WARNING:
            campaign = campaign.with_entry(
                f"{torch.name} is guttering", f"{span_text(left)} left.", "notice", "light"
            )
        elif left <= 0:
            campaign = _with(campaign, index, replace(torch, fuel=0, lit_at=None))
            campaign = campaign.with_entry(f"{torch.name} went out", _light_now(campaign), "notice", "light")
    return campaign


def _light_now(campaign: Campaign) -> str:
    return f"The scene is {campaign.light}."


def _with(campaign: Campaign, index: int, torch: Torch) -> Campaign:
    return replace(campaign, torches=(*campaign.torches[:index], torch, *campaign.torches[index + 1 :]))
