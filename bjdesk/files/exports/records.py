"""What a profile holds, as the fields that the commands promise. Money is in dollars."""

import functools
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Generic, TypeVar

from bjdesk.engine.actions import Outcome
from bjdesk.engine.cards import DECK, VALUE_NAMES
from bjdesk.engine.money import to_dollars
from bjdesk.engine.words import format_rules
from bjdesk.storage.drill_runs import TABLE_COUNT, TABLE_TRUE_COUNT
from bjdesk.storage.grades import GRADES, GradedDecision, Grades, index_decisions
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_counts import COUNTING, CountingTotals, RoundCount, read_counts
from bjdesk.storage.rounds import LATEST, StoredRound, human_rounds, read_rounds
from bjdesk.storage.totals import TOTALS

Fields = dict[str, Any]
Item = TypeVar("Item")

_SIDE_BET = "{name} {net:+} ({line})"
_INDEX_PLAY = "{hand} v {up}: {action} from {index}, else {below}; count {count}, played {played}"
_rules_text = functools.lru_cache(maxsize=64)(format_rules)
_outcome_text = {outcome: outcome.name.lower() for outcome in Outcome}.__getitem__
_card_text = {card: str(card) for card in DECK}.__getitem__


class _ByRound(Generic[Item]):
    """Items in the order of their rounds, read alongside those rounds so that none needs a query of its own."""

    def __init__(self, items: Iterator[tuple[int, Item]]) -> None:
        self._items, self._next = items, next(items, None)

    def of(self, round_id: int) -> list[Item]:
        found = []
        while self._next and self._next[0] <= round_id:
            if self._next[0] == round_id:
                found.append(self._next[1])
            self._next = next(self._items, None)
        return found


def time_text(seconds: int) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat()


def history_records(profile: Profile, last: int | None = None) -> Iterator[Fields]:
    """One for each spot that a person played, oldest first."""
    first = min(human_rounds(profile, last=last), default=1) if last else 1
    counts, decisions = _ByRound(read_counts(profile, first, LATEST)), _ByRound(index_decisions(profile, first))
    for stored in read_rounds(profile, first):
        yield from _spot_records(stored, next(iter(counts.of(stored.id)), None), decisions.of(stored.id))


def statistics_records(profile: Profile, scope: int) -> Iterator[Fields]:
    grades, counting = GRADES.everyone(profile, scope), COUNTING.everyone(profile, scope)
    for person, totals in TOTALS.everyone(profile, scope).items():
        if totals.rounds:
            graded = _grade_fields(grades.get(person, Grades()))
            counted = _counting_fields(counting.get(person, CountingTotals()), grades.get(person, Grades()))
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
                "bonuses": totals.bonuses,
                "rescues": totals.rescues,
                "tokens": totals.tokens,
                "dealer_pushes": totals.dealer_pushes,
                **(counted if person.human else dict.fromkeys(counted)),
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


def _counting_fields(counting: CountingTotals, grades: Grades) -> Fields:
    (running, running_right), (true, true_right) = (
        counting.checks.get(drill, (0, 0)) for drill in (TABLE_COUNT, TABLE_TRUE_COUNT)
    )
    return {
        "count_checks": running,
        "count_checks_right": running_right,
        "true_count_checks": true,
        "true_count_checks_right": true_right,
        "bets_judged": counting.overall.judged,
        "bets_right": counting.overall.right,
        "index_plays": sum(cell.met for cell in grades.index_cells.values()),
        "index_plays_right": sum(cell.followed for cell in grades.index_cells.values()),
    }


def _spot_records(stored: StoredRound, count: RoundCount | None, decisions: list[GradedDecision]) -> Iterator[Fields]:
    played, bankrolls = stored.record.summary(), stored.record.bankrolls
    for seat, person, bet, _ in stored.record.spots:
        if person.human:
            spot = played.spots[seat]
            bankrolls[person.name] += spot.net
            planned = count.planned if count and count.name == person.name else None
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
                "side_bets": [_side_bet_fields(*bet) for bet in spot.side_bets],
                "outcomes": list(map(_outcome_text, spot.outcomes)),
                "bonuses": spot.bonuses,
                "tokens": to_dollars(spot.tokens),
                "count_system": count and count.system,
                "running_count": count and (int(count.running) if count.running.is_integer() else count.running),
                "true_count": count and count.true_count,
                "decks_left": count and count.decks_left,
                "ramp_bet": planned and to_dollars(planned.bet),
                "ramp_hands": planned and planned.hands,
                "index_plays": [fields for each in decisions if (fields := _index_fields(each, seat))],
            }


def _side_bet_fields(name: str, line: str, net: int) -> Fields:
    return {"name": name, "line": line, "net": to_dollars(net)}


def _index_fields(decision: GradedDecision, seat: int) -> Fields | None:
    if (index := decision.by_index) is None or index.seat != seat:
        return None
    return {
        "hand": str(decision.row),
        "up": VALUE_NAMES[decision.upcard - 1],
        "action": index.action,
        "index": index.threshold,
        "below": index.below,
        "count": index.reading,
        "played": decision.action,
    }


def history_row(record: Fields) -> Fields:
    """With its lists as text."""
    return record | {
        "hands": " | ".join(map(" ".join, record["hands"])),
        "dealer": " ".join(record["dealer"]),
        "side_bets": " | ".join(map(_SIDE_BET.format_map, record["side_bets"])).replace(" ()", ""),
        "outcomes": " | ".join(record["outcomes"]),
        "bonuses": " | ".join(record["bonuses"]),
        "index_plays": " | ".join(map(_INDEX_PLAY.format_map, record["index_plays"])),
    }
