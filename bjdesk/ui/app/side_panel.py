"""The column beside the felt: the coach above the text log."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from bjdesk.game.narration import remark_text
from bjdesk.ui.coach.model import CoachModel
from bjdesk.ui.coach.panel import CoachPanel
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import column, named, scrolling
from bjdesk.ui.widgets.theme import DARK, field_style, palette

_WIDTH = 268
_LOG_LINES = 400


class SidePanel(QWidget):
    def __init__(self, table: TableModel, coach: CoachModel) -> None:
        super().__init__()
        self._settings, self._coach = table.settings, coach
        self._scale = 0.0
        self.coach = CoachPanel(coach, table)
        self._coach_area = scrolling(self.coach)
        self._coach_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.log = named(QPlainTextEdit(readOnly=True, maximumBlockCount=_LOG_LINES), "Table log")
        self.log.setPlaceholderText("Cards and plays will be listed here.")
        self.log.setFrameShape(QFrame.Shape.NoFrame)
        self.log.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.log.setMinimumHeight(48)
        self._unwritten = table.recap()
        self._following = True  # until the person scrolls back
        self.log.verticalScrollBar().rangeChanged.connect(self._follow)
        self.log.verticalScrollBar().actionTriggered.connect(self._note_scrolling)
        layout = column(self._coach_area, self.log)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setStretch(0, 3)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setPalette(palette(DARK))
        table.narrated.connect(self.write)
        table.said.connect(lambda remark: self.write(remark_text(table.state, remark)))
        coach.changed.connect(self._refresh)

    def write(self, line: str) -> None:
        """A hidden log only collects its lines: laying out text costs more than playing the round."""
        self._unwritten = [*self._unwritten[-_LOG_LINES:], line]
        if self._settings.now.show_log:
            self._flush()

    def set_scale(self, scale: float) -> None:
        if scale == self._scale:
            return
        self._scale = scale
        self.setFixedWidth(round(_WIDTH * scale))
        self.coach.setContentsMargins(*[round(9 * (scale - 1))] * 4)
        self.setStyleSheet(f"""
            * {{ font-size: {round(12 * scale)}px; color: {DARK.text}; }}
            QScrollArea, CoachPanel {{ background: transparent; }}
            SidePanel {{ background: #12151a; border-left: 1px solid {DARK.line}; }}
            QPlainTextEdit {{ background: #0c0e11; color: {DARK.faint}; margin-left: 1px; padding: 4px; }}
            QPlainTextEdit:focus {{ border: 1px solid {DARK.accent}; padding: 3px; }}
            {field_style(DARK)}
            QToolButton {{ font-size: {round(16 * scale)}px; border: none; color: {DARK.faint}; padding: 0 4px; }}
            QToolButton:hover, QToolButton:focus {{ color: {DARK.accent}; }}
            QScrollBar:vertical {{ background: #0c0e11; width: {round(8 * scale)}px; }}
            QScrollBar::handle:vertical {{ background: {DARK.line}; border-radius: 3px; min-height: 20px; }}
            QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
            QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
            QToolTip {{ background: {DARK.card}; }}
            QLabel[kind="title"] {{ color: {DARK.accent}; font-weight: 600; }}
            QLabel[kind="heading"] {{ font-size: {round(14 * scale)}px; font-weight: 600; }}
            QLabel#lead {{ font-size: {round(28 * scale)}px; font-weight: 700; }}
            QLabel[kind="faint"] {{ color: {DARK.faint}; }}
            QLabel[kind="past"] {{ color: {DARK.faint}; border-top: 1px solid {DARK.line}; padding-top: 5px; }}
            QLabel[kind="good"] {{ color: {DARK.good}; }}
            QLabel[kind="bad"] {{ color: {DARK.bad}; }}
        """)
        self._refresh()

    def _flush(self) -> None:
        if self._unwritten:
            self.log.appendPlainText("\n".join(map(_left_to_right, self._unwritten)))
            self._unwritten = []
            self._follow()

    def _follow(self) -> None:
        if self._following:
            self.log.verticalScrollBar().setValue(self.log.verticalScrollBar().maximum())

    def _note_scrolling(self) -> None:
        bar = self.log.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()

    def _refresh(self) -> None:
        show_log = self._settings.now.show_log
        if show_log:
            self._flush()
        self._coach_area.setVisible(self._coach.panel_open)
        self.log.setVisible(show_log)
        self.setVisible(self._coach.panel_open or show_log)


def _left_to_right(line: str) -> str:
    """Qt takes a line's direction from its first letter, even from that of an isolated name."""
    return line if line[:1].isascii() else f"\N{LEFT-TO-RIGHT MARK}{line}"
