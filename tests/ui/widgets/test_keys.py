import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from bjdesk.ui.app.application import make_application
from bjdesk.ui.widgets.keys import key_text

# Where a US keyboard has them: the code under X11, and under macOS.
PLACES = {"h": (43, 4), "s": (39, 1), "d": (40, 2), "p": (33, 35), "r": (27, 15), "n": (57, 45), "2": (11, 19)}


def pressed(text, place, platform=None):
    x11, mac = PLACES[place]
    scan = x11 - 8 * ((platform or sys.platform) == "win32")
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), Qt.KeyboardModifier.NoModifier, scan, mac, 0, text)


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_key_with_no_latin_letter_goes_by_its_place(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    russian_and_french = dict(zip("рывзкт\N{LATIN SMALL LETTER E WITH ACUTE}", PLACES, strict=True))
    assert [key_text(pressed(text, place, platform)) for text, place in russian_and_french.items()] == list(PLACES)
    assert key_text(pressed("d", "h", platform)) == "d"  # Dvorak keeps its own letters


def test_the_table_is_played_under_french_and_russian_layouts(sit):
    you = sit("5 9 6 9 2")
    QApplication.sendEvent(you.window.focusWidget(), pressed("é", "2"))
    assert you.model.slip.amount == 15_00
    you.press(" ")
    QApplication.sendEvent(you.window.focusWidget(), pressed("\N{CYRILLIC SMALL LETTER ER}", "h"))
    assert you.hands() == ["5 6 2"]


def test_tab_reaches_buttons_whatever_the_system_prefers(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    assert make_application().styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls
