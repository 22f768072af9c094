"""`bjdesk solo`"""

import sys

from bjdesk.cli.options import CardsOption, SeedOption
from bjdesk.engine.cards import Card, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.solo import Solo
from bjdesk.engine.streams import check_seed, fresh_seed

_HITS = {"1": True, "h": True, "hit": True, "0": False, "s": False, "stay": False, "stand": False}
_LONGEST_ANSWER = 5000


def solo(cards: CardsOption = "", seed: SeedOption = None) -> None:
    """Play Solo 21 in the terminal: no dealer, no money."""
    game = Solo(fresh_seed() if seed is None else check_seed(seed), parse_cards(cards))
    for card in game.hand.cards:
        _show(card)
    print(f"Your score: {game.hand.total}")
    while not game.over:
        if _wants_hit():
            _show(game.hit())
        else:
            game.stay()
        print(f"Your score: {game.hand.total}")
    if game.verdict:
        print(game.verdict)


def _show(card: Card) -> None:
    print(f"{card.rank_name} Of {card.suit_name}")


def _wants_hit() -> bool:
    """The end of the input counts as staying."""
    while True:
        print("Would you like to hit (1) or stay (0)? ", end="", flush=True)
        typed = sys.stdin.buffer.readline(_LONGEST_ANSWER + 1)
        if len(typed) > _LONGEST_ANSWER:
            raise InputError(
                f"an answer is a line of at most {_LONGEST_ANSWER:,} characters: type 1 to hit or 0 to stay"
            )
        line = typed.decode("utf-8-sig", errors="replace")
        if not line or not sys.stdin.isatty():
            print(line.strip())  # a terminal has echoed it already
        answer = _HITS.get(line.strip().lower()) if line else False
        if answer is not None:
            return answer
        print("Please type 1 to hit or 0 to stay.")
