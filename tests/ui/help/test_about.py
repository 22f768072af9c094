from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from bjdesk.ui.help.about import LicencesDialog
from bjdesk.ui.help.topics import KEYS
from bjdesk.ui.widgets.controls import Label


def test_a_newcomer_is_led_to_how_to_play_and_through_its_pages(sit):
    you = sit(rules="european")
    assert "Press F1" in you.prompt
    you.press(Qt.Key.Key_F1)
    dialog = you.opened("How to Play")
    pages = [dialog.tabs.currentWidget().accessibleDescription()]
    while dialog.next.isEnabled():
        you.click(dialog.next)
        pages.append(dialog.tabs.currentWidget().accessibleDescription())
    basics, plays, places, keys, table = pages
    assert ("bust" in basics, "Split" in plays, "Solo 21" in places, "screen reader" in keys) == (True,) * 4
    assert table.splitlines() == list(you.model.session.setup.rules.describe())


def test_the_shortcuts_that_it_teaches_exist(sit):
    bound = {keys.toString() for action in sit().window.findChildren(QAction) for keys in action.shortcuts()}
    taught = {keys for group in KEYS.values() for keys in group if "+" in keys}
    assert taught
    assert taught <= bound


def test_about_leads_to_each_licence(sit, qtbot):
    you = sit()
    about = you.open("about")
    you.click(about.licences)
    dialog = about.findChild(LicencesDialog)
    shown = {}
    qtbot.keyClick(dialog.titles, Qt.Key.Key_Home)
    for _ in range(dialog.titles.count()):
        shown[dialog.titles.currentItem().text()] = dialog.text.toPlainText()
        qtbot.keyClick(dialog.titles, Qt.Key.Key_Down)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in shown["Qt"]
    assert "NumPy Developers" in shown["numpy"]
    assert "Pallets" in shown["typer"]  # for the copy of Click inside it
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert (dialog.isVisible(), about.isVisible()) == (False, True)


def test_the_words_of_how_to_play_grow_with_a_large_window_and_shrink_again(sit):
    dialog = sit().open("how_to_play")
    label, sizes = dialog.tabs.findChild(Label), []
    for room in (920, 500), (1800, 1000), (920, 500):
        dialog.resize(*room)
        sizes.append(label.fontInfo().pixelSize())
    assert sizes[0] == sizes[2] < sizes[1] / 1.5
