"""Rules in plain sentences."""

from fractions import Fraction

from bjdesk.engine.cards import ACE, RANKS, TEN, Card
from bjdesk.engine.money import format_money
from bjdesk.engine.options import DOUBLING_TOTALS, Doubling, HoleCard, RuleOptions, Surrender
from bjdesk.engine.side_bets import SideBet
from bjdesk.engine.variants import Variant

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
    if rules.double_for_less:
        lines.append("You may double for less than your bet.")
    side_bets = map(side_bet_sentences, rules.side_bets)
    return [*variant_sentences(rules.variant), *lines, *side_bets, f"Bets are {limits(rules)}."]


def variant_sentences(variant: Variant) -> list[str]:
    """All that differs from blackjack."""
    lines = []
    if missing := [f"{Card(rank).rank_name}s" for rank in RANKS if rank not in variant.deck.ranks]:
        lines.append(f"A deck has {variant.deck.size} cards: the {_listed(missing)} are out, and the other cards stay.")
    if variant.twenty_one_wins:
        lines.append("Your 21 always wins, and your blackjack is paid even against the dealer's.")
    if variant.bonuses:
        pays = "; ".join(f"{bonus.name}, {odds_text(bonus.pays)}" for bonus in variant.bonuses)
        lines.append(f"These pay a bonus, also after a split but never after a double: {pays}.")
    if variant.late_doubles:
        lines.append("You may double once, on any number of cards.")
    if variant.rescue:
        lines.append(
            "After a double you may rescue the hand: it is given up, and half of the doubled stake comes back."
        )
    if totals := variant.free_doubles:
        lines.append(f"A double on two cards of hard {_listed(list(map(str, totals)), 'or')} is free.")
    if variant.free_splits:
        paid = [
            "aces" if value == ACE else f"{value}s" for value in range(ACE, TEN + 1) if value not in variant.free_splits
        ]
        lines.append(f"Splitting is free, except for {_listed(paid)}." if paid else "Splitting is free.")
    if variant.has_tokens:
        lines.append("A free move gets a token, which pays like a bet on a win and costs nothing on a loss.")
    lines += [f"A dealer's {total} pushes every hand that still waits for it." for total in variant.pushing_totals]
    return lines


def side_bet_sentences(bet: SideBet) -> str:
    pays = "; ".join(f"{line.name}, {odds_text(line.pays)}" for line in bet.lines)
    return f"The side bet {bet.title} is on offer. {bet.wins_on} Only its best line pays: {pays}."


def odds_text(pays: Fraction | int) -> str:
    """3 to 2, or 1,000 to 1."""
    return f"{pays.numerator:,} to {pays.denominator}"


def _listed(items: list[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]


def limits(rules: RuleOptions) -> str:
    low = format_money(rules.min_bet)
    if rules.max_bet == rules.min_bet:
        return low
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
    if rules.variant.late_doubles and rules.max_hands > 1:
        return "You may double after a split." if rules.double_after_split else "You may not double after a split."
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
