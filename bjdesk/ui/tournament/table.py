"""A tournament's table in play: the felt, the buttons and the standings."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.engine.events import Event
from bjdesk.game.tournaments.wording import narrate, table_text
from bjdesk.tournament import happenings as told
from bjdesk.ui.felt.bar import COMMAND_KEYS, bar_scale
from bjdesk.ui.felt.sounds import sound_for
from bjdesk.ui.tournament.bar import EventBar
from bjdesk.ui.tournament.felt import EventFelt
from bjdesk.ui.tournament.seat_model import SeatModel
from bjdesk.ui.tournament.side import WIDTH, StandingsPanel
from bjdesk.ui.widgets.controls import column, row
from bjdesk.ui.widgets.keys import key_text
from bjdesk.ui.widgets.speech import announce, listening

_PANEL_SHARE, _LEAST_HEIGHT = 0.235, 444
_BAR_WIDTH = 868  # that its rows need at full size


class EventTable(QWidget):
    sound_requested = Signal(str)

    def __init__(self, model: SeatModel) -> None:
        super().__init__()
        self.model = model
        self._untold: list[str] = []
        self.felt, self.bar, self.side = EventFelt(model), EventBar(model), StandingsPanel(model)
        left = column(self.felt, self.bar)
        whole = row(left, self.side)
        for layout in left, whole:
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        self.setLayout(whole)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # its parts follow its size
        self.bar.button(self.side.coach, model.ask_coach)
        self.bar.button(self.side.leave, model.left.emit)
        self.bar.used.connect(self.felt.setFocus)
        model.playback.happened.connect(self._tell)
        model.changed.connect(self._describe)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and not event.modifiers() & COMMAND_KEYS:
            self.felt.setFocus()  # or Qt would hand it on from a button that is about to be disabled
            self.bar.press(event.key(), key_text(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.set_scale(max(min(self.width() * _PANEL_SHARE / WIDTH, self.height() / _LEAST_HEIGHT), 1))
        room = (self.width() - self.side.maximumWidth()) / _BAR_WIDTH
        self.bar.set_scale(min(bar_scale(self.size()), room))

    def showEvent(self, event: QShowEvent) -> None:
        self.model.set_in_sight(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.model.set_in_sight(False)

    def _describe(self) -> None:
        if not (listening() and self.felt.hasFocus()):  # or the whole table would be read out at every change
            self.felt.setAccessibleDescription(table_text(self.model.shown))

    def _tell(self, happened: told.Happening) -> None:
        """A screen reader gets the cards together, once they have stopped."""
        if not self.isVisible():
            return
        self._untold += filter(None, [narrate(happened, self.model.shown)])
        if not self.model.playback.busy:
            announce(self, " ".join(self._untold))
            self._untold = []
        if sound := self._sound(happened):
            self.sound_requested.emit(sound)

    def _sound(self, happened: told.Happening) -> str | None:
        shown = self.model.shown
        match happened:
            case told.BetPlaced():
                return "chip"
            case told.SecretShown():
                return "flip"
            case told.TableClosed(advancing=advancing) if set(advancing) & set(shown.people):
                return "big win"
        return sound_for(happened, shown.table) if isinstance(happened, Event) else None
