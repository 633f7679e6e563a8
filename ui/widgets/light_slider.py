"""The darkness slider: three stops, named underneath."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider

from app.model.state import LIGHTS, Light
from ui.theme import colour, em, text_width
from ui.widgets.fields import WheelGuard
from ui.widgets.paint import CENTRE, LEFT, RIGHT, draw_box, draw_text

LIGHT_WORDS: dict[Light, str] = {"lit": "Lit", "dim": "Dim · half", "dark": "Dark · full"}
_DUSK = (QColor("#f2b45a"), QColor("#86663e"), QColor("#0d0d12"))  # a third of the track for each stop


class LightSlider(WheelGuard, QSlider):
    def __init__(self, on_light: Callable[[Light, object], object]) -> None:
        """`on_light` also gets a token that stays the same through one drag, and is None otherwise."""
        super().__init__(Qt.Orientation.Horizontal)
        self._drag = object()
        self.setAccessibleName("Darkness")
        self.setAccessibleDescription("0 is lit, 1 is dim with half penalties, 2 is dark with full penalties")
        self.setRange(0, len(LIGHTS) - 1)
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.sliderPressed.connect(self._begin_drag)
        self.valueChanged.connect(
            lambda stop: on_light(LIGHTS[stop], self._drag if self.isSliderDown() else None)
        )

    def show_light(self, light: Light) -> None:
        if LIGHTS[self.value()] != light:
            self.blockSignals(True)
            self.setValue(LIGHTS.index(light))
            self.blockSignals(False)

    def sizeHint(self) -> QSize:
        return QSize(em(18), em(2.6))

    def minimumSizeHint(self) -> QSize:
        # The middle name is centred, so it needs the longest name's room on either side.
        dim, dark = (text_width(LIGHT_WORDS[light], 1.0, True) for light in LIGHTS[1:])
        return QSize(dim + 2 * dark + em(0.5), em(2.6))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setValue(round(event.position().x() / self.width() * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, radius, middle, thick = self.width(), em(0.58), em(0.75), em(0.6)
        knob = QPointF(radius + 3 + (width - 2 * radius - 6) * self.value() / self.maximum(), middle)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _draw_track(painter, QRect(0, middle - thick // 2, width, thick))
            painter.setPen(QPen(colour("panel"), 2))
            painter.setBrush(colour("text"))
            painter.drawEllipse(knob, radius, radius)
            if self.hasFocus():
                ring = radius + 2
                draw_box(
                    painter,
                    QRect(int(knob.x()) - ring, middle - ring, 2 * ring, 2 * ring),
                    None,
                    "notice",
                    ring,
                    2,
                )
            words = QRect(0, em(1.5), width, em(1.1))
            for stop, (light, align) in enumerate(zip(LIGHTS, (LEFT, CENTRE, RIGHT), strict=True)):
                chosen = stop == self.value()
                draw_text(
                    painter, words, LIGHT_WORDS[light], "notice" if chosen else "muted", align, bold=chosen
                )

    def _begin_drag(self) -> None:
        self._drag = object()


def _draw_track(painter: QPainter, track: QRect) -> None:
    third, radius = track.width() // len(_DUSK) + 1, track.height() / 2
    painter.setPen(colour("border"))
    for stop, shade in enumerate(_DUSK):
        painter.setClipRect(stop * third, track.y(), third, track.height())
        painter.setBrush(shade)
        painter.drawRoundedRect(QRectF(track).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    painter.setClipping(False)
