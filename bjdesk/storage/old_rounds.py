"""The events of rounds from formats 1 and 2, which kept a seed, the actions and each seat's net, but no cards."""

from collections.abc import Mapping

from bjdesk.engine import events
from bjdesk.engine.actions import Outcome
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.events import Event
from bjdesk.engine.round import Round, Wager
from bjdesk.storage.round_record import RoundRecord


def recovered_events(record: RoundRecord, nets: Mapping[int, int]) -> tuple[Event, ...]:
    """Deals it again, which tests/engine/test_recorded_rounds.py keeps possible.

    Should that not come to the stored `nets`, the round keeps its money and is shown without cards.
    """
    wagers = [Wager(spot.seat, spot.person.name, spot.bet) for spot in record.spots]
    try:
        played = Round(record.rules, record.shoe(), wagers, record.bankrolls, record.rulings)
        for action in record.actions:
            played.apply(action)
    except BjdeskError:
        return _money_alone(record, nets)
    if played.decision or {seat: spot.net for seat, spot in played.spots.items()} != nets:
        return _money_alone(record, nets)
    return tuple(played.events)


def _money_alone(record: RoundRecord, nets: Mapping[int, int]) -> tuple[Event, ...]:
    settled = (
        events.HandSettled(seat, 0, Outcome.WIN if net > 0 else Outcome.LOSS if net else Outcome.PUSH, net)
        for seat, net in nets.items()
    )
    return events.RoundStarted(tuple((spot.seat, spot.bet) for spot in record.spots)), *settled, events.RoundEnded()
