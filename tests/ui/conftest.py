import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from bjdesk.game.preferences import Speed
from bjdesk.ui.models.settings import Settings
from bjdesk.ui.models.table_model import TableModel
from bjdesk.ui.views.main_window import MainWindow
from tests.playing import seated

ANALYZER_MS = 90_000  # long enough for a first compile on a busy machine


class Hands:
    """Plays a window as a person would: by keys to whatever has the focus, and by clicks."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.model, self.bar = qtbot, window, window.model, window.bar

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
        dialog = self.window.menus.open(name)
        self.qtbot.waitExposed(dialog)
        return dialog

    @property
    def prompt(self):
        return self.bar.prompt.text()

    @property
    def bankroll(self):
        return self.model.picture.bankrolls["You"]

    def hands(self, seat=0):
        return [" ".join(card.rank for card in shown.hand.cards) for shown in self.model.picture.spots[seat].hands]


@pytest.fixture
def sit(qtbot):
    """Opens a window. Takes the arguments of `seated`, or `tables`, and any preferences as `prefer`."""
    windows = []

    def open_window(cards="", *, tables=None, prefer=None, stay_in_practice=True, **table):
        tables = tables or seated(cards=cards, **table)
        settings = Settings(tables.own.profile)
        settings.change(**{"speed": Speed.INSTANT, "sound": False, **(prefer or {})})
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
