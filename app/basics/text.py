"""The one place where a user's file becomes text."""

import codecs
import re
from pathlib import Path

from app.basics.errors import UserError

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024

_NOT_TEXT = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook, a document or an archive",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture",
}


def read_text(path: Path) -> str:
    """A file's text with \\n line ends, from UTF-8 with or without a BOM, UTF-16 or Windows-1252."""
    name = f"“{path.name}”"
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{name} is a folder or a device, not a file.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError as error:
        raise UserError(f"{name} was not found. It may have been moved or deleted.") from error
    except OSError as error:
        raise UserError(f"{name} could not be read: {error.strerror}.") from error
    for starts, kind in _NOT_TEXT.items():
        if data.startswith(starts):
            raise UserError(f"{name} is {kind}, not plain text. Save it as text, or copy and paste from it.")
    if len(data) > MOST_BYTES:
        raise UserError(f"{name} is too big. Gloamsheet reads files of up to {MOST_MEGABYTES} MB.")
    try:
        text = _decoded(data)
    except UnicodeError as error:
        raise UserError(f"{name} is damaged, or is not text. Save it again as UTF-8.") from error
    if "\0" in text:
        raise UserError(f"{name} is damaged, or is not text. Save it again as UTF-8.")
    return with_plain_line_ends(text)


def with_plain_line_ends(text: str) -> str:
    # Old editors close a file with Ctrl+Z.
    return re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data.count(0) > len(data) // 4:  # UTF-16 with no BOM: every other byte of Latin text is zero
        return data.decode("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if data.startswith(codecs.BOM_UTF8):
            raise
        return data.decode("cp1252")
