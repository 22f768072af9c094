import sys

import pytest

from bjdesk import qt_libraries
from bjdesk.cli.window import _check_display
from bjdesk.engine.errors import BjdeskError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems have what Qt needs")
X11, WAYLAND = {"DISPLAY": ":0"}, {"WAYLAND_DISPLAY": "wayland-0"}


@pytest.mark.parametrize(
    ("settings", "absent", "refusal"),
    [
        (WAYLAND, "xcb", ""),
        (WAYLAND | X11, "xcb", ""),
        (WAYLAND | X11, "wayland", ""),
        (X11, "wayland", ""),
        (WAYLAND | {"QT_QPA_PLATFORM": "wayland-egl"}, "xcb", ""),
        ({"QT_QPA_PLATFORM": "offscreen"}, "xcb", ""),
        (X11, "xcb-cursor", "xcb.*cursor"),
        (WAYLAND, "wayland-cursor", "wayland"),
        (WAYLAND, "libEGL", "(?i)egl|glvnd"),
        (WAYLAND | X11 | {"QT_QPA_PLATFORM": "xcb"}, "xcb-cursor", "xcb.*cursor"),
        (X11 | {"QT_QPA_PLATFORM": "wayland;xcb"}, "xcb-cursor", "xcb.*cursor"),
        (WAYLAND | {"QT_QPA_PLATFORM": "xcb"}, "nothing", "no display"),
    ],
)
def test_only_the_platform_in_use_needs_its_libraries(monkeypatch, settings, absent, refusal):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM":
        monkeypatch.setenv(name, settings.get(name, ""))
    monkeypatch.setattr(qt_libraries, "_loads", lambda name: absent not in name)
    if refusal:
        with pytest.raises(BjdeskError, match=refusal):
            _check_display()
    else:
        _check_display()
        assert qt_libraries.missing_libraries() == []
