"""The answer: a sentence, a picture and the leaks."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.forecast.findings import LEAKS_SHOWN, Forecast, Leak, amount_text
from bjdesk.ui.forecast.spans import SpansPlot
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, kind_of, row

_KEY = "A dot is the estimate for an hour, and its bar the margin of error (95%). Yours narrows as you play more."


class LeakCard(Panel):
    leak: Leak  # from the first `show_leak`

    def __init__(self, number: int, page: "AnswerPage") -> None:
        self.title, self.cost = Label(bold=True, wrap=True), Label(kind="bad", size=1.1, bold=True)
        self.account = Label(kind="faint", wrap=True)
        self.practise = button(f"Practise &{number}", lambda: page.leak_chosen.emit(self.leak))
        lines = column(self.title, self.account, STRETCH, row(self.cost, STRETCH, self.practise))
        lines.setSpacing(4)
        super().__init__(lines)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_leak(self, leak: Leak, pace: int) -> None:
        self.leak = leak
        self.title.setText(leak.title)
        self.cost.setText(f"Costs {amount_text(leak.cost * pace)} an hour")
        self.account.setText(leak.account)
        self.practise.setVisible(leak.has_drill)
        self.practise.setAccessibleName(f"Practise: {leak.title}")
        self.practise.setAccessibleDescription(f"{self.cost.text()}. {leak.account}")


class AnswerPage(QWidget):
    leak_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.comparison = Label(size=1.55, bold=True, wrap=True), Label(size=1.1, wrap=True)
        self.picture, self.leaks_title = SpansPlot(), Label(bold=True, wrap=True)
        self.cards = [LeakCard(number + 1, self) for number in range(LEAKS_SHOWN)]
        self.basis = Label(kind="faint", wrap=True)
        cards = row()
        for card in self.cards:
            cards.addWidget(card, 1)
        picture = Panel(self.picture, Label(_KEY, "faint", wrap=True))
        layout = column(self.headline, self.comparison, picture, self.leaks_title, cards, self.basis)
        layout.setContentsMargins(0, 0, 0, 4)
        layout.setSpacing(6)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_forecast(self, forecast: Forecast, pace: int) -> None:
        self.headline.show_as(forecast.answer(pace), kind_of(forecast.theirs.sign))
        self.comparison.setText(forecast.comparison(pace))
        spans = {"As you play": forecast.theirs, "With no mistakes": forecast.flawless}
        self.picture.show_spans({name: span.times(pace) for name, span in spans.items()})
        leaks = forecast.worst_leaks(pace)
        self.leaks_title.setText(forecast.leaks_text(pace))
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(leaks))
        for card, leak in zip(self.cards, leaks, strict=False):
            card.show_leak(leak, pace)
        self.basis.setText(forecast.basis)
