"""Things that happen to campaign files."""

import errno
import json
import os
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "added after its end": lambda data: data + b'"},"7":{}}',
    "garbled": lambda data: data.replace(b'"st":', b"\xff\0\0", 1),
    "not laid out": lambda data: b'[1, {"a": 2}]',
}


def edit(path, change):
    tables = json.loads(path.read_bytes())
    change(tables)
    path.write_text(json.dumps(tables), encoding="utf-8")
    return path.read_bytes()


def make_newer(path):
    return edit(path, lambda tables: tables["meta"]["1"].update(format_version=99))


def set_aside(folder):
    return [path.read_bytes() for path in sorted(folder.path.glob("set-aside/*"))]


def full_disk():
    """The write is taken, and the flush finds no room."""
    return mock.patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


def held_file():
    """What Windows says while a virus scanner has the file open."""
    return mock.patch.object(Path, "replace", side_effect=PermissionError(errno.EACCES, "Access is denied"))


@contextmanager
def blocked(folder):
    """A folder that nobody can write to, not even root: a file stands in its place."""
    away = folder.rename(folder.with_name("away"))
    folder.touch()
    try:
        yield
    finally:
        folder.unlink()
        away.rename(folder)
