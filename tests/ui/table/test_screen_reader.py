import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from bjdesk.preferences import CoachLevel
from bjdesk.ui.widgets import speech


@pytest.fixture(autouse=True)
def orca(monkeypatch):
    monkeypatch.setattr(speech.QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(speech.sys, "platform", "linux")


def heard(you, *keys):
    you.press(*keys)
    QApplication.processEvents()
    return you.window.focusWidget().accessibleDescription()


def test_bets_cards_and_results_are_said_through_the_focused_widget(sit):
    you = sit("Ts 9d Th 8c")
    heard(you)
    assert heard(you, "2") == "Your bet: $15."
    assert heard(you, " ").endswith("You: 10 of Hearts, 20. Your turn: 20 against a 9.")
    assert "Dealer: 9 of Diamonds and one face down." in heard(you, "t")
    assert "17. You: win +$15. You won $15." in heard(you, "s")


def test_a_button_gets_its_own_description_back(sit):
    you = sit()
    you.bar.deal.setFocus()
    assert heard(you, "2").endswith("Your bet: $15.")
    heard(you, Qt.Key.Key_Tab)
    assert you.bar.deal.accessibleDescription() == "Key: Space"


def test_the_coachs_verdict_is_said(sit, monkeypatch):
    you, said = sit("T 9 T 8", prefer={"coach": CoachLevel.ALWAYS}), []
    you.press(" ")
    you.wait_for(lambda: you.window.app.coach.advice)
    monkeypatch.setattr(speech._Announcer, "add", lambda _, words: said.append(words))
    you.press("s")
    QApplication.processEvents()
    assert you.window.app.coach.verdict.words in said
