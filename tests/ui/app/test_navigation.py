import time
from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAction, QFont, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QScrollArea, QTabWidget

from bjdesk.drills import review_queue
from bjdesk.engine.rules import Rules
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.setup import character
from bjdesk.strategy.counts import COUNTS
from bjdesk.ui.app.main_window import SMALLEST
from bjdesk.ui.app.pages import PageName
from bjdesk.ui.drills.drill_model import DrillPhase
from bjdesk.ui.jobs.pool import JobQueue
from bjdesk.ui.widgets.paint import font
from tests.ui.conftest import choose

Key, ALT, CTRL = Qt.Key, Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.ControlModifier
PAGES = "drills", "chart", "count", "lab"


@pytest.fixture(autouse=True)
def _no_jobs(monkeypatch):
    """Nothing here needs the analyzer's answers."""
    monkeypatch.setattr(JobQueue, "submit", lambda _, job, urgent=False: job)


def tab(you, name):
    buttons = [*you.window.navigation.buttons.values(), *you.window.learn_bar.buttons.values()]
    return next(button for button in buttons if button.accessibleName() == name)


def chord(you, modifier, key):
    you.qtbot.keyClick(you.window.focusWidget(), key, modifier)


def test_the_bar_leads_to_each_page_and_learn_remembers_its_own(sit):
    you = sit()
    pages = you.window.pages
    assert (pages.built, tab(you, "Play").isChecked(), you.window.learn_bar.isVisible()) == ({}, True, False)
    for name, page, marked in (
        ("Learn", PageName.DRILLS, "Learn"),
        ("My Count", PageName.COUNT, "Learn"),
        ("Lab", PageName.LAB, "Lab"),
        ("Lab", PageName.LAB, "Lab"),
        ("Learn", PageName.COUNT, "Learn"),
        ("Chart", PageName.CHART, "Learn"),
        ("Play", PageName.PLAY, "Play"),
    ):
        you.click(tab(you, name))
        assert pages.current is page
        assert [each.text() for each in you.window.navigation.buttons.values() if each.isChecked()] == [marked]
        assert you.page.isAncestorOf(QApplication.focusWidget())
    you.click(tab(you, "Statistics"))
    assert you.opened("Statistics").isVisible()


def test_shortcuts_lead_to_the_pages_and_escape_leads_back(sit):
    you = sit()
    for modifier, key, page in (
        (CTRL, Key.Key_G, PageName.CHART),
        (CTRL, Key.Key_Y, PageName.COUNT),
        (ALT, Key.Key_3, PageName.LAB),
        (ALT, Key.Key_2, PageName.COUNT),
        (ALT, Key.Key_1, PageName.PLAY),
        (CTRL, Key.Key_D, PageName.DRILLS),
        (CTRL, Key.Key_1, PageName.PLAY),
    ):
        chord(you, modifier, key)
        assert you.window.pages.current is page
    for name in PAGES:
        you.open(name)
        you.press(Key.Key_Escape)
        assert you.window.pages.at_table, name


def test_alt_keys_and_the_button_open_the_folded_menus(sit):
    you = sit()
    chord(you, ALT, Key.Key_T)
    assert QApplication.activePopupWidget().title() == "Learn"
    you.qtbot.keyClick(QApplication.activePopupWidget(), Key.Key_Down)
    assert QApplication.activePopupWidget().activeAction().text() == "&Practice Table"
    you.qtbot.keyClick(QApplication.activePopupWidget(), Key.Key_D)
    assert (you.window.pages.current, QApplication.activePopupWidget()) == (PageName.DRILLS, None)
    you.click(tab(you, "Menu"))
    assert QApplication.activePopupWidget().actions() == you.window.menuBar().actions()
    QApplication.activePopupWidget().close()


def test_no_key_has_two_meanings_on_a_page(sit):
    you = sit()
    menus = [QKeySequence.mnemonic(title.text()) for title in you.window.menuBar().actions()]
    menus += [keys for action in you.window.findChildren(QAction) for keys in action.shortcuts()]
    for name in PAGES:
        page = you.open(name)
        texts = [each.text() for each in page.findChildren(QAbstractButton)]
        texts += [label.text() for label in page.findChildren(QLabel) if label.buddy()]
        texts += [tabs.tabText(place) for tabs in page.findChildren(QTabWidget) for place in range(tabs.count())]
        used = Counter(keys.toString() for keys in [*menus, *map(QKeySequence.mnemonic, texts)])
        assert [keys for keys, times in used.items() if keys and times > 1] == [], name


def test_cash_out_is_not_offered_beside_another_felt(sit):
    you = sit("T 9 T 9")
    you.press(" s")
    offered = []
    for name in "tournaments", "drills", "daily":
        you.open(name)
        offered.append(tab(you, "Cash Out").isEnabled())
    assert offered == [False, True, False]


@pytest.mark.parametrize("name", PAGES)
def test_the_table_waits_and_takes_no_keys_behind_a_page(sit, name):
    you = sit("T 9 6 9 2")
    you.press(" ")
    you.open(name)
    you.window.play.focus_felt()
    you.press("hsr")
    assert you.hands() == ["T 6"]
    you.click(tab(you, "Play"))
    you.press("h")
    assert you.hands() == ["T 6 2"]


def test_a_watched_table_pauses_behind_a_page_and_a_paused_one_stays_so(sit):
    you = sit(seats=(character("Otis"),))
    you.open("lab")
    assert you.model.paused
    you.click(tab(you, "Play"))
    assert not you.model.paused
    you.model.set_paused(True)
    you.open("lab")
    you.click(tab(you, "Play"))
    assert you.model.paused


def test_a_timed_drill_stops_while_it_is_unseen(sit, qtbot):
    you = sit()
    drills = you.open("drills")
    drills.home.pace.set_value(20)
    drills.start("countdown")
    you.press(" ")
    you.click(tab(you, "Play"))
    drill = drills.drill
    stopped = drill.flash, drill.seconds
    qtbot.wait(450)
    assert (drill.flash, drill.seconds) == stopped
    you.click(tab(you, "Learn"))
    assert drill.phase is DrillPhase.FLASHING
    assert drill.seconds < stopped[1] + 0.5
    qtbot.waitUntil(lambda: drill.flash > stopped[0])


def test_pages_catch_up_with_a_table_that_changed_behind_them(sit, qtbot):
    you = sit()
    drills, chart, count = map(you.open, PAGES[:3])
    choose(qtbot, count.picker.system, "KO")
    you.click(tab(you, "Play"))
    rules = Rules.parse("2D H17")
    you.model.change_table(TableChange(replace(you.model.session.setup, rules=rules)))
    assert drills.training.lesson.rules != rules
    assert you.open("drills").training.lesson.rules == rules
    assert you.open("chart").caption == you.window.learn_bar.accessibleDescription() == chart.caption
    assert (you.open("count").model.draft.rules, count.picker.count()) == (rules, COUNTS["ko"])
    assert "not saved yet" in count.remark.text()
    settings = you.window.settings
    settings.change_plan(replace(settings.plan, play="counter", count=COUNTS["zen"]))
    qtbot.waitUntil(lambda: count.picker.count() == COUNTS["zen"])
    assert not count.save.isEnabled()


def test_cash_out_needs_a_finished_round_in_this_session(sit):
    you = sit("T 9 T 9 T 9 T 9")
    cash_out, offered = tab(you, "Cash Out"), []
    for key in " s s":
        offered.append(cash_out.isEnabled())
        you.press(key)
    assert offered == [False, False, True, False]
    you.open("lab")
    you.click(cash_out)
    assert (you.window.pages.at_table, len(you.window.screens.dialogs)) == (True, 1)
    you.model.start_again()
    assert not cash_out.isEnabled()


def test_the_badge_counts_what_review_would_ask(sit, qtbot):
    you = sit()
    for key in "basic H12 2", "basic PA 6", "unknown 1":
        review_queue.note_miss(you.model.session.profile, key, time.time())
    learn = tab(you, "Learn")
    assert learn.badge == 0
    qtbot.waitUntil(lambda: learn.badge == 2)
    assert learn.accessibleDescription() == "2 mistakes are due for review."
    assert len(you.open("drills").training.due) == 2


def test_pages_fit_the_smallest_window_and_their_type_grows_in_a_large_one(sit):
    you = sit()
    you.window.resize(SMALLEST)
    for page in map(you.open, PAGES):
        QApplication.processEvents()
        assert (you.window.size(), you.window.navigation.height()) == (SMALLEST, 36)
        for area in filter(QScrollArea.isVisible, page.findChildren(QScrollArea)):
            assert area.horizontalScrollBar().maximum() == 0
        for button in filter(QAbstractButton.isVisible, page.findChildren(QAbstractButton)):
            assert page.rect().contains(button.mapTo(page, QPoint(button.width() - 1, button.height() - 1)))
    title = you.open("drills").home.title
    small = title.fontInfo().pixelSize()
    you.window.resize(1920, 1080)
    assert title.fontInfo().pixelSize() > 1.3 * small
    assert you.window.navigation.height() > 48


def test_the_bar_works_by_keys_and_has_names(sit):
    you = sit("T 9 6 9 2")
    you.press(" ")
    tab(you, "Play").setFocus()
    you.press("h")
    assert you.hands() == ["T 6 2"]
    tab(you, "Play").setFocus()
    you.press(Key.Key_Right, Key.Key_Right, Key.Key_Return)
    assert you.window.pages.current is PageName.LAB
    for button in you.window.navigation.buttons.values():
        assert QAccessible.queryAccessibleInterface(button).text(QAccessible.Text.Name)


@pytest.mark.parametrize("name", PAGES)
def test_tab_reaches_every_control_of_a_page_and_the_bar(sit, name):
    you = sit()
    page, stops = you.open(name), []
    while (stop := you.window.focusWidget()) not in stops:
        stops.append(stop)
        you.press(Key.Key_Tab)
    controls = [*page.findChildren(QAbstractButton), *page.findChildren(QComboBox), tab(you, "Play")]
    assert [each for each in controls if each.isVisible() and each.isEnabled() and each not in stops] == []


def test_the_felt_inherits_digits_of_one_width(sit):
    sit()
    assert font(12).featureValue(QFont.Tag("tnum")) == 1
