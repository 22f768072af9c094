from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from bjdesk.strategy.betting import parse_ramp
from bjdesk.strategy.counts import COUNTS, HI_LO, OWN_TAGS, Conversion, DeckEstimate
from bjdesk.ui.counting.count_picker import CountPicker
from bjdesk.ui.counting.ramp_table import RampTable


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
def table(qtbot):
    return shown(qtbot, RampTable())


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


def test_steps_are_added_edited_and_removed(qtbot, table):
    table.set_ramp(parse_ramp("1:2,3:4"), 25_00, COUNTS["ko"])
    assert table.base.text() == "Below running count +1, bet 1 unit = $25"
    with qtbot.waitSignal(table.changed):
        qtbot.keyClick(table.add, Qt.Key.Key_Space)
    qtbot.keyClick(table.focusWidget(), Qt.Key.Key_Tab)
    type_in(qtbot, table.focusWidget(), "12")
    assert (table.ramp(), table.steps[-1].money.text()) == (parse_ramp("1:2,3:4,4:12"), "units = $300")
    for _ in range(3):
        qtbot.mouseClick(table.steps[0].remove, Qt.MouseButton.LeftButton)
    assert table.ramp() == parse_ramp("4:12")


def test_a_step_cannot_pass_its_neighbour(qtbot, table):
    table.set_ramp(parse_ramp("1:2,3:4,20:8"), 10_00, HI_LO)
    for _ in range(5):
        qtbot.keyClick(table.steps[0].at, Qt.Key.Key_Up)
    qtbot.keyClick(table.add, Qt.Key.Key_Space)
    assert table.ramp() == parse_ramp("2:2,3:4,19:5,20:8")
