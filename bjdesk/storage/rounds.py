"""Stored rounds: enough of each to deal it again, card for card."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from bjdesk.engine.actions import Action, parse_actions
from bjdesk.engine.cards import Card, format_cards, parse_cards
from bjdesk.engine.round import Round, Wager
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import seed_text
from bjdesk.engine.words import format_rules
from bjdesk.storage.people import Person, SessionId, person_id
from bjdesk.storage.profile import Profile
from bjdesk.storage.totals import add_result

ASSISTED = "a"  # in place of a standard's letter, where a person's assistant decided


class SpotRecord(NamedTuple):
    seat: int
    person: Person
    bet: int
    funds: int  # the person's bankroll before the round


@dataclass(frozen=True)
class RoundRecord:
    rules: Rules
    shoe_seed: int
    forced: tuple[Card, ...]
    position: int  # how many cards had left the shoe; 0 for a fresh one, which burns its cards first
    spots: tuple[SpotRecord, ...]
    actions: tuple[Action, ...]  # everyone's, in order
    standards: str  # a letter for each decision by a person: what it is graded by
    rulings: str = ""  # a house rule's

    def shoe(self) -> Shoe:
        """As it stood before the deal."""
        rules = self.rules
        shoe = Shoe(rules.decks, self.shoe_seed, burn=rules.burn, cut=rules.cut, forced=self.forced)
        shoe.skip_to(self.position)
        return shoe

    def dealt(self) -> Round:
        wagers = [Wager(spot.seat, spot.person.name, spot.bet) for spot in self.spots]
        return Round(
            self.rules, self.shoe(), wagers, {spot.person.name: spot.funds for spot in self.spots}, self.rulings
        )

    def replayed(self) -> Round:
        round_ = self.dealt()
        for action in self.actions:
            round_.apply(action)
        return round_


class StoredRound(NamedTuple):
    id: int
    time: int
    session: SessionId
    record: RoundRecord


def add_round(profile: Profile, session: SessionId, record: RoundRecord, played: Round) -> None:
    number = profile.run(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        session.id,
        int(time.time()),
        format_rules(record.rules),
        seed_text(record.shoe_seed),
        format_cards(record.forced),
        record.position,
        "".join(record.actions),
        record.standards,
        any(spot.person.human for spot in record.spots) and not record.rules.house_name,
    )
    if record.rulings:
        profile.run("INSERT INTO rulings VALUES (?, ?)", number, record.rulings)
    for seat, person, bet, funds in record.spots:
        values = number, seat, person_id(profile, person), person.human, bet, funds, played.spots[seat].net
        profile.run("INSERT INTO spots VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
    for person, funds in {spot.person: spot.funds for spot in record.spots}.items():
        spots = [played.spots[spot.seat] for spot in record.spots if spot.person == person]
        add_result(profile, session, person, spots, funds)


def read_round(profile: Profile, number: int) -> StoredRound:
    session, practice, when, rules, seed, forced, position, actions, standards = profile.rows(
        "SELECT sitting, practice, time, rules, shoe_seed, forced, position, actions, standards"
        " FROM rounds JOIN sittings ON sittings.id = sitting WHERE rounds.id = ?",
        number,
    )[0]
    found = profile.rows(
        "SELECT seat, name, spots.human, bet, funds FROM spots JOIN people ON id = person"
        " WHERE round = ? ORDER BY seat",
        number,
    )
    spots = tuple(SpotRecord(seat, Person(name, bool(human)), bet, funds) for seat, name, human, bet, funds in found)
    record = RoundRecord(
        Rules.parse(rules), int(seed, 16), parse_cards(forced), position, spots, parse_actions(actions), standards
    )
    if record.rules.house_rule:
        record = replace(record, rulings=profile.rows("SELECT rulings FROM rulings WHERE round = ?", number)[0][0])
    return StoredRound(number, when, SessionId(session, bool(practice)), record)


def human_rounds(profile: Profile, *, last: int | None = None) -> Iterator[int]:
    """The ids of the rounds that a person played in, oldest first."""
    query = (
        "SELECT round FROM (SELECT DISTINCT round FROM spots WHERE human ORDER BY round DESC LIMIT ?) ORDER BY round"
    )
    return (number for (number,) in profile.stream(query, -1 if last is None else last))


def human_rounds_before(profile: Profile, before: int, count: int, *, mistakes_only: bool) -> list[int]:
    """A page of ids, newest first."""
    source = "decisions WHERE mistake" if mistakes_only else "spots WHERE human"
    query = f"SELECT DISTINCT round FROM {source} AND round < ? ORDER BY round DESC LIMIT ?"
    return [number for (number,) in profile.rows(query, before, count)]


def recent_shoes(profile: Profile, rounds: int) -> list[StoredRound]:
    """The first round of each shoe that the latest `rounds` rounds were dealt from, newest first."""
    found = profile.rows(
        "SELECT MIN(id) AS first FROM rounds WHERE id > (SELECT MAX(id) FROM rounds) - ?"
        " GROUP BY shoe_seed ORDER BY first DESC",
        rounds,
    )
    return [read_round(profile, number) for (number,) in found]
