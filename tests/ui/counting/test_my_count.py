from dataclasses import replace

from PySide6.QtCore import Qt

from bjdesk.coach.grading import Standard
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.plans import USUAL_PLAN, plan_of
from bjdesk.strategy.betting import usual_ramp
from bjdesk.strategy.counts import COUNTS
from bjdesk.strategy.indices import FAB_4, ILLUSTRIOUS_18, IndexSet

DOWN = Qt.Key.Key_Down


def turn_to(hands, count, page):
    bar = count.tabs.tabBar()
    hands.click(bar, pos=bar.tabRect([count.tabs.widget(place).widget() for place in range(3)].index(page)).center())


def test_choosing_a_count_a_unit_and_grading(sit, qtbot):
    hands = sit()
    count, settings = hands.open("count"), hands.window.settings
    qtbot.keyClick(count.focusWidget(), DOWN)
    assert "start at −20" in count.steps[0].text()
    turn_to(hands, count, count.bets)
    qtbot.keyClicks(count.bets.unit, "100")
    assert count.bets.unit.value() == 100
    assert "maximum bet is $500" in count.bets.remark.text()
    hands.click(count.graded, pos=count.graded.rect().center())
    assert settings.plan == USUAL_PLAN
    qtbot.keyClick(count.bets.unit, Qt.Key.Key_Return)
    plan = plan_of(hands.model.session.profile)
    assert (plan.play, plan.count, plan.betting.unit) == ("counter", COUNTS["ko"], 100_00)
    assert (plan.betting.ramp, settings.now.standard) == (usual_ramp(COUNTS["ko"], 6), Standard.INDICES)


def test_indices_are_generated_with_a_stop_and_the_best_are_taken(sit, qtbot, monkeypatch):
    monkeypatch.setattr(
        "bjdesk.ui.counting.my_count_model.ready_ranking", lambda *_: None
    )  # whatever earlier runs kept
    hands = sit(rules="basic")
    count = hands.open("count")
    page, rows = count.indices, count.model.rows
    turn_to(hands, count, page)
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
    hands.click(count.save)
    assert hands.window.settings.plan == replace(USUAL_PLAN, play="counter", best_indices=10)


def test_own_indices_are_shown_and_undo_changes_nothing(sit, qtbot):
    hands, plan = sit(), replace(USUAL_PLAN, indices=IndexSet(FAB_4))
    hands.window.settings.change_plan(plan)
    count = hands.open("count")
    assert ("your own indices" in count.remark.text(), count.model.rows.rowCount()) == (True, 4)
    turn_to(hands, count, count.indices)
    qtbot.keyClick(count.indices.source, Qt.Key.Key_PageUp)
    assert "Saving replaces" in count.remark.text()
    hands.click(count.undo)
    assert (hands.window.settings.plan, count.model.draft.plan, count.model.rows.rowCount()) == (plan, plan, 4)


def test_a_plan_that_cannot_be_saved_stays_on_the_page(sit, qtbot, monkeypatch):
    def refuse(*_):
        raise ProfileError("The disk is full.")

    monkeypatch.setattr("bjdesk.ui.settings.model.save_plan", refuse)
    hands = sit()
    count = hands.open("count")
    qtbot.keyClick(count.picker.system, DOWN)
    hands.click(count.save)
    assert count.isVisible()
    assert "could not be saved" in count.remark.text()
    assert (hands.window.settings.plan, count.picker.count()) == (USUAL_PLAN, COUNTS["ko"])


def test_own_tags_wait_while_other_systems_are_looked_at(sit, qtbot):
    picker = sit().open("count").picker
    qtbot.keyClick(picker.system, Qt.Key.Key_End)
    qtbot.keyClick(picker.fields[7], Qt.Key.Key_Up)
    own = picker.count()
    for key in Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_End:
        qtbot.keyClick(picker.system, key)
    assert (picker.count(), own.tags[6]) == (own, 0.5)


def test_an_own_index_that_loses_at_this_table_is_marked_here_and_in_the_editor(sit):
    hands = sit(rules="european")
    doubling = next(index for index in ILLUSTRIOUS_18 if (index.row.number, index.upcard) == (11, 1))
    plan = replace(USUAL_PLAN, indices=IndexSet((doubling,)))
    hands.window.settings.change_plan(plan)
    count = hands.open("count")
    hands.wait_for(lambda: "One line loses money" in count.indices.note.text())
    assert count.model.rows.index(0, 3).data().startswith("Loses")
    editor = hands.open("editor")
    editor.model.add("Mine", plan)
    hands.wait_for(lambda: editor.model.checker.warnings)
    editor.indices.refresh()
    assert editor.indices.table.model().index(0, 5).data().startswith("Loses")


def test_it_says_whether_the_published_numbers_are_the_ones_in_use(sit):
    assert "with the published numbers" in sit().open("count").indices.note.text()
    assert "this table’s own numbers" in sit(rules="european").open("count").indices.note.text()
