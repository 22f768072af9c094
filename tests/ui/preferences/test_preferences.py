from PySide6.QtCore import Qt

from bjdesk.preferences import CardBack, Felt, Preferences
from bjdesk.ui.settings import fields


def test_a_felt_and_a_card_back_are_chosen_from_pictures_by_mouse_or_keys(sit, qtbot):
    you = sit()
    dialog = you.open("preferences")
    qtbot.waitUntil(dialog.isActiveWindow)
    felts, backs = dialog.pictures[fields.FELT].buttons, dialog.pictures[fields.CARD_BACK].buttons
    you.click(felts[Felt.RED])
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Right)
    kept = Preferences.load(you.model.session.profile)
    assert (kept.felt, kept.card_back) == (Felt.RED, CardBack.LATTICE)
    you.prefer(card_back=CardBack.SUNBURST)
    assert backs[CardBack.SUNBURST].isChecked()


def test_motion_and_table_talk_have_switches(sit, qtbot):
    you = sit()
    dialog = you.open("preferences")
    for field in fields.REDUCED_MOTION, fields.TABLE_TALK:
        qtbot.keyClick(dialog.switches[field], Qt.Key.Key_Space)
    kept = Preferences.load(you.model.session.profile)
    assert (kept.reduced_motion, kept.table_talk) == (True, False)
