"""Drawing a character's portrait, or a coloured initial where there is none that can be shown."""

import re
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPen

from app.basics.errors import UserError
from app.model.portraits import SIDE
from app.present.face import Face
from ui.theme import colour, font
from ui.widgets.picture import decoded, squared

CORNER = 0.2  # of the side


def draw_portrait(painter: QPainter, square: QRect, face: Face) -> None:
    painter.drawImage(
        square, portrait_image(face, round(square.width() * painter.device().devicePixelRatioF()))
    )


@lru_cache(maxsize=128)
def portrait_image(face: Face, side: int) -> QImage:
    """A rounded square, which is the same in either theme and on paper."""
    flat = _flat(face, side)
    rounded = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    rounded.fill(Qt.GlobalColor.transparent)
    with QPainter(rounded) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = max(1, side / 80)  # or a pale picture would run into the paper
        painter.setPen(QPen(QColor(128, 128, 128, 160), edge))
        painter.setBrush(flat)
        painter.drawRoundedRect(
            QRectF(edge / 2, edge / 2, side - edge, side - edge), side * CORNER, side * CORNER
        )
    return rounded


def initial(name: str) -> str:
    """The first letter or digit with its accents, or the first sign of a name that has neither."""
    letter = re.search(r"[^\W_]", name)
    rest = name[letter.start() :] if letter else name.strip()
    units = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, rest).toNextBoundary()
    return rest.encode("utf-16-le")[: 2 * units].decode("utf-16-le").title()


def _flat(face: Face, side: int) -> QImage:
    # With an alpha channel, text has no coloured fringes.
    flat = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    flat.fill(QColor.fromHsl(face.hue, 125, 180))
    with QPainter(flat) as painter:
        with suppress(UserError):
            painter.drawImage(0, 0, squared(decoded(face.picture, SIDE), side))
            return flat
        letter, sized = initial(face.name), QFont(font(bold=True))
        sized.setPixelSize(max(1, side // 2))
        if (width := QFontMetrics(sized).horizontalAdvance(letter)) > side * 0.8:
            sized.setPixelSize(max(1, int(sized.pixelSize() * side * 0.8 / width)))
        painter.setFont(sized)
        painter.setPen(colour("on_accent"))
        painter.drawText(flat.rect(), Qt.AlignmentFlag.AlignCenter, letter)
    return flat
