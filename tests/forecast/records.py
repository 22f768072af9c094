"""Lets a computer player build up a stored record in a person's name."""

from bjdesk.engine.streams import Stream
from bjdesk.players.chart_source import ChartSource
from bjdesk.storage.people import Person, start_session
from bjdesk.storage.round_record import RoundRecord, SpotRecord
from bjdesk.storage.rounds import add_round
from bjdesk.strategy.table import Seat, Table

_AMPLE = 10**9


def play_on_record(profile, spec, rules, rounds, *, seed=1, name="You", practice=False, bet=lambda wish: wish):
    """`bet` turns the style's bet into the one that is made."""
    player, stream = spec.player(ChartSource(rules)), Stream(seed + 1)
    table = Table(rules, [Seat(name, player)], {name: _AMPLE}, seed)
    with profile.transaction():
        session = start_session(profile, practice=practice)
        for _ in range(rounds):
            position, funds = 0 if table.shoe.spent else table.shoe.dealt, table.bankrolls[name]
            amount = bet(table.wagers({})[0].bet)
            table.deal({0: amount}, side_bets={0: dict(spec.side_bets)})
            while table.decision:
                table.act(player.decide(table.situation(table.decision), stream))
            spots, actions = (SpotRecord(0, Person(name, True), amount, funds),), tuple(table.round.actions)
            record = RoundRecord(
                rules, table.shoe.seed, (), position, spots, actions, "b" * len(actions), tuple(table.round.events)
            )
            add_round(profile, session, record, table.round)
