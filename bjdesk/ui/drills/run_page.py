"""A drill being played: the felt, the panel beside it, and the controls beneath."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from bjdesk.drills.run import Attempt
from bjdesk.ui.drills.bar import DrillBar
from bjdesk.ui.drills.drill_model import DrillModel, DrillPhase
from bjdesk.ui.drills.felt import DrillFelt, Frame
from bjdesk.ui.drills.panel import DrillPanel, verdict_text
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.widgets.controls import column, row
from bjdesk.ui.widgets.keys import key_text
from bjdesk.ui.widgets.speech import announce

_USUAL_WIDTH, _USUAL_HEIGHT = 1200, 760
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class RunPage(QWidget):
    def __init__(self, model: DrillModel, settings: Settings) -> None:
        super().__init__()
        self._model = model
        self.felt, self.panel, self.bar = DrillFelt(settings), DrillPanel(model), DrillBar(model)
        layout = column(row(self.felt, self.panel), self.bar)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)  # or what has grown could not shrink
        self.setLayout(layout)
        self.setFocusProxy(self.felt)
        self.bar.used.connect(self.felt.setFocus)
        model.changed.connect(self._refresh)
        model.answered.connect(self._react)

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & _COMMAND_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():  # a key that is held down must not answer the next question too
            self.bar.press(event.key(), key_text(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = max(round(min(self.width() / _USUAL_WIDTH, self.height() / _USUAL_HEIGHT), 1), 1)
        self.bar.set_scale(scale)
        self.panel.set_scale(scale)

    def _refresh(self) -> None:
        model = self._model
        correction = verdict_text(model.run.attempts[-1]).rstrip(".") if model.phase is DrillPhase.MISSED else ""
        self.felt.show_frame(Frame(model.question, model.phase, model.flash, model.entry, correction))
        words = self._description()
        if words != self.felt.accessibleDescription():
            self.felt.setAccessibleDescription(words)
            announce(self.felt, words)

    def _description(self) -> str:
        model, scene = self._model, self._model.question.scene
        if model.phase is DrillPhase.FLASHING:
            return ", ".join(card.name for hand in scene.flashes[model.flash] for card in hand)
        parts = [f"{name}: {figure}." for name, figure in scene.facts]
        parts += [f"Your cards: {', '.join(card.rank_name for card in scene.hand)}."] if scene.hand else []
        parts += [f"Dealer shows {scene.upcard.rank_name}."] if scene.upcard else []
        parts += [f"{scene.discards} cards in the tray."] if scene.discards else []
        return f"Typed: {model.entry}" if model.entry else " ".join(parts)

    def _react(self, attempt: Attempt) -> None:
        announce(self, verdict_text(attempt))
        if attempt.right and self._model.phase is not DrillPhase.OVER:
            self.felt.praise()
