"""The name of one of a group, so that "3 Goblins" begin with "Goblin 1".

Only the plurals listed in `resources/rules/plurals.toml` are changed. Any other name is kept as it was typed.
"""

import re

from app.basics.record import Record, read_rules


class _Plurals(Record, frozen=True):
    add_s: str
    irregular: dict[str, str]


_LISTED = read_rules("plurals.toml", _Plurals)
_SINGULARS = {f"{noun}s": noun for noun in _LISTED.add_s.split()} | _LISTED.irregular
# The last word, or the one before "of", as in "Knights of the Rose".
_NOUN = re.compile(r"[^\W\d]+(?=[ -](?:of|at|in|on|with|from)[ -]|$)", re.I)


def singular(name: str) -> str:
    noun = _NOUN.search(name)
    one = noun and _SINGULARS.get(noun[0].lower())
    if not (noun and one):
        return name
    cased = one.upper() if noun[0].isupper() else noun[0][0] + one[1:]
    return name[: noun.start()] + cased + name[noun.end() :]
