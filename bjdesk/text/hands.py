"""Hands, actions and outcomes in words."""

from bjdesk.engine.actions import Action, Outcome, Question
from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.description import upcard_text
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import DOUBLED, DOUBLED_ROWS, HARD, PAIR, SOFT, Row, row_of, total_row
from bjdesk.strategy.situation import Situation

ACTION_NAMES = {
    Action.HIT: "Hit",
    Action.STAY: "Stay",
    Action.DOUBLE: "Double",
    Action.SPLIT: "Split",
    Action.SURRENDER: "Surrender",
    Action.INSURE: "Insure",
    Action.DECLINE: "Decline",
}
OUTCOME_NAMES = {
    Outcome.BLACKJACK: "Blackjack",
    Outcome.CHARLIE: "Charlie",
    Outcome.WIN: "Win",
    Outcome.PUSH: "Push",
    Outcome.RETURNED: "Returned",
    Outcome.LOSS: "Lose",
    Outcome.BUST: "Bust",
    Outcome.SURRENDER: "Surrender",
    Outcome.TWENTY_ONE: "21 wins",
    Outcome.BONUS: "Bonus",
    Outcome.RESCUE: "Rescue",
    Outcome.DEALER_PUSH: "Push",
}


def total_text(hand: Hand) -> str:
    if hand.natural:
        return "Blackjack"
    if hand.bust:
        return f"Bust {hand.total}"
    if len(hand.cards) == 1:
        return "Ace" if hand.soft else str(hand.total)
    return f"{'Soft' if hand.soft else 'Hard'} {hand.total}"


def short_total(hand: Hand, *, pair: bool = False) -> str:
    """As it is said at a table: 20, Soft 17, or with `pair`, Pair of 8s. Two ten-valued cards are just 20."""
    if pair and hand.pair and hand.cards[0].value != TEN:
        return f"Pair of {'aces' if hand.soft else f'{hand.cards[0].value}s'}"
    return total_text(hand).removeprefix("Hard ")


def play_name(action: Action, *, doubled: bool = False, free: bool = False) -> str:
    if action is Action.SURRENDER and doubled:
        return "Rescue"
    if free:
        return "Free double" if action is Action.DOUBLE else "Free split"
    return ACTION_NAMES[action]


def row_play_name(action: Action, row: Row, rules: Rules) -> str:
    """For the hands of a chart's row."""
    total = total_row(row) if row.kind == PAIR else row
    if action is Action.DOUBLE:
        return play_name(
            action, free=total.kind == HARD and row.cards == 2 and total.number in rules.variant.free_doubles
        )
    free = action is Action.SPLIT and row.number in rules.variant.free_splits
    return play_name(action, doubled=row.kind == DOUBLED, free=free)


def answer_name(situation: Situation, action: Action) -> str:
    """As its button has it."""
    rules, hand = situation.rules, situation.turn.hand
    if action is Action.DECLINE:
        return "No thanks" if situation.turn.question is Question.INSURANCE else "Play on"
    if action is Action.INSURE and rules.is_even_money(hand):
        return "Even money"
    return play_name(action, doubled=hand.doubled, free=action in situation.legal and rules.is_free(action, hand))


def situation_text(situation: Situation) -> str:
    turn = situation.turn
    if turn.question is Question.INSURANCE:
        return "Even money" if situation.rules.is_even_money(turn.hand) else "Insurance"
    row = row_of(situation)
    holding = row_text(row) if row.kind == PAIR else total_text(turn.hand)
    if turn.hand.doubled:
        holding = f"Doubled {turn.hand.total}"
    elif len(turn.hand.cards) > 2 and situation.rules.variant.bonuses:
        holding = f"{holding} in {len(turn.hand.cards)} cards"
    elif turn.hand.on_token and row.kind != PAIR:  # a pair's row says it
        holding = f"{holding} on a token"
    return f"{holding} against {upcard_text(turn.upcard.value)}"


def row_text(row: Row, *, exactly: bool = False) -> str:
    """With `exactly`, the row is for just its number of cards."""
    if row.token:
        return f"{row_text(row._replace(token=False))} on a token"
    if row.kind == DOUBLED:
        return f"Doubled {row.number} or less" if row == DOUBLED_ROWS[0] else f"Doubled {row.number}"
    if row.kind == PAIR:
        return f"A pair of {'aces' if row.number == ACE else f'{row.number}s'}"
    cards = "" if row.cards == 2 else f" in {row.cards} cards" if exactly else f" of {row.cards} or more cards"
    return f"{'Soft' if row.kind == SOFT else 'Hard'} {row.number}{cards}"
