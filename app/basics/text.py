"""The one place where a user's file becomes text."""

import re
from pathlib import Path
from typing import NamedTuple

from app.basics.errors import UserError

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024

_ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16",
    "utf_16_be": "UTF-16",
    "cp1252": "Windows-1252",
}
_NOT_TEXT = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook, a document or an archive",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture",
}


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def remark(self) -> str:
        """Damaged UTF-8 reads as another encoding, so the user is told of any other."""
        if self.encoding == "UTF-8":
            return ""
        return f"The file was read as {self.encoding}. If any letters look wrong, save it again as UTF-8."


def read_text(path: Path) -> Decoded:
    """A file's text with \\n line ends."""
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
    decoded = decode(data)
    if decoded is None:
        raise UserError(f"{name} is damaged, or is not text. Save it again as UTF-8.")
    return Decoded(with_plain_line_ends(decoded.text), decoded.encoding)


def with_plain_line_ends(text: str) -> str:
    # Old editors close a file with Ctrl+Z.
    return re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are not text in UTF-8, UTF-16 or Windows-1252."""
    # It takes 40 ms to import, and the app's own files never need it.
    from charset_normalizer import from_bytes

    # Any short run of bytes passes for UTF-16, but real UTF-16 has a zero in every digit and line end.
    possible = [name for name in _ENCODINGS if name.startswith("utf_16") == (0 in data)]
    matches = from_bytes(data, cp_isolation=possible, threshold=1.0)
    # Its ranking puts Windows-1252 above sound UTF-8 that is rich in signs, such as a pack with − in it.
    best = next((match for match in matches if match.encoding == "utf_8"), matches.best())
    return None if best is None or "\0" in str(best) else Decoded(str(best), _ENCODINGS[best.encoding])
