"""How a novice and a regular bet, and what anyone may guess of a rival's bet."""

from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine.money import DOLLAR, whole_dollars
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.strategy.situation import Contender, Standings
from bjdesk.tournament.entrants import Temper
from bjdesk.tournament.leaderboard import to_beat

CHASING_HANDS = {Temper.CAUTIOUS: 4, Temper.STEADY: 5, Temper.BOLD: 6}
_USUAL_PERCENT = {Temper.CAUTIOUS: 6, Temper.STEADY: 10, Temper.BOLD: 16}
FEEL = 40, 160  # the range of a novice's bets, in percent of its usual one
BEHIND, PLUNGE = 1.25, 5  # what it multiplies that by when behind, and again if this hand decides
_ROUND_SUM = 5 * DOLLAR
_REMEMBERED_BETS = 6
_FEELS_TRIED = 8


def held(rules: Rules, chips: int, wish: float) -> int:
    """The nearest bet to `wish` that the limits and the chips allow."""
    return whole_dollars(int(min(max(wish, rules.min_bet), rules.bet_ceiling, chips)))


@dataclass(frozen=True, slots=True)
class Novice(Contender):
    """A contender who is known to bet by feel, as the standings on the screen tell a person."""

    temper: Temper = Temper.STEADY

    @property
    def usual_share(self) -> float:
        """Of its chips."""
        return _USUAL_PERCENT[self.temper] / 100


class BetHabit(NamedTuple):
    """An amount, or a share of the chips. With neither, it is the minimum."""

    amount: float = 0
    share: float = 0


def habit_of(contender: Contender) -> BetHabit:
    """Whichever has been the steadier lately. One who is skilled comes back to the minimum."""
    recent = contender.earlier[-_REMEMBERED_BETS:]
    if contender.skilled or not recent:
        return BetHabit()
    amounts, shares = [bet for _, bet in recent], [bet / chips for chips, bet in recent]
    if max(shares) / min(shares) < max(amounts) / min(amounts):
        return BetHabit(share=sum(shares) / len(recent))
    return BetHabit(amount=sum(amounts) / len(recent))


def habitual_bet(rules: Rules, contender: Contender) -> int:
    habit = habit_of(contender)
    return held(rules, contender.chips, habit.amount + habit.share * contender.chips)


def likely_last_bets(rules: Rules, rival: Contender, *, behind: bool) -> list[int]:
    """What an unskilled rival may bet on the last hand, each as likely."""
    if not isinstance(rival, Novice):
        return [habitual_bet(rules, rival)]
    usual, (low, high) = rival.chips * rival.usual_share * (BEHIND * PLUNGE if behind else 1), FEEL
    feels = (low + (high - low) * (number + 0.5) / _FEELS_TRIED for number in range(_FEELS_TRIED))
    return [held(rules, rival.chips, usual * feel / 100) for feel in feels]


def next_cut(standings: Standings) -> tuple[int, int]:
    """The hands until someone must next leave, with this one, and how many will then stay."""
    if standings.knockouts:
        return standings.knockouts[0], len(standings.contenders) - 1
    return standings.hands_left, standings.places


def guessed_bets(rules: Rules, standings: Standings, position: int) -> tuple[int, ...]:
    """A seat's bet, or where that is a secret three guesses: the least, the most, and enough for the lead."""
    one = standings.contenders[position]
    if one.bet is not None:
        return (one.bet,)
    reach = [other.chips + (other.bet or rules.min_bet) for other in standings.contenders if other is not one]
    lead = to_beat(reach, standings.places) - one.chips + rules.min_bet
    return tuple(held(rules, one.chips, wish) for wish in (0, lead, one.chips))


def novice_bet(rules: Rules, standings: Standings, temper: Temper, stream: Stream) -> int:
    """A round sum by feel: more when behind, and a plunge on the last hand."""
    chips = standings.own.chips
    hands, places = next_cut(standings)
    behind = chips < to_beat((rival.chips for rival in standings.rivals), places)
    percent = _USUAL_PERCENT[temper] * (FEEL[0] + stream.below(FEEL[1] - FEEL[0] + 1)) / 100 * (BEHIND if behind else 1)
    if hands == 1 and behind:
        percent *= PLUNGE
    return held(rules, chips, round(chips * percent / 100 / _ROUND_SUM) * _ROUND_SUM)


def regular_bet(rules: Rules, standings: Standings, temper: Temper) -> int:
    """The minimum until near the end. Then the high, which is enough to advance if all win, or failing that the low."""
    chips = standings.own.chips
    hands, places = next_cut(standings)
    if hands > (2 if standings.knockouts else CHASING_HANDS[temper]):
        return held(rules, chips, 0)
    bets = [(rival, rival.bet or _feared_bet(rules, rival, chips, hands)) for rival in standings.rivals]
    high = to_beat((rival.chips + bet for rival, bet in bets), places) - chips + DOLLAR
    low = chips - to_beat((rival.chips - bet for rival, bet in bets), places) - DOLLAR
    if hands == 1 and high > min(chips, rules.bet_ceiling) and low >= rules.min_bet:
        return held(rules, chips, low)
    return held(rules, chips, high + (rules.min_bet if high > rules.min_bet and hands > 1 else 0))


def _feared_bet(rules: Rules, rival: Contender, chips: int, hands: int) -> int:
    """One who is behind on the last hand, and knows it, will bet the most."""
    desperate = hands == 1 and rival.skilled and rival.chips <= chips
    return held(rules, rival.chips, rival.chips) if desperate else habitual_bet(rules, rival)
