"""The History dialog's tab of tournaments: each finished event, and its hands step by step."""

import time
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QListWidget, QWidget

from bjdesk.engine import events
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.game import narration
from bjdesk.game.table_state import TableState
from bjdesk.game.tournaments.records import EventRecord, FinishedEvent, finished_events
from bjdesk.game.tournaments.shown import hand_after
from bjdesk.game.tournaments.wording import ordinal, stage_text
from bjdesk.storage.profile import Profile
from bjdesk.storage.tournaments import TournamentHand, read_tournament_hands
from bjdesk.text.hands import ACTION_NAMES
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.scene import TableScene
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.tournament.felt import button_placement
from bjdesk.ui.widgets.controls import STRETCH, Label, button, column, fix_width, named, row
from bjdesk.ui.widgets.speech import announce


class StoredHandFelt(FeltView):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.state: TableState | None = None
        self.button, self.title = 0, ""
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(460, 240)

    def rules(self) -> Rules | None:
        return self.state.rules if self.state else None

    def sign_title(self) -> str:
        return self.title

    def placements(self) -> Iterator[Placement]:
        if self.state:
            scene = TableScene(self.state, self.table, self.settings.now)
            yield from scene.placements()
            yield button_placement(scene, self.button)


class TournamentHistory(QWidget):
    review_requested = Signal(object)  # a FinishedEvent

    def __init__(self, profile: Profile, settings: Settings) -> None:
        super().__init__()
        self._profile = profile
        self._finished: list[FinishedEvent] = []
        self._hands: list[TournamentHand] = []
        self._steps: list[int] = []  # how many of the hand's events each shows
        self.step = 0
        self.events, self.hands = named(QListWidget(), "Events"), named(QListWidget(), "Hands")
        self.felt, self.words, self.progress = StoredHandFelt(settings), Label(wrap=True), Label(kind="faint")
        self.back, self.forward = button("&Back", partial(self._move, -1)), button("&Next", partial(self._move, 1))
        self.review = button("Re&view This Event", lambda: self.review_requested.emit(self._chosen))
        self._lay_out()
        QShortcut(Qt.Key.Key_Left, self, partial(self._move, -1))
        QShortcut(Qt.Key.Key_Right, self, partial(self._move, 1))
        self.events.currentRowChanged.connect(self._open_event)
        self.hands.currentRowChanged.connect(self._open_hand)

    def reload(self, chosen: int | None = None) -> None:
        """`chosen` is the id of the event to open; without it, the newest is."""
        self.events.clear()
        self._finished = finished_events(self._profile)
        for _, ended, record in self._finished:
            day = time.strftime("%d %b %Y", time.localtime(ended))
            self.events.addItem(f"{record.title} · {ordinal(record.place)} of {len(record.places)} · {day}")
        self.events.setCurrentRow(next((at for at, one in enumerate(self._finished) if one.id == chosen), 0))

    @property
    def _chosen(self) -> FinishedEvent:
        return self._finished[self.events.currentRow()]

    def _lay_out(self) -> None:
        for listing in self.events, self.hands:
            fix_width(listing, "Grand Championship · 10th of 10 · 28 May 2000", 36)
        self.words.setFixedHeight(2 * self.fontMetrics().height())
        lists = column(self.events, self.hands)
        lists.setStretch(0, 1)
        lists.setStretch(1, 2)
        done = button("Close", lambda: self.window().close())
        replay = column(self.felt, self.words, row(self.back, self.forward, self.progress, STRETCH, self.review, done))
        replay.setStretch(0, 1)
        self.setLayout(row(lists, replay))

    def _open_event(self, line: int) -> None:
        self.hands.clear()
        self.review.setEnabled(line >= 0)
        if line >= 0:
            self._hands = read_tournament_hands(self._profile, self._chosen.id)
            self.hands.addItems([_hand_line(self._chosen.record, hand) for hand in self._hands])
            self.hands.setCurrentRow(0)

    def _open_hand(self, line: int) -> None:
        self._steps = []
        if line >= 0:
            happened = self._hands[line].events
            self._steps = [*(at for at, one in enumerate(happened) if isinstance(one, events.Acted)), len(happened)]
            self._show_step(len(self._steps) - 1)
            self.felt.redraw()

    def _move(self, steps: int) -> None:
        if 0 <= self.step + steps < len(self._steps):
            self._show_step(self.step + steps)
            self.felt.animate()

    def _show_step(self, number: int) -> None:
        record, hand, shown = self._chosen.record, self._hands[self.hands.currentRow()], self._steps[number]
        state = hand_after(record.state.terms.rules, record.state.entrants, hand, shown)
        self.step, self.felt.state, self.felt.button, self.felt.title = number, state, hand.button, record.title
        words = [narration.result_text(state)]
        if state.asked and isinstance(answer := hand.events[shown], events.Acted):
            question = narration.question_text(state, state.asked, now=False)
            words = [f"{question} Played: {ACTION_NAMES[answer.action].lower()}."]
        words += (
            f"{narration.seat_text(state, seat)} bet {format_money(bet)} in secret." for seat, bet in hand.secrets
        )
        self.words.setText(" ".join(words).strip())
        self.progress.setText(f"Step {number + 1} of {len(self._steps)}")
        self.back.setEnabled(number > 0)
        self.forward.setEnabled(number < len(self._steps) - 1)
        if self.isVisible():
            announce(self, self.words.text())


def _hand_line(record: EventRecord, hand: TournamentHand) -> str:
    stage = stage_text(hand.number, final=hand.final, play_off=hand.play_off)
    settled = (one for one in hand.events if isinstance(one, events.HandSettled | events.InsuranceSettled))
    nets = [one.net for one in settled if hand.names[one.seat] == record.owner]
    if not nets:
        return f"{stage} · without you"
    chips = hand.chips[hand.names.index(record.owner)] + sum(nets)
    return f"{stage} · {format_money(sum(nets), signed=True)} · {format_money(chips)} after it"
