import contextlib

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from bjdesk.engine.streams import seed_text
from bjdesk.error_log import LOG_NAME
from bjdesk.folders import FILE_NAME
from bjdesk.game.launch import Launch
from bjdesk.game.setup import character
from bjdesk.preferences import Preferences, Speed, Theme
from bjdesk.storage.profile import Lock
from bjdesk.ui.app import application
from bjdesk.ui.felt.sounds import Speaker, synthesise
from bjdesk.ui.settings import fields
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.messages import show_error, show_message
from tests.playing import YOU
from tests.ui.conftest import choose

Key = Qt.Key
DIALOGS = [
    "setup",
    "statistics",
    "summary",
    "history",
    "calculator",
    "shoes",
    "preferences",
    "how_to_play",
    "about",
    "forecast",
    "editor",
    "export",
    "profiles",
]


@pytest.mark.parametrize("chosen", [Theme.LIGHT, Theme.DARK])
def test_every_dialog_opens_and_fits_the_smallest_screen(sit, chosen):
    you = sit("T 9 T 9", prefer={"theme": chosen})
    you.press(" s")
    assert theme.colours() is (theme.LIGHT if chosen is Theme.LIGHT else theme.DARK)
    for name in DIALOGS:
        dialog = you.open(name)
        assert not dialog.grab().isNull()
        assert dialog.minimumSizeHint().width() <= 1024, name
        assert dialog.minimumSizeHint().height() <= 620, name
        you.qtbot.keyClick(dialog, Key.Key_Escape)
    assert you.window.screens.dialogs == {}


@pytest.mark.parametrize("name", ["setup", "preferences", "shoes"])
def test_every_tab_stop_shows_that_it_has_the_focus(sit, qtbot, name):
    dialog = sit().open(name)
    qtbot.waitUntil(dialog.isActiveWindow)
    stops = []
    while (stop := dialog.focusWidget()) not in stops:
        stops.append(stop)
        focused = stop.grab().toImage()
        qtbot.keyClick(stop, Key.Key_Tab)
        assert stop.grab().toImage() != focused, stop
    assert len(stops) > 3


def test_statistics_follow_play_and_sort(sit):
    you = sit("T T 9 7 T 9 T T 9 7 T 9", seats=(character("Otis"), YOU))
    pages = you.open("statistics").pages
    assert pages.empty.isVisible()
    you.opened("Statistics").session.click()
    you.window.activateWindow()
    you.press(" s s")
    you.wait_for(lambda: pages.results.rounds.figure.text() == "2")
    assert pages.results.net.figure.text() == "+$20"
    table = pages.comparison.table
    assert [table.model().index(row, 0).data() for row in range(2)] == ["You", "Otis"]
    table.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    assert [table.model().index(0, column).data() for column in range(3)] == ["Otis", "2", "−$30"]


def test_ending_a_session_offers_to_play_again(sit):
    you = sit("T 9 T 9")
    you.press(" s")
    summary = you.open("summary")
    assert summary.headline.text() == "You won $10 in 1 round."
    you.click(summary.again)
    assert (you.bankroll, you.model.state.spots) == (1010_00, {})
    assert you.open("statistics").model.totals == {}


def test_preferences_take_effect_and_are_kept(sit, qtbot):
    you = sit()
    dialog = you.open("preferences")
    choose(qtbot, dialog.choices[fields.SPEED], Speed.RELAXED)
    qtbot.keyClick(dialog.switches[fields.SHOW_LOG], Key.Key_Space)
    assert you.window.play.side.log.isVisible()
    kept = Preferences.load(you.model.session.profile)
    assert (kept.speed, kept.show_log) == (Speed.RELAXED, True)


def test_a_seed_is_shown_only_once_its_shoe_is_over(sit):
    you = sit(rules="single-deck", seed=5)
    dialog, shoe = you.open("shoes"), you.model.session.table.shoe
    promised = dialog.current.text()
    while not shoe.spent:
        assert dialog.seed.text() == ""
        you.press(" nsy")
    assert (dialog.seed.text(), dialog.fingerprint.text()) == (seed_text(shoe.seed), promised)
    assert " ".join(map(str, you.model.session.table.round.drawn)) in dialog.cards.toPlainText()


def test_an_unexpected_error_is_logged_and_shown(sit, home):
    you = sit()
    show_error(you.window, ZeroDivisionError("oops"))
    assert "ZeroDivisionError: oops" in (home / LOG_NAME).read_text()
    assert LOG_NAME in you.window.findChild(QMessageBox).text()


@pytest.fixture
def answer_messages(monkeypatch):
    """Presses the first button of each message that would block, and lists their texts."""
    texts = []

    def press_first(box):
        texts.append(box.text())
        min(box.buttons(), key=lambda button: box.buttonRole(button).value).click()

    monkeypatch.setattr(QMessageBox, "exec", press_first)
    return texts


def test_a_second_copy_says_so_and_opens_no_table(qapp, home, answer_messages):
    first = Lock(home)
    with contextlib.ExitStack() as cleanup:
        assert application.open_window(Launch(), None, cleanup) is None
    assert "already running" in answer_messages[0]
    first.release()


def test_an_unwritable_home_offers_play_without_saving(qapp, home, answer_messages):
    home.write_text("a file where the folder should be")
    with contextlib.ExitStack() as cleanup:
        window = application.open_window(Launch(), None, cleanup).window
        assert "nothing will be saved" in answer_messages[0]
        assert window.model.session.profile.path is None
        window.close()


def test_a_damaged_profile_is_reported_over_a_new_table(qapp, home):
    home.mkdir()
    (home / FILE_NAME).write_text("garbage" * 100)
    with contextlib.ExitStack() as cleanup:
        window = application.open_window(Launch(), Speed.INSTANT, cleanup).window
        assert "moved, unchanged" in QApplication.activeModalWidget().text()
        QApplication.activeModalWidget().accept()
        window.close()
        assert Preferences.load(window.model.session.profile).speed is Speed.NORMAL


def test_no_message_outlives_the_window(sit):
    window = sit().window
    show_message(window.play, "The plug-in failed", "It is not installed.")
    show_message(window, "That did not work", "The disk is full.")
    window.close()
    assert not any(box.isVisible() for box in window.findChildren(QMessageBox))


def test_sounds_are_quiet_and_need_no_device(capfd):
    assert all(0.01 < max(map(abs, samples)) < 0.3 for samples in synthesise().values())
    speaker = Speaker()
    speaker.open()
    speaker.play("card")
    speaker.close()
    assert capfd.readouterr().err == ""
