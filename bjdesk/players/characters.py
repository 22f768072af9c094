"""The named opponents: how each plays, and who each is."""

from dataclasses import dataclass

from bjdesk.engine.money import DOLLAR
from bjdesk.engine.side_bets import SIDE_BETS
from bjdesk.players.spec import OWN_CHART, Pace, PlayerSpec
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.strategy.chart import UPCARDS, Grid, GridRow, Row
from bjdesk.strategy.player import InsuranceHabit

DEALER_NAME = "Ambrose"


@dataclass(frozen=True)
class Bio:
    """What a character's card says."""

    story: str
    habits: str
    face: str
    tag: str  # how well they play, and their mark


def _always(cell: str, *rows: str) -> Grid:
    """Rows of a chart that make one play against every upcard."""
    return tuple(GridRow(Row.parse(row), (cell,) * len(UPCARDS)) for row in rows)


_RECKLESS = _always("Dh", "H8", "H9", "H10", "H11") + _always("P", *(f"P{card}" for card in "23456789TA"))
_WARY = _always("S", "H15", "H16")
_EVERY_SIDE_BET = tuple((name, 2 * DOLLAR) for name in SIDE_BETS)
_SHOWY = ("pairs", 10 * DOLLAR), ("twenty", 10 * DOLLAR)

CHARACTERS = {
    "Vera": PlayerSpec("hi-lo", Betting(BetStyle.RAMP, 10 * DOLLAR), InsuranceHabit.BY_COUNT, 0, Pace.QUICK),
    "Otis": PlayerSpec("basic", Betting(BetStyle.FLAT, 15 * DOLLAR), InsuranceHabit.EVEN_MONEY, 0.05, Pace.STEADY),
    "Marco": PlayerSpec("basic", Betting(BetStyle.MARTINGALE, 5 * DOLLAR), InsuranceHabit.NEVER, 0.1, Pace.QUICK),
    "June": PlayerSpec("never-bust", Betting(BetStyle.FLAT, 5 * DOLLAR), InsuranceHabit.ALWAYS, 0, Pace.SLOW),
    "Hugo": PlayerSpec("dealer", Betting(BetStyle.FRACTION, percent=3), InsuranceHabit.NEVER, 0, Pace.STEADY),
    "Imani": PlayerSpec("basic", Betting(BetStyle.PAROLI, 25 * DOLLAR), InsuranceHabit.NEVER, 0, Pace.STEADY),
    "Dice": PlayerSpec("random", Betting(BetStyle.FLAT, 5 * DOLLAR), InsuranceHabit.ALWAYS, 0, Pace.QUICK),
    "Roxy": PlayerSpec(
        OWN_CHART, Betting(BetStyle.FLAT, 10 * DOLLAR), pace=Pace.QUICK, chart=_RECKLESS, side_bets=_EVERY_SIDE_BET
    ),
    "Theo": PlayerSpec(OWN_CHART, Betting(BetStyle.FLAT, 10 * DOLLAR), pace=Pace.SLOW, chart=_WARY),
    "Celeste": PlayerSpec(
        "basic", Betting(BetStyle.FLAT, 100 * DOLLAR), InsuranceHabit.EVEN_MONEY, 0, Pace.SLOW, side_bets=_SHOWY
    ),
}
# No player can be saved under these. A profile may hold one under another character's name, and it then goes first.
RESERVED_NAMES = ("Vera", "Otis", "Marco", "June", "Hugo", "Imani", "Dice")

BIOS = {
    "Vera": Bio(
        "A piano tuner who notices everything, and mentions almost none of it.",
        "Counts the cards. Bets $10, and up to $80 when many high cards are left, and lets the count change "
        "a few of her plays.",
        "vera",
        "Expert · counts cards",
    ),
    "Otis": Bio(
        "Drove the number 9 bus for thirty years, and still likes to arrive on time.",
        "Plays by the book, with a rare slip. Always bets $15, and insures only when he has a blackjack.",
        "otis",
        "Strong · steady bets",
    ),
    "Marco": Bio(
        "Sells second-hand boats, most of which float.",
        "Plays by the book, with a slip now and then. Bets $5 and doubles it after every loss, "
        "so a bad run gets very expensive.",
        "marco",
        "Good · chases losses",
    ),
    "June": Bio(
        "Grows prize dahlias, and takes an umbrella whatever the forecast.",
        "Never takes a card that could bust her, and never doubles or splits. Always bets $5, and always insures.",
        "june",
        "Weak · never risks a bust",
    ),
    "Hugo": Bio(
        "A lighthouse keeper who trusts a routine, even somebody else's.",
        "Copies the dealer: hits until he has 17, and never doubles or splits. Bets 3% of whatever he has.",
        "hugo",
        "Weak · copies the dealer",
    ),
    "Imani": Bio(
        "A jazz trumpeter who knows when to end a solo.",
        "Plays by the book, without a slip. Bets $25 and doubles it after a win, then starts again "
        "after a loss or three wins in a row.",
        "imani",
        "Strong · rides a streak",
    ),
    "Dice": Bio(
        "A street magician who lets one lucky earring make all the decisions.",
        "Plays at random, and may well hit 20 or stay on 5. Always bets $5, and always insures.",
        "dice",
        "Hopeless · plays at random",
    ),
    "Roxy": Bio(
        "A stunt pilot who finds level flight a little dull.",
        "Splits every pair, even tens, and doubles on 8 to 11 whatever the dealer shows. Always bets $10, "
        "and $2 on every side bet in sight.",
        "roxy",
        "Weak · splits every pair",
    ),
    "Theo": Bio(
        "Mends antique porcelain, and cannot bear to see anything break.",
        "Plays by the book, except that he always stays on a hard 15 or 16. Always bets $10, and takes his time.",
        "theo",
        "Fair · timid on 15 and 16",
    ),
    "Celeste": Bio(
        "An opera star on her fourth farewell tour.",
        "The high roller: bets $100 a hand. Plays by the book, and insures only when she has a blackjack. "
        "Likes $10 on Pairs and on Twenty.",
        "celeste",
        "Strong · high roller",
    ),
}
