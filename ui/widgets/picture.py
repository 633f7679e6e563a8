"""Decoding a PNG or JPEG that may be anything at all, and encoding one."""

import re

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from app.basics.errors import UserError

# All that a user would call a picture, so that the other kinds are refused as pictures.
PICTURE_SUFFIXES = (
    ".png", ".jpg", ".jpeg", ".jpe", ".jfif",
    ".gif", ".webp", ".bmp", ".heic", ".heif", ".avif", ".tif", ".tiff", ".svg", ".psd",
)  # fmt: skip

_SIGNATURES = {b"png": b"\x89PNG\r\n\x1a\n", b"jpeg": b"\xff\xd8\xff"}
_JPEG_HEADER = re.compile(
    rb"\xff+[^\xff\xda](..)", re.DOTALL
)  # any segment before the pixels, and its length
_JPEG_END = b"\xff\xd9"
_MOST_MEGABYTES_DECODED = 512  # Qt's own limit would refuse a large 16-bit PNG as if it were damaged


def decoded(data: bytes, most_side: int) -> QImage:
    """The picture, turned upright. Its size is checked before any pixel is read."""
    kind = next((kind for kind, signature in _SIGNATURES.items() if data.startswith(signature)), None)
    if kind is None:
        raise UserError("It is not a PNG or JPEG picture." if data else "It is empty.")
    if kind == b"jpeg" and _is_cut_short(data):
        raise UserError("It is damaged or cut short.")
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, kind)
    reader.setAllocationLimit(_MOST_MEGABYTES_DECODED)
    reader.setAutoTransform(True)
    size = reader.size()
    if max(size.width(), size.height()) > most_side:
        raise UserError(
            f"It is {size.width():,} × {size.height():,} pixels, and the limit is {most_side:,} a side."
        )
    if size.isEmpty() or (image := reader.read()).isNull():
        raise UserError("It is damaged or cut short.")
    return image


def encoded(image: QImage, kind: bytes, quality: int = -1) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, QByteArray(kind))
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data())


def squared(image: QImage, side: int) -> QImage:
    """Cropped and scaled. A tall picture keeps its upper part, where the face is."""
    short = min(image.width(), image.height())
    square = image.copy((image.width() - short) // 2, (image.height() - short) // 10, short, short)
    return square.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)


def _is_cut_short(jpeg: bytes) -> bool:
    """Qt would fill in the rest with grey. The headers are skipped, as a thumbnail has an end of its own."""
    start = 2
    while header := _JPEG_HEADER.match(jpeg, start):
        start = header.start(1) + int.from_bytes(header[1])
    return jpeg.find(_JPEG_END, start) < 0
