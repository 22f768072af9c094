"""The owner's count before a round, the bet that their plan wanted, and both in words."""

from collections.abc import Sequence

from bjdesk.engine.money import format_money
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.game.setup import TableSetup
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.people import Person
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_counts import RoundCount, played_round_before
from bjdesk.storage.round_record import RoundRecord
from bjdesk.strategy.betting import BetStyle, PlannedBet
from bjdesk.strategy.counts import Count, format_count
from bjdesk.strategy.seen_cards import SeenCards, ShoeView


def count_round(
    profile: Profile, plan: PlayerSpec, setup: TableSetup, record: RoundRecord, owner: Person, funds: int
) -> RoundCount:
    """`funds` is the owner's bankroll before the round, which need not be over.

    Sitting out is judged only by a plan that sometimes sits out: under any other it is a break, not a bet.
    """
    rules, count, betting, bets = record.rules, plan.count, plan.betting, record.bets_of(owner)
    view = SeenCards(rules.decks, record.shoe().played, rules.deck).view
    reading, planned = count.for_bet(view), None
    if betting.style in (BetStyle.FLAT, BetStyle.RAMP) and (bets or betting.sits_out):
        leaves = bool(view.cards) and betting.leave_below is not None and reading < betting.leave_below
        entered = played_round_before(profile, owner, record.shoe_seed, record.position)
        bet = betting.bet(rules, funds, reading) if betting.plays(reading, entered=entered) and not leaves else 0
        room = MAX_SEATS - sum(seat.person != owner for seat in setup.seats)
        hands = betting.hands(reading) if betting.style is BetStyle.RAMP else len(bets) or 1
        planned = PlannedBet(bet, min(hands, room, funds // bet) if bet else 0)
    true_count = count.true(view) if count.converts else None
    decks_left = round(count.decks_left(view), 2)
    return RoundCount(owner.name, count.name, count.running(view), true_count, reading, decks_left, planned)


def before_deal_text(count: RoundCount) -> str:
    return f"Before the deal: {_reading_text(count.running, count.true_count, count.decks_left)}."


def count_text(count: Count, view: ShoeView) -> str:
    true_count = count.true(view) if count.converts else None
    return f"{count.name} now: {_reading_text(count.running(view), true_count, count.decks_left(view))}."


def _reading_text(running: float, true_count: int | None, decks_left: float) -> str:
    if true_count is None:
        return f"running count {format_count(running)}"
    return f"running {format_count(running)}, true {format_count(true_count)}, with {decks_left:.1f} decks left"


def bets_text(bets: Sequence[int]) -> str:
    """$25, 2 hands of $25, or $25 and $50."""
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{len(bets)} hands of {format_money(bets[0])}"
    return " and ".join(map(format_money, bets))


def bet_verdict(count: RoundCount, bets: Sequence[int], *, flat: bool = False) -> str:
    """Empty where the bet was not judged."""
    planned = count.planned
    if planned is None:
        return ""
    if planned.matches(bets):
        return f"Your bet of {bets_text(bets)} was right." if bets else "Sitting out was right."
    wanted = bets_text([planned.bet] * planned.hands)
    if wanted and planned.hands == 1 < len(bets):
        wanted = f"one hand of {wanted}"
    if flat and wanted:
        return f"Your plan bets {wanted} at any count. Learn > My Count sets a ramp."
    plain = count.running // 1 if count.true_count is None else count.true_count
    reading = f"{'running' if count.true_count is None else 'true'} count of {format_count(count.for_bet)}"
    at = f"At a {reading}" if count.for_bet == plain else f"At a {reading}, allowing for aces,"
    if not wanted:
        return f"{at} your plan stays out, but you bet {bets_text(bets)}."
    if not bets:
        return f"{at} your ramp bets {wanted}, but you sat out."
    return f"{at} your ramp bets {wanted}, not {bets_text(bets)}."
