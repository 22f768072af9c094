import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from bjdesk.ui.widgets.file_chooser import choose_file

KINDS = {"PDF (*.pdf)": ".pdf", "PNG (*.png)": ".png"}


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def save(parent, path, *filters):
    """Answers as a desktop's own chooser does, which knows nothing of a suffix that is added later."""
    saved = []
    choose_file(parent, "Save", KINDS, saved.append, save_as="chart")
    chooser = parent.findChild(QFileDialog)
    for kind in filters:
        chooser.filterSelected.emit(kind)
    assert not chooser.defaultSuffix()
    chooser.fileSelected.emit(str(path))
    chooser.reject()
    return saved


@pytest.mark.parametrize(
    ("typed", "filters", "name"),
    [
        ("chart", [""], "chart.pdf"),
        ("chart", ["PNG (*.png)", ""], "chart.png"),
        ("chart.png", [], "chart.png"),
        ("chart 1.5", [], "chart 1.5.pdf"),
        ("chart.", [], "chart.pdf"),
    ],
)
def test_a_name_without_a_suffix_gets_that_of_the_last_real_filter(parent, tmp_path, typed, filters, name):
    assert save(parent, tmp_path / typed, *filters) == [tmp_path / name]


@pytest.mark.parametrize("answer", ["Replace", "Cancel"])
def test_a_file_that_the_suffix_leads_to_is_replaced_only_after_asking(parent, tmp_path, answer):
    (tmp_path / "chart.pdf").touch()
    saved = save(parent, tmp_path / "chart")
    assert saved == []
    next(button for button in parent.findChild(QMessageBox).buttons() if answer in button.text()).click()
    assert saved == [tmp_path / "chart.pdf"] * (answer == "Replace")


def test_a_file_that_the_chooser_asked_about_is_not_asked_about_again(parent, tmp_path):
    (tmp_path / "chart.pdf").touch()
    assert save(parent, tmp_path / "chart.pdf") == [tmp_path / "chart.pdf"]
