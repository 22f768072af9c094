"""Choosing a count: a system or one's own tags, and how its running count is read."""

from dataclasses import replace

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDoubleSpinBox, QLayout, QWidget

from bjdesk.engine.cards import VALUE_NAMES, Card
from bjdesk.engine.errors import InputError
from bjdesk.strategy.correlations import betting_correlation, insurance_correlation
from bjdesk.strategy.counts import COUNTS, HI_LO, MAX_TAG, OWN_TAGS, Conversion, Count, DeckEstimate, format_count
from bjdesk.text.sentences import sentence
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.widgets.controls import Choice, Label, column, fit_to_font, fix_width, kind_of, named, row, spaced_grid
from bjdesk.ui.widgets.paint import CENTRE, smooth

_SYSTEMS = {count.name: count for count in COUNTS.values()}
_REMARKS = {
    "Hi-Lo": "The usual count, and the one to start with: simple and strong.",
    "KO": "Needs no division: it starts below zero, and you use the running count.",
    "Red 7": "Needs no division. A red seven counts, and a black one does not.",
    "Hi-Opt I": "Leaves aces out, which helps play. For bets they are counted apart.",
    "Hi-Opt II": "Harder, and very accurate in play. For bets, aces are counted apart.",
    "Omega II": "Harder, and very accurate in play. For bets, aces are counted apart.",
    "Zen": "Harder than Hi-Lo and a little stronger, with no side count.",
    "Wong Halves": "The most accurate for bets, at the price of adding halves.",
    "Ace-Five": "The easiest, and much the weakest: only aces and fives count.",
    OWN_TAGS: f"Give each card a whole or half number from −{MAX_TAG} to +{MAX_TAG}.",
}
_CONVERSIONS = {
    Conversion.FLOOR: "Round down",
    Conversion.TRUNCATE: "Round toward zero",
    Conversion.ROUND: "Round to nearest",
    Conversion.RUNNING: "None: running count",
}
_ESTIMATES = {
    DeckEstimate.EXACT: "Exactly",
    DeckEstimate.QUARTER: "To a quarter deck",
    DeckEstimate.HALF: "To half a deck",
    DeckEstimate.WHOLE: "To a whole deck",
}
_ACE_SIDES = {points: f"{points} for each extra ace" if points else "None" for points in range(MAX_TAG + 1)}
_CONVERSION_TIP = "The true count is the running count divided by the decks left, and made a whole number."
_ESTIMATE_TIP = "How finely you judge the decks left, by the discard tray."
_ACE_SIDE_TIP = "For bets only: what to add to the running count for each ace left beyond four a deck."
_RED_SEVEN = Card("7", "h")
_CARDS = tuple(Card(rank, "s") for rank in VALUE_NAMES[1:] + VALUE_NAMES[0])


class _SmallCard(QWidget):
    def __init__(self, card: Card) -> None:
        super().__init__(accessibleName=card.name)
        self._card = card
        fit_to_font(self, lambda _: self._fit())

    def _fit(self) -> None:
        self._look = CardSprite(self._card, max(8 * self.fontInfo().pixelSize() - 54, 42))  # faster than the type grows
        width, height = self._look.extent
        self.setMinimumWidth(round(width))
        self.setFixedHeight(round(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            painter.translate(self.width() / 2, self.height() / 2)
            self._look.paint(painter)


class _TagField(QDoubleSpinBox):
    def __init__(self, card: Card) -> None:
        super().__init__(minimum=-MAX_TAG, maximum=MAX_TAG, singleStep=0.5, decimals=1)
        self.setKeyboardTracking(False)
        self.setLocale(QLocale.c())
        fix_width(self, "+0.5", 31)
        self.setAccessibleName(f"Tag for {card.rank_name}")

    def textFromValue(self, value: float) -> str:
        return f"{value:+g}" if value else "0"

    def valueFromText(self, text: str) -> float:
        return round(2 * super().valueFromText(text)) / 2


class CountPicker(QWidget):
    """The controls that choose a count. `changed` follows the person's own changes, and never `set_count`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._count = HI_LO
        self._left_behind: Count | None = None  # own tags, which wait while other systems are looked at
        self.problem = ""  # why the tags on show make no count; `count` then gives the last that did
        self.system = Choice({name: name for name in _REMARKS}, "Counting system")
        self.system.setMaxVisibleItems(len(_REMARKS))
        self.fields = {card.value: _TagField(card) for card in _CARDS}
        self.conversion = named(Choice(_CONVERSIONS), "Rounding the true count", _CONVERSION_TIP)
        self.estimate = named(Choice(_ESTIMATES), "Judging the decks left", _ESTIMATE_TIP)
        self.ace_side = named(Choice(_ACE_SIDES), "Side count of aces", _ACE_SIDE_TIP)
        self.remark, self.correlations = Label(kind="faint", wrap=True), Label(kind="faint", wrap=True)
        self.tags = {card: Label(size=1.4, bold=True) for card in (*_CARDS[:6], _RED_SEVEN, *_CARDS[6:])}
        self._cards = {card: _SmallCard(card) for card in self.tags}
        heading = row(Label("System"), self.system, self.remark)
        heading.setSpacing(10)
        heading.setStretch(2, 1)
        layout = column(heading, self._tag_grid(), self._reading_grid(), self.correlations)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.system.activated.connect(self._choose_system)
        for choice in self.conversion, self.estimate, self.ace_side:
            choice.activated.connect(self._edit)
        for field in self.fields.values():
            field.valueChanged.connect(self._edit)
        self.set_count(HI_LO)

    def count(self) -> Count:
        return self._count

    def set_count(self, count: Count) -> None:
        if count != self._count:
            self._left_behind = None
        self._show(count)

    def _show(self, count: Count) -> None:
        self._count, self.problem = count, ""
        system = _SYSTEMS.get(count.name)
        own = system is None or system.tags != count.tags
        self.system.set_value(OWN_TAGS if own else count.name)
        self.remark.setText(_REMARKS[self.system.value()])
        self._show_tags(own=own)
        self.conversion.set_value(count.conversion)
        self.estimate.set_value(count.estimate)
        self.estimate.setEnabled(count.converts or count.ace_side > 0)
        self.ace_side.set_value(count.ace_side)
        self.correlations.show_as(_correlations_text(count), "faint")

    def _tag_grid(self) -> QLayout:
        grid = spaced_grid(2, 2)
        for place, (card, tag) in enumerate(self.tags.items()):
            tag.setAlignment(CENTRE)
            tag.setMinimumHeight(self.system.sizeHint().height())
            grid.addWidget(self._cards[card], 0, place)
            grid.addWidget(tag, 1, place)
            if card != _RED_SEVEN:
                grid.addWidget(self.fields[card.value], 1, place, Qt.AlignmentFlag.AlignHCenter)
        return grid

    def _reading_grid(self) -> QLayout:
        grid = spaced_grid(10, 2)
        choices: list[QWidget] = [self.conversion, self.estimate, self.ace_side]
        for place, choice in enumerate(choices):
            grid.addWidget(Label(choice.accessibleName()), 0, place)
            grid.addWidget(choice, 1, place)
        return grid

    def _show_tags(self, *, own: bool) -> None:
        count = self._count
        for card, label in self.tags.items():
            shown = card != _RED_SEVEN or (count.red_sevens and not own)
            label.show_as(format_count(count.tag(card)), kind_of(count.tag(card)))
            label.setAccessibleName(f"{card.name if card.rank == '7' else card.rank_name} counts {label.text()}")
            label.setVisible(shown and not own)
            self._cards[card].setVisible(shown)
        for value, field in self.fields.items():
            field.blockSignals(True)
            field.setValue(count.tags[value - 1])
            field.blockSignals(False)
            field.setVisible(own)

    def _choose_system(self) -> None:
        name, before = self.system.value(), self._count
        if all((before.tags, before.red_sevens) != (known.tags, known.red_sevens) for known in _SYSTEMS.values()):
            self._left_behind = before
        if name == OWN_TAGS:
            own = self._left_behind or before
            self._use(own if own.name not in _SYSTEMS else replace(own, name=name, red_sevens=False))
        else:
            self._use(before if name == before.name else _SYSTEMS[name])

    def _edit(self) -> None:
        tags = tuple(self.fields[value].value() for value in sorted(self.fields))
        conversion, estimate, ace_side = self.conversion.value(), self.estimate.value(), self.ace_side.value()
        try:
            self._use(replace(self._count, tags=tags, conversion=conversion, estimate=estimate, ace_side=ace_side))
        except InputError as error:
            self.problem = sentence(str(error))
            self.correlations.show_as(self.problem, "bad")
            self.changed.emit()

    def _use(self, count: Count) -> None:
        differs = count != self._count or self.problem
        self._show(count)
        if differs:
            self.changed.emit()


def _correlations_text(count: Count) -> str:
    betting, insurance = (f"{figure(count):z.2f}" for figure in (betting_correlation, insurance_correlation))
    alone = " without the side count" if count.ace_side else ""
    return (
        f"At blackjack, where 1 is perfect, this count scores {betting} at telling when to bet more{alone} "
        f"and {insurance} at telling when to insure. Books call these its betting and insurance correlations."
    ).replace("-", "−")
