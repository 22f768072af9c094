"""A review in words. Only decisions are praised: money is never called skill."""

from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.engine.description import upcard_text
from bjdesk.engine.money import format_money
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.review.session_review import CostlyMistake, SessionReview
from bjdesk.storage.grades import INSURANCE_ROW
from bjdesk.text.hands import play_name, short_total
from bjdesk.text.numbers import edge_title, money_text, plural

_FEWEST_TO_JUDGE = 10
_VERDICTS = (100, "Flawless"), (95, "Excellent"), (85, "Good"), (70, "Getting there"), (0, "Plenty to learn")
_PLACES = {1: "1st", 2: "2nd", 3: "3rd"}


class ResultPart(NamedTuple):
    title: str
    remark: str
    cents: int


def headline(review: SessionReview) -> str:
    name, net, rounds = review.person.name, review.totals.net, plural(review.totals.rounds, "round")
    if net == 0:
        return f"{name} broke even in {rounds}."
    amount = format_money(abs(net))
    return f"{name} won {amount} in {rounds}." if net > 0 else f"{name} lost {amount} in {rounds}."


def ungraded_text(review: SessionReview) -> str:
    """Why there are no grades; empty if there are some."""
    if review.grades.rounds:
        return ""
    if not review.person.human:
        return "Only people's decisions are graded."
    return "Grading the rounds…" if review.awaiting else "Play under a house rule is not graded."


def accuracy_percent(review: SessionReview) -> int | None:
    """Rounded down, so that 100 means no mistake."""
    grades = review.grades
    return 100 * (grades.decisions - grades.mistakes) // grades.decisions if grades.decisions else None


def accuracy_lines(review: SessionReview) -> tuple[str, str]:
    """A verdict, and what it rests on."""
    grades, share = review.grades, accuracy_percent(review)
    if share is None:
        if review.awaiting:
            return "Grading…", f"{plural(review.awaiting, 'round')} to go"
        return ("No decisions", "There was nothing to decide.") if grades.rounds else ("Not graded", "")
    right = f"{grades.decisions - grades.mistakes:,} of {plural(grades.decisions, 'decision')} right"
    if review.awaiting:
        return "Still grading…", right
    if grades.decisions < _FEWEST_TO_JUDGE:
        return "Too few to judge", right
    return next(verdict for least, verdict in _VERDICTS if share >= least), right


def best_hand_text(review: SessionReview) -> str:
    best = review.best_hand
    if best is None:
        return "Each win had a mistake" if review.totals.wins and review.grades.mistakes else "No hand won"
    amount = format_money(best.net)
    if len(best.hands) > 1:
        return f"A split won {amount}"
    [hand] = best.hands
    if hand.natural:
        return f"Blackjack won {amount}"
    return f"A doubled {hand.total} won {amount}" if hand.doubled else f"A hand of {hand.total} won {amount}"


def place_name(place: int) -> str:
    return _PLACES.get(place, f"{place}th")


def place_text(review: SessionReview) -> str:
    if len(review.standings) == 1:
        return "Alone against the dealer"
    place = next(standing.place for standing in review.standings if standing.person == review.person)
    shared = sum(standing.place == place for standing in review.standings) > 1
    name, players = place_name(place), len(review.standings)
    return f"Joint {name} of {players}" if shared else f"{name} of {players}"


def place_title(review: SessionReview) -> str:
    return "Your place" if review.person.name == DEFAULT_NAME else "Place at the table"


def result_parts(review: SessionReview) -> tuple[ResultPart, ResultPart, ResultPart, ResultPart]:
    """The edge, mistakes and luck, which add up to the last."""
    grades = review.grades
    edge, cost = round(grades.expected), round(grades.cost)
    whole = grades.rounds == review.totals.rounds
    scope = "without side bets" if review.totals.side_bets else ""
    return (
        ResultPart(edge_title(edge), "", edge),
        ResultPart("Mistakes", "", -cost),
        ResultPart("Luck", "", grades.net - edge + cost),
        ResultPart("Result", scope if whole else f"of {plural(grades.rounds, 'graded round')}", grades.net),
    )


def luck_verdict(review: SessionReview) -> str:
    edge, mistakes, luck, result = (part.cents for part in result_parts(review))
    if review.totals.side_bets and result * review.totals.net <= 0 and result != review.totals.net:
        return "The side bets decided the session."
    if result > 0 and luck > 0:
        return "This win came from luck." if mistakes + edge <= 0 else "Luck added to this win."
    if result < 0 and -mistakes > max(-luck, -edge):
        return "Mistakes cost more than anything else."
    if result < 0 and -luck > -edge and luck < 0:
        return "Bad luck cost more than anything else."
    if result < 0:
        return "The house edge cost more than anything else."
    return "Luck made up for the rest." if luck > 0 else "Luck added nothing."


def mistake_hand(mistake: CostlyMistake) -> str:
    if mistake.decision.row == INSURANCE_ROW:
        return "Insurance"
    hand = short_total(mistake.hand, pair=True)
    if mistake.hand.doubled:
        hand = f"Doubled {mistake.hand.total}"
    elif mistake.hand.on_token:
        hand = f"{hand} on a token"
    return f"{hand} against {upcard_text(mistake.decision.upcard)}"


def mistake_lines(mistake: CostlyMistake) -> tuple[str, str, str]:
    """The hand, the better play, and the cost."""
    better, played = (_play_text(action, mistake) for action in (mistake.decision.advised, mistake.decision.action))
    if mistake.cost is None:
        cost = f"{mistake.times:,} times, cost not known" if mistake.times > 1 else "Cost not known"
    elif mistake.times > 1:
        cost = f"{mistake.times:,} times, costing {money_text(mistake.cost)}"
    else:
        cost = f"Cost {money_text(mistake.cost)}"
    return mistake_hand(mistake), f"{better}, not {played}", cost


def _play_text(action: Action, mistake: CostlyMistake) -> str:
    if action is Action.DECLINE:
        return "Decline"
    return play_name(action, doubled=mistake.hand.doubled, free=mistake.record.rules.is_free(action, mistake.hand))


def no_mistakes_text(review: SessionReview) -> str:
    if review.awaiting:
        return "Grading the rounds…"
    if review.grades.decisions:
        return "No mistakes: every decision was right."
    return ungraded_text(review) or "There was no decision to get wrong."
