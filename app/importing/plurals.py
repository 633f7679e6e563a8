"""The name of one of a group, so that "3 Goblins" begin with "Goblin 1"."""

import re

# The first ending that fits is replaced.
_ENDINGS = (
    (r"(ss|us|is|cyclops|chaos|\bomen|specimen|['’]s)", r"\1"),
    (r"(m)en", r"\1an"),
    (r"(wol|el|dwar|thie|cal)ves", r"\1f"),
    (r"(zomb|pix|nix|brown|faer|kelp|selk|gen|valkyr|magp|rook)ies", r"\1ie"),
    (r"(\w\w)ies", r"\1y"),
    (r"(ch|sh|[^a]x|ss|hero|octopus|mosquito)es", r"\1"),
    (r"([^\W\d]{2})s", r"\1"),
)
_AFTER_THE_NOUN = re.compile(r"(?=[ -](?:of|at|in|on|with|from)[ -])", re.I)


def singular(name: str) -> str:
    noun, *rest = _AFTER_THE_NOUN.split(name, maxsplit=1)
    for ending, replacement in _ENDINGS:
        one, found = re.subn(f"{ending}$", replacement, noun, flags=re.I)
        if found:
            return "".join([one.upper() if noun.isupper() else one, *rest])
    return name
