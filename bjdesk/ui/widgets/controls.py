"""Small widgets that the dialogs and panels share."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from bjdesk.engine.money import MAX_DOLLARS
from bjdesk.ui.widgets.zoom import dialog_type, main_window, scale_sizes, set_type, type_for, usual_type

Value = TypeVar("Value")
Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)
LabelKind = Literal["", "faint", "accent", "good", "bad", "title", "heading", "figure", "past"]
STRETCH = None
_FRAME = QSize(20, 40)


class Dialog(QDialog):
    """A dialog that is laid out for the system's type, and opens enlarged as the main window's pages are."""

    def __init__(self, parent: QWidget, title: str, *, modal: bool = False) -> None:
        super().__init__(parent, modal=modal)
        self.setWindowTitle(title)
        self._window_type, self._type_size, self._opened = dialog_type(parent), usual_type(), False
        if parent is not main_window(parent):  # or it would be measured in the type of a page or of another dialog
            set_type(self, self._type_size)

    @property
    def zoom(self) -> float:
        return max(self._window_type, self._type_size) / usual_type()

    def adopt(self, part: QWidget) -> None:
        """Enlarges a part that was added after the dialog opened."""
        if self._type_size != usual_type():
            scale_sizes(part, self.zoom)
            set_type(self, self._type_size)

    def setVisible(self, visible: bool) -> None:
        if visible and not self._opened:
            self._opened, size = True, self.size() * self.zoom
            sized = self.testAttribute(Qt.WidgetAttribute.WA_Resized)
            self.setMinimumSize(self.minimumSize() * self.zoom)
            self._take_type(self._window_type)
            if self.styleSheet() and self.zoom == 1:
                set_type(self, self._type_size)  # again, now that its labels' sizes are known
            if sized:
                self.resize(size.boundedTo(self.screen().availableSize() - _FRAME))
        super().setVisible(visible)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._opened:
            self._take_type(max(self._window_type, type_for(self.size())))

    def _take_type(self, size: int) -> None:
        if size != self._type_size:
            factor, self._type_size = size / self._type_size, size
            scale_sizes(self, factor)  # first, so that `fit_to_font` has the last word
            set_type(self, size)


class Label(QLabel):
    """A label. Plain text only, so that a name such as <b>Al</b> stays as it was typed."""

    def __init__(
        self, text: str = "", kind: LabelKind = "", *, size: float = 1, bold: bool = False, wrap: bool = False
    ) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.scale = size
        self.setProperty("kind", kind)
        self.setProperty("type_scale", f"{size:g}")  # for a page whose type grows
        if size != 1 or bold:
            face = self.font()
            face.setPointSizeF(face.pointSizeF() * size)
            face.setBold(bold)
            self.setFont(face)

    def show_as(self, text: str, kind: LabelKind = "") -> None:
        self.setText(text)
        if kind != self.property("kind"):
            self.setProperty("kind", kind)
            self.style().unpolish(self)
            self.style().polish(self)


def kind_of(amount: float) -> LabelKind:
    return "good" if amount > 0 else "bad" if amount < 0 else ""


class Choice(QComboBox, Generic[Value]):
    """A drop-down list of values. Keeps its values in Python: Qt's item data would turn an enum into a string."""

    def __init__(self, titles: Mapping[Value, str], name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.offer(titles)

    def offer(self, titles: Mapping[Value, str]) -> None:
        self._values = list(titles)
        self.clear()
        self.addItems(list(titles.values()))

    @property
    def values(self) -> list[Value]:
        return self._values

    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def set_value(self, value: Value) -> None:
        self.setCurrentIndex(self._values.index(value))


class Dollars(QSpinBox):
    def __init__(self, least: int, step: int = 5) -> None:
        super().__init__(prefix="$", minimum=least, maximum=MAX_DOLLARS, singleStep=step)
        self.setGroupSeparatorShown(True)


class Panel(QFrame):
    def __init__(self, *parts: QWidget | QLayout | None) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.setLayout(column(*parts))


class Tile(Panel):
    """One figure, with its name above and a remark below."""

    def __init__(self, title: str, explanation: str = "") -> None:
        self.figure, self.remark = Label(size=1.55, bold=True), Label(kind="faint")
        self._title = Label(title, "faint")
        super().__init__(self._title, self.figure, self.remark)
        self.setToolTip(explanation)
        self.setAccessibleName(title)
        layout = self.layout()
        assert layout
        layout.setSpacing(2)

    def rename(self, title: str) -> None:
        self._title.setText(title)
        self.setAccessibleName(title)

    def show_figure(self, figure: str, remark: str = "", kind: LabelKind = "") -> None:
        self.figure.show_as(figure, kind)
        self.remark.setText(remark)
        self.setAccessibleDescription(f"{figure}, {remark}")


class _FontWatcher(QObject):
    def __init__(self, widget: QWidget, fit: Callable[[QFontMetrics], object]) -> None:
        super().__init__(widget)
        self._fit = fit
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange and isinstance(watched, QWidget):
            self._fit(watched.fontMetrics())
        return False


def fit_to_font(widget: QWidget, fit: Callable[[QFontMetrics], object]) -> None:
    """Calls `fit` now and whenever the widget's font changes, for a size that is measured in text."""
    _FontWatcher(widget, fit)
    fit(widget.fontMetrics())


def fix_width(widget: QWidget, sample: str, extra: int) -> None:
    """Makes it as wide as the sample text and so many pixels."""
    fit_to_font(widget, lambda metrics: widget.setFixedWidth(metrics.horizontalAdvance(sample) + extra))


def named(widget: Widget, name: str, tip: str = "") -> Widget:
    """Gives it its name for screen readers."""
    widget.setAccessibleName(name)
    widget.setToolTip(tip)
    return widget


def captioned(caption: str, field: QWidget) -> tuple[Label, QWidget]:
    label = Label(caption)
    label.setBuddy(field)
    field.setAccessibleName(caption.replace("&", ""))
    return label, field


def spaced_grid(across: int, down: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(across)
    grid.setVerticalSpacing(down)
    return grid


def button(text: str, clicked: Callable[[], object]) -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: clicked())
    return made


def close_box(dialog: QDialog) -> QDialogButtonBox:
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    box.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
    box.rejected.connect(dialog.reject)
    return box


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    """A frameless area that fills its room with `content`, and scrolls where that is too little."""
    inner = content if isinstance(content, QWidget) else QWidget()
    if isinstance(content, QLayout):
        inner.setLayout(content)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(inner)
    return area


def row_table(name: str, padding: int = 10) -> QTableView:
    """A table that is read by the row."""
    view = named(QTableView(showGrid=False), name)
    view.setAlternatingRowColors(True)
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.verticalHeader().hide()
    fit_to_font(view, lambda metrics: view.verticalHeader().setDefaultSectionSize(metrics.height() + padding))
    view.horizontalHeader().setHighlightSections(False)
    return view


def row(*parts: QWidget | QLayout | None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: QWidget | QLayout | None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts)


def _filled(box: Box, parts: tuple[QWidget | QLayout | None, ...]) -> Box:
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box
