"""The exact value of each play, for any hand and any shoe."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSizePolicy, QSpinBox, QWidget

from bjdesk.coach.any_hand import NamedValues, Stake, named_values, stake_of, stakes_in
from bjdesk.engine.cards import ACE, full_counts, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.options import RANGES
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.strategy.chart import UPCARDS
from bjdesk.text.numbers import percent
from bjdesk.text.sentences import sentence
from bjdesk.ui.coach.dealer_chances import DealerChances
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Choice,
    Dialog,
    Label,
    LabelKind,
    Panel,
    button,
    close_box,
    column,
    named,
    row,
    scrolling,
    spaced_grid,
)
from bjdesk.ui.widgets.value_bars import ValueBars

_COUNTS_ACROSS = 5
_RULES_TIP = "A table's name, such as vegas-strip, or shorthand, such as 6D H17 LS. What it means is spelt out below."
_UNSEEN = "The shoe and the dealer's hidden card. 10s include jacks, queens and kings."
_BARS = "Each figure is the average win or loss as a share of your first bet: −50% loses $5 of a $10 bet."
_TOKEN_BARS = "Each figure is the average win or loss as a share of the token, which is worth your first bet."
_SUITS = "Some bonuses depend on suits. Give them as in 6s 7s; without them the cards count as mixed."
_NO_BLACKJACK = "The dealer has checked and has no blackjack."
_EARLY_SURRENDER = "Early surrender comes before that check, so it can be best even where another figure is higher."


class CalculatorDialog(Dialog):
    def __init__(self, table: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Hand Calculator")
        self._table = table
        self._full_shoe = True  # the counts follow the hand until one of them is edited
        self._filling = False
        self.hand = QLineEdit("10 6", placeholderText="For example: A 7, or 8 8")
        self.upcard = Choice({value: "Ace" if value == ACE else str(value) for value in UPCARDS})
        self.upcard.set_value(10)
        self.stake = Choice({Stake.BET: Stake.BET.value})
        self.rules = named(QLineEdit(), "Rules", _RULES_TIP)
        self.rules_meaning = Label(kind="faint", wrap=True)
        self.counts = [QSpinBox(maximum=most) for most in full_counts(RANGES["decks"][-1])]
        self.full_shoe, self.from_table = (
            button("&Full Shoe", self._use_full_shoe),
            button("Copy from the &Table", self._use_table),
        )
        self.headline, self.remark, self.bars = Label(size=1.4, bold=True, wrap=True), Label(wrap=True), ValueBars()
        self.dealer = DealerChances()
        self._question = LatestJob(jobs, self)
        self._lay_out()
        self._question.answered.connect(self._show)
        self._question.refused.connect(self._refuse)
        for field in self.hand, self.rules:
            field.textChanged.connect(self._ask)
        for choice in self.upcard, self.stake:
            choice.currentIndexChanged.connect(self._ask)
        for count in self.counts:
            count.valueChanged.connect(self._edit_shoe)
        if table.situation:
            self._use_table()
        else:
            self.rules.setText(format_rules(table.session.setup.rules))
        self.hand.setFocus()
        self.hand.selectAll()
        self.setMinimumSize(640, 360)
        self.resize(920, 540)

    def _lay_out(self) -> None:
        form = self._form = QFormLayout(horizontalSpacing=14)
        fields = {"Your &hand": self.hand, "Its &stake": self.stake, "&Dealer shows": self.upcard, "&Rules": self.rules}
        for title, field in fields.items():
            form.addRow(title, field)
        shoe = spaced_grid(4, 2)
        for value, count in enumerate(self.counts, ACE):
            title = "Aces" if value == ACE else f"{value}s"
            count.setAccessibleName(f"Unseen {title}")
            down, across = divmod(value - ACE, _COUNTS_ACROSS)
            shoe.addWidget(Label(title, "faint"), 2 * down, across, Qt.AlignmentFlag.AlignCenter)
            shoe.addWidget(count, 2 * down + 1, across)
        self.rules_meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        meaning = scrolling(self.rules_meaning)
        meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        meaning.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        meaning.viewport().setBackgroundRole(QPalette.ColorRole.Base)
        hand = column(form, meaning)
        unseen = Label("Cards not yet seen", bold=True), Label(_UNSEEN, "faint", wrap=True)
        question = column(Panel(hand), Panel(*unseen, shoe, row(self.full_shoe, self.from_table)))
        answer = column(
            Panel(self.headline, self.bars, self.remark, STRETCH),
            Panel(Label("The dealer's chances of each result, if you stay", bold=True), self.dealer),
        )
        body = row(question, answer)
        body.setContentsMargins(0, 0, 0, 0)
        for layout, place, share in (
            (hand, 1, 1),
            (question, 0, 1),
            (answer, 0, 5),
            (answer, 1, 4),
            (body, 0, 2),
            (body, 1, 3),
        ):
            layout.setStretch(place, share)
        self.setLayout(column(scrolling(body), close_box(self)))

    def _use_full_shoe(self) -> None:
        self._full_shoe = True
        self._ask()

    def _use_table(self) -> None:
        self._table.catch_up()
        situation, self._filling, self._full_shoe = self._table.situation, True, False
        rules = self._table.session.setup.rules
        self.rules.setText(format_rules(rules))
        self._offer_stakes(rules)
        if situation:
            hand, suits = situation.turn.hand, bool(rules.variant.bonuses)
            self.hand.setText(" ".join(card.rank.replace("T", "10") + card.suit * suits for card in hand.cards))
            self.stake.set_value(stake_of(hand))
            self.upcard.set_value(situation.turn.upcard.value)
        self._fill_counts(self._table.session.table.view.unseen)
        self._ask()

    def _offer_stakes(self, rules: Rules) -> None:
        if (stakes := stakes_in(rules)) != self.stake.values:
            with QSignalBlocker(self.stake):
                self.stake.offer({stake: stake.value for stake in stakes})
        self._form.setRowVisible(self.stake, len(stakes) > 1)

    def _edit_shoe(self) -> None:
        if not self._filling:
            self._full_shoe = False
            self._ask()

    def _fill_counts(self, counts: Sequence[int]) -> None:
        self._filling = True
        for box, count in zip(self.counts, counts, strict=True):
            box.setValue(count)
        self._filling = False

    def _ask(self) -> None:
        if self._filling:
            return
        try:
            rules, cards = Rules.parse(self.rules.text()), parse_cards(self.hand.text())
        except InputError as error:
            self._question.withdraw()
            self._refuse(sentence(str(error)))
            return
        self.rules_meaning.setText(" ".join(rules.describe()))
        self._offer_stakes(rules)
        hand, upcard = [card.value for card in cards], self.upcard.value()
        if self._full_shoe:
            self._fill_counts([n - [*hand, upcard].count(v) for v, n in enumerate(rules.shoe_counts, ACE)])
        self._asked: Rules = rules
        self._refuse("Working it out…", "faint")
        unseen = None if self._full_shoe else [count.value() for count in self.counts]
        self._question.ask(named_values, rules, cards, upcard, unseen, self.stake.value())

    def _refuse(self, why: str, kind: LabelKind = "bad") -> None:
        self.headline.clear()
        self.bars.show_values({})
        self.remark.show_as(why, kind)
        self.dealer.show_chances({})

    def _show(self, answer: NamedValues) -> None:
        values, best, found = answer
        self.headline.setText(f"Best play: {best.lower()}")
        self.bars.show_values(values, best)
        remarks = [_TOKEN_BARS if self.stake.value() is Stake.TOKEN else _BARS]
        if any(bonus.suits for bonus in self._asked.variant.bonuses) and self.stake.value() is Stake.BET:
            remarks.append(_SUITS)
        if self._asked.peeks and self.upcard.value() in (ACE, 10):
            remarks += [_NO_BLACKJACK, _EARLY_SURRENDER] if self._asked.surrenders_early else [_NO_BLACKJACK]
        if found.insurance is not None:
            remarks.append(f"Taking insurance averages {percent(found.insurance, 2, signed=True)} of your first bet.")
        self.remark.show_as(" ".join(remarks), "faint")
        totals = found.dealer.totals.items()
        chances = {f"{total}: push" if total > BEST_TOTAL else str(total): chance for total, chance in totals}
        self.dealer.show_chances(chances | {"Blackjack": found.dealer.blackjack, "Bust": found.dealer.bust})
