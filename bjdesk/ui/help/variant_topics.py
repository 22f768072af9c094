"""What sets a variant apart from blackjack, with hands to show it. All of it is read from the variant's data."""

from collections.abc import Iterator
from itertools import cycle

from bjdesk.engine.cards import ACE, RANKS, SUITS, TEN, Card
from bjdesk.engine.description import odds_text
from bjdesk.engine.variants import Variant
from bjdesk.text.variants import free_totals_text, paid_pairs_text
from bjdesk.ui.help.topics import HelpTopic

_STIFF = 16  # the most on which the dealer must draw


def variant_topics(variant: Variant) -> list[HelpTopic]:
    """Without the bonuses, which need a table."""
    return list(_topics(variant))


def bonus_example(variant: Variant) -> dict[str, str]:
    """A hand for the first bonus that names its cards in any suits; empty if none does."""
    plain = [bonus for bonus in variant.bonuses if bonus.values and not bonus.suits]
    return {_hand(*bonus.values): f"Pays {odds_text(bonus.pays)}" for bonus in plain[:1]}


def _topics(variant: Variant) -> Iterator[HelpTopic]:
    if missing := [rank for rank in RANKS if rank not in variant.deck.ranks]:
        names = " and ".join(f"{Card(rank).rank_name}s" for rank in missing)
        yield HelpTopic(
            f"The {names} are out",
            f"A deck has {variant.deck.size} cards. All the other cards stay, and count as usual.",
            {" ".join(missing[0] + suit for suit in SUITS): "Not in the shoe"},
        )
    if variant.twenty_one_wins:
        yield HelpTopic(
            "Your 21 always wins",
            "It cannot be tied. Your blackjack is paid even against the dealer's.",
            {_hand(9, 2, TEN): "21 wins"},
        )
    if variant.late_doubles:
        yield HelpTopic(
            "Double on any cards",
            "You may hit first, and double later. A hand doubles only once.",
            {_hand(2, 4, 5): "11: double"},
        )
    if variant.rescue:
        yield HelpTopic(
            "Rescue (R)",
            "If a double draws badly, you may give it up and get half of the doubled stake back.",
            {_hand(6, 5, 2): "Doubled 13"},
        )
    if totals := variant.free_doubles:
        low = (totals[-1] - 1) // 2
        yield HelpTopic(
            "Free doubles (D)",
            f"On two cards of hard {free_totals_text(variant)}, the house puts up a token in place of your money.",
            {_hand(totals[-1] - low, low): f"{totals[-1]}: free double"},
        )
    if pairs := variant.free_splits:
        paid = paid_pairs_text(variant, tens="ten-valued cards")
        which = f"Any pair but {paid} splits free." if paid else "Any pair splits free."
        yield HelpTopic(
            "Free splits (P)",
            f"{which} Your bet stays on the first hand, and the new one gets a token.",
            {_hand(pairs[-1], pairs[-1]): "Free split"},
        )
    if variant.has_tokens:
        yield HelpTopic(
            "A token cannot lose",
            "It pays like your bet on a win, and costs nothing on a loss. Other doubles and splits cost a bet.",
            {_hand(6, 4, TEN): "Wins bet and token"},
        )
    for total in variant.pushing_totals:
        yield HelpTopic(
            f"A dealer's {total} pushes",
            "You do not win: every hand that still waits gets its bet back. A blackjack is paid as usual.",
            {_hand(TEN, _STIFF - TEN, total - _STIFF): f"Dealer: {total}"},
        )


def _hand(*values: int) -> str:
    ranks = ({ACE: "A", TEN: "K"}.get(value, str(value)) for value in values)
    return " ".join(rank + suit for rank, suit in zip(ranks, cycle("shc")))
