"""Type that grows with the window, on its pages and in its dialogs."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFormLayout, QGridLayout, QLabel, QLayout, QWidget

# Type is a pixel high for each so many pixels of the room's width and height, and never less than the system's.
_WIDTH_IN_TYPE, _HEIGHT_IN_TYPE = 90, 51
_SMALL_TYPE, _LARGEST_TYPE = 12, 28
_DIALOG_SHARE = 0.9
_UNLIMITED = 2**24 - 1  # QWIDGETSIZE_MAX


def usual_type() -> int:
    return QFontInfo(QApplication.font()).pixelSize()


def type_for(room: QSize) -> int:
    """The height of the type, in pixels."""
    return max(min(room.width() // _WIDTH_IN_TYPE, room.height() // _HEIGHT_IN_TYPE, _LARGEST_TYPE), usual_type())


def main_window(widget: QWidget) -> QWidget:
    window = widget.window()
    while (owner := window.parentWidget()) is not None:
        window = owner.window()
    return window


def dialog_type(parent: QWidget) -> int:
    """The type for a dialog, which has most of the room of the main window, as far as that is on the screen."""
    window = main_window(parent)
    return type_for(window.size().boundedTo(window.screen().availableSize()) * _DIALOG_SHARE)


def set_type(form: QWidget, size: int, *, tab_padding: tuple[int, int] = (16, 7)) -> None:
    """Type of this size, with room around it to match. Under a style sheet, a widget's font reaches no child."""
    more = max(size - _SMALL_TYPE, 0)
    across, down, box, arrow = 14 + more, 6 + more // 2, 14 + more * 3 // 4, 10 + more // 2
    scales = {label.property("type_scale") for label in form.findChildren(QLabel)} - {None}
    labels = (f'QLabel[type_scale="{scale}"] {{ font-size: {round(size * float(scale))}px; }}' for scale in scales)
    form.setStyleSheet(f"""
        * {{ font-size: {size}px; }}
        {" ".join(labels)}
        QPushButton {{ padding: {down}px {across}px; }}
        QPushButton:focus {{ padding: {down - 1}px {across - 1}px; }}
        QTabBar::tab {{ padding: {tab_padding[1] + more // 2}px {tab_padding[0] + more}px; }}
        WindowPage Panel {{ padding: {more}px; margin: {more // 3}px; }}
        QDialog Panel {{ padding: 0; margin: 0; }}
        QCheckBox::indicator {{ width: {box}px; height: {box}px; }}
        QComboBox::drop-down {{ width: {arrow + 12}px; }}
        QComboBox::down-arrow, QAbstractSpinBox::down-arrow, QAbstractSpinBox::up-arrow {{
            width: {arrow}px; height: {arrow}px;
        }}
    """)


def zoom_of(widget: QWidget) -> float:
    """How far its type has been enlarged, for what it draws or measures in pixels."""
    return widget.fontInfo().pixelSize() / usual_type()


def scale_sizes(form: QWidget, factor: float) -> None:
    """Multiplies what was given in pixels within it: limits on sizes, icons, margins and gaps."""
    if layout := form.layout():
        _scale_gaps(layout, factor)
    for part in form.findChildren(QWidget):
        if part.window() is not form.window():
            continue
        least, most = part.minimumSize() * factor, part.maximumSize()
        part.setMaximumSize(*(side if side == _UNLIMITED else round(side * factor) for side in most.toTuple()))
        part.setMinimumSize(least)
        if isinstance(part, QAbstractItemView) and part.iconSize().isValid():
            part.setIconSize(part.iconSize() * factor)
        if layout := QWidget.layout(part):
            _scale_gaps(layout, factor)


def _scale_gaps(layout: QLayout, factor: float) -> None:
    for inner in layout.children():  # first, since a gap that was never set is that of the layout around it
        if isinstance(inner, QLayout):
            _scale_gaps(inner, factor)
    layout.setContentsMargins(layout.contentsMargins() * factor)
    if isinstance(layout, QGridLayout):
        for place in range(layout.columnCount()):
            layout.setColumnMinimumWidth(place, round(layout.columnMinimumWidth(place) * factor))
    if isinstance(layout, QGridLayout | QFormLayout):
        layout.setHorizontalSpacing(round(layout.horizontalSpacing() * factor))
        layout.setVerticalSpacing(round(layout.verticalSpacing() * factor))
    elif layout.spacing() > 0:
        layout.setSpacing(round(layout.spacing() * factor))
