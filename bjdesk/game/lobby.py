"""What the lobby says about each table."""

from typing import NamedTuple

from bjdesk.coach.rule_effects import priced_part
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import Rules


class PresetNote(NamedTuple):
    edge: float  # the analyzer's, kept here so that the lobby waits for no compile
    special: str
    cards: str  # a hand that shows it


PRESET_NOTES = {
    "vegas-strip": PresetNote(
        0.002614014, "The classic game, with kind rules: give up a bad hand for half, or split aces again.", "As Ah"
    ),
    "basic": PresetNote(0.023435237, "Just hit or stay. The easiest to learn, and the hardest to beat.", "Th 7c"),
    "five-card-charlie": PresetNote(
        -0.011141418, "Take five cards without going over 21, and you win.", "2c 4h As 3d 5s"
    ),
    "downtown-vegas": PresetNote(0.003804451, "Only two decks, but the dealer draws again on an ace and a 6.", "Ad 6s"),
    "atlantic-city": PresetNote(
        0.003547628, "A big shoe of eight decks. You may give up a bad hand for half.", "Qd 6c"
    ),
    "single-deck": PresetNote(0.004285008, "One deck, the old way. You may double only on 10 or 11.", "6h 5s"),
    "single-deck-6-5": PresetNote(0.014035080, "It looks kind, but a $10 blackjack pays $12 instead of $15.", "Ac Jh"),
    "european": PresetNote(
        0.006611898, "The dealer takes a second card only after you play, so doubling is riskier.", "Ks 9d"
    ),
    "side-bets": PresetNote(
        0.002614014, "The classic game, and two side bets with house edges of 6.11% and 4.62%.", "Qh Qh"
    ),
    "no-tens": PresetNote(
        0.003645310, "No 10s in the shoe, but your 21 always wins, and some 21s pay a bonus.", "6s 7s 8s"
    ),
    "free-doubles": PresetNote(
        0.010143694, "Most doubles and splits are free, but a dealer's 22 only pushes.", "5d 6c"
    ),
}


def specialities(rules: Rules) -> list[str]:
    """What sets a saved table apart from blackjack, in a few words each."""
    side_bets = ", ".join(bet.title for bet in rules.side_bets)
    return [*([] if rules.classic else [rules.variant.title]), *([f"Side bets: {side_bets}"] if side_bets else [])]


def known_edge(rules: Rules) -> float | None:
    """The house edge, if these rules have that of a preset."""
    edges = {priced_part(Rules.parse(name)): note.edge for name, note in PRESET_NOTES.items()}
    return None if rules.house_name else edges.get(priced_part(rules))


def edge_sentence(edge: float) -> str:
    amount = format_money(round(abs(edge) * 100 * DOLLAR))
    if edge < 0:
        return f"With the best play, you win {amount} on average for each $100 that you bet."
    return f"With the best play, you lose {amount} on average for each $100 that you bet."
