"""A widget of felt, with an animator for what lies on it."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from bjdesk.engine.rules import Rules
from bjdesk.preferences import Felt
from bjdesk.ui.felt.animator import Animator, Placement
from bjdesk.ui.felt.cloth import paint_table
from bjdesk.ui.felt.layout import Geometry
from bjdesk.ui.settings.model import TIME_SCALES, Settings

MOVE_SECONDS = 0.36


class FeltView(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.animator = Animator(self)
        self.table = Geometry(self.width(), self.height())
        self._cloth = QPixmap()
        self._cloth_shows: tuple[Felt, Rules | None, str] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        settings.changed.connect(self.redraw)

    def rules(self) -> Rules | None:
        """None where there is no dealer."""
        raise NotImplementedError

    def sign_title(self) -> str:
        """Empty for the name of the rules."""
        return ""

    def placements(self) -> Iterable[Placement]:
        raise NotImplementedError

    @property
    def move_seconds(self) -> float:
        now = self.settings.now
        return 0 if now.reduced_motion else MOVE_SECONDS * TIME_SCALES[now.speed]

    def animate(self) -> None:
        self.animator.show(self.placements(), self.move_seconds)

    def redraw(self) -> None:
        """Put everything in its place at once."""
        self.animator.reset(self.table.scale)
        self.animator.show(self.placements(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._refit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, wanted = self.devicePixelRatioF(), (self.settings.now.felt, self.rules(), self.sign_title())
        if wanted != self._cloth_shows:
            self._cloth, self._cloth_shows = QPixmap(self.size() * ratio), wanted
            with QPainter(self._cloth) as painter:
                paint_table(painter, self.table, *wanted)
            self._cloth.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)
            self.animator.paint(painter, event.region())

    def _refit(self) -> None:
        self.table, self._cloth_shows = Geometry(self.width(), self.height()), None
        self.redraw()
