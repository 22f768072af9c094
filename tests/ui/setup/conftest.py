import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from bjdesk.ui.widgets.name_prompt import NamePrompt


def showing(parent, kind):
    return next(child for child in parent.findChildren(kind) if child.isVisible())


def give_name(qtbot, parent, name):
    asking = showing(parent, NamePrompt)
    asking.name.setText(name)
    qtbot.keyClick(asking.name, Qt.Key.Key_Return)
    return asking


def answer(parent, words):
    next(made for made in showing(parent, QMessageBox).buttons() if made.text() == words).click()


def names(you):
    return [seat.name for seat in you.model.session.setup.seats]


@pytest.fixture
def show(qtbot):
    def shown(dialog):
        dialog.show()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return shown
