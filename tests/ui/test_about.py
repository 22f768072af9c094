from PySide6.QtCore import Qt

from bjdesk.ui.views.dialogs.about import LicencesDialog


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
