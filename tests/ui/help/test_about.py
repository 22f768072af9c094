from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from bjdesk.ui.help.about import LicencesDialog


def test_a_newcomer_is_led_to_how_to_play_and_on_to_menu_items_that_exist(sit):
    you = sit()
    assert "How to Play" in you.prompt
    words = you.open("how_to_play").text.toPlainText()
    items = {action.text().replace("&", "").rstrip("…") for action in you.window.findChildren(QAction)}
    for name in "Solo 21", "Strategy Chart", "Train", "Drills", "Practice Table":
        assert name in words
        assert name in items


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
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert (dialog.isVisible(), about.isVisible()) == (False, True)
