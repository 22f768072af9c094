"""The coach's sentences, drawn from the analyzer's numbers."""

from bjdesk.analysis.results import TIE, Assessment, SideBetOdds
from bjdesk.coach.grading import STANDARD_NAMES, Advice, Grade, Standard, initial_bet
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.description import odds_text
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.money import format_money
from bjdesk.engine.variants import Bonus
from bjdesk.strategy.chart import row_of
from bjdesk.strategy.counts import format_count
from bjdesk.text.numbers import money_text

_DOING = {
    Action.HIT: "hitting",
    Action.STAY: "staying",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_WEAK_DEALER = 0.33
_RESCUING = "rescuing"


def _doing(action: Action, hand: Hand | None) -> str:
    return _RESCUING if action is Action.SURRENDER and hand and hand.doubled else _DOING[action]


def reason(advice: Advice, standard: Standard) -> str:
    action, found = advice.advised(standard), advice.assessment
    hand = advice.situation.turn.hand
    if found is None:
        by = STANDARD_NAMES[Standard.BASIC if standard is Standard.PERFECT else standard]
        return f"Too few cards are left for exact values; by {by}, {_doing(action, hand)} is right."
    bet = initial_bet(advice.situation)
    rival = max((other for other in found.values if other is not action), key=found.values.__getitem__)
    lead = (found.values[action] - found.values[rival]) * bet
    if lead < -TIE:
        return (
            f"By {STANDARD_NAMES[standard]}, {_doing(action, hand)} is right, although with the cards now left "
            f"{_doing(rival, hand)} is worth {money_text(-lead)} more."
        )
    if advice.situation.turn.question is Question.INSURANCE:
        return _insurance_reason(advice, found, action, lead)
    why = _variant_why(advice, found, action, rival) or _why(advice, found, action, rival)
    return f"{why}, so {_doing(action, hand)} beats {_doing(rival, hand)} by {money_text(lead)}."


def count_remark(advice: Advice) -> str:
    """So that a counter can check the advice."""
    situation, count, indices = advice.situation, advice.plan.count, advice.plan.indices_in(advice.charts)
    counts = f"Running count {format_count(count.running(situation.shoe))}"
    if count.converts:
        counts += f", true count {format_count(count.true(situation.shoe))}"
    if situation.turn.question is Question.INSURANCE:
        plays = [] if indices.insurance is None else [f"insuring from {format_count(indices.insurance)}"]
    else:
        row, upcard = row_of(situation)._replace(cards=2), situation.turn.upcard.value
        here = (index for index in indices.plays if (index.row, index.upcard) == (row, upcard))
        plays = [f"{_DOING[i.action]} from {format_count(i.threshold)}" for i in here if i.action in situation.legal]
    return f"{counts}. Index: {', '.join(plays)}." if plays else f"{counts}."


def verdict(action: Action, grade: Grade, standard: Standard, bet: int, hand: Hand | None = None) -> str:
    """On a move that has been made. `hand` tells a rescue from a surrender."""
    doing, advised = _doing(action, hand).capitalize(), _doing(grade.advised, hand)
    if action is grade.advised:
        return f"{doing} was right."
    if grade.mistake:
        price = f" by {money_text(grade.cost * bet)} on average" if grade.cost else ""
        return f"{doing} was a mistake: {advised} was better{price}."
    if grade.cost is None:
        return f"{doing} could not be graded: too few cards were left."
    return f"{doing} was sound with these very cards, though by {STANDARD_NAMES[standard]} the play is {advised}."


def warning(action: Action, grade: Grade, bet: int, hand: Hand | None = None) -> str:
    price = f" by {money_text(grade.cost * bet)} on average" if grade.cost else ""
    return f"Coach: {_doing(grade.advised, hand)} beats {_doing(action, hand)} here{price}."


def _insurance_reason(advice: Advice, found: Assessment, action: Action, lead: float) -> str:
    effect = "gains" if action is Action.INSURE else "loses"
    if advice.even_money:
        return (
            f"Your blackjack pays half as much again unless the dealer has one too, a chance of "
            f"{found.dealer_blackjack:.1%}, so even money {effect} {money_text(lead)} on average."
        )
    return (
        f"Insurance needs a dealer blackjack over 33.3% of the time; here the chance is {found.dealer_blackjack:.1%}, "
        f"so it {effect} {money_text(lead)} on average."
    )


def _variant_why(advice: Advice, found: Assessment, action: Action, rival: Action) -> str:
    """Where a rescue, a token, a bonus or a pushing total is the reason."""
    rules, hand = advice.situation.rules, advice.situation.turn.hand
    if hand.doubled:
        kept = money_text(abs(found.values[Action.STAY]) * hand.bet)
        if found.values[Action.STAY] >= 0:
            return f"Your doubled {hand.total} wins {kept} on average"
        return f"Your doubled {hand.total} loses {kept} on average, and a rescue costs {money_text(hand.stake / 2)}"
    if rules.is_free(action, hand):
        return "The house puts up a token, which can win a bet and cannot lose one"
    if hand.on_token and action is not Action.STAY:
        return "A token has nothing to lose, and gains nothing from a push"
    if action is Action.HIT and (bonus := _bonus_in_reach(advice)):
        return f"One more card can make a bonus: {bonus.name}, which pays {odds_text(bonus.pays)}"
    if action is Action.HIT and rival is Action.STAY and found.dealer_push and found.hit_bust:
        return (
            f"The dealer busts just {found.dealer_bust:.0%} of the time, "
            f"since another {found.dealer_push:.0%} are totals over {BEST_TOTAL} that only push"
        )
    return ""


def _bonus_in_reach(advice: Advice) -> Bonus | None:
    rules, hand, unseen = advice.situation.rules, advice.situation.turn.hand, advice.situation.shoe.unseen
    earned = (rules.bonus(hand.with_card(card)) for card in rules.deck.cards if unseen[card.value - 1])
    return max(filter(None, earned), key=lambda bonus: bonus.pays, default=None)


def _why(advice: Advice, found: Assessment, action: Action, rival: Action) -> str:
    dealer, yours = f"{found.dealer_bust:.0%}", f"{found.hit_bust:.0%}"
    match action:
        case Action.HIT if len(advice.situation.turn.hand.cards) + 1 == advice.situation.rules.charlie:
            return f"One more card makes a Charlie {1 - found.hit_bust:.0%} of the time"
        case Action.HIT if rival is Action.DOUBLE:
            return "Doubling would risk twice the bet on just one card"
        case Action.HIT if rival is Action.SPLIT:
            return "Splitting would risk twice the bet on two weaker hands"
        case Action.HIT if not found.hit_bust:
            return f"One more card cannot bust you, and the dealer busts {dealer} of the time"
        case Action.HIT:
            return f"A card busts you {yours} of the time, but the dealer busts just {dealer} of the time"
        case Action.STAY if rival is Action.SPLIT:
            return f"Splitting would break up your {advice.situation.turn.hand.total} for two weaker hands"
        case Action.STAY if found.hit_bust:
            return f"A card busts you {yours} of the time, and the dealer busts {dealer} of the time"
        case Action.STAY:
            return f"Your {advice.situation.turn.hand.total} is more likely to be spoilt than improved"
        case Action.DOUBLE if found.dealer_bust >= _WEAK_DEALER:
            return f"The dealer busts {dealer} of the time and one card makes you the favourite"
        case Action.DOUBLE:
            return "One more card makes you the favourite, which is worth a second bet"
        case Action.SPLIT:
            verb = "win more" if found.values[action] > 0 else "lose less"
            return f"With the dealer busting {dealer} of the time, two hands {verb} than this one"
        case Action.SURRENDER:
            return f"Playing on loses {-found.values[rival]:.1%} of the bet on average, and giving up only half"
    return "Playing on loses less than half the bet on average"


def side_bet_reason(title: str, now: SideBetOdds, off_the_top: SideBetOdds, stake: int) -> str:
    """What a side bet is worth for the cards now unseen."""
    amount, average, usual = format_money(stake), money_text(abs(now.ev) * stake), f"{-off_the_top.ev:.1%}"
    if now.ev > 0:
        lead = f"With the cards now unseen, {amount} on {title} wins {average} on average."
    else:
        lead = f"With the cards now unseen, {amount} on {title} loses {average} on average."
    if off_the_top.ev > 0:
        return f"{lead} From a full shoe it favours you by {off_the_top.ev:.1%}."
    return f"{lead} From a full shoe the house edge is {usual}."
