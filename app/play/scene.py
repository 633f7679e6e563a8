"""Actions on the scene that everyone shares."""

from app.basics.record import checked, replace
from app.model.campaign import Campaign


def change_scene(campaign: Campaign, /, **changes: object) -> Campaign:
    """Set the scene's `light`, `silence` or `noise`."""
    return replace(campaign, scene=checked(replace(campaign.scene, **changes)))
