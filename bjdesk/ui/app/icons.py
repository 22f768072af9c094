"""The navigation's icons, as line drawings on a grid of 20 by 20."""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="{path}" fill="none" stroke="{ink}" '
    'stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/></svg>'
)


class NavigationIcon(Enum):
    MENU = "M3 5h14M3 10h14M3 15h14"
    SPADE = (
        "M10 2C7.5 5.5 3 7.8 3 11.3C3 14.8 7.8 15.6 10 12.2C12.2 15.6 17 14.8 17 11.3"
        "C17 7.8 12.5 5.5 10 2ZM10 12.5Q10 16 8 18H12Q10 16 10 12.5"
    )
    CALENDAR = "M3 4.5H17V17.5H3ZM3 8.5H17M6.5 2.5V5.5M13.5 2.5V5.5M7.5 13L9.3 14.8L12.7 11.3"
    CUP = "M6 3H14V8A4 4 0 0 1 6 8ZM6 4.5H3Q3 9 6.3 9.5M14 4.5H17Q17 9 13.7 9.5M10 12V17M6.5 17H13.5"
    CAP = "M10 3.5L1.5 7.5L10 11.5L18.5 7.5ZM5 9.5V14Q10 18.5 15 14V9.5M18.5 7.5V13"
    FLASK = "M7 2.5H13M8 2.5V8L3.5 15.5Q2.6 17.5 5 17.5H15Q17.4 17.5 16.5 15.5L12 8V2.5M5.6 12.5H14.4"
    BARS = "M3 17V11H6V17ZM8.5 17V3.5H11.5V17ZM14 17V7.5H17V17Z"
    CHIPS = (
        "M3.5 5.5A6.5 2.6 0 0 0 16.5 5.5A6.5 2.6 0 0 0 3.5 5.5V14.5A6.5 2.6 0 0 0 16.5 14.5"
        "V5.5M3.5 10A6.5 2.6 0 0 0 16.5 10"
    )

    def paint(self, painter: QPainter, box: QRectF, ink: str) -> None:
        QSvgRenderer(_SVG.format(path=self.value, ink=ink).encode()).render(painter, box)
