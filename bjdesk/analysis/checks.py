"""Hands and shoes that cannot be. The kernels check no bounds, so nothing reaches them unchecked."""

from collections.abc import Collection, Mapping, Sequence, Set
from numbers import Integral

from bjdesk.analysis.results import HouseRuleError
from bjdesk.engine.arguments import shown
from bjdesk.engine.cards import ACE, TEN, VALUE_NAMES, Card
from bjdesk.engine.description import counted
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.rules import Rules

_MAX_COPIES = 1_000_000


def checked_counts(counts: Sequence[int]) -> tuple[int, ...]:
    if not _is_list(counts):
        raise InputError(f"a shoe is a list of ten counts, from aces to tens, not {shown(counts)}")
    if len(counts) != len(VALUE_NAMES):
        raise InputError(f"a shoe needs ten counts, from aces to tens, not {len(counts)}")
    for name, count in zip(VALUE_NAMES, counts, strict=True):
        if not _whole(count, 0, _MAX_COPIES):
            raise InputError(
                f"a shoe cannot hold {shown(count)} cards of value {name}: give a whole number that it can"
            )
    return tuple(map(int, counts))


def check_hand(rules: Rules, hand: Sequence[int], upcard: int) -> None:
    for value in (*hand, upcard):
        if not _whole(value, ACE, TEN):
            raise InputError(f"{value!r} is not a card's value: use 1 for an ace, up to 10")
    if len(hand) < 2:
        raise InputError("a hand needs at least two cards, as in '8 8'")
    if sum(hand) > BEST_TOTAL:
        raise InputError(f"the hand is bust, with {sum(hand)}: give one of {BEST_TOTAL} or less")
    if rules.charlie and len(hand) > rules.charlie:
        raise InputError(f"a hand ends at {rules.charlie} cards under these rules: give no more than that")


def check_in_deck(rules: Rules, cards: Sequence[Card]) -> None:
    """A card without a suit stands for any of its value."""
    for card in cards:
        if card.suit and card.rank not in rules.deck.ranks:
            raise InputError(f"{card} is not in this game's deck, whose ranks are {' '.join(rules.deck.ranks)}")


def unseen_beside(rules: Rules, seen: Sequence[int], unseen: Sequence[int] | None) -> tuple[int, ...]:
    """The unseen cards, by default all that the table's decks hold but those seen."""
    rest = tuple(count - seen.count(value) for value, count in enumerate(rules.shoe_counts, ACE))
    given = (0,) * len(rest) if unseen is None else checked_counts(unseen)
    for name, held, left, count in zip(VALUE_NAMES, rules.shoe_counts, rest, given, strict=True):
        if count > left:
            where = "the hand and the upcard" if left < 0 else "the hand, the upcard and the unseen cards"
            raise InputError(
                f"{where} have {held - left + count} cards of value {name}, but a shoe of "
                f"{counted(rules.decks, 'deck')} has {held}: use fewer, or rules with more decks"
            )
    return rest if unseen is None else given


def _is_list(counts: object) -> bool:
    """An array will do, but not a mapping or a set, which would be read by its keys."""
    if isinstance(counts, Mapping | Set | str | bytes) or not isinstance(counts, Collection):
        return False
    try:
        return len(counts) >= 0
    except (TypeError, OverflowError):  # an array of no dimensions, or a vast range
        return False


def _whole(number: object, least: int, most: int) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool) and least <= int(number) <= most


def check_rules(rules: Rules) -> Rules:
    if rules.house_name:
        raise HouseRuleError(f"there are no exact odds under {rules.house_name}: a house rule cannot be analyzed")
    return rules
