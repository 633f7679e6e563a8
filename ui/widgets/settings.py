"""Reading settings, which may be damaged."""

from PySide6.QtCore import QSettings


def text_setting(settings: QSettings, key: str) -> str:
    """A setting that is missing or damaged reads as empty."""
    value = settings.value(key)
    return value if isinstance(value, str) and "\0" not in value else ""
