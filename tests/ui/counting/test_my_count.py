from dataclasses import replace

from PySide6.QtCore import Qt

from bjdesk.coach.grading import Standard
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.plans import USUAL_PLAN, plan_of
from bjdesk.strategy.betting import usual_ramp
from bjdesk.strategy.counts import COUNTS
from bjdesk.strategy.indices import FAB_4, IndexSet

DOWN = Qt.Key.Key_Down


def turn_to(hands, dialog, page):
    bar = dialog.tabs.tabBar()
    hands.click(bar, pos=bar.tabRect(dialog.tabs.indexOf(page)).center())


def test_choosing_a_count_a_unit_and_grading(sit, qtbot):
    hands = sit()
    dialog, settings = hands.open("count"), hands.window.settings
    qtbot.keyClick(dialog.focusWidget(), DOWN)
    assert "start at −20" in dialog.steps[0].text()
    assert dialog.minimumHeight() <= 620
    turn_to(hands, dialog, dialog.bets)
    qtbot.keyClicks(dialog.bets.unit, "100")
    assert dialog.bets.unit.value() == 100
    assert "maximum bet is $500" in dialog.bets.remark.text()
    hands.click(dialog.graded, pos=dialog.graded.rect().center())
    assert settings.plan == USUAL_PLAN
    for _ in range(4):  # past Save and Cancel, which must not keep the Enter key
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    plan = plan_of(hands.model.session.profile)
    assert (plan.play, plan.count, plan.betting.unit) == ("counter", COUNTS["ko"], 100_00)
    assert (plan.betting.ramp, settings.now.standard) == (usual_ramp(COUNTS["ko"], 6), Standard.INDICES)


def test_indices_are_generated_with_a_stop_and_the_best_are_taken(sit, qtbot, monkeypatch):
    monkeypatch.setattr(
        "bjdesk.ui.counting.my_count_model.ready_ranking", lambda *_: None
    )  # whatever earlier runs kept
    hands = sit(rules="basic")
    dialog = hands.open("count")
    page, rows = dialog.indices, dialog.model.rows
    turn_to(hands, dialog, page)
    assert rows.rowCount() == 22
    qtbot.keyClick(page.source, DOWN)
    assert page.progress.isVisible()
    hands.click(page.work)
    assert "not been worked out" in page.status.text()
    hands.click(page.work)
    hands.wait_for(page.table.isVisible)
    assert [rows.index(0, column).data() for column in (1, 2)] == ["Hard 16 against a 10", "Stay from 0, else hit"]
    qtbot.keyClick(page.how_many, Qt.Key.Key_Home)
    assert page.summary.text().startswith(f"10 of {rows.rowCount()}, with 9")
    hands.click(dialog.save)
    assert hands.window.settings.plan == replace(USUAL_PLAN, play="counter", best_indices=10)


def test_own_indices_are_shown_and_escape_changes_nothing(sit, qtbot):
    hands, plan = sit(), replace(USUAL_PLAN, indices=IndexSet(FAB_4))
    hands.window.settings.change_plan(plan)
    dialog = hands.open("count")
    assert ("your own indices" in dialog.remark.text(), dialog.model.rows.rowCount()) == (True, 4)
    turn_to(hands, dialog, dialog.indices)
    qtbot.keyClick(dialog.indices.source, Qt.Key.Key_PageUp)
    assert "Saving replaces" in dialog.remark.text()
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert hands.window.settings.plan == plan


def test_a_plan_that_cannot_be_saved_stays_in_the_dialog(sit, qtbot, monkeypatch):
    def refuse(*_):
        raise ProfileError("The disk is full.")

    monkeypatch.setattr("bjdesk.ui.settings.model.save_plan", refuse)
    hands = sit()
    dialog = hands.open("count")
    qtbot.keyClick(dialog.picker.system, DOWN)
    hands.click(dialog.save)
    assert dialog.isVisible()
    assert "could not be saved" in dialog.remark.text()
    assert (hands.window.settings.plan, dialog.picker.count()) == (USUAL_PLAN, COUNTS["ko"])


def test_own_tags_wait_while_other_systems_are_looked_at(sit, qtbot):
    picker = sit().open("count").picker
    qtbot.keyClick(picker.system, Qt.Key.Key_End)
    qtbot.keyClick(picker.fields[7], Qt.Key.Key_Up)
    own = picker.count()
    for key in Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_End:
        qtbot.keyClick(picker.system, key)
    assert (picker.count(), own.tags[6]) == (own, 0.5)
