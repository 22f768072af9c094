"""A click or a key that was not meant."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from bjdesk.engine.actions import Action
from bjdesk.game.setup import SeatSetup
from bjdesk.preferences import Speed
from bjdesk.ui.felt import click_guard
from bjdesk.ui.table.model import Phase
from tests.playing import YOU


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 100.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(click_guard, "time", Clock())
    return click_guard.time


def area(you, button):
    return QRect(button.mapTo(you.window, QPoint()), button.size())


def click_at(you, point):
    you.qtbot.mouseClick(you.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)


@pytest.mark.parametrize("size", [(960, 540), (1280, 800), (1920, 1080)])
@pytest.mark.parametrize("cards", ["T 9 T 9", "T A T 9"])
def test_no_play_ever_appears_where_deal_was(sit, size, cards):
    you = sit(cards)
    you.window.resize(*size)
    you.qtbot.wait(1)
    deal = area(you, you.bar.deal)
    you.press(" ")
    you.qtbot.wait(1)
    shown = [area(you, each) for each in (*you.bar.plays.values(), *you.bar.offers.values()) if each.isVisible()]
    assert len(shown) >= 2
    assert not any(map(deal.intersects, shown))
    assert all(map(you.window.rect().contains, [deal, *shown]))


def test_a_run_of_clicks_on_one_answer_makes_no_other_play(sit, clock):
    you = sit("T A T 7")
    you.press(" ")
    you.qtbot.wait(1)
    point = QPoint(
        area(you, you.bar.offers[Action.INSURE]).left() + 30, area(you, you.bar.offers[Action.INSURE]).center().y()
    )
    for _ in range(5):
        click_at(you, point)
        clock.now += 0.5
    assert you.model.session.table.round.actions == [Action.INSURE]
    assert "did nothing" in you.prompt
    clock.now += 1
    click_at(you, point)
    assert you.model.session.table.round.actions == [Action.INSURE, Action.STAY]


def test_clicks_that_began_during_the_deal_do_not_play_the_hand(sit, clock):
    you = sit("T 9 T 9", prefer={"speed": Speed.RELAXED})
    you.press(" ")
    you.qtbot.wait(1)
    point = area(you, you.bar.plays[Action.HIT]).center()
    click_at(you, point)
    you.model.catch_up()
    click_at(you, point)
    assert you.hands() == ["T T"]
    click_at(you, point + QPoint(12, 0))
    assert you.hands()[0].startswith("T T ")


@pytest.mark.parametrize(
    ("cards", "key", "asked"),
    [
        ("T 9 T 9", "r", "Surrender 20?"),
        ("A 9 6 9", "r", "Surrender soft 17?"),
        ("5 9 6 9", "r", "Surrender 11?"),
        ("T 9 8 9", "d", "Double on 18?"),
        ("6 9 5 9", "s", "Stay on 11?"),
        ("T 9 6 9", "r", ""),
        ("T 6 2 9", "d", ""),
        ("A 6 8 9", "d", ""),
    ],
)
def test_a_plainly_absurd_play_is_asked_about(sit, cards, key, asked):
    you = sit(cards)
    you.press(" ", key)
    assert (you.model.phase is Phase.CONFIRMING, you.prompt.startswith(asked)) == (bool(asked), True)


def test_a_friend_has_no_bet_until_they_make_one_and_the_table_says_whose_it_is(sit):
    you = sit(seats=(SeatSetup("Ann"), YOU), seed=3)
    assert (you.model.slip.bets, you.prompt.startswith("Your bet: $10.")) == ({0: 0, 1: 10_00}, True)
    you.press(Qt.Key.Key_Right, "2")
    assert you.prompt.startswith("Bet for Ann: $5.")
