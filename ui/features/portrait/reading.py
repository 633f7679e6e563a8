"""A user's picture file, made into the small square that a campaign keeps."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter

from app.basics.errors import UserError
from app.model.portraits import SIDE
from ui.widgets.picture import decoded, encoded, squared

MOST_MEGABYTES = 30
MOST_SIDE = 8192  # pixels, which takes in a 50-megapixel photograph
_JPEG_QUALITY = 88


def read_portrait(path: Path) -> bytes:
    square = squared(decoded(_contents(path), MOST_SIDE), SIDE)
    square.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    # Drawn afresh, so that the file's comments and other details do not travel with the character.
    bare = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), square)
    opacity = bare.convertToFormat(QImage.Format.Format_Alpha8)
    return encoded(bare, b"png") if min(opacity.constBits()) < 255 else encoded(bare, b"jpeg", _JPEG_QUALITY)


def _contents(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise UserError(f"It is larger than the limit of {MOST_MEGABYTES} MB.")
        if not path.is_file():
            raise UserError("It is not a file.")
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"It could not be read: {error.strerror}.") from error
