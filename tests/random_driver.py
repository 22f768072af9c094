"""Clicks and types through the whole app at random, until it is killed.

Each step prints a line: the page or dialog that it acts on, then those of bjdesk's widgets that are new to the run.

python -m tests.random_driver SEED SCRATCH_FOLDER
"""

import contextlib
import faulthandler
import os
import random
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from bjdesk.game.launch import Launch
from bjdesk.preferences import Speed
from bjdesk.ui.app.application import make_application, open_window
from bjdesk.ui.editor.dialog import EditorDialog
from bjdesk.ui.forecast.dialog import ForecastDialog
from bjdesk.ui.importing.dialog import ImportDialog
from bjdesk.ui.settings import fields
from bjdesk.ui.tournament.page import TournamentsPage

HUNG_SECONDS = 60
FORECAST_MS, IMPORT_MS = 5000, 1500
Key = Qt.Key
ARROWS = [Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right]
KEYS = [*"      hhssssdprinnyk?12345ucb-.", *ARROWS, Key.Key_Return, Key.Key_Return, Key.Key_Tab, Key.Key_Delete]
EVENT_KEYS = "    ssnhe"
PASTED = [
    "\t2\t3\t4\t5\t6\t7\t8\t9\t10\tA\n12\tH\tH\tS\tS\tS\tH\tH\tH\tH\tH\nA,7\tS\tX\tX\tX\tX\tS\tS\tH\tH\tH",
    "Hand,Dealer,Index,Other index,Play\n16,10,0,1,Stand\n12,3,2,3,Stand",
    "Count,Bet\n+1,$10\n+2,$20\nask Al",
]
WORDS = ["", "7", "-3", "250", "999999999999", "8 8", "T", "2:2,3:4", "<b>Al</b>", "=1+1", "1D H17 ES", "You"]
CONTROLS = QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QTabBar, QAbstractItemView
# One would end the run, one opens a dialog of the system's, and one would keep it in the lab, which a menu reaches too.
LEFT_ALONE = ("&Quit", "&Print…", "Simulate this table")


class Driver:
    def __init__(self, switcher, seed, scratch):
        self.switcher, self.rng, self.scratch = switcher, random.Random(seed), scratch
        self.seen = set()

    def step(self):
        faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
        window, roll = self.switcher.window, self.rng.random()
        shown = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        top = top or (shown[-1] if shown and roll < 0.8 else window)
        page = window.pages.currentWidget() if top is window else top
        print(type(page).__name__, *self.newly_seen(top), flush=True)
        if isinstance(top, ForecastDialog) and roll < 0.01:  # its answer takes a while, and each change restarts it
            QTimer.singleShot(FORECAST_MS, self.step)
            return
        if isinstance(top, ImportDialog) and roll < (0.02 if top.model.reading else 0.3):  # or it closes unread
            QApplication.clipboard().setText(self.rng.choice(PASTED))
            top.paste.click()
            QTimer.singleShot(IMPORT_MS, self.step)
            return
        QTimer.singleShot(2, self.step)  # first, since a click may enter a menu's own loop
        playing = top is window and window.pages.at_table
        if isinstance(page, TournamentsPage) and page.table and self.rng.random() < 0.9:  # or no event would end
            QTest.keyClick(top.focusWidget() or top, self.rng.choice(EVENT_KEYS))
        elif isinstance(top, EditorDialog) and roll < 0.02:
            top.importing.click()
        elif isinstance(top, QFileDialog):
            self.choose_file(top)
        elif top.inherits("QPrintDialog"):
            top.reject()
        elif isinstance(top, QMenu):
            top.close()
            self.trigger(top)
        elif top is not window and self.rng.random() < 0.015:
            top.close() if self.rng.random() < 0.5 else QTest.keyClick(top.focusWidget() or top, Key.Key_Escape)
        elif top is window and not window.pages.at_table and roll < 0.03:
            window.menus.play.trigger()
        elif top is window and roll > 0.96:
            self.trigger(window.menuBar())
        elif self.rng.random() < (0.85 if playing else 0.4) and not left_alone(top.focusWidget()):
            QTest.keyClick(top.focusWidget() or top, self.rng.choice(KEYS))
        else:
            self.poke(top.centralWidget() if top is window else top)

    def newly_seen(self, top):
        shown = {type(widget) for widget in (top, *top.findChildren(QWidget)) if widget.isVisible()}
        new = {base for kind in shown - self.seen for base in kind.__mro__} - self.seen
        self.seen |= new
        return [kind.__name__ for kind in new if kind.__module__.startswith("bjdesk.")]

    def trigger(self, top):
        """Any item of the menu, or of those within it. One for a dialog or a page is three times as likely."""
        menus = top.findChildren(QMenu)
        items = [action for menu in (top, *menus) for action in menu.actions() if action.isEnabled() and action.text()]
        items = [a for a in items if a.text() not in LEFT_ALONE and all(a is not menu.menuAction() for menu in menus)]
        pages = (
            *self.switcher.window.menus.learn_pages,
            self.switcher.window.menus.lab,
            self.switcher.window.menus.tournaments,
        )
        weights = [3 if item.text().endswith("…") or item in pages else 1 for item in items]
        if items:
            self.rng.choices(items, weights)[0].trigger()

    def poke(self, top):
        usable = [
            w for w in top.findChildren(QWidget) if w.isVisible() and w.isEnabled() and w.window() is top.window()
        ]
        controls = [w for w in usable if isinstance(w, CONTROLS)]
        target = self.rng.choice((controls if self.rng.random() < 0.8 else usable) or [top])
        if isinstance(target, QLineEdit):
            target.setFocus()
            target.selectAll()
            QTest.keyClicks(target, self.rng.choice(WORDS))
        elif isinstance(target, QComboBox | QAbstractSpinBox):
            for _ in range(self.rng.randint(1, 4)):
                QTest.keyClick(target, self.rng.choice(ARROWS[:2]))
        elif not left_alone(target):
            target = target.viewport() if isinstance(target, QAbstractItemView) else target
            at = QPoint(self.rng.randrange(max(target.width(), 1)), self.rng.randrange(max(target.height(), 1)))
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=at)

    def choose_file(self, chooser):
        """Only ever in the scratch folder, where it may pick a file of quite the wrong kind."""
        saving = chooser.acceptMode() is QFileDialog.AcceptMode.AcceptSave
        fresh = self.scratch / str(self.rng.randrange(5))
        path = fresh if saving else self.rng.choice([fresh, *sorted(self.scratch.iterdir())])
        chooser.hide()
        several = chooser.fileMode() is QFileDialog.FileMode.ExistingFiles
        chooser.filesSelected.emit([str(path)]) if several else chooser.fileSelected.emit(str(path))
        with contextlib.suppress(RuntimeError):  # it goes with a window whose profile was replaced
            chooser.reject()


def left_alone(widget):
    return isinstance(widget, QAbstractButton) and widget.text() in LEFT_ALONE


def fail(*error):
    traceback.print_exception(*error)
    sys.stderr.flush()
    os._exit(1)


def main(seed, scratch):
    sys.excepthook = fail
    faulthandler.enable()
    application = make_application()
    with contextlib.ExitStack() as cleanup:
        switcher = open_window(Launch(), Speed.INSTANT, cleanup)
        fields.SOUND.choose(switcher.window.settings, False)
        driver = Driver(switcher, seed, Path(scratch))
        QTimer.singleShot(0, driver.step)
        application.exec()


if __name__ == "__main__":
    main(*sys.argv[1:])
