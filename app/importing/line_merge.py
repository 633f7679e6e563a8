"""Merging two edits of a text, line by line. The result is the same whichever side is which."""

from difflib import SequenceMatcher
from typing import NamedTuple


class _Edit(NamedTuple):
    start: int
    stop: int
    lines: list[str]
    side: int


def merged_lines(base: str, one: str, other: str) -> tuple[str, bool]:
    """The text with both sides' edits, and whether any overlap. Where they do, both wordings are kept."""
    old = _lines(base)
    edits = sorted(
        _Edit(start, stop, new[first:last], side)
        for side, new in enumerate((_lines(one), _lines(other)))
        for kind, start, stop, first, last in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    )
    merged: list[str] = []
    done, overlap = 0, False
    for group in _overlapping(edits):
        start, stop = group[0].start, max(edit.stop for edit in group)
        wordings = [
            _edited(old, start, stop, [edit for edit in group if edit.side == side])
            for side in {edit.side for edit in group}
        ]
        # Lines that both sides add at one place, such as the end, do not get in each other's way.
        overlap |= start < stop and wordings[0] != wordings[-1]
        merged += old[done:start] + _united(wordings[0], wordings[-1])
        done = stop
    return "\n".join(merged + old[done:]), overlap


def united_lines(one: str, other: str) -> str:
    """Every line of both, with those that they share given once."""
    return "\n".join(_united(_lines(one), _lines(other)))


def lines_not_in(text: str, other: str) -> str:
    known = set(_lines(other))
    return "\n".join(line for line in _lines(text) if line not in known)


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _overlapping(edits: list[_Edit]) -> list[list[_Edit]]:
    groups: list[list[_Edit]] = []
    reach = -1
    for edit in edits:
        if edit.start < reach or (groups and groups[-1][-1].start == edit.stop):
            groups[-1].append(edit)
        else:
            groups.append([edit])
        reach = max(reach, edit.stop)
    return groups


def _edited(old: list[str], start: int, stop: int, edits: list[_Edit]) -> list[str]:
    lines: list[str] = []
    for edit in edits:
        lines += old[start : edit.start] + edit.lines
        start = edit.stop
    return lines + old[start:stop]


def _united(one: list[str], other: list[str]) -> list[str]:
    one, other = sorted((one, other))
    lines: list[str] = []
    for kind, start, stop, first, last in SequenceMatcher(None, one, other).get_opcodes():
        lines += one[start:stop] + ([] if kind == "equal" else other[first:last])
    return lines
