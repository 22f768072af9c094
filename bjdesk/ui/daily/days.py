"""The calendar of results, and dates in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView

from bjdesk.daily.attempt import is_finished
from bjdesk.daily.deals import HANDS
from bjdesk.ui.daily.model import DailyModel
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, named, row
from bjdesk.ui.widgets.paint import GOLD, INK, centred, colour, draw_box, draw_text, font, smooth
from bjdesk.ui.widgets.theme import colours

_ENGLISH = QLocale(QLocale.Language.English)  # as the rest of the window is


def long_date(day: date) -> str:
    return _ENGLISH.toString(_qt_date(day), "dddd d MMMM yyyy")


def short_date(day: date) -> str:
    return _ENGLISH.toString(_qt_date(day), "d MMM yyyy")


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _plain_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class ResultsCalendar(QCalendarWidget):
    """A day that was missed looks like any other that is still to be played."""

    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model
        self.setLocale(_ENGLISH)
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setMinimumSize(1, 1)
        self.setStyleSheet("QTableView { border: none; border-radius: 0; alternate-background-color: transparent; }")
        for weekday in Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday:
            self.setWeekdayTextFormat(weekday, QTextCharFormat())
        for grid in self.findChildren(QTableView):
            named(grid, "Calendar of results")
        self.setAccessibleName("Calendar of results")
        for signal in self.selectionChanged, self.clicked:  # a click on the chosen day leaves its practice
            signal.connect(lambda: model.select(_plain_date(self.selectedDate())))
        self.activated.connect(model.play)

    def refresh(self) -> None:
        self.blockSignals(True)
        self.setMaximumDate(_qt_date(self._model.today.date))
        self.setSelectedDate(_qt_date(self._model.day))
        self.blockSignals(False)
        self.updateCells()

    def paintCell(self, painter: QPainter, rect: QRect, when: QDate | date) -> None:
        model, tones = self._model, colours()
        day = _plain_date(when) if isinstance(when, QDate) else when
        painter.fillRect(rect, colour(tones.card))
        if day.month != self.monthShown():
            return
        box, result = QRectF(rect).adjusted(2, 2, -2, -2), model.results.get(day)
        size = min(box.height() / 34, box.width() / 44)
        fill, ink, score = colour(tones.text, 0.05), colour(tones.text), ""
        if result and result.score == HANDS:
            fill, ink, score = colour(GOLD), colour(INK), f"{HANDS}/{HANDS}"
        elif result and is_finished(result):
            fill, score = colour(tones.good, 0.12 + 0.3 * (result.score / HANDS) ** 3), f"{result.score}/{HANDS}"
        elif result:
            score = "begun"
        elif day > model.today.date:
            fill, ink = colour(tones.card), colour(tones.faint, 0.5)
        painter.save()
        smooth(painter)
        edge = colour(tones.text if self.hasFocus() else tones.accent) if day == model.day else None
        draw_box(painter, box, 6 * size, fill, edge, 2)
        today = day == model.today.date
        if score or today:
            upper, lower = (
                centred(box.width() - 6, 12, box.center().x(), box.center().y() + y * size) for y in (-7, 7)
            )
            draw_text(painter, upper, str(day.day), font(10 * size, bold=False), ink)
            draw_text(painter, lower, score or "today", font(10.5 * size), ink)
        else:
            draw_text(painter, box, str(day.day), font(11.5 * size, bold=False), ink)
        painter.restore()


class CalendarPanel(Panel):
    def __init__(self, model: DailyModel) -> None:
        self._model = model
        self.calendar, self.month = ResultsCalendar(model), Label(size=1.1, bold=True)
        self.earlier = named(button("←", lambda: self._turn(-1)), "Earlier month", "Earlier month")
        self.later = named(button("→", lambda: self._turn(1)), "Later month", "Later month")
        self.today = button("Today", lambda: model.select(model.today.date))
        super().__init__(row(self.month, STRETCH, self.today, self.earlier, self.later), self.calendar)
        self.calendar.currentPageChanged.connect(self._name_month)

    def refresh(self) -> None:
        self.calendar.refresh()
        self._name_month()

    def _name_month(self) -> None:
        first = QDate(self.calendar.yearShown(), self.calendar.monthShown(), 1)
        self.month.setText(_ENGLISH.toString(first, "MMMM yyyy"))
        self.later.setEnabled(first.addMonths(1) <= self.calendar.maximumDate())

    def _turn(self, months: int) -> None:
        self.calendar.setSelectedDate(min(self.calendar.selectedDate().addMonths(months), self.calendar.maximumDate()))
