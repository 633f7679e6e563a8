"""How a piece of text stands out. The screen gives each ink a colour."""

from typing import Literal

from app.model.campaign import Tone
from app.rules.blind_rewards import Standing

Ink = Literal["text", "muted", "notice", "good", "bad"]

TONE_INKS: dict[Tone, Ink] = {"plain": "text", "good": "good", "bad": "bad", "notice": "notice"}
STANDING_INKS: dict[Standing, Ink] = {"kept": "good", "partly": "notice", "lost": "bad"}


def ink_for(change: int) -> Ink:
    return "bad" if change < 0 else "good" if change > 0 else "text"
