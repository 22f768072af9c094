"""The coach's sentences, drawn from the analyzer's numbers."""

from collections.abc import Iterator

from bjdesk.analysis.results import TIE, Assessment, SideBetOdds
from bjdesk.coach.grading import STANDARD_NAMES, Advice, Grade, Standard, initial_bet
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.description import odds_text
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.money import format_money
from bjdesk.engine.variants import Bonus
from bjdesk.strategy.chart import row_of
from bjdesk.strategy.counts import format_count
from bjdesk.strategy.indices import OPTIONS, Index, IndexSet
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
        plays = [_index_text(index) for index in _deciding_indices(advice, indices)]
    return f"{counts}. Index: {', '.join(plays)}." if plays else f"{counts}."


def _deciding_indices(advice: Advice, indices: IndexSet) -> Iterator[Index]:
    """Of the hand's cell. A hand settles its options in turn, so one that surrenders never comes to staying."""
    situation, advised = advice.situation, advice.advised(Standard.INDICES)
    row, rewarded = row_of(situation), situation.rules.fewest_cards_rewarded
    if rewarded and row.cards >= max(3, rewarded - 2):
        return  # with a Charlie or a bonus in reach, the chart alone decides
    reached = OPTIONS[: OPTIONS.index(advised) + 1] if advised in OPTIONS else OPTIONS
    for index in indices.plays:
        here = (index.row, index.upcard) == (row._replace(cards=2), situation.turn.upcard.value)
        if here and index.option in reached and index.option in situation.legal:
            yield index


def _index_text(index: Index) -> str:
    side = "from" if index.option is index.action else "below"
    return f"{_DOING[index.option]} {side} {format_count(index.threshold)}"


def play_tags(advice: Advice, standard: Standard) -> dict[Action, list[str]]:
    """Which play is the chart's, which the person's own plan's, and which is worth most with the cards left."""
    tags = {advice.advised(Standard.BASIC): ["Chart"]}
    if standard is Standard.INDICES:
        tags.setdefault(advice.advised(standard), []).append("Your plan")
    if advice.assessment:
        tags.setdefault(advice.assessment.best, []).append("Best now")
    return tags


def values_caption(advice: Advice) -> str:
    """What the values of the plays are for."""
    if Action.INSURE in advice.situation.legal and not advice.even_money:
        return "Average result of the side bet alone"
    return stake_caption(advice.situation.turn.hand)


def stake_caption(hand: Hand) -> str:
    if hand.doubled:
        return f"Average result for your doubled bet of {format_money(hand.wagered)}"
    return f"Average result for your {format_money(hand.bet)} {'token' if hand.on_token else 'bet'}"


def dealer_remark(advice: Advice) -> str:
    found, pushing = advice.assessment, advice.situation.rules.variant.pushing_totals
    if found is None:
        return ""
    if pushing:
        totals = " or ".join(map(str, pushing))
        return f"Dealer's chance to bust: {found.dealer_bust:.1%}, and to push with {totals}: {found.dealer_push:.1%}"
    return f"Dealer's chance to bust: {found.dealer_bust:.1%}"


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
    if hand.on_token and (why := _token_why(found, action, rival, free_rival=rules.is_free(rival, hand))):
        return why
    if action is Action.HIT and rival is not Action.SPLIT and (bonus := _bonus_in_reach(advice)):
        reach = f"The next card could make a bonus ({bonus.name}, {odds_text(bonus.pays)})"
        return f"{reach}, which a doubled hand is never paid" if rival is Action.DOUBLE else reach
    if action is Action.HIT and rival is Action.STAY and found.dealer_push and found.hit_bust:
        return (
            f"The dealer busts just {found.dealer_bust:.0%} of the time, "
            f"since another {found.dealer_push:.0%} are totals over {BEST_TOTAL} that only push"
        )
    return ""


def _token_why(found: Assessment, action: Action, rival: Action, *, free_rival: bool) -> str:
    if action is Action.DOUBLE:
        return "Doubling on a token can win two bets and lose only one"
    if rival is Action.DOUBLE and not free_rival:
        return "Doubling would risk your own money on just one card"
    if action is Action.HIT and found.hit_bust:
        return "On a token a bust costs nothing and a push wins nothing"
    return ""


def _bonus_in_reach(advice: Advice) -> Bonus | None:
    """The best that one unseen card would make."""
    rules, hand, shoe = advice.situation.rules, advice.situation.turn.hand, advice.situation.shoe
    earned = (rules.bonus(hand.with_card(card)) for card in shoe.unseen_cards if shoe.unseen[card.value - 1])
    return max(filter(None, earned), key=lambda bonus: bonus.pays, default=None) if rules.variant.bonuses else None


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
    amount, average = format_money(stake), money_text(abs(now.ev) * stake)
    result = (
        f"{amount} on {title} wins {average} on average."
        if now.ev > 0
        else f"{amount} on {title} loses {average} on average."
    )
    if off_the_top.ev > 0:
        return f"{result} From a full shoe it favours you by {off_the_top.ev:.2%}."
    return f"{result} From a full shoe its house edge is {-off_the_top.ev:.2%}."
