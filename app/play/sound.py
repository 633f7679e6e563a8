"""Magical silence and intense noise, for the whole scene or for one character."""

from typing import Literal

from app.model.campaign import Campaign, Scene
from app.model.state import PlayState
from app.play import roster

Sound = Literal["silence", "noise"]

SOUNDS: tuple[Sound, ...] = ("silence", "noise")


def has_sound(where: Scene | PlayState, sound: Sound) -> bool:
    return where.silence if sound == "silence" else where.noise


def set_scene_sound(campaign: Campaign, sound: Sound, on: bool) -> Campaign:
    return campaign.with_scene(silence=on) if sound == "silence" else campaign.with_scene(noise=on)


def set_sound_for(campaign: Campaign, character_id: str, sound: Sound, on: bool) -> Campaign:
    """While the whole scene has it, that is what is switched."""
    if has_sound(campaign.scene, sound):
        return set_scene_sound(campaign, sound, on)
    if sound == "silence":
        return roster.change_state(campaign, [character_id], silence=on)
    return roster.change_state(campaign, [character_id], noise=on)
