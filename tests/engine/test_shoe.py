from collections import Counter

import pytest

from bjdesk.engine.cards import DECK, format_cards, parse_cards
from bjdesk.engine.errors import IllegalActionError, InputError
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.solo import Solo
from bjdesk.engine.streams import Stream, seat_seed, shoe_seed


def dealt(shoe, count):
    return [shoe.draw() for _ in range(count)]


def test_seeds_are_derived_by_siphash():
    # From `openssl mac -macopt hexkey:000102…0f -macopt size:16 SIPHASH` over the bytes 0 to 15.
    key = int.from_bytes(range(16), "little")
    derived = seat_seed(key, key % 2**64, (key >> 64) - 1)
    assert derived.to_bytes(16, "little").hex() == "6ee2a4ca67b054bbfd3315bf85230577"


def test_a_seed_gives_these_cards_in_every_release():
    assert format_cards(dealt(Shoe(6, shoe_seed(1, 0)), 12)) == "Td Jh 6s Ts Kc 2h 3d Ts 7h 6d Td Jc"
    assert format_cards(dealt(Shoe(1, shoe_seed(2**100, 7)), 12)) == "7c 4d Ts 2c Js 7d 3c 2h 5h Jh 7s 5c"


def test_each_shoe_and_seat_has_a_stream_of_its_own():
    seeds = [shoe_seed(5, shoe) for shoe in range(20)] + [seat_seed(5, shoe, s) for shoe in range(20) for s in range(7)]
    assert len(set(seeds)) == len(seeds)


def test_a_stream_goes_on_from_its_state():
    stream = Stream(shoe_seed(1, 1))
    stream.below(10)
    assert Stream(stream.state).next_word() == stream.next_word()


def test_every_card_is_equally_likely_in_every_position():
    shuffles = 2600
    seen = Counter(pair for n in range(shuffles) for pair in enumerate(dealt(Shoe(1, shoe_seed(9, n)), 52)))
    chi_square = sum((seen[place, card] - 50) ** 2 / 50 for place in range(52) for card in DECK)
    # Its mean is 52 * 51 and its standard deviation about 74.
    assert abs(chi_square - 52 * 51) < 4 * 74


def test_forced_cards_come_first_out_of_the_shoe_with_no_burn():
    cards = dealt(Shoe(1, 3, burn=5, forced=parse_cards("A A A As")), 52)
    assert [card.rank for card in cards[:4]] == ["A"] * 4
    assert str(cards[3]) == "As"
    assert sorted(cards) == sorted(DECK)


@pytest.mark.parametrize("cards", ["As As", "7 7 7 7 7"])
def test_a_forced_card_that_the_shoe_lacks(cards):
    with pytest.raises(InputError, match="too many"):
        Shoe(1, 3, forced=parse_cards(cards))


def test_a_shoe_deals_one_round_even_if_the_burn_passes_the_cut():
    shoe = Shoe(1, 3, burn=5, cut=1)
    assert not shoe.spent
    shoe.draw()
    assert shoe.spent


def test_an_empty_shoe_takes_back_the_discards_alone():
    shoe = Shoe(1, 3)
    discards = dealt(shoe, 40)
    shoe.discard()
    dealt(shoe, 12)
    assert not shoe.refill()
    assert sorted(dealt(shoe, shoe.left)) == sorted(discards)
    assert shoe.spent


def test_solo_ends_on_any_21():
    game = Solo(1, parse_cards("4 6 A"))
    game.hit()
    assert (game.over, game.verdict) == (True, "BLACKJACK!")
    with pytest.raises(IllegalActionError):
        game.hit()
