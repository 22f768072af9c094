"""Seeded random clicks and keys: no exception, and no cent gained or lost."""

import os
import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSpinBox, QTabBar, QWidget

from bjdesk.game.preferences import CoachLevel, Speed
from bjdesk.game.setup import SeatSetup, character
from bjdesk.storage import people
from bjdesk.storage.rounds import human_rounds, read_round
from tests.playing import YOU

STEPS = int(os.environ.get("BJDESK_RANDOM_STEPS", "700"))
SEED = int(os.environ.get("BJDESK_RANDOM_SEED", "1"))
Key = Qt.Key
KEYS = [
    *"   hhsssdprinnyk?12345ucb",
    Key.Key_Return,
    Key.Key_Escape,
    Key.Key_Tab,
    Key.Key_Up,
    Key.Key_Down,
    Key.Key_Left,
]
DIALOGS = ["setup", "statistics", "summary", "history", "chart", "calculator", "shoes", "preferences"]
# These would end the run, or open a dialog of the system's.
LEFT_ALONE = ("&Quit", "&Print…", "&Save as PDF or PNG…", "Add  ", "Simulate this table")


def poke(qtbot, chance, top):
    kinds = QAbstractButton, QComboBox, QLineEdit, QSpinBox, QTabBar
    targets = [w for w in top.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible() and w.isEnabled()]
    target = chance.choice(targets)
    if isinstance(target, QAbstractButton):
        if target.text() not in LEFT_ALONE:
            qtbot.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.rect().center())
    elif isinstance(target, QLineEdit):
        qtbot.keyClick(target, chance.choice([*"127a ", Key.Key_Backspace]))
    else:
        qtbot.keyClick(
            target,
            chance.choice([Key.Key_Right, Key.Key_Left] if isinstance(target, QTabBar) else [Key.Key_Up, Key.Key_Down]),
        )


def test_random_input(sit, qtbot):
    you, chance = sit(seats=(character("Dice"), YOU, YOU, SeatSetup("Ann"))), random.Random(SEED)
    window = you.window
    for _ in range(STEPS):
        roll, dialogs = chance.random(), list(window.menus.dialogs.values())
        modal = QApplication.activeModalWidget()
        if modal or (dialogs and roll < 0.3):
            dialog = modal or chance.choice(dialogs)
            dialog.close() if chance.random() < 0.06 else poke(qtbot, chance, dialog)
        elif roll > 0.985:
            window.menus.open(chance.choice(DIALOGS))
        elif roll > 0.975:
            window.settings.change(
                speed=chance.choice([Speed.INSTANT] * 4 + [Speed.FAST]), coach=chance.choice(list(CoachLevel))
            )
        elif roll > 0.97:
            window.set_solo(not window.in_solo)
        elif roll > 0.85:
            poke(qtbot, chance, window.centralWidget())
        else:
            you.press(chance.choice(KEYS))
        qtbot.wait(1)
    profile, nets = you.model.sitting.profile, {}
    for stored in (read_round(profile, number) for number in human_rounds(profile)):
        played = stored.record.replayed()
        for seat, person, *_ in stored.record.spots if not stored.sitting.practice else ():
            nets[person] = nets.get(person, 0) + played.spots[seat].net
    assert nets
    for person in (person for person in nets if person.human):
        query = "SELECT TOTAL(amount) FROM stakes JOIN sittings ON id = sitting WHERE person = ? AND NOT practice"
        ((stakes,),) = profile.rows(query, people.person_id(profile, person))
        assert people.bankroll_of(profile, person) == 1000_00 + nets[person] + stakes
