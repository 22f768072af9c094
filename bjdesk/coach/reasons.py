"""The coach's sentences, drawn from the analyzer's numbers."""

from bjdesk.analysis.results import TIE, Assessment
from bjdesk.coach.grading import STANDARD_NAMES, Advice, Grade, Standard, initial_bet
from bjdesk.engine.actions import Action, Question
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


def reason(advice: Advice, standard: Standard) -> str:
    action, found = advice.advised(standard), advice.assessment
    if found is None:
        by = STANDARD_NAMES[Standard.BASIC if standard is Standard.PERFECT else standard]
        return f"Too few cards are left for exact values; by {by}, {_DOING[action]} is right."
    bet = initial_bet(advice.situation)
    rival = max((other for other in found.values if other is not action), key=found.values.__getitem__)
    lead = (found.values[action] - found.values[rival]) * bet
    if lead < -TIE:
        return (
            f"By {STANDARD_NAMES[standard]}, {_DOING[action]} is right, although with the cards now left "
            f"{_DOING[rival]} is worth {money_text(-lead)} more."
        )
    if advice.situation.turn.question is Question.INSURANCE:
        return _insurance_reason(advice, found, action, lead)
    return f"{_why(advice, found, action, rival)}, so {_DOING[action]} beats {_DOING[rival]} by {money_text(lead)}."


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


def verdict(action: Action, grade: Grade, standard: Standard, bet: int) -> str:
    """On a move that has been made."""
    doing, advised = _DOING[action].capitalize(), _DOING[grade.advised]
    if action is grade.advised:
        return f"{doing} was right."
    if grade.mistake:
        price = f" by {money_text(grade.cost * bet)} on average" if grade.cost else ""
        return f"{doing} was a mistake: {advised} was better{price}."
    if grade.cost is None:
        return f"{doing} could not be graded: too few cards were left."
    return f"{doing} was sound with these very cards, though by {STANDARD_NAMES[standard]} the play is {advised}."


def warning(action: Action, grade: Grade, bet: int) -> str:
    price = f" by {money_text(grade.cost * bet)} on average" if grade.cost else ""
    return f"Coach: {_DOING[grade.advised]} beats {_DOING[action]} here{price}."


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
