"""The strip under the felt: a line of prompt over a row of controls."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QStackedLayout, QVBoxLayout, QWidget

from bjdesk.ui.felt.buttons import HEIGHT, TableButton
from bjdesk.ui.felt.cloth import FLOOR
from bjdesk.ui.widgets.paint import CREAM, GOLD, draw_text, font, shaded, smooth
from bjdesk.ui.widgets.speech import announce

_PROMPT_HEIGHT = 28
_BLOCK_WIDTH = 660
_NOTICE_MS = 3500
_USUAL_PAGE, _SMALLEST_SCALE = QSize(1280, 776), 0.8
COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def bar_scale(page: QSize) -> float:
    """Buttons shrink later than the felt."""
    share = min(page.width() / _USUAL_PAGE.width(), page.height() / _USUAL_PAGE.height())
    return round(max(share, min(share + 0.2, 1), _SMALLEST_SCALE), 1)


class PromptLine(QLabel):
    """What to do now, or for a moment why something cannot be done."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setMinimumWidth(1)
        self._prompt = ""
        self._notice = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice.timeout.connect(self._restore)

    def set_prompt(self, prompt: str) -> None:
        if prompt != self._prompt:
            announce(self, prompt)
        self._prompt = prompt
        self._restore()

    def notify(self, notice: str) -> None:
        self._notice.start()
        self.setText(notice)
        announce(self, notice)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            face = font(14 * self.height() / _PROMPT_HEIGHT, bold=False)
            box = QRectF(self.rect()).adjusted(12, 2, -12, 0)
            draw_text(painter, box, self.text(), face, GOLD if self._notice.isActive() else CREAM)

    def _restore(self) -> None:
        self._notice.stop()
        self.setText(self._prompt)
        self.update()


class Bar(QWidget):
    used = Signal()  # so that the felt can take the focus back

    def __init__(self) -> None:
        super().__init__()
        self.prompt = PromptLine()
        self.pages = QStackedLayout()
        self._blocks: list[QWidget] = []
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 6)
        column.setSpacing(0)
        column.addWidget(self.prompt)
        column.addLayout(self.pages)

    def button(self, made: TableButton, clicked: Callable[[], object]) -> TableButton:
        made.clicked.connect(self.used)
        made.clicked.connect(lambda: clicked())
        made.explained.connect(self.prompt.notify)
        return made

    def add_page(self, *parts: QWidget | int, last: QWidget | None = None) -> QWidget:
        """A centred row of widgets, and of gaps of so many pixels.

        `last` stands at the right, in the same place on every page, where none of the other parts ever comes.
        """
        page = QWidget()
        block = QWidget() if last else page
        if last:
            self._blocks.append(block)
            policy = last.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            last.setSizePolicy(policy)
            page.setLayout(_centred_row(block, 8, last))
        block.setLayout(_centred_row(*parts))
        self.pages.addWidget(page)
        return page

    def set_scale(self, scale: float) -> None:
        self.prompt.setFixedHeight(round(_PROMPT_HEIGHT * scale))
        self.setFixedHeight(round((_PROMPT_HEIGHT + HEIGHT + 2) * scale) + 6)
        for button in self.findChildren(TableButton):
            button.set_scale(scale)
        for block in self._blocks:
            block.setFixedWidth(round(_BLOCK_WIDTH * scale) + 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shaded(QRectF(self.rect()), QColor(FLOOR), QColor("#171b21")))


def _centred_row(*parts: QWidget | int) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(2)
    row.addStretch()
    for part in parts:
        row.addSpacing(part) if isinstance(part, int) else row.addWidget(part)
    row.addStretch()
    return row
