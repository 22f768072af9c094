"""What a profile holds, as the fields that the commands promise. Money is in dollars."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from bjdesk.engine.money import to_dollars
from bjdesk.engine.words import format_rules
from bjdesk.storage.grades import GRADES, Grades
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import StoredRound, human_rounds, read_round
from bjdesk.storage.totals import TOTALS

Fields = dict[str, Any]

_COUNTS = (
    "rounds", "wins", "pushes", "losses", "blackjacks", "busts", "doubles", "splits", "surrenders", "insurances",
    "longest_wins", "longest_losses",
)  # fmt: skip
_AMOUNTS = ("bet", "net", "bankroll", "new_stakes", "drawdown")


def time_text(seconds: int) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat()


def history_records(profile: Profile, last: int | None = None) -> Iterator[Fields]:
    """One for each spot that a person played, oldest first."""
    for number in human_rounds(profile, last=last):
        yield from _spot_records(read_round(profile, number))


def statistics_records(profile: Profile, scope: int) -> Iterator[Fields]:
    grades = GRADES.everyone(profile, scope)
    for person, totals in TOTALS.everyone(profile, scope).items():
        if totals.rounds:
            graded = _grade_fields(grades.get(person, Grades()))
            yield {
                "name": person.name,
                "human": person.human,
                **{name: getattr(totals, name) for name in _COUNTS},
                **{name: to_dollars(getattr(totals, name)) for name in _AMOUNTS},
                "return": totals.rate_of_return,
                "return_margin": totals.margin,
                **(graded if person.human else dict.fromkeys(graded)),
            }


def _grade_fields(grades: Grades) -> Fields:
    expected, cost = round(grades.expected), round(grades.cost)
    return {
        "graded_rounds": grades.rounds,
        "decisions": grades.decisions,
        "mistakes": grades.mistakes,
        "accuracy": grades.accuracy,
        "expectation": to_dollars(expected),
        "mistake_cost": to_dollars(cost),
        "luck": to_dollars(grades.net - expected + cost),
    }


def _spot_records(stored: StoredRound) -> Iterator[Fields]:
    played = stored.record.replayed()
    bankrolls = dict(played.bankrolls)
    for seat, person, bet, _ in stored.record.spots:
        if person.human:
            spot = played.spots[seat]
            bankrolls[person.name] += spot.net
            yield {
                "round": stored.id,
                "time": time_text(stored.time),
                "rules": format_rules(played.rules),
                "practice": stored.session.practice,
                "seat": seat + 1,
                "name": person.name,
                "bet": to_dollars(bet),
                "hands": [list(map(str, hand.cards)) for hand in spot.hands],
                "actions": " ".join(spot.actions),
                "dealer": list(map(str, played.dealer.cards)),
                "net": to_dollars(spot.net),
                "bankroll": to_dollars(bankrolls[person.name]),
            }


def history_row(record: Fields) -> Fields:
    """With the cards as text."""
    return record | {"hands": " | ".join(map(" ".join, record["hands"])), "dealer": " ".join(record["dealer"])}
