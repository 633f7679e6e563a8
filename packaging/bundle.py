"""What goes into the frozen app, and what stays out. gloamsheet.spec applies it."""

import re
from pathlib import PurePosixPath

from project import ROOT

# Reached only by optional imports in the standard library and our dependencies.
EXCLUDED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "_socket", "_uuid", "bz2", "_bz2", "lzma", "_lzma", "readline", "pyexpat"),
    *("tkinter", "unittest", "pydoc", "sqlite3", "multiprocessing", "setuptools", "mypy", "yaml", "attrs"),
]

# Each kind of Qt plugin that is kept, with the names kept of that kind.
QT_PLUGINS = {
    "platforms": "qxcb|qwayland-generic|qoffscreen|qwindows|qcocoa",
    "platformthemes": "qxdgdesktopportal",
    "platforminputcontexts": "(compose|ibus)platforminputcontextplugin",
    "styles": ".*",
    "iconengines": "qsvgicon",
    "imageformats": "qjpeg|qsvg",
    "printsupport": ".*",
    "wayland-shell-integration": "xdg-shell",
    "wayland-decoration-client": ".*",
}
UNUSED_FILES = re.compile(
    r"Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|OpenGL|EglF[Ss]|WaylandEgl|WlShell)"
    r"|/translations/|opengl32sw"
    r"|^(ucrtbase|api-ms-win-)"  # part of Windows 10
)

# Linux libraries that we carry because desktops often lack them. The others must be the system's own.
CARRIED_LIBRARIES = [
    "libffi.so*",
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]


def own_modules() -> list[str]:
    """Every module of ours, however and whenever it is imported."""
    files = [file for package in ("app", "ui", "resources") for file in (ROOT / package).rglob("*.py")]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names if not name.endswith("__main__"))


def data_files() -> dict[str, str]:
    """The source of each data file, by its place in the frozen app or the wheel."""
    return {
        f"{place}/{file.relative_to(ROOT / folder).as_posix()}": str(file)
        for folder, place in (("resources", "resources"), ("docs", "resources/manual"))
        for file in sorted((ROOT / folder).rglob("*"))
        if file.is_file() and file.suffix not in (".py", ".pyc") and not file.name.startswith(".")
    }


def is_wanted(place: str) -> bool:
    """Whether to keep a file that PyInstaller collected, given its place in the frozen app."""
    path = PurePosixPath(place.replace("\\", "/"))
    if path.parts[0] == "resources":
        return True
    if path.parent.parent.name == "plugins":
        return bool(re.fullmatch(QT_PLUGINS.get(path.parent.name, ""), path.stem.removeprefix("lib")))
    return not UNUSED_FILES.search(str(path))
