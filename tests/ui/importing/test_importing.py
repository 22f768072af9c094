import warnings

import pytest
from PySide6.QtCore import QMimeData, QPoint, QSize, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QWidget

from bjdesk.analysis.api import chart_analysis
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.files.sheets import Imported, indices_csv
from bjdesk.strategy.betting import parse_ramp
from bjdesk.strategy.chart import Row
from bjdesk.strategy.indices import PUBLISHED
from bjdesk.ui.importing.dialog import ImportDialog
from bjdesk.ui.importing.source_model import ASKED, READ, UNUSED
from bjdesk.ui.jobs.pool import JobPool
from tests.sheets import CHART, grid, text, xlsx
from tests.ui.conftest import ANALYZER_MS

RULES = Rules.parse("vegas-strip")
# The sample is for a dealer who hits soft 17.
DIFFERING = {
    (Row.parse(row), up) for row, up in [("H11", 1), ("H15", 1), ("H17", 1), ("S18", 2), ("S19", 6), ("P8", 1)]
}


@pytest.fixture
def dialog(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    jobs = JobPool(parent)
    made = ImportDialog(parent, RULES, jobs)
    with qtbot.waitActive(made):
        made.show()
        made.activateWindow()
    yield made
    made.reject()
    jobs.close()


def settle(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.model.busy, timeout=ANALYZER_MS)


def paste(qtbot, dialog, content):
    QApplication.clipboard().setText(content)
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settle(qtbot, dialog)


def drop(qtbot, dialog, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = QPoint(50, 50), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # Qt 6.9 has no other constructor
        events = QDragEnterEvent(*how), QDropEvent(*how)
    for event in events:
        QApplication.sendEvent(dialog, event)
    settle(qtbot, dialog)


def shown(view):
    model = view.model()
    return [[model.index(line, column).data() for column in range(2)] for line in range(model.rowCount())]


def test_pasted_cells_are_settled_compared_and_taken_by_keyboard(qtbot, dialog):
    assert not dialog.take.isEnabled()
    paste(qtbot, dialog, text(grid(cells={"Ds": "B"}), "\t"))
    assert dialog.questions.heading.text() == "1 question to settle"
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert dialog.isVisible()
    choice = dialog.focusWidget()
    while choice.value() != "Ds":
        qtbot.keyClick(choice, Qt.Key.Key_Down)
    settle(qtbot, dialog)
    assert dialog.focusWidget() is choice
    dialog.tabs.setCurrentWidget(dialog.chart)
    assert set(dialog.model.departures) == DIFFERING
    assert dialog.chart.verdict.text() == "6 cells differ from best play"

    qtbot.mouseClick(dialog.chart.next, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: dialog.model.analysis is not None, timeout=ANALYZER_MS)
    values = chart_analysis(RULES).values[Row("H", 11), 1]
    assert dialog.chart.cell.text() == "Hard 11 against an ace: double, or else hit."
    assert f"costs {values[Action.HIT] - values[Action.DOUBLE]:.2%} of the bet" in dialog.chart.remark.text()

    assert dialog.imported == Imported()
    qtbot.keyClick(dialog.chart.grid, Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert dict(dialog.imported.chart) == CHART


def test_files_add_up_and_a_bad_one_loses_nothing(qtbot, dialog, tmp_path):
    (tmp_path / "indices.csv").write_text(indices_csv(PUBLISHED))
    (tmp_path / "bets.xlsx").write_bytes(xlsx({"Bets": [["TC", "Bet"], ["<0", "0"], ["0", "$10"], ["3+", "$40"]]}))
    (tmp_path / "broken.xlsx").write_bytes(b"PK\x03\x04 and no more")
    qtbot.mouseClick(dialog.open_files, Qt.MouseButton.LeftButton)
    chooser = dialog.findChild(QFileDialog)
    chooser.findChild(QLineEdit).setText(str(tmp_path / "indices.csv"))
    chooser.accept()
    settle(qtbot, dialog)
    assert shown(dialog.indices)[1] == ["Hard 16 against a 10", "Stay from 0, else hit"]

    dialog.adding.setChecked(True)
    drop(qtbot, dialog, tmp_path / "bets.xlsx")
    assert dialog.status.text() == "indices.csv and bets.xlsx: a list of 22 indices and a bet ramp"
    assert shown(dialog.ramp) == [
        ["−1 or less", "Sit out"],
        ["0 to +2", "1 unit = $10"],
        ["+3 or more", "4 units = $40"],
    ]

    drop(qtbot, dialog, tmp_path / "broken.xlsx")
    assert dialog.problem.text().startswith("broken.xlsx is damaged")
    QApplication.clipboard().setText("")
    qtbot.mouseClick(dialog.paste, Qt.MouseButton.LeftButton)
    assert "nothing to paste" in dialog.problem.text()
    qtbot.mouseClick(dialog.take, Qt.MouseButton.LeftButton)
    assert dialog.imported == Imported((), PUBLISHED, parse_ramp("-99:0,0:1,3:4"), 10_00)


def choose(qtbot, dialog, choice, value):
    choice.setFocus()
    choice.set_value(value)
    settle(qtbot, dialog)


def test_the_file_s_own_grid_shows_what_is_asked_and_takes_the_person_s_word(qtbot, dialog):
    paste(qtbot, dialog, "My list\nhand\tup\tindex S17\tindex H17\trank\n11\tA\t1\t-1\t7")
    source, (question,) = dialog.source, dialog.questions.list.questions.values()
    assert dialog.tabs.currentWidget() is source
    assert [source.model.state(*cell) for cell in [(0, 0), (2, 2), (2, 3), (2, 4)]] == [UNUSED, ASKED, ASKED, UNUSED]
    choose(qtbot, dialog, question.choice, "D")
    assert [source.model.state(2, column) for column in (0, 2, 3)] == [READ, UNUSED, READ]
    assert dialog.model.imported.indices.plays[0].threshold == -1

    cell = source.table.visualRect(source.model.index(2, 4))
    qtbot.mouseClick(source.table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    qtbot.keyClick(source.table, Qt.Key.Key_Tab)
    assert dialog.focusWidget() is source.choices.questions["column-E2"].choice
    choose(qtbot, dialog, dialog.focusWidget(), "index")
    choose(qtbot, dialog, question.choice, "E")
    assert source.model.headerData(4, Qt.Orientation.Horizontal) == "E\nThe index"
    assert dialog.model.imported.indices.plays[0].threshold == 7


def test_every_tab_fits_the_smallest_screen(qtbot, dialog):
    paste(qtbot, dialog, text(grid(cells={"Ds": "B"}), "\t"))
    for tab in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(tab)
        assert dialog.minimumSizeHint().boundedTo(QSize(944, 496)) == dialog.minimumSizeHint()
