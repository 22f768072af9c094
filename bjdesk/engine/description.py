"""Rules in plain sentences."""

from bjdesk.engine.cards import ACE
from bjdesk.engine.money import format_money
from bjdesk.engine.options import DOUBLING_TOTALS, Doubling, HoleCard, RuleOptions, Surrender

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")

_HOLE_CARD = {
    HoleCard.PEEK: "With an ace or a ten showing, the dealer checks for blackjack before you play.",
    HoleCard.NONE: "The dealer takes a second card only after you play; a blackjack then wins all your stakes.",
    HoleCard.ORIGINAL_BETS_ONLY: (
        "The dealer takes a second card only after you play; a blackjack then wins just your initial bet."
    ),
}
_SURRENDER = {
    Surrender.NONE: "There is no surrender.",
    Surrender.LATE: "You may surrender your first two cards for half the bet, unless the dealer has blackjack.",
    Surrender.EARLY: "You may surrender your first two cards for half the bet, even against a blackjack.",
    Surrender.EARLY_NOT_ACE: (
        "You may surrender your first two cards for half the bet, even against a blackjack, but never against an ace."
    ),
}


def sentences(rules: RuleOptions) -> list[str]:
    lines = [
        _shoe(rules),
        f"Blackjack pays {rules.payout.replace(':', ' to ')}.",
        f"The dealer {'hits soft 17' if rules.hit_soft_17 else 'stands on all 17s'}.",
        _HOLE_CARD[rules.hole_card],
        _doubling(rules),
        _splitting(rules),
        _SURRENDER[rules.surrender],
        "Insurance costs half the bet and pays 2 to 1." if rules.insurance else "There is no insurance.",
    ]
    if rules.charlie:
        count = NUMBER_WORDS[rules.charlie].capitalize()
        lines.append(f"{count} cards without busting beat anything but a dealer blackjack.")
    return [*lines, f"Bets are {limits(rules)}."]


def limits(rules: RuleOptions) -> str:
    low = format_money(rules.min_bet)
    return f"{low} to {format_money(rules.max_bet)}" if rules.max_bet else f"{low} and up"


def counted(number: int, noun: str) -> str:
    return f"{NUMBER_WORDS[number]} {noun}{'' if number == 1 else 's'}"


def upcard_text(value: int) -> str:
    return "an ace" if value == ACE else "an 8" if value == 8 else f"a {value}"


def _shoe(rules: RuleOptions) -> str:
    when = f"once {rules.penetration}% is dealt" if rules.penetration else "before every round"
    return f"{counted(rules.decks, 'deck').capitalize()}, shuffled {when}, with {counted(rules.burn, 'card')} burnt."


def _doubling(rules: RuleOptions) -> str:
    if rules.doubling is Doubling.NEVER:
        return "There is no doubling."
    totals = DOUBLING_TOTALS.get(rules.doubling)
    hands = f"hard {totals[0]} to {totals[-1]}" if totals else "any two cards"
    if rules.max_hands == 1:
        return f"You may double on {hands}."
    return f"You may double on {hands}, {'also' if rules.double_after_split else 'but not'} after a split."


def _splitting(rules: RuleOptions) -> str:
    if rules.max_hands == 1:
        return "There is no splitting."
    aces = "play like any split hand" if rules.hit_split_aces else "take one card each"
    if rules.max_hands == 2:
        return f"You may split a pair once; split aces {aces}."
    again = "and may be" if rules.resplit_aces else "and may not be"
    hands = counted(rules.max_hands, "hand")
    return f"You may split pairs into up to {hands}; split aces {aces} {again} split again."
