"""The challenge in play: its progress, the felt and the buttons."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.daily.deals import HANDS, RULES
from bjdesk.engine import events
from bjdesk.engine.actions import PLAYS, Action
from bjdesk.engine.rules import Rules
from bjdesk.game.narration import describe_table, narrate
from bjdesk.text.hands import ACTION_NAMES
from bjdesk.ui.daily.days import short_date
from bjdesk.ui.daily.marks import draw_marks, marks_text
from bjdesk.ui.daily.model import DailyModel
from bjdesk.ui.felt import celebration
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.bar import COMMAND_KEYS, Bar, bar_scale
from bjdesk.ui.felt.buttons import ACTION_TINTS, DEAL_KEYS, TableButton
from bjdesk.ui.felt.layers import SPEECH
from bjdesk.ui.felt.plates import BankrollSprite
from bjdesk.ui.felt.scene import TableScene
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.widgets.controls import column
from bjdesk.ui.widgets.keys import key_text
from bjdesk.ui.widgets.paint import CREAM, GOLD, INK, LEFT, MUTED, RIGHT, centred, colour, draw_text, font, smooth
from bjdesk.ui.widgets.speech import announce

_STRIP_HEIGHT = 30
_RIGHT_HAND = 0.3  # the size of its celebration


class DailyFelt(FeltView):
    """It celebrates a hand that was played right, and never one that merely won."""

    def __init__(self, model: DailyModel) -> None:
        super().__init__(model.settings)
        self._model = model
        self.setAccessibleName("Daily challenge table")
        model.playback.state_changed.connect(self.animate)
        model.playback.finished.connect(self._celebrate)

    def rules(self) -> Rules:
        return RULES

    def sign_title(self) -> str:
        return "Daily Challenge"

    def placements(self) -> Iterator[Placement]:
        model = self._model
        for placed in TableScene(model.playback.state, self.table, self.settings.now).placements():
            if isinstance(placed.sprite, BankrollSprite):
                yield replace(placed, sprite=replace(placed.sprite, words=f"{sum(model.marks)} right"))
            elif not (model.hand_over and placed.key == "print"):
                yield placed
        if model.playing and model.hand_over:
            if model.marks[-1]:
                plaque = celebration.CelebrationSprite("", "PLAYED RIGHT", _RIGHT_HAND)
            else:
                right = model.attempt.mistakes(model.hand)[0].right
                plaque = celebration.CelebrationSprite("THE RIGHT PLAY WAS", ACTION_NAMES[right], 0.1)
            yield Placement(("mark", model.hand), plaque, self.table.printing, SPEECH, grow=0.4)

    def _celebrate(self) -> None:
        model = self._model
        if model.playing and model.hand_over and model.marks[-1] and self.move_seconds:
            stars = celebration.stars(self.table.printing, _RIGHT_HAND, random.Random())
            self.animator.fling(stars, 3 * self.move_seconds)


class DailyProgress(QWidget):
    def __init__(self, model: DailyModel) -> None:
        super().__init__(accessibleName="Progress")
        self._model = model

    def paintEvent(self, event: QPaintEvent) -> None:
        model, scale = self._model, self.height() / _STRIP_HEIGHT
        box = QRectF(14, 0, self.width() / scale - 28, _STRIP_HEIGHT)
        day = f"{short_date(model.day)} · practice" if model.practice else short_date(model.day)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(INK))
            smooth(painter)
            painter.scale(scale, scale)
            draw_text(painter, box, f"Hand {model.hand + 1} of {HANDS}", font(13), CREAM, LEFT)
            draw_text(painter, box, day, font(12, bold=False), MUTED, RIGHT)
            draw_marks(painter, centred(27 * HANDS, 24, box.center().x(), 15), model.marks, current=model.hand)


class DailyBar(Bar):
    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model
        self.plays = {action: self._play_button(action) for action in PLAYS}
        self.leave = self.button(TableButton("Finish later", "Esc", width=190), model.leave)
        self._playing = self.add_page(*self.plays.values(), last=self.leave)
        self.next = self.button(TableButton("", "Space", GOLD, 190), model.go_on)
        self.pause = self.button(TableButton("Finish later", "Esc", width=190), model.leave)
        self._between = self.add_page(self.pause, last=self.next)

    def refresh(self) -> None:
        model = self._model
        self.prompt.set_prompt(model.prompt)
        for action, button in self.plays.items():
            button.allow(model.refusal(action))
        self.pause.setVisible(model.hand + 1 < HANDS)
        self.next.setText("Next hand" if model.hand + 1 < HANDS else "See result")
        self.pages.setCurrentWidget(self._between if model.hand_over else self._playing)

    def press(self, key: int, text: str) -> None:
        model, letter = self._model, text.upper()
        if key in DEAL_KEYS:
            model.go_on()
        elif key == Qt.Key.Key_Escape:
            model.leave()
        elif letter == "T":
            announce(self, f"{marks_text(model.marks)} {describe_table(model.playback.state)} {model.prompt}")
        elif letter in PLAYS and not (model.playback.busy or model.hand_over):
            refusal = model.refusal(Action(letter))
            self.prompt.notify(refusal) if refusal else model.act(Action(letter))

    def _play_button(self, action: Action) -> TableButton:
        width = 150 if action is Action.SURRENDER else 126
        made = TableButton(ACTION_NAMES[action], action.value, ACTION_TINTS[action], width)
        return self.button(made, partial(self._model.act, action))


class DailyTable(QWidget):
    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model
        self._untold: list[str] = []
        self.progress, self.felt, self.bar = DailyProgress(model), DailyFelt(model), DailyBar(model)
        layout = column(self.progress, self.felt, self.bar)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # its parts follow its size
        self.bar.used.connect(self.felt.setFocus)
        model.playback.event_shown.connect(self._tell)
        model.changed.connect(self._refresh)
        model.explained.connect(self._refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and not event.modifiers() & COMMAND_KEYS:
            self.felt.setFocus()  # or Qt would hand it on from a button that is about to be disabled
            self.bar.press(event.key(), key_text(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = bar_scale(self.size())
        self.bar.set_scale(scale)
        self.progress.setFixedHeight(round(_STRIP_HEIGHT * max(scale, 1)))

    def _refresh(self) -> None:
        if self._model.playing:
            self.bar.refresh()
            self.progress.setAccessibleDescription(marks_text(self._model.marks))
            self.progress.update()

    def _tell(self, event: events.Event) -> None:
        """A screen reader gets the cards together, once they have stopped."""
        playback = self._model.playback
        self._untold += filter(None, [narrate(event, playback.state)])
        if not playback.busy:
            announce(self, " ".join(self._untold))
            self._untold = []
