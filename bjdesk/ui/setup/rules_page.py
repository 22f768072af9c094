"""Choosing the rules, with what each is worth."""

import html
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QTextBrowser, QWidget

from bjdesk.coach.rule_effects import PLAIN_GAME, PRICED, RuleEffects, rule_effects
from bjdesk.engine import plugins
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.options import RANGES, Doubling, HoleCard, Payout, Surrender
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS, format_rules, preset_name
from bjdesk.text.numbers import percent
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dollars, Label, Tile, column, kind_of, named, row, spaced_grid

_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "decks": ("Decks", {decks: str(decks) for decks in RANGES["decks"]}),
    "payout": ("Blackjack pays", {payout: payout.replace(":", " to ") for payout in Payout}),
    "hit_soft_17": ("Dealer on soft 17", {False: "Stands", True: "Hits"}),
    "hole_card": (
        "Hole card",
        {
            HoleCard.PEEK: "Dealer checks for blackjack",
            HoleCard.NONE: "None: all stakes lost",
            HoleCard.ORIGINAL_BETS_ONLY: "None: original bet lost",
        },
    ),
    "doubling": (
        "Double",
        {
            Doubling.ANY: "Any two cards",
            Doubling.NINE_TO_ELEVEN: "Hard 9 to 11",
            Doubling.TEN_TO_ELEVEN: "Hard 10 or 11",
            Doubling.NEVER: "Never",
        },
    ),
    "max_hands": ("Split", {4: "Up to four hands", 3: "Up to three hands", 2: "Once", 1: "Never"}),
    "surrender": (
        "Surrender",
        {
            Surrender.NONE: "None",
            Surrender.LATE: "Late",
            Surrender.EARLY: "Early",
            Surrender.EARLY_NOT_ACE: "Early, not against an ace",
        },
    ),
    "charlie": ("Charlie", {None: "None", **{cards: f"{cards} cards win" for cards in RANGES["charlie"]}}),
}
_SWITCHES = {
    "double_after_split": "Double after a split",
    "resplit_aces": "Split aces again",
    "hit_split_aces": "Play split aces like any hand",
    "insurance": "Offer insurance",
}
# The plain game's rule, which each figure is measured against.
_BASELINES = {
    "decks": "6 decks", "hit_soft_17": "standing", "payout": "3 to 2", "hole_card": "checking", "doubling": "any two",
    "double_after_split": "not allowed", "max_hands": "four hands", "resplit_aces": "not allowed",
    "hit_split_aces": "not allowed", "surrender": "none", "charlie": "none",
}  # fmt: skip
_TERMS = {
    "hit_soft_17": "A soft 17 counts an ace as 11, as an ace and a 6 do.",
    "hole_card": "The dealer's second card, dealt face down.",
    "surrender": "Giving up a hand for half the bet. Early is before the dealer checks for blackjack, late is after.",
    "charlie": "A hand that wins by reaching this many cards without going bust.",
}
_EFFECT_HELP = "What this rule adds to your return on an initial bet, or takes from it, with the others as they are."


class RulesPage(QWidget):
    changed = Signal()

    def __init__(self, rules: Rules, jobs: JobPool) -> None:
        super().__init__()
        self.preset = Choice({**{name: preset.title for name, preset in PRESETS.items()}, None: "House rules"})
        self._offered = dict(_CHOICES)
        if house_rules := sorted({*plugins.installed(plugins.RULE_SETS), rules.house_rule} - {""}):
            self._offered["house_rule"] = (
                "House rule",
                {"": "None", **{name: plugins.title_of(name) for name in house_rules}},
            )
        self.choices = {name: Choice(titles) for name, (_, titles) in self._offered.items()}
        self.switches = {name: QCheckBox(title) for name, title in _SWITCHES.items()}
        self.cut_card = Choice({True: "At the cut card", False: "Every round"}, "Shuffle")
        self.penetration = named(QSpinBox(suffix="% dealt", singleStep=5), "Share dealt before the cut card")
        self.penetration.setRange(RANGES["penetration"][0], RANGES["penetration"][-1])
        self.penetration.setValue(PLAIN_GAME.penetration or 0)
        self.burn = named(QSpinBox(maximum=RANGES["burn"][-1]), "Cards burnt")
        self.min_bet, self.max_bet = Dollars(1), Dollars(0, 50)
        self.max_bet.setSpecialValueText("No maximum")
        self.max_bet.setAccessibleName("Maximum bet")
        self.effects = {name: Label() for name in PRICED}
        self._baselines = {name: Label(kind="faint") for name in PRICED}
        self.edge = Tile("House edge", "Exact, for the first round of a shoe with the best play.")
        self.edge.remark.setWordWrap(True)  # or a long refusal would widen the dialog
        self.description = named(QTextBrowser(), "The rules in words")
        self.description.document().setDocumentMargin(10)
        self.description.setMinimumWidth(230)
        self.words = Label(kind="faint", wrap=True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._question = LatestJob(jobs, self)
        self._filling = False
        self._lay_out()
        self._connect()
        self.set_rules(rules)

    def rules(self) -> Rules:
        """Raises InputError if the limits are crossed."""
        chosen = {name: choice.value() for name, choice in self.choices.items()}
        chosen |= {name: switch.isChecked() for name, switch in self.switches.items()}
        return Rules(
            **chosen,
            penetration=self.penetration.value() if self.cut_card.value() else None,
            burn=self.burn.value(),
            min_bet=self.min_bet.value() * DOLLAR,
            max_bet=self.max_bet.value() * DOLLAR or None,
        )

    def set_rules(self, rules: Rules) -> None:
        self._filling = True
        for name, choice in self.choices.items():
            choice.set_value(getattr(rules, name))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(rules, name))
        self.cut_card.set_value(rules.penetration is not None)
        self.penetration.setValue(rules.penetration or self.penetration.value())
        self.burn.setValue(rules.burn)
        self.min_bet.setValue(rules.min_bet // DOLLAR)
        self.max_bet.setValue((rules.max_bet or 0) // DOLLAR)
        self._filling = False
        self._refresh()

    def _lay_out(self) -> None:
        lines: list[tuple[str, str, Sequence[QWidget]]] = [
            ("", "Preset", [self.preset]),
            *((name, self._offered[name][0], [choice]) for name, choice in self.choices.items()),
            *((name, "", [switch]) for name, switch in self.switches.items()),
            ("", "Shuffle", [self.cut_card, self.penetration]),
            ("", "Cards burnt", [self.burn]),
            ("", "Bets from, to", [self.min_bet, self.max_bet]),
        ]
        grid = spaced_grid(12, 4)
        for line, (name, title, controls) in enumerate(lines):
            label = Label(title)
            label.setBuddy(controls[0])
            if name in _TERMS:
                label.setToolTip(_TERMS[name])
                controls[0].setToolTip(_TERMS[name])
            grid.addWidget(label, line, 0)
            fields = row(*controls)
            fields.setSpacing(10)
            grid.addLayout(fields, line, 1)
            if name in self.effects:
                self.effects[name].setToolTip(_EFFECT_HELP)
                grid.addWidget(self.effects[name], line, 2, Qt.AlignmentFlag.AlignRight)
                grid.addWidget(self._baselines[name], line, 3)
        grid.addWidget(Label("Worth", "faint"), 0, 2, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(Label("compared to", "faint"), 0, 3)
        grid.setColumnMinimumWidth(2, self.fontMetrics().horizontalAdvance("+0.000%"))
        layout = row(column(grid, STRETCH), column(self.edge, self.description, self.words))
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setSpacing(8)
        layout.insertSpacing(1, 14)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.preset.activated.connect(self._choose_preset)
        for choice in *self.choices.values(), self.cut_card:
            choice.currentIndexChanged.connect(self._refresh)
        for switch in self.switches.values():
            switch.toggled.connect(self._refresh)
        for number in self.penetration, self.burn, self.min_bet, self.max_bet:
            number.valueChanged.connect(self._refresh)
        self._question.answered.connect(self._show_effects)
        self._question.refused.connect(self._show_no_edge)

    def _choose_preset(self) -> None:
        if name := self.preset.value():
            self.set_rules(Rules.parse(name))

    def _refresh(self) -> None:
        if self._filling:
            return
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
        self._question.ask(rule_effects, rules)

    def _show_no_edge(self, why: str) -> None:
        self.edge.show_figure("…", why)
        for label in *self.effects.values(), *self._baselines.values():
            label.clear()

    def _show_effects(self, found: RuleEffects) -> None:
        each = format_money(round(abs(found.value) * 100 * DOLLAR))
        remark = f"The best play {'wins' if found.value > 0 else 'loses'} {each} for each $100 bet."
        self.edge.show_figure(percent(-found.value, 3), remark, "good" if found.value > 0 else "")
        for name, effect in found.by_rule.items():
            self.effects[name].show_as(percent(effect, 3, signed=True), kind_of(round(effect, 5)))
            self._baselines[name].setText(_BASELINES[name])
