"""A round's events as the compact text that a profile stores.

Each event is a word: a letter, then its fields between commas. `c1,0,Ks` deals the king of spades to seat 1's first
hand, and `s1,0,W,1000` pays that hand 1,000 cents for a win.

A released word never changes its meaning. A new event takes a new letter, and so does an event that gains a field.
"""

import functools
from collections.abc import Iterable
from fractions import Fraction
from typing import assert_never
from urllib.parse import quote_plus, unquote_plus

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome, Question
from bjdesk.engine.cards import parse_card
from bjdesk.engine.events import DEALER, Event
from bjdesk.storage.errors import UnknownKeyError

_QUESTIONS = {"e": Question.EARLY_SURRENDER, "i": Question.INSURANCE, "p": Question.PLAY}
_OUTCOMES = {
    "J": Outcome.BLACKJACK,
    "C": Outcome.CHARLIE,
    "W": Outcome.WIN,
    "P": Outcome.PUSH,
    "O": Outcome.RETURNED,
    "L": Outcome.LOSS,
    "B": Outcome.BUST,
    "R": Outcome.SURRENDER,
    "T": Outcome.TWENTY_ONE,
    "N": Outcome.BONUS,
    "E": Outcome.RESCUE,
    "D": Outcome.DEALER_PUSH,
}
_LETTERS = {meaning: letter for letter, meaning in (*_QUESTIONS.items(), *_OUTCOMES.items())}


def format_events(happened: Iterable[Event]) -> str:
    return " ".join(map(_word, happened))


def parse_events(text: str) -> tuple[Event, ...]:
    return tuple(map(_event, text.split()))


def _word(event: Event) -> str:
    match event:
        case events.Shuffled(decks, burnt, fingerprint):
            return f"n{decks},{burnt},{fingerprint}"
        case events.RoundStarted(bets):
            return "b" + ",".join(f"{seat},{bet}" for seat, bet in bets)
        case events.CardDealt(seat, hand, card):
            return f"d{card}" if seat == DEALER else f"c{seat},{hand},{card}"
        case events.DealtFaceDown(seats):
            return "k" + ",".join(map(str, seats))
        case events.HoleDealt():
            return "h"
        case events.Peeked(blackjack):
            return f"p{blackjack:d}"
        case events.HoleShown(card):
            return f"u{card}"
        case events.Asked(seat, hand, question):
            return f"q{seat},{hand},{_LETTERS[question]}"
        case events.Acted(seat, hand, action, staked, tokens):
            return f"f{seat},{hand},{action},{staked},{tokens}" if tokens else f"a{seat},{hand},{action},{staked}"
        case events.BonusEarned(seat, hand, name, pays):
            return f"o{seat},{hand},{quote_plus(name)},{pays}"
        case events.DealerPushed(total):
            return f"t{total}"
        case events.SideBetPlaced(seat, name, stake):
            return f"v{seat},{name},{stake}"
        case events.SideBetSettled(seat, name, line, net):
            return f"w{seat},{name},{quote_plus(line)},{net}"
        case events.CutCardShown():
            return "x"
        case events.ShoeRefilled(cards, spare_deck):
            return f"r{cards},{spare_deck:d}"
        case events.InsuranceSettled(seat, net):
            return f"i{seat},{net}"
        case events.HandSettled(seat, hand, outcome, net):
            return f"s{seat},{hand},{_LETTERS[outcome]},{net}"
        case events.RoundEnded():
            return "e"
    assert_never(event)


@functools.lru_cache(maxsize=8192)  # the same few words make up nearly every round
def _event(word: str) -> Event:
    match word[0], *word[1:].split(","):
        case "n", decks, burnt, fingerprint:
            return events.Shuffled(int(decks), int(burnt), fingerprint)
        case "b", *bets:
            return events.RoundStarted(tuple(zip(map(int, bets[::2]), map(int, bets[1::2]), strict=True)))
        case "c", seat, hand, card:
            return events.CardDealt(int(seat), int(hand), parse_card(card))
        case "d", card:
            return events.CardDealt(DEALER, 0, parse_card(card))
        case "k", *seats:
            return events.DealtFaceDown(tuple(map(int, seats)))
        case "h", "":
            return events.HoleDealt()
        case "p", blackjack:
            return events.Peeked(blackjack == "1")
        case "u", card:
            return events.HoleShown(parse_card(card))
        case "q", seat, hand, question if question in _QUESTIONS:
            return events.Asked(int(seat), int(hand), _QUESTIONS[question])
        case "a", seat, hand, action, staked:
            return events.Acted(int(seat), int(hand), Action(action), int(staked))
        case "f", seat, hand, action, staked, tokens:
            return events.Acted(int(seat), int(hand), Action(action), int(staked), int(tokens))
        case "o", seat, hand, name, pays:
            return events.BonusEarned(int(seat), int(hand), unquote_plus(name), Fraction(pays))
        case "t", total:
            return events.DealerPushed(int(total))
        case "v", seat, name, stake:
            return events.SideBetPlaced(int(seat), name, int(stake))
        case "w", seat, name, line, net:
            return events.SideBetSettled(int(seat), name, unquote_plus(line), int(net))
        case "x", "":
            return events.CutCardShown()
        case "r", cards, spare_deck:
            return events.ShoeRefilled(int(cards), spare_deck == "1")
        case "i", seat, net:
            return events.InsuranceSettled(int(seat), int(net))
        case "s", seat, hand, outcome, net if outcome in _OUTCOMES:
            return events.HandSettled(int(seat), int(hand), _OUTCOMES[outcome], int(net))
        case "e", "":
            return events.RoundEnded()
    raise UnknownKeyError(word)
