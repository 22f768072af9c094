import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from bjdesk.ui.widgets import controls
from bjdesk.ui.widgets.zoom import usual_type


@pytest.mark.parametrize("name", ["statistics", "history", "setup", "lobby", "preferences", "profiles"])
def test_a_dialog_of_a_large_window_opens_with_all_its_type_enlarged(sit, monkeypatch, name):
    monkeypatch.setattr(controls, "dialog_type", lambda parent: 2 * usual_type())  # the test's screen is small
    dialog = sit().open(name)
    dialog.resize(QSize(940, 500) * 2)
    for _ in range(3):  # a scroll area follows its content one event later
        QApplication.processEvents()
    assert min(label.fontInfo().pixelSize() for label in dialog.findChildren(QLabel)) >= 2 * usual_type()
    assert dialog.size() == QSize(940, 500) * 2
    assert not any(
        area.horizontalScrollBar().maximum() for area in dialog.findChildren(QScrollArea) if area.isVisible()
    )
