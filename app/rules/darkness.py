"""What poor light leaves of a number."""

from typing import Literal

from app.model.rulebook import Switches, by_switch
from app.model.state import Light
from app.rules.figure import Line
from app.rules.tables import TABLES, Share

# How much of a lost sight bonus blindfighting wins back.
Regain = Literal["none", "half", "all"]


def share_of(amount: int, share: Share, switches: Switches) -> tuple[int, str]:
    """What is left of a bonus or a penalty, and a note if the rounding switch made a difference."""
    size, remainder = divmod(abs(amount) * share[0], share[1])
    note = ""
    if remainder and switches.round_up:
        size, note = size + 1, by_switch("round_up")
    return (size if amount >= 0 else -size), note


def sight_line(label: str, bonus: int, light: Light, switches: Switches, regain: Regain) -> Line:
    """A sight bonus as far as it is kept. A penalty that needs sight fades too, and is not won back."""
    kept, note = share_of(bonus, TABLES.darkness[light].sight, switches)
    if bonus > 0 and regain != "none":
        rounded_down = kept - bool(note)
        kept, usual = (bonus if regain == "all" else n + (bonus - n) // 2 for n in (kept, rounded_down))
        note = note if kept != usual else ""
    if kept == bonus:
        return Line(label, bonus, note)
    if kept == 0:
        return Line(label, bonus).ignored("needs sight")
    return Line(f"{label}, {abs(kept)} of {abs(bonus)}", kept, note)
