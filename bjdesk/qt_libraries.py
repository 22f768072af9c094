"""The system libraries that Qt needs on Linux and that pip cannot bring. `run.py` uses this before any set-up."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

_MANAGERS = {
    "apt-get": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}
# Each library's package, for each of the managers above.
_COMMON = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_X11 = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    **{
        f"libxcb-{part}.so.{number}": (f"libxcb-{part}{number}", "libxcb", "libxcb")
        for part, number in dict(randr=0, render=0, shape=0, shm=0, sync=1, xfixes=0, xkb=1).items()  # noqa: C408
    },
}
_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor", "wayland"),
}
_PACKAGES = _COMMON | _X11 | _WAYLAND
DESKTOP_PLATFORMS = {"wayland": _WAYLAND, "xcb": _X11}  # by Qt's names, in the order in which it tries them
_FONT = ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts")


def usable_platforms() -> list[str]:
    """The platforms that Qt would try on Linux, in order, but for those with no display."""
    asked = [each.partition(":")[0].lower() for each in os.environ.get("QT_QPA_PLATFORM", "").split(";") if each]
    has_display = {
        "wayland": bool(os.environ.get("WAYLAND_DISPLAY")) or os.environ.get("XDG_SESSION_TYPE") == "wayland",
        "xcb": bool(os.environ.get("DISPLAY")),
    }
    names = ["wayland" if name.startswith("wayland-") else name for name in asked or DESKTOP_PLATFORMS]
    return [name for name in names if has_display.get(name, True)]


def missing_for(platforms: Iterable[str]) -> list[str]:
    """The libraries that Qt lacks to run on all of those platforms."""
    names = [*_COMMON, *(name for platform in platforms for name in DESKTOP_PLATFORMS.get(platform, ()))]
    return [name for name in names if not _loads(name)] if sys.platform == "linux" else []


def missing_libraries() -> list[str]:
    """The fewest that would let the window open here, since Qt takes the first platform that loads."""
    return min((missing_for([platform]) for platform in usable_platforms() or ["offscreen"]), key=len)


def install_command(libraries: Iterable[str]) -> list[str]:
    """What installs them, and a font if there is none; empty with no need or no known manager."""
    needed = [_PACKAGES[name] for name in libraries]
    if sys.platform == "linux" and not any(any(Path(folder).rglob("*.[to]t[fc]")) for folder in _FONT_FOLDERS):
        needed.append(_FONT)
    for column, (manager, command) in enumerate(_MANAGERS.items()):
        if needed and shutil.which(manager):
            return [*command, *dict.fromkeys(packages[column] for packages in needed)]
    return []


def missing_libraries_advice() -> str:
    missing = missing_libraries()
    if not missing:
        return ""
    if command := install_command(missing):
        return f"the window needs some system libraries. Install them with:\n\n    sudo {' '.join(command)}\n"
    return f"the window needs these system libraries; install them with your package manager: {', '.join(missing)}"


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True
