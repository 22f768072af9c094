"""A review in words. Only decisions are praised: money is never called skill."""

from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.engine.description import upcard_text
from bjdesk.engine.money import format_money
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.review.session_review import BestHand, CostlyMistake, SessionReview
from bjdesk.storage.grades import INSURANCE_ROW
from bjdesk.text.hands import play_name, short_total
from bjdesk.text.numbers import money_text, plural

_FEWEST_TO_JUDGE = 10
_VERDICTS = (100, "Flawless"), (95, "Excellent"), (85, "Good"), (70, "Getting there"), (0, "Plenty to learn")
_PLACES = {1: "1st", 2: "2nd", 3: "3rd"}


class ResultPart(NamedTuple):
    title: str
    meaning: str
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


def best_hand_text(best: BestHand) -> str:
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
    """Skill, luck and the odds, which add up to the last."""
    grades = review.grades
    odds, cost = round(grades.expected), round(grades.cost)
    whole = grades.rounds == review.totals.rounds
    together = "without side bets" if review.totals.side_bets else "all three together"
    return (
        ResultPart("Skill", "what mistakes cost" if grades.mistakes else "no mistakes", -cost),
        ResultPart("Luck", "how the cards fell", grades.net - odds + cost),
        ResultPart("The odds", "the bets, on average", odds),
        ResultPart("Result", together if whole else f"of {plural(grades.rounds, 'graded round')}", grades.net),
    )


def luck_verdict(review: SessionReview) -> str:
    skill, luck, odds, result = (part.cents for part in result_parts(review))
    if review.totals.side_bets and result * review.totals.net <= 0 and result != review.totals.net:
        return "The side bets decided the session."
    if result > 0 and luck > 0:
        return "This win came from luck." if skill + odds <= 0 else "Luck added to this win."
    if result < 0 and -skill > max(-luck, -odds):
        return "Mistakes cost more than anything else."
    if result < 0 and -luck > -odds and luck < 0:
        return "Bad luck cost more than anything else."
    if result < 0:
        return "The odds favour the house."
    return "Luck made up for the rest." if luck > 0 else "Luck added nothing."


def mistake_lines(mistake: CostlyMistake) -> tuple[str, str, str, str]:
    """The hand, what was played, what was better, and the cost."""
    decision = mistake.decision
    hand, upcard = short_total(mistake.hand, pair=True), upcard_text(decision.upcard)
    if mistake.hand.doubled:
        hand = f"Doubled {mistake.hand.total}"
    elif mistake.hand.on_token:
        hand = f"{hand} on a token"
    return (
        f"Insurance, with {hand}" if decision.row == INSURANCE_ROW else f"{hand} against {upcard}",
        f"Played: {_play_text(decision.action, mistake)}",
        f"Better: {_play_text(decision.advised, mistake)}",
        "Cost not known" if decision.cost is None else f"Cost {money_text(decision.cost)} on average",
    )


def _play_text(action: Action, mistake: CostlyMistake) -> str:
    if action is Action.DECLINE:
        return "Say no"
    return play_name(action, doubled=mistake.hand.doubled, free=mistake.record.rules.is_free(action, mistake.hand))


def no_mistakes_text(review: SessionReview) -> str:
    if review.awaiting:
        return "Grading the rounds…"
    if review.grades.decisions:
        return "No mistakes: every decision was right."
    return ungraded_text(review) or "There was no decision to get wrong."
