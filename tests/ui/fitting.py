"""Whether a dialog fits a 960x540 screen less a title bar."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea, QTabWidget

ROOM = QSize(940, 500)


def assert_fits(dialog):
    """It takes that size, nothing in it scrolls sideways, and Close is in view."""
    dialog.resize(ROOM)
    tabs = dialog.findChild(QTabWidget)
    for page in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(page)
        for _ in range(3):  # a scroll area follows its content one event later
            QApplication.processEvents()
        assert dialog.size().expandedTo(dialog.minimumSizeHint()).expandedTo(ROOM) == ROOM, page
        areas = [area for area in dialog.findChildren(QScrollArea) if area.isVisible()]
        assert [area.widget() for area in areas if area.horizontalScrollBar().maximum()] == [], page
    close = next(made for made in dialog.findChildren(QPushButton) if made.text().replace("&", "") == "Close")
    assert dialog.rect().contains(QRect(close.mapTo(dialog, close.rect().topLeft()), close.size()))
