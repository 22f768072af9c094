"""Choosing the rules, with what each is worth."""

import html
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QSpinBox, QTextBrowser, QWidget

from bjdesk.coach.rule_effects import PLAIN_GAME, PricedRule, RuleEffects, rule_effects
from bjdesk.engine import plugins
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.options import RANGES, Doubling, HoleCard, Payout, Surrender
from bjdesk.engine.rules import Rules
from bjdesk.engine.variants import CLASSIC, VARIANTS
from bjdesk.engine.words import PRESETS, format_rules, preset_name
from bjdesk.game.lobby import edge_sentence, known_edge
from bjdesk.text.numbers import percent
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.setup.form import heading, scrolling_form
from bjdesk.ui.setup.side_bets import SideBetChooser
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dollars, Label, Tile, column, kind_of, named, row, spaced_grid

_HOLE_CARDS = {
    HoleCard.PEEK: "Checked before you play",
    HoleCard.NONE: "Found last, takes every bet",
    HoleCard.ORIGINAL_BETS_ONLY: "Found last, takes your first bet",
}
_DOUBLINGS = {
    Doubling.ANY: "On any two cards",
    Doubling.NINE_TO_ELEVEN: "Only on 9, 10 or 11",
    Doubling.TEN_TO_ELEVEN: "Only on 10 or 11",
    Doubling.NEVER: "Not allowed",
}
_SPLITS = {4: "Into up to four hands", 3: "Into up to three hands", 2: "Once, into two hands", 1: "Not allowed"}
_SURRENDERS = {
    Surrender.NONE: "Not allowed",
    Surrender.LATE: "Late: not against a blackjack",
    Surrender.EARLY: "Early: against anything",
    Surrender.EARLY_NOT_ACE: "Early, but not against an ace",
}
_NOT_ALLOWED = "Compared with a table that does not allow this."
_FIXED_BY_GAME = (
    "In {game} the dealer always checks for blackjack first, you may double on any total, and there is no Charlie "
    "and no early surrender. So those choices are greyed out."
)
_SET_ASIDE = "What you had chosen there comes back with ordinary blackjack."
_COMPARISONS = {
    PricedRule.GAME: "Compared with ordinary blackjack under the same other rules.",
    PricedRule.DECKS: "Compared with six decks.",
    PricedRule.SOFT_17: "Compared with a dealer who stands on soft 17.",
    PricedRule.PAYOUT: "Compared with a blackjack that pays 3 to 2.",
    PricedRule.HOLE_CARD: "Compared with a dealer who checks for blackjack before you play.",
    PricedRule.DOUBLING: "Compared with doubling on any two cards.",
    PricedRule.MAX_HANDS: "Compared with splitting into up to four hands.",
    PricedRule.CHARLIE: "Compared with a table where no number of cards wins by itself.",
}


class _FormLine(NamedTuple):
    """One line of the form. A check box is its own caption."""

    caption: str
    controls: Sequence[QWidget]
    priced: PricedRule | None = None
    meaning: str = ""


class RulesPage(QWidget):
    changed = Signal()

    def __init__(self, rules: Rules, jobs: JobPool) -> None:
        super().__init__()
        self._make_fields(rules.house_rule)
        self.side_bets, self.game_note = SideBetChooser(jobs), Label(kind="faint", wrap=True)
        self._set_aside: dict[Choice[Any], object] = {}  # what the chosen game does not allow
        self.effects = {rule: Label() for rule in PricedRule}
        self.edge = Tile("House edge", "Exact, for the first round of a shoe with the best play.")
        self.edge.remark.setWordWrap(True)  # or a long refusal would widen the dialog
        self.description = named(QTextBrowser(), "The rules in words")
        self.description.document().setDocumentMargin(10)
        self.description.setMinimumWidth(230)
        self.words = Label(kind="faint", wrap=True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.words.setToolTip("The short form that the hand calculator, files and the command line take.")
        self._question = LatestJob(jobs, self)
        self._filling = False
        self._lay_out()
        self._connect()
        self.set_rules(rules)

    def rules(self) -> Rules:
        """Raises InputError if the limits are crossed."""
        return Rules(
            decks=self.decks.value(),
            hit_soft_17=self.hit_soft_17.value(),
            doubling=self.doubling.value(),
            double_after_split=self.double_after_split.isChecked(),
            max_hands=self.max_hands.value(),
            resplit_aces=self.resplit_aces.isChecked(),
            hit_split_aces=self.hit_split_aces.isChecked(),
            surrender=self.surrender.value(),
            hole_card=self.hole_card.value(),
            payout=self.payout.value(),
            charlie=self.charlie.value(),
            penetration=self.penetration.value() if self.cut_card.value() else None,
            burn=self.burn.value(),
            insurance=self.insurance.isChecked(),
            min_bet=self.min_bet.value() * DOLLAR,
            max_bet=self.max_bet.value() * DOLLAR or None,
            house_rule=self.house_rule.value(),
            double_for_less=self.double_for_less.isChecked(),
            variant=self.game.value(),
            side_bets=self.side_bets.offered(),
        )

    def set_rules(self, rules: Rules) -> None:
        self._filling, self._set_aside = True, {}
        self.game.set_value(rules.variant)
        self.double_for_less.setChecked(rules.double_for_less)
        self.side_bets.offer(rules.side_bets)
        self.decks.set_value(rules.decks)
        self.hit_soft_17.set_value(rules.hit_soft_17)
        self.doubling.set_value(rules.doubling)
        self.double_after_split.setChecked(rules.double_after_split)
        self.max_hands.set_value(rules.max_hands)
        self.resplit_aces.setChecked(rules.resplit_aces)
        self.hit_split_aces.setChecked(rules.hit_split_aces)
        self.surrender.set_value(rules.surrender)
        self.hole_card.set_value(rules.hole_card)
        self.payout.set_value(rules.payout)
        self.charlie.set_value(rules.charlie)
        self.cut_card.set_value(rules.penetration is not None)
        self.penetration.setValue(rules.penetration or self.penetration.value())
        self.burn.setValue(rules.burn)
        self.insurance.setChecked(rules.insurance)
        self.min_bet.setValue(rules.min_bet // DOLLAR)
        self.max_bet.setValue((rules.max_bet or 0) // DOLLAR)
        self.house_rule.set_value(rules.house_rule)
        self._filling = False
        self._refresh()

    def _make_fields(self, house_rule: str) -> None:
        self.preset = Choice({**{name: preset.title for name, preset in PRESETS.items()}, None: "Your own rules"})
        self.game = Choice(
            {game: "Ordinary blackjack" if game == CLASSIC else game.title for game in VARIANTS.values()}
        )
        self.decks = Choice({decks: str(decks) for decks in RANGES["decks"]})
        self.payout = Choice({payout: payout.replace(":", " to ") for payout in Payout})
        self.hit_soft_17 = Choice({False: "Stands", True: "Takes another card"})
        self.hole_card, self.doubling = Choice(_HOLE_CARDS), Choice(_DOUBLINGS)
        self.max_hands, self.surrender = Choice(_SPLITS), Choice(_SURRENDERS)
        self.charlie = Choice({None: "No", **{cards: f"With {cards} cards (Charlie)" for cards in RANGES["charlie"]}})
        house_rules = sorted({*plugins.installed(plugins.RULE_SETS), house_rule} - {""})
        self.house_rule = Choice({"": "None", **{name: plugins.title_of(name) for name in house_rules}})
        self.double_after_split = QCheckBox("You may double after a split")
        self.double_for_less = QCheckBox("You may double for less")
        self.resplit_aces = QCheckBox("You may split aces again")
        self.hit_split_aces = QCheckBox("You may draw to split aces")
        self.insurance = QCheckBox("Insurance is offered")
        self.cut_card = Choice({True: "At the cut card", False: "Every round"})
        self.penetration = QSpinBox(suffix="% of the cards", prefix="After ", singleStep=5)
        self.penetration.setRange(RANGES["penetration"][0], RANGES["penetration"][-1])
        self.penetration.setValue(PLAIN_GAME.penetration or 0)
        self.burn = QSpinBox(maximum=RANGES["burn"][-1])
        self.min_bet, self.max_bet = Dollars(1), named(Dollars(0, 50), "Largest bet")
        self.max_bet.setSpecialValueText("No limit")
        for limit in self.min_bet, self.max_bet:  # each would ask for the room of a billion dollars
            limit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _sections(self) -> dict[str, list[_FormLine]]:
        soft_17 = "A soft 17 counts an ace as 11, as an ace and a 6 do."
        hole_card = "Where it is found last, the dealer has no face-down card, and takes a second card after you play."
        to = Label("to")
        to.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        table = [
            _FormLine("Start from", [self.preset]),
            _FormLine("Game", [self.game], PricedRule.GAME, "What differs is told first in the rules on the right."),
            _FormLine("Bets from", [self.min_bet, to, self.max_bet]),
            _FormLine("Decks", [self.decks], PricedRule.DECKS),
            _FormLine("Blackjack pays", [self.payout], PricedRule.PAYOUT, "At 3 to 2, a blackjack on $10 wins $15."),
            _FormLine("Dealer on soft 17", [self.hit_soft_17], PricedRule.SOFT_17, soft_17),
            _FormLine("Dealer's blackjack", [self.hole_card], PricedRule.HOLE_CARD, hole_card),
            _FormLine("Long hands win", [self.charlie], PricedRule.CHARLIE, "A hand wins by taking this many cards."),
        ]
        if len(self.house_rule.values) > 1:
            table.append(_FormLine("House rule", [self.house_rule], meaning="An extra rule, from a plug-in."))
        plays = [
            _FormLine("Doubling", [self.doubling], PricedRule.DOUBLING, "Doubling the bet, for exactly one more card."),
            _FormLine("", [self.double_for_less], meaning="A double may add any whole dollars, up to your bet."),
            _FormLine(
                "Splitting a pair", [self.max_hands], PricedRule.MAX_HANDS, "Each card starts a hand of its own."
            ),
            _FormLine("", [self.double_after_split], PricedRule.DOUBLE_AFTER_SPLIT),
            _FormLine("", [self.resplit_aces], PricedRule.RESPLIT_ACES, "When a split ace draws another ace."),
            _FormLine("", [self.hit_split_aces], PricedRule.HIT_SPLIT_ACES, "Otherwise each takes one card only."),
            _FormLine("Surrender", [self.surrender], PricedRule.SURRENDER, "Giving up a hand for half the bet."),
            _FormLine("", [self.insurance], meaning="A side bet, against an ace, that the dealer has blackjack."),
        ]
        shuffle = [
            _FormLine("Shuffle", [self.cut_card]),
            _FormLine("The cut card comes", [self.penetration], meaning="Counters call this the penetration."),
            _FormLine("Cards set aside", [self.burn], meaning="They are burnt: put away unseen after each shuffle."),
        ]
        return {"The table": table, "What you may do": plays, "The shuffle": shuffle}

    def _lay_out(self) -> None:
        grid = spaced_grid(12, 5)
        for title, lines in self._sections().items():
            label = heading(title)
            label.setContentsMargins(0, 10 if grid.count() else 0, 0, 2)
            grid.addWidget(label, grid.rowCount(), 0, 1, 3)
            for line in lines:
                place, caption, control = grid.rowCount(), Label(line.caption), line.controls[0]
                caption.setBuddy(control)
                caption.setToolTip(line.meaning)
                named(control, line.caption, line.meaning)
                grid.addWidget(caption, place, 0)
                fields = row(*line.controls)
                fields.setSpacing(8)
                grid.addLayout(fields, place, 1)
                if line.priced:
                    self.effects[line.priced].setToolTip(_COMPARISONS.get(line.priced, _NOT_ALLOWED))
                    grid.addWidget(self.effects[line.priced], place, 2)
                if control is self.game:
                    grid.addWidget(self.game_note, place + 1, 1, 1, 2)
        self._side_bets_heading = heading("Side bets")
        self._side_bets_heading.setContentsMargins(0, 10, 0, 2)
        for part in self._side_bets_heading, self.side_bets:
            grid.addWidget(part, grid.rowCount(), 0, 1, 3)
        grid.setColumnMinimumWidth(2, self.fontMetrics().horizontalAdvance("Helps you by 0.000% "))
        grid.setColumnStretch(1, 1)
        layout = row(scrolling_form(column(grid, STRETCH)), column(self.edge, self.description, self.words))
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setSpacing(10)
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.preset.activated.connect(self._choose_preset)
        for choice in self.findChildren(QComboBox):
            if choice is not self.preset:
                choice.currentIndexChanged.connect(self._refresh)
        for switch in self.findChildren(QCheckBox):
            if not self.side_bets.isAncestorOf(switch):
                switch.toggled.connect(self._refresh)
        self.side_bets.changed.connect(self._refresh)
        for number in self.findChildren(QSpinBox):
            number.valueChanged.connect(self._refresh)
        self._question.answered.connect(self._show_effects)
        self._question.refused.connect(self._show_no_edge)

    def _choose_preset(self) -> None:
        if name := self.preset.value():
            self.set_rules(Rules.parse(name))

    def _refresh(self) -> None:
        if self._filling:
            return
        self._fit_to_game()
        self.penetration.setEnabled(self.cut_card.value())
        self.changed.emit()
        try:
            rules = self.rules()
        except InputError:
            return  # the dialog says what is wrong
        self.preset.set_value(preset_name(rules))
        self.description.setHtml(
            "".join(f'<p style="margin: 0 0 7px">{html.escape(line)}</p>' for line in rules.describe())
        )
        self.words.setText(f"In short: {format_rules(rules)}")
        self._show_no_edge("Working it out…")
        if (edge := known_edge(rules)) is not None:
            self._show_effects(RuleEffects(-edge, {}))
        self._question.ask(rule_effects, rules)
        self.side_bets.price(rules)

    def _fit_to_game(self) -> None:
        """Whatever the engine refuses for this game is greyed out, and a choice of it waits for another game."""
        game, self._filling = self.game.value(), True
        fields: dict[str, Choice[Any]] = {
            "hole_card": self.hole_card,
            "doubling": self.doubling,
            "surrender": self.surrender,
            "charlie": self.charlie,
        }
        for field, choice in fields.items():
            allowed = [value for value in choice.values if _go_together(variant=game, **{field: value})]
            if choice.value() not in allowed:
                self._set_aside[choice] = choice.value()
                choice.set_value(allowed[-1])
            elif choice in self._set_aside and self._set_aside[choice] in allowed:
                choice.set_value(self._set_aside.pop(choice))
            items = choice.model()
            assert isinstance(items, QStandardItemModel)
            for place, value in enumerate(choice.values):
                items.item(place).setEnabled(value in allowed)
            choice.setEnabled(len(allowed) > 1)
        self.doubling.setItemText(0, "On any number of cards" if game.late_doubles else _DOUBLINGS[Doubling.ANY])
        note = _FIXED_BY_GAME.format(game=game.title)
        self.game_note.setText(f"{note} {_SET_ASIDE}" if self._set_aside else note)
        self.game_note.setVisible(game != CLASSIC)
        self.game.setAccessibleDescription("" if game == CLASSIC else self.game_note.text())
        self._filling = False

    def _show_no_edge(self, why: str) -> None:
        self.edge.show_figure("…", why)
        for label in self.effects.values():
            label.clear()

    def _show_effects(self, found: RuleEffects) -> None:
        apart = " Side bets have edges of their own." if self.side_bets.offered() else ""
        self.edge.show_figure(
            percent(-found.value, 3), edge_sentence(-found.value) + apart, "good" if found.value > 0 else ""
        )
        for rule, effect in found.by_rule.items():
            self.effects[rule].show_as(_effect_text(round(effect, 5)), kind_of(round(effect, 5)))


def _go_together(**settings: Any) -> bool:
    try:
        Rules(**settings)
    except InputError:
        return False
    return True


def _effect_text(effect: float) -> str:
    share = percent(abs(effect), 3)
    return f"Helps you by {share}" if effect > 0 else f"Costs you {share}" if effect else "Hardly matters"
