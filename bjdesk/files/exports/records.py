"""What a profile holds, as the fields that the commands promise. Money is in dollars."""

import functools
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from bjdesk.engine.cards import DECK
from bjdesk.engine.money import to_dollars
from bjdesk.engine.words import format_rules
from bjdesk.storage.grades import GRADES, Grades
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import StoredRound, human_rounds, read_rounds
from bjdesk.storage.totals import TOTALS

Fields = dict[str, Any]

_rules_text = functools.lru_cache(maxsize=64)(format_rules)
_card_text = {card: str(card) for card in DECK}.__getitem__


def time_text(seconds: int) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat()


def history_records(profile: Profile, last: int | None = None) -> Iterator[Fields]:
    """One for each spot that a person played, oldest first."""
    first = min(human_rounds(profile, last=last), default=1) if last else 1
    for stored in read_rounds(profile, first):
        yield from _spot_records(stored)


def statistics_records(profile: Profile, scope: int) -> Iterator[Fields]:
    grades = GRADES.everyone(profile, scope)
    for person, totals in TOTALS.everyone(profile, scope).items():
        if totals.rounds:
            graded = _grade_fields(grades.get(person, Grades()))
            yield {
                "name": person.name,
                "human": person.human,
                "rounds": totals.rounds,
                "wins": totals.wins,
                "pushes": totals.pushes,
                "losses": totals.losses,
                "blackjacks": totals.blackjacks,
                "busts": totals.busts,
                "doubles": totals.doubles,
                "splits": totals.splits,
                "surrenders": totals.surrenders,
                "insurances": totals.insurances,
                "longest_wins": totals.longest_wins,
                "longest_losses": totals.longest_losses,
                "bet": to_dollars(totals.bet),
                "net": to_dollars(totals.net),
                "bankroll": to_dollars(totals.bankroll),
                "new_stakes": to_dollars(totals.new_stakes),
                "drawdown": to_dollars(totals.drawdown),
                "return": totals.rate_of_return,
                "return_margin": totals.margin,
                **(graded if person.human else dict.fromkeys(graded)),
                "side_bet": to_dollars(totals.side_bet),
                "side_net": to_dollars(totals.side_net),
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
    played, bankrolls = stored.record.summary(), stored.record.bankrolls
    for seat, person, bet, _ in stored.record.spots:
        if person.human:
            spot = played.spots[seat]
            bankrolls[person.name] += spot.net
            yield {
                "round": stored.id,
                "time": time_text(stored.time),
                "rules": _rules_text(stored.record.rules),
                "practice": stored.session.practice,
                "seat": seat + 1,
                "name": person.name,
                "bet": to_dollars(bet),
                "hands": [list(map(_card_text, hand)) for hand in spot.hands],
                "actions": " ".join(spot.actions),
                "dealer": list(map(_card_text, played.dealer)),
                "net": to_dollars(spot.net),
                "bankroll": to_dollars(bankrolls[person.name]),
                "side_bet": to_dollars(spot.side_bet),
                "side_net": to_dollars(spot.side_net),
            }


def history_row(record: Fields) -> Fields:
    """With the cards as text."""
    return record | {"hands": " | ".join(map(" ".join, record["hands"])), "dealer": " ".join(record["dealer"])}
