"""What goes into a bundle, and what stays out."""

import re
import sys
from pathlib import Path, PurePath

from installers.project import ROOT

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source and the kind

_PACKAGE = ROOT / "bjdesk"
UNUSED_MODULES = [
    "readline",  # under the GPL
    "ssl", "_ssl", "_hashlib",  # bjdesk uses no network, and hashlib has its own SHA-256
    "_bz2", "_lzma", "_uuid", "curses", "_curses", "tkinter", "_tkinter", "pydoc_data",
    "setuptools", "pkg_resources", "_distutils_hack", "distributed", "numpy.f2py",
    "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool",  # for parallel loops, which no kernel has
    "PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools", "pyqtgraph.examples", "pyqtgraph.opengl",
]  # fmt: skip
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland.*|windows|cocoa|offscreen)\.|imageformats/(lib)?q(svg|jpeg)\.|iconengines/|styles/"
    r"|printsupport/|platformthemes/libqxdg|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
_UNUSED_FILES = re.compile(
    r"Qt6?(Qml|Quick|Network|Pdf|VirtualKeyboard|EglF|WlShell|WaylandEgl)|PySide6/(Qt/)?translations/|opengl32sw"
    r"|^(api-ms-win-|ucrtbase)"  # part of Windows since 10
    r"|\.dist-info/"  # `notices` gathers what is wanted of these
)
_LIBRARY_OF_THE_SYSTEM = re.compile(r"(/usr)?/lib(64)?/(?!.*python)")


def own_modules() -> list[str]:
    """All of them, since commands and exports are loaded by name."""
    return [_module_name(path) for path in sorted(_PACKAGE.rglob("*.py")) if path.stem != "__main__"]


def own_data() -> list[tuple[str, str]]:
    """Each source, and the folder that it goes into."""
    inside = [path for path in _PACKAGE.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
    assets = ROOT / "assets"
    artwork = [path for path in assets.rglob("*") if path.suffix in (".svg", ".txt")]
    return [
        *((str(path), str(path.parent.relative_to(ROOT))) for path in inside),
        *((str(path), str("bjdesk" / path.parent.relative_to(ROOT))) for path in artwork),
    ]


def needed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_needed(*entry)]


def _is_needed(name: str, source: str, kind: str) -> bool:
    name = PurePath(name).as_posix()
    _, _, plugin = name.partition("/plugins/")
    if name.startswith("PySide6/") and plugin:
        return bool(_QT_PLUGINS.match(plugin))
    # Linux's own libraries must match its drivers and its fonts, and get its security fixes.
    if sys.platform == "linux" and kind == "BINARY" and _LIBRARY_OF_THE_SYSTEM.match(source):
        return False
    return not _UNUSED_FILES.search(name)


def _module_name(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
