import contextlib
import json

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from bjdesk import folders
from bjdesk.engine.cards import parse_cards
from bjdesk.game.launch import Launch
from bjdesk.preferences import Speed
from bjdesk.storage import profiles
from bjdesk.storage.profile import Lock
from bjdesk.ui.app.application import open_window
from bjdesk.ui.felt.sounds import Speaker
from tests.ui.conftest import Hands
from tests.ui.fitting import assert_fits

Key = Qt.Key


@pytest.fixture
def at_desk(qtbot, monkeypatch):
    """Gives hands on whichever window is open now. The first has a hand of 10, 6 in play."""
    monkeypatch.setattr(Speaker, "open", lambda _speaker: None)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with contextlib.ExitStack() as cleanup:
        switcher = open_window(Launch(cards=parse_cards("T T T 9 T 6 T 9")), Speed.INSTANT, cleanup)
        Hands(qtbot, switcher.window).press(" ")
        yield lambda: Hands(qtbot, switcher.window)
        switcher.window.close()
        switcher.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def type_and_enter(you, field, text):
    field.selectAll()
    you.qtbot.keyClicks(field, text)
    you.qtbot.keyClick(field, Key.Key_Return)


def name_file(you, dialog, button, path):
    you.click(button)
    field = dialog.findChildren(QFileDialog)[-1].findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))  # typing would bring up the completer
    you.qtbot.keyClick(field, Key.Key_Return)
    you.wait_for(lambda: not dialog.file_job.busy)


def answer(you, words):
    you.click(next(button for button in QApplication.activeModalWidget().buttons() if button.text() == words))


def test_switching_keeps_an_unfinished_hand_and_is_remembered(at_desk, home):
    you = at_desk()
    dialog = you.open("profiles")
    you.click(dialog.new)
    naming = QApplication.activeModalWidget()
    type_and_enter(you, naming.name, "main")
    assert "already a profile" in naming.remark.text()
    type_and_enter(you, naming.name, "<b>Al</b>")
    you.click(dialog.switch)
    assert not you.window.isVisible()
    you = at_desk()
    assert (you.model.session.in_round, you.prompt) == (False, "This is the profile “<b>Al</b>”.")
    assert you.window.windowTitle().endswith(" – <b>Al</b> – bjdesk")
    assert folders.home() == folders.last_used() != home
    dialog = you.open("profiles")
    you.qtbot.keyClick(dialog.list, Key.Key_Up)
    you.qtbot.keyClick(dialog.list, Key.Key_Return)
    assert at_desk().hands(1) == ["T 6"]


def test_a_profile_that_is_open_elsewhere_is_refused_until_it_is_closed(at_desk):
    you, other = at_desk(), profiles.create("Other")
    dialog = you.open("profiles")
    assert not dialog.delete.isEnabled()
    you.qtbot.keyClick(dialog.list, Key.Key_Down)
    with Lock(other):
        you.click(dialog.switch)
    assert ("already running" in dialog.remark.text(), at_desk().window) == (True, you.window)
    you.click(dialog.delete)
    answer(you, "&Delete")
    assert (other.exists(), dialog.list.count()) == (False, 1)


def test_restoring_brings_back_the_hand_that_was_backed_up(at_desk, tmp_path):
    you = at_desk()
    dialog = you.open("profiles")
    name_file(you, dialog, dialog.back_up, tmp_path / "mine")
    you.press("s")
    assert not you.model.session.in_round
    (tmp_path / "notes.bjdesk").write_text("not a backup")
    name_file(you, dialog, dialog.restore, tmp_path / "notes.bjdesk")
    assert "not a bjdesk backup" in dialog.remark.text()
    name_file(you, dialog, dialog.restore, tmp_path / "mine.bjdesk")
    answer(you, "&Replace")
    you = at_desk()
    assert you.hands(1) == ["T 6"]
    assert "kept as “Main (replaced)”" in you.opened("Profiles").remark.text()


def test_exporting_waits_for_a_round_and_needs_no_saved_profile(sit, tmp_path):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    you = sit("T 9 T 9")
    dialog = you.open("export")
    assert not dialog.save.isEnabled()
    you.press(" s")
    you.qtbot.keyClick(dialog.as_json, Key.Key_Down)
    name_file(you, dialog, dialog.save, tmp_path / "rounds")
    assert [spot["net"] for spot in json.loads((tmp_path / "rounds.json").read_text())] == [10]
    assert "Wrote 1 row" in dialog.remark.text()


@pytest.mark.parametrize("screen", ["profiles", "export"])
def test_the_dialogs_fit_a_small_screen(at_desk, screen):
    assert_fits(at_desk().open(screen))


def test_a_damaged_round_is_named_and_the_history_opens_without_it(at_desk):
    you = at_desk()
    you.press("s")
    you.model.session.profile.run("UPDATE rounds SET actions = '?'")
    you.open("history")
    you.wait_for(lambda: you.window.findChild(QMessageBox))
    assert "has been set aside: Round 1." in you.window.findChild(QMessageBox).text()
