"""Ids and names that nothing else has yet."""

import re
import unicodedata
from collections.abc import Container, Iterable
from itertools import count

from app.basics.record import NAME_LENGTH

_STEM_LENGTH = 50
_NUMBER = re.compile(r" ([0-9]{1,5})$")


def free_id(name: str, taken: Container[str]) -> str:
    """An id that reads like the name, such as "swamp_fever"."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall("[a-z0-9]+", letters))[:_STEM_LENGTH]
    if not stem[:1].isalpha():
        stem = f"own_{stem}".rstrip("_")
    tries = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(candidate for candidate in tries if candidate not in taken)


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else such as "Limp (2)"."""
    folded = {other.casefold() for other in taken}
    tries = (name if n == 1 else f"{name[: NAME_LENGTH - 8]} ({n})" for n in count(1))
    return next(candidate for candidate in tries if candidate.casefold() not in folded)


def name_stem(name: str) -> str:
    """The name without its number, short enough to take another."""
    return _NUMBER.sub("", name)[: NAME_LENGTH - 7]


def numbered_names(name: str, taken: Iterable[str], how_many: int) -> list[str]:
    """The next names in a series: after "Orc 3" comes "Orc 4", and after "Orc", "Orc 2"."""
    stem = name_stem(name)
    numbers = (_NUMBER.search(other) for other in taken if name_stem(other) == stem)
    highest = max((int(found[1]) if found else 1 for found in numbers), default=0)
    return [f"{stem} {highest + step}" for step in range(1, how_many + 1)]
