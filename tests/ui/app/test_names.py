"""A name that looks like markup stays as it was typed, wherever the window shows it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QTabWidget, QTextEdit, QToolTip, QWidget

from bjdesk.game.setup import SeatSetup, character

NAMES = "<b>Zed</b>", "<i>Zed</i>"
DIALOGS = "statistics", "history", "lab", "setup", "summary", "drills", "forecast", "editor", "export", "profiles"


def as_shown(text, text_format=Qt.TextFormat.AutoText):
    guessed = text_format is Qt.TextFormat.AutoText and "<" in text
    return (
        QTextDocumentFragment.fromHtml(text).toPlainText() if guessed or text_format is Qt.TextFormat.RichText else text
    )


def texts(window):
    for widget in window.findChildren(QWidget):
        yield as_shown(widget.toolTip())
        if isinstance(widget, QLabel):
            yield as_shown(widget.text(), widget.textFormat())
        elif isinstance(widget, QTextEdit | QPlainTextEdit):
            yield widget.toPlainText()


def test_names_are_never_read_as_markup(sit):
    you = sit("T T 9 T T 9", seats=(SeatSetup(NAMES[0]), SeatSetup(NAMES[1], character("Otis").spec)))
    you.press(" s")
    view, seen = you.window.play.view, list(texts(you.window))
    for slot in view.scene().slots.values():
        at = (slot.plate * view.table.scale).toPoint()
        QApplication.sendEvent(view, QHelpEvent(QEvent.Type.ToolTip, at, view.mapToGlobal(at)))
        seen.append(as_shown(QToolTip.text()))
    for name in DIALOGS:
        dialog = you.open(name)
        for tabs in dialog.findChildren(QTabWidget):
            for page in range(tabs.count()):
                tabs.setCurrentIndex(page)
        seen += texts(dialog)
        dialog.close() if dialog.isWindow() else you.window.pages.show_play()
    mentions = [text for text in seen if "Zed" in text]
    assert len(mentions) >= 6
    assert [text for text in mentions if text.count("Zed") != sum(map(text.count, NAMES))] == []
