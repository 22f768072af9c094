"""The named opponents that set-up offers."""

from bjdesk.engine.money import DOLLAR
from bjdesk.players.styles import Pace, Style
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.strategy.player import InsuranceHabit

CHARACTERS = {
    "Vera": Style("hi-lo", Betting(BetStyle.RAMP, 10 * DOLLAR), InsuranceHabit.BY_COUNT, 0, Pace.QUICK),
    "Otis": Style("basic", Betting(BetStyle.FLAT, 15 * DOLLAR), InsuranceHabit.EVEN_MONEY, 0.05, Pace.STEADY),
    "Marco": Style("basic", Betting(BetStyle.MARTINGALE, 5 * DOLLAR), InsuranceHabit.NEVER, 0.1, Pace.QUICK),
    "June": Style("never-bust", Betting(BetStyle.FLAT, 5 * DOLLAR), InsuranceHabit.ALWAYS, 0, Pace.SLOW),
    "Hugo": Style("dealer", Betting(BetStyle.FRACTION, percent=3), InsuranceHabit.NEVER, 0, Pace.STEADY),
    "Imani": Style("basic", Betting(BetStyle.PAROLI, 25 * DOLLAR), InsuranceHabit.NEVER, 0, Pace.STEADY),
    "Dice": Style("random", Betting(BetStyle.FLAT, 5 * DOLLAR), InsuranceHabit.ALWAYS, 0, Pace.QUICK),
}
