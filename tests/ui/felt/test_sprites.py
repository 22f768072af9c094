"""What the felt and the dialogs say, where a wrong word would mislead."""

import pytest
from PySide6.QtCore import QEvent, QRectF
from PySide6.QtWidgets import QApplication

from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.ui.felt.labels import BadgeSprite, RibbonSprite
from bjdesk.ui.felt.printing import PrintSprite
from bjdesk.ui.widgets.plots import Plot, money_tick
from tests.playing import bjdesk


def looks(you, kind):
    return [placed.sprite for placed in you.window.play.view.placements() if isinstance(placed.sprite, kind)]


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "ribbons"),
    [
        ("6D", "A A K 9", "i", ["Even money +$10"]),
        ("6D", "A A K K", "i", ["Even money +$10"]),
        ("6D ENHC", "A A K K", "i", ["Even money +$10"]),
        ("6D 6:5", "A A K 9", "i", ["Blackjack +$12", "Insurance −$5"]),
        ("6D", "T A 9 K", "i", ["Lose −$10", "Insurance +$10"]),
        ("6D", "T A 9 5", "i", ["Insurance −$5"]),
    ],
)
def test_insurance_is_told_as_the_player_sees_it(sit, rules, cards, keys, ribbons):
    you = sit(cards, rules=rules)
    you.model.set_bet(10_00)
    you.press(" ", keys)
    assert [f"{sprite.words} {sprite.amount}" for sprite in looks(you, RibbonSprite)] == ribbons


def test_a_charlie_is_named(sit):
    you = sit("2 T 2 T 2 2 2", rules="five-card-charlie")
    you.press(" hhh")
    assert looks(you, BadgeSprite)[-1].total == "Charlie"
    assert "FIVE-CARD CHARLIE" in PrintSprite.of(you.model.state.rules).band


def test_a_printed_line_is_whole_or_absent(qapp):
    words = PrintSprite.of(Rules.parse("6D"))
    assert words.clear_of([QRectF(-40, 60, 80, 100)]) == words
    assert words.clear_of([QRectF(-40, 30, 80, 100)]) == PrintSprite(words.headline, words.rule, "")
    assert words.clear_of([QRectF(140, -40, 80, 100)]).headline == ""


def test_a_disabled_button_explains_itself_when_clicked_and_not_when_passed_over(sit):
    you = sit("T 9 7 9")
    you.press(" ")
    split, asked = you.bar.plays[Action.SPLIT], you.prompt
    QApplication.sendEvent(split, QEvent(QEvent.Type.Enter))
    assert you.prompt == asked
    you.click(split)
    assert you.prompt == split.toolTip() != ""


def test_a_long_amount_fits_its_field(sit):
    field = sit().bar.amount
    field.setText("$1,000,000,000")
    assert field.fontMetrics().horizontalAdvance(field.text()) < field.width() - 6


def test_money_axes_are_short_exact_and_never_flat(qtbot):
    assert [money_tick(100 * dollars) for dollars in (8e8, -1.25e9, 999_000, 8e8 + 10)] == [
        "$800M", "−$1.25B", "$999,000", "$800,000,010",
    ]  # fmt: skip
    plot = Plot("Flat", "Rounds")
    qtbot.addWidget(plot)
    plot.line([0, 1], [1000_00, 1000_00], "red")
    plot.grab()
    low, high = plot.canvas.viewRange()[1]
    assert low < 1000_00 < high
    assert high - low >= 10_00


def test_history_marks_practice(sit):
    you = sit("T A 9 7")
    you.press(" ns")
    model = you.open("history").model
    assert [model.index(0, column).data() for column in range(2)] == ["1 (practice)", "10, 9 against A"]


def test_shuffling_every_round_is_a_choice_that_keeps_the_cut(sit, qtbot):
    page = sit(rules="6D PEN60").open("setup").rules
    qtbot.keyClicks(page.cut_card, "E")
    assert (page.rules().penetration, page.penetration.isEnabled()) == (None, False)
    page.cut_card.set_value(True)
    assert page.rules().penetration == 60


def test_a_home_that_is_a_file_is_an_error(home):
    home.write_text("mine")
    done = bjdesk("history")
    assert (done.returncode, "is a file" in done.stderr) == (2, True)
