"""What a person's stored rounds show of how they play and bet."""

import contextlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from bjdesk.coach.grading import flawless
from bjdesk.coach.round_grades import situations
from bjdesk.engine import plugins
from bjdesk.engine.events import side_bets_in
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import ASK, BASIC, PlayerSpec
from bjdesk.storage.people import Person
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_record import ASSISTED, RoundRecord
from bjdesk.storage.track_record import track_record
from bjdesk.strategy.habits import Mistake, possible_mistakes
from bjdesk.strategy.player import InsuranceHabit, Player
from bjdesk.strategy.seen_cards import SeenCards

LATEST_ROUNDS = 5000
FEWEST_ROUNDS = 200
_NOT_BY_THE_BOOK = (ASK, "perfect", "random")


class Baseline(NamedTuple):
    """What the person is measured against. Either way, their bets are taken by their plan's count."""

    plan: PlayerSpec
    counts: bool  # if not, basic strategy at their own bets

    @property
    def spec(self) -> PlayerSpec:
        """Where the plan has no fixed answer, basic strategy gives one."""
        if not self.counts:
            return PlayerSpec(count=self.plan.count)

        def fixed(name: str) -> str:
            return BASIC if name in _NOT_BY_THE_BOOK or name.startswith(plugins.PREFIX) else name

        plan = flawless(self.plan)
        mix = tuple(line._replace(cells=tuple(map(fixed, line.cells))) for line in plan.mix)
        insurance = InsuranceHabit.NEVER if plan.insurance is InsuranceHabit.ASK else plan.insurance
        return replace(plan, play=fixed(plan.play), mix=mix, insurance=insurance)

    @property
    def name(self) -> str:
        return "your plan" if self.counts else "basic strategy"


class Bet(NamedTuple):
    shoe: int  # its seed
    reading: int  # of the count for bets
    spots: tuple[float, ...]  # in that table's minimum bets; none where they sat out


@dataclass
class PlayerRecord:
    baseline: Baseline
    bets: list[Bet] = field(default_factory=list)
    chances: Counter[Mistake] = field(default_factory=Counter)
    made: Counter[Mistake] = field(default_factory=Counter)
    side_stakes: dict[str, float] = field(default_factory=dict)  # in all, by name, in those tables' minimum bets
    side_bet_offers: Counter[str] = field(default_factory=Counter)  # the rounds at tables that offered each
    decisions: int = 0
    other_count_rounds: int = 0  # left out, as they were played under a plan with another count

    @property
    def rounds(self) -> int:
        return sum(bool(bet.spots) for bet in self.bets)

    @property
    def rounds_lacking(self) -> int:
        return max(FEWEST_ROUNDS - self.rounds, 0)


def read_player_record(folder: Path, name: str, baseline: Baseline) -> PlayerRecord:
    with contextlib.closing(Profile.read(folder)) as profile:
        return record_in(track_record(profile, name, LATEST_ROUNDS), name, baseline)


def record_in(rounds: Iterable[tuple[RoundRecord, PlayerSpec]], name: str, baseline: Baseline) -> PlayerRecord:
    """Each round is judged by its own rules and by the plan of its time."""
    player_record, count = PlayerRecord(baseline), baseline.plan.count
    judged_by: tuple[Rules, PlayerSpec] | None = None
    for record, plan in rounds:
        if record.rules.house_rule:  # there is no telling what was right
            continue
        bets = {spot.seat: spot.bet for spot in record.spots if spot.person == Person(name, human=True)}
        if baseline.counts and plan.count.tags != count.tags:
            player_record.other_count_rounds += bool(bets)
            continue
        if judged_by != (record.rules, plan):
            judged_by = record.rules, plan
            judge = baseline._replace(plan=plan).spec.player(ChartSource(record.rules))
        reading = count.for_bet(SeenCards(record.rules.decks, record.shoe().played, record.rules.deck).view)
        spots = tuple(bet / record.rules.min_bet for bet in bets.values())
        player_record.bets.append(Bet(record.shoe_seed, reading, spots))
        _note_side_bets(player_record, record, list(bets))
        _note_decisions(player_record, record, list(bets), judge)
    return player_record


def _note_side_bets(player_record: PlayerRecord, record: RoundRecord, seats: list[int]) -> None:
    staked, totals = side_bets_in(record.events), player_record.side_stakes
    for name, stake in (each for seat in seats for each in staked.get(seat, {}).items()):
        totals[name] = totals.get(name, 0) + stake / record.rules.min_bet
    player_record.side_bet_offers.update(bet.name for bet in record.rules.side_bets)


def _note_decisions(player_record: PlayerRecord, record: RoundRecord, seats: list[int], judge: Player) -> None:
    for number, seat, situation, letter in situations(record):
        if seat in seats and letter != ASSISTED:
            open_to_them = possible_mistakes(judge.decide(situation, Stream(0)), situation)
            player_record.decisions += 1
            player_record.chances.update(open_to_them)
            player_record.made.update(mistake for mistake in open_to_them if mistake.taken is record.actions[number])
