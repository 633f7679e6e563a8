"""The user's choice of theme and text size, kept in the settings."""

from PySide6.QtCore import QLocale, QSettings

from ui.theme import SCHEMES, TEXT_SIZES, THEME


def apply_appearance(settings: QSettings) -> None:
    """Call this before the first widget is made."""
    # Numbers are typed and shown one way everywhere, as they are in the rules and in files.
    QLocale.setDefault(QLocale.c())
    scheme, size = str(settings.value("theme")), str(settings.value("text_size"))
    THEME.apply(scheme if scheme in SCHEMES else "system", int(size) if size in map(str, TEXT_SIZES) else 100)


def choose_scheme(settings: QSettings, scheme: str) -> None:
    settings.setValue("theme", scheme)
    THEME.apply(scheme, THEME.text_size)


def step_text_size(settings: QSettings, steps: int) -> None:
    index = max(0, min(TEXT_SIZES.index(THEME.text_size) + steps, len(TEXT_SIZES) - 1))
    settings.setValue("text_size", TEXT_SIZES[index])
    THEME.apply(THEME.scheme, TEXT_SIZES[index])
