"""The named opponents that set-up offers."""

from bjdesk.engine.money import DOLLAR
from bjdesk.players.spec import Pace, PlayerSpec
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.strategy.player import InsuranceHabit

CHARACTERS = {
    "Vera": PlayerSpec("hi-lo", Betting(BetStyle.RAMP, 10 * DOLLAR), InsuranceHabit.BY_COUNT, 0, Pace.QUICK),
    "Otis": PlayerSpec("basic", Betting(BetStyle.FLAT, 15 * DOLLAR), InsuranceHabit.EVEN_MONEY, 0.05, Pace.STEADY),
    "Marco": PlayerSpec("basic", Betting(BetStyle.MARTINGALE, 5 * DOLLAR), InsuranceHabit.NEVER, 0.1, Pace.QUICK),
    "June": PlayerSpec("never-bust", Betting(BetStyle.FLAT, 5 * DOLLAR), InsuranceHabit.ALWAYS, 0, Pace.SLOW),
    "Hugo": PlayerSpec("dealer", Betting(BetStyle.FRACTION, percent=3), InsuranceHabit.NEVER, 0, Pace.STEADY),
    "Imani": PlayerSpec("basic", Betting(BetStyle.PAROLI, 25 * DOLLAR), InsuranceHabit.NEVER, 0, Pace.STEADY),
    "Dice": PlayerSpec("random", Betting(BetStyle.FLAT, 5 * DOLLAR), InsuranceHabit.ALWAYS, 0, Pace.QUICK),
}
