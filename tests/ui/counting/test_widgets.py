from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.counts import COUNTS, HI_LO, OWN_TAGS, Conversion, DeckEstimate
from bjdesk.ui.counting.count_picker import CountPicker
from bjdesk.ui.widgets.ramp_editor import RampEditor


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    return widget


@pytest.fixture
def picker(qtbot):
    return shown(qtbot, CountPicker())


@pytest.fixture
def editor(qtbot):
    return shown(qtbot, RampEditor())


def type_in(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, Qt.Key.Key_Return)


def test_the_arrow_key_goes_through_the_systems(qtbot, picker):
    met = [picker.count()]
    picker.changed.connect(lambda: met.append(picker.count()))
    for _ in range(len(COUNTS) - 1):
        qtbot.keyClick(picker.system, Qt.Key.Key_Down)
    assert met == list(COUNTS.values())
    assert "0.56 at telling when to bet more and 0.00 at" in picker.correlations.text()


def test_a_count_that_is_set_comes_back_whole_and_signals_nothing(qtbot, picker):
    count = replace(COUNTS["red-7"], conversion=Conversion.ROUND, estimate=DeckEstimate.HALF, pivot=2, ace_side=1)
    with qtbot.assertNotEmitted(picker.changed):
        picker.set_count(count)
    assert [tag.text() for card, tag in picker.tags.items() if card.rank == "7" and tag.isVisible()] == ["0", "+1"]
    qtbot.keyClick(picker.estimate, Qt.Key.Key_Down)
    assert picker.count() == replace(count, estimate=DeckEstimate.WHOLE)


def test_own_tags_start_from_the_last_system_and_keep_to_halves(qtbot, picker):
    qtbot.keyClick(picker.system, Qt.Key.Key_End)
    type_in(qtbot, picker.fields[9], "-0.6")
    assert picker.count() == replace(HI_LO, name=OWN_TAGS, tags=(-1, 1, 1, 1, 1, 1, 0, 0, -0.5, -1))


def test_tags_that_tell_nothing_are_refused_until_mended(qtbot, picker):
    picker.set_count(replace(HI_LO, name=OWN_TAGS, tags=(0,) * 9 + (-1,)))
    type_in(qtbot, picker.fields[10], "0")
    assert "all the same" in picker.problem
    assert picker.count().tags[-1] == -1
    type_in(qtbot, picker.fields[5], "1")
    assert (picker.problem, picker.count().tags) == ("", (0, 0, 0, 0, 1, 0, 0, 0, 0, 0))


def ramped(text, **more):
    return Betting(BetStyle.RAMP, 25_00, ramp=parse_ramp(text), **more)


def test_steps_are_added_edited_and_removed(qtbot, editor):
    editor.set_betting(ramped("1:2,3:4"), COUNTS["ko"], 6)
    assert (editor.steps[0].below.text(), editor.steps[0].money.text()) == ("Below +1", "$25")
    with qtbot.waitSignal(editor.changed):
        qtbot.keyClick(editor.add, Qt.Key.Key_Space)
    for text in "12", "2":
        qtbot.keyClick(editor.focusWidget(), Qt.Key.Key_Tab)
        type_in(qtbot, editor.focusWidget(), text)
    assert (editor.betting(), editor.steps[-1].money.text()) == (ramped("1:2,3:4,4:2x12"), "2 × $300")
    for _ in range(2):
        qtbot.mouseClick(editor.steps[1].remove, Qt.MouseButton.LeftButton)
    type_in(qtbot, editor.steps[0].units, "0")
    assert (editor.betting(), editor.steps[0].money.text()) == (ramped("-99:0,4:2x12"), "Sit out")


def test_a_step_cannot_pass_its_neighbour(qtbot, editor):
    editor.set_betting(ramped("1:2,3:4,20:8"), HI_LO, 6)
    for _ in range(5):
        qtbot.keyClick(editor.steps[1].at, Qt.Key.Key_Up)
    qtbot.keyClick(editor.add, Qt.Key.Key_Space)
    assert editor.betting() == ramped("2:2,3:4,19:5,20:8")


def test_nobody_sits_out_above_their_entry_or_leaves_a_fresh_shoe(qtbot, editor):
    editor.set_betting(ramped("2:2"), HI_LO, 6)
    for option in editor.enter, editor.sit_out, editor.leave:
        qtbot.keyClick(option.switch, Qt.Key.Key_Space)
    assert editor.betting() == ramped("2:2", enter_at=2, sit_out_below=0, leave_below=-2)
    qtbot.keyClick(editor.leave.field, Qt.Key.Key_PageUp)
    type_in(qtbot, editor.enter.field, "-1")
    assert editor.betting() == ramped("2:2", enter_at=-1, sit_out_below=-1, leave_below=0)
