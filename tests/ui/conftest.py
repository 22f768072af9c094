from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from bjdesk.engine.variants import VARIANTS
from bjdesk.preferences import Speed
from bjdesk.ui.app.main_window import MainWindow
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.table.model import TableModel
from tests.playing import seated

ANALYZER_MS = 90_000  # long enough for a first compile on a busy machine


def choose(qtbot, choice, value):
    """By the arrow keys."""
    steps = choice.values.index(value) - choice.currentIndex()
    for _ in range(abs(steps)):
        qtbot.keyClick(choice, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)


def retype(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, text)


class Hands:
    """Plays a window as a person would: by keys to whatever has the focus, and by clicks."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.model, self.bar = qtbot, window, window.model, window.play.bar

    def press(self, *keys):
        for key in keys:
            target = self.window.focusWidget()
            self.qtbot.keyClicks(target, key) if isinstance(key, str) else self.qtbot.keyClick(target, key)

    def click(self, widget, **where):
        assert widget.isVisible()
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, **where)

    def wait_for(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=ANALYZER_MS)

    def open(self, name):
        """A dialog or a page."""
        screen = getattr(self.window.screens, name)()
        self.qtbot.waitExposed(screen)
        return screen

    @property
    def page(self):
        return self.window.pages.currentWidget()

    def opened(self, title):
        """The dialog that is open under that title."""
        return next(dialog for dialog in self.window.screens.dialogs.values() if title in dialog.windowTitle())

    def prefer(self, **changes):
        self.model.settings.change(replace(self.model.settings.now, **changes))

    @property
    def prompt(self):
        return self.bar.prompt.text()

    @property
    def bankroll(self):
        return self.model.state.bankrolls["You"]

    def hands(self, seat=0):
        return [" ".join(card.rank for card in shown.hand.cards) for shown in self.model.state.spots[seat].hands]


@pytest.fixture
def sit(qtbot):
    """Opens a window. Takes the arguments of `seated`, or `tables`, and any preferences as `prefer`."""
    windows = []

    def open_window(cards="", *, tables=None, prefer=None, stay_in_practice=True, **table):
        tables = tables or seated(cards=cards, **table)
        settings = Settings(tables.own.profile)
        usual = {"speed": Speed.INSTANT, "sound": False, "explained_variants": tuple(VARIANTS)}
        settings.change(replace(settings.now, **{**usual, **(prefer or {})}))
        window = MainWindow(TableModel(tables, settings, stay_in_practice=stay_in_practice))
        windows.append(window)
        window.resize(1024, 640)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Hands(qtbot, window)

    yield open_window
    for window in windows:
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
