"""A widget of felt with a stage on it."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from bjdesk.engine.rules import Rules
from bjdesk.game.preferences import Felt
from bjdesk.ui.models.playback import TIME_SCALES
from bjdesk.ui.models.settings import Settings
from bjdesk.ui.views.table.felt import paint_table
from bjdesk.ui.views.table.layout import Geometry
from bjdesk.ui.views.table.stage import Placement, Stage

MOVE_SECONDS = 0.36


class Surface(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.stage = Stage(self)
        self.table = Geometry(self.width(), self.height())
        self._cloth = QPixmap()
        self._cloth_shows: tuple[Felt, Rules | None] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        settings.changed.connect(self.redraw)

    def rules(self) -> Rules | None:
        """None where there is no dealer."""
        raise NotImplementedError

    def placements(self) -> Iterable[Placement]:
        raise NotImplementedError

    @property
    def move_seconds(self) -> float:
        return MOVE_SECONDS * TIME_SCALES[self.settings.now.speed]

    def animate(self) -> None:
        self.stage.show(self.placements(), self.move_seconds)

    def redraw(self) -> None:
        """Put everything in its place at once."""
        self.stage.reset(self.table.scale)
        self.stage.show(self.placements(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._refit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, wanted = self.devicePixelRatioF(), (self.settings.now.felt, self.rules())
        if wanted != self._cloth_shows:
            self._cloth, self._cloth_shows = QPixmap(self.size() * ratio), wanted
            with QPainter(self._cloth) as painter:
                paint_table(painter, self.table, *wanted)
            self._cloth.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)
            self.stage.paint(painter, event.region())

    def _refit(self) -> None:
        self.table, self._cloth_shows = Geometry(self.width(), self.height()), None
        self.redraw()
