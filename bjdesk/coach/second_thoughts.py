"""The questions that are asked before a play that is most likely a slip of the hand, whatever the coach's level."""

from bjdesk.engine.actions import Action
from bjdesk.players.charts import nearest_chart
from bjdesk.strategy.chart import row_of, wishes
from bjdesk.strategy.situation import Situation
from bjdesk.text.hands import short_total


def second_thought(situation: Situation, action: Action, *, hard_17: bool, totals: bool = True) -> str:
    """Empty unless no chart or usual index makes this play. `hard_17` also asks before a hit on that or more."""
    hand = situation.turn.hand
    total, hard = short_total(hand).lower() if totals else "this hand", not hand.soft
    hopeless_when_early = hand.total <= 7 and situation.rules.surrenders_early
    if action is Action.SURRENDER and hand.doubled:
        return f"Rescue {total}? That gives up half your stake with a hand worth keeping." if hand.total > 17 else ""
    if action is Action.SURRENDER and not (hard and (12 <= hand.total <= 17 or hopeless_when_early)):
        return f"Surrender {total}? That gives up half your bet with a hand that is worth playing."
    if action is Action.DOUBLE and hard and hand.total >= 13:
        return f"Double on {total}? You must take a card, and it may well bust you."
    if action is Action.STAY and hard and hand.total <= 11 and Action.HIT in situation.legal:
        return f"Stay on {total}? Another card cannot bust you."
    if action is Action.HIT and hard and hand.total >= 17 and hard_17 and not _chart_hits(situation):
        return f"Take a card on hard {hand.total}?" if totals else "Take a card on this hand?"
    return ""


def _chart_hits(situation: Situation) -> bool:
    """A variant's does hit some hard 17s: on a token, or with a bonus in reach."""
    if situation.rules.classic:
        return False
    cell = nearest_chart(situation.rules).cell(row_of(situation), situation.turn.upcard.value)
    return situation.first_legal(wishes(cell)) is Action.HIT
