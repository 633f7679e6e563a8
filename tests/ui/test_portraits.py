import struct
import zlib
from random import Random

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from app.model.portraits import MOST_BYTES, set_portrait
from app.present.face import Face, face_of
from tests.characters import changed
from tests.ui import driver as ui
from tests.ui.house_rules.steps import choose_file
from tests.ui.sharing.test_dropping import drop, files
from tests.ui.test_access import contrast
from ui.features.portrait.reading import read_portrait
from ui.theme import COLOURS
from ui.widgets.picture import encoded
from ui.widgets.portrait import draw_portrait, initial, portrait_image

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def stripes(width, height, *colours):
    """Bands of equal height, from the top down."""
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        for index, name in enumerate(colours):
            painter.fillRect(0, index * height // len(colours), width, height // len(colours), QColor(name))
    return image


def noise(side):
    return QImage(Random(1).randbytes(side * side * 4), side, side, QImage.Format.Format_ARGB32).copy()


def colour_at(image, x, y):
    """Rounded to a corner of the colour cube, since JPEG shifts colours a little."""
    return QColor.fromRgbF(*map(round, image.pixelColor(x, y).getRgbF())).name()


def with_segment(jpeg, content):
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(content) + 2) + content + jpeg[2:]


def claiming(width, height):
    """A PNG whose header gives a size that its pixels do not have."""
    png = encoded(noise(8), b"png")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def red_share(widget):
    shown = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return shown.constBits().cast("I").tolist().count(0xFFFF0000) / (shown.width() * shown.height())


@pytest.fixture
def stored(tmp_path):
    def read(data):
        (tmp_path / "picture").write_bytes(data)
        return read_portrait(tmp_path / "picture")

    return read


@pytest.mark.parametrize("kind", [b"png", b"jpeg"])
def test_a_tall_picture_keeps_its_top_and_is_stored_small(stored, kind):
    picture = stored(encoded(stripes(600, 1800, "red", "blue", "blue"), kind))
    image = QImage.fromData(picture)
    assert (image.width(), image.height(), len(picture) < 5000) == (256, 256, True)
    assert [colour_at(image, 128, y) for y in (2, 180, 250)] == ["#ff0000", "#ff0000", "#0000ff"]


@pytest.mark.parametrize("size", [(1, 1), (1, 8192), (8192, 1)])
def test_any_shape_within_the_limit_becomes_a_square(stored, size):
    assert colour_at(QImage.fromData(stored(encoded(stripes(*size, "red"), b"png"))), 255, 255) == "#ff0000"


def test_a_phones_photograph_is_turned_upright_whatever_follows_it_in_the_file(stored):
    quarter_turn = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    photograph = with_segment(encoded(stripes(300, 300, "red", "blue"), b"jpeg"), quarter_turn)
    image = QImage.fromData(stored(photograph + b"a video \xff\xda"))
    assert (colour_at(image, 10, 10), colour_at(image, 245, 245)) == ("#0000ff", "#ff0000")


def test_transparency_is_kept_and_comments_are_not_and_the_worst_case_fits(stored):
    image = noise(256)
    image.setText("Comment", "Taken at home")
    picture = stored(encoded(image, b"png"))
    kept = QImage.fromData(picture)
    assert (kept.pixelColor(9, 9).alpha(), kept.textKeys()) == (image.pixelColor(9, 9).alpha(), [])
    assert len(picture) <= MOST_BYTES


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.png", lambda: b"", "It is empty"),
        ("words.JPG", lambda: b"Al ST 9 DX 9 IQ 9", "not a PNG or JPEG"),
        *((f"a.{kind}", lambda: b"GIF89a", "not a PNG or JPEG") for kind in ("gif", "webp", "bmp", "heic")),
        ("cut.png", lambda: encoded(noise(64), b"png")[:-900], "damaged or cut short"),
        ("cut.jpg", lambda: encoded(noise(64), b"jpeg")[:-900], "damaged or cut short"),
        ("head.jpg", lambda: encoded(noise(64), b"jpeg")[:30], "damaged or cut short"),
        (
            "thumb.jpg",
            lambda: with_segment(*[encoded(noise(64), b"jpeg")] * 2)[:-900],
            "damaged or cut short",
        ),
        ("lying.png", lambda: claiming(500, 500), "damaged or cut short"),
        ("wide.png", lambda: claiming(60_000, 9), "60,000 × 9 pixels, and the limit is 8,192 a side"),
        ("heavy.png", lambda: encoded(noise(8), b"png").ljust(30_000_001), "limit of 30 MB"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(app, tmp_path, name, content, cause):
    before = app.window.controller.campaign
    (tmp_path / name).write_bytes(content())
    drop(app.window, files(tmp_path / name))
    assert f"“{name}” cannot be a portrait" in app.context.notices.text()
    assert cause in app.context.notices.text()
    assert app.window.controller.campaign is before


def test_a_missing_file_a_folder_and_an_empty_campaign_are_refused(open_window, tmp_path):
    (tmp_path / "folder.png").mkdir()
    window = open_window(ui.campaign_of(ui.hero()))
    for name, cause in (("gone.png", "could not be read"), ("folder.png", "not a file")):
        drop(window, files(tmp_path / name))
        assert cause in window.context.notices.text()
    ui.trigger(window, "delete-character")
    drop(window, files(tmp_path / "gone.png"))
    assert "No character is selected" in window.context.notices.text()


def test_a_dropped_picture_shows_everywhere_is_one_undo_step_and_survives_a_restart(launch, tmp_path):
    stripes(40, 40, "red", "transparent").save(str(tmp_path / "me.png"))
    app = launch()
    window = app.window
    ui.trigger(window, "next-character")
    ui.trigger(window, "player-screen")
    screen = next(shown for shown in QApplication.topLevelWidgets() if shown.objectName() == "player-window")
    views = (ui.named(window, "roster"), screen)
    drop(window, files(tmp_path / "me.png"))
    ui.settle()
    assert all(map(red_share, views))
    ui.trigger(window, "undo")
    assert not any(map(red_share, views))
    assert (window.controller.campaign.portraits, ui.action(window, "undo").isEnabled()) == ({}, False)
    ui.trigger(window, "redo")
    window.close()
    campaign = launch().window.controller.campaign
    pictured = [who.name for who in campaign.characters.values() if face_of(campaign, who).picture]
    assert pictured == ["Osric the Grey"]


def test_the_button_offers_to_choose_and_to_remove(open_sheet, tmp_path):
    stripes(40, 40, "red", "transparent").save(str(tmp_path / "me.png"))
    window = open_sheet()
    button = ui.named(window, "portrait")
    assert not ui.action(window, "remove-portrait").isEnabled()
    ui.click(button)
    ui.choose("Choose a portrait")
    choose_file(window, tmp_path / "me.png")
    assert (red_share(button) > 0.3, button.accessibleDescription()) == (True, "A picture of Ada")
    ui.click(button)
    ui.choose("Remove the portrait")
    assert (red_share(button), window.controller.campaign.portraits) == (0, {})


@pytest.mark.parametrize("picture", [lambda: b"junk", lambda: encoded(stripes(257, 257, "red"), b"png")])
def test_a_stored_picture_that_cannot_be_shown_gives_the_initial(picture):
    plain = ui.campaign_of(ui.hero())
    campaigns = (plain, set_portrait(plain, "ada", picture()), ui.campaign_of(ui.hero(portrait="lost")))
    first, *others = (portrait_image(face_of(shown, shown.character("ada")), 40) for shown in campaigns)
    assert others == [first, first]


@pytest.mark.parametrize(
    ("name", "letter"),
    [
        ("ada", "A"),
        ("“Red” Meg", "R"),
        ("e\u0301a", "E\u0301"),
        ("李白", "李"),
        ("किरण", "कि"),
        ("🧙‍♀️!", "🧙‍♀️"),
    ],
)
def test_the_initial_is_one_whole_letter_of_any_script(name, letter):
    assert initial(name) == letter


def test_the_initials_colour_outlasts_a_new_name_and_is_always_readable():
    campaign = ui.campaign_of(ui.hero(), ui.hero("Bo"))
    ada, bo = campaign.characters.values()
    assert (
        face_of(campaign, changed(ada, name="Bo")).hue
        == face_of(campaign, ada).hue
        != face_of(campaign, bo).hue
    )
    grounds = [portrait_image(Face("I", hue), 20).pixelColor(2, 10) for hue in range(360)]
    assert min(contrast(ground, ink) for ground in grounds for ink in COLOURS["on_accent"]) >= 4.5


def test_a_portrait_has_every_pixel_of_a_dense_display():
    face = Face("Ada", 0, encoded(noise(256), b"jpeg"))
    display = QImage(80, 80, QImage.Format.Format_ARGB32_Premultiplied)
    display.fill(Qt.GlobalColor.transparent)
    display.setDevicePixelRatio(2)
    with QPainter(display) as painter:
        draw_portrait(painter, QRect(0, 0, 40, 40), face)
    assert bytes(display.constBits()) == bytes(portrait_image(face, 80).constBits())
